import { randomUUID } from 'node:crypto'
import { messageOf } from '@dsh-errand/plugin-kit'
import type { RemoteCalls } from './calls/calls.ts'
import { describeContent, failureOf, type CallReport } from './calls/report.ts'
import { callerOf, type SubagentProvider, type SubagentResult } from './host.ts'
import { renderReport } from './tools/render.ts'

const blocks = (texts: string[]) => texts.map((text) => ({ type: 'text' as const, text }))

function resultOf(report: CallReport): SubagentResult {
  if (report.state === 'completed')
    return { stopReason: 'completed', output: blocks([renderReport(report)]) }
  const failure = failureOf(report.remote, report)
  // A subagent has no way to ask, so a question ends it, with the way to answer.
  if (!failure) return { stopReason: 'error', output: [], diagnostic: renderReport(report) }
  return {
    stopReason: report.state === 'rejected' ? 'refusal' : 'error',
    output: blocks(describeContent(report)),
    diagnostic: failure.message,
  }
}

/** The provider `a2a:<remote>`, which puts a remote where DSH takes a subagent. */
export function subagentProvider(remote: string, calls: RemoteCalls): SubagentProvider {
  return {
    name: `a2a:${remote}`,
    inheritsParentContext: false,
    capabilities: { outputSchema: false, depthLimit: false, toolFilter: false, persona: false },
    async start({ prompt, parent, signal: stopped }) {
      const disposed = new AbortController()
      const signal = AbortSignal.any([stopped, disposed.signal])
      const message = prompt
        .flatMap(({ type, text }) => (type === 'text' && text ? text : []))
        .join('\n\n')
      const result = calls
        .send({ ...callerOf(parent), signal, kind: 'subagent' }, { remote, message })
        .then(resultOf, (error: unknown): SubagentResult =>
          signal.aborted
            ? { stopReason: 'aborted', output: [] }
            : { stopReason: 'error', output: [], diagnostic: messageOf(error) },
        )
      async function dispose(): Promise<void> {
        disposed.abort()
        await result
      }
      return { id: randomUUID(), localAgent: undefined, result, dispose }
    },
  }
}
