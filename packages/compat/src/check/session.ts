import { CheckProfile } from '../check-profile.ts'
import {
  engineText,
  openEngine,
  summaryOf,
  type EngineSource,
  type EngineSummary,
} from '../engine.ts'
import { failed, verdictOf, type Finding, type Verdict } from '../finding.ts'
import { inScratch } from '../scratch.ts'
import type { CheckOptions } from './check.ts'
import { openPlugin } from './plugin.ts'
import { failureFinding } from './launch-findings.ts'

export interface SessionOptions extends Omit<CheckOptions, 'scripts'> {
  /** The engine that writes the session. `engine` opens it. */
  from: EngineSource
  /** The folder of a plugin to load while the session is written. */
  plugin?: string
}

export interface SessionReport {
  verdict: Verdict
  from: EngineSummary
  engine: EngineSummary
  findings: Finding[]
}

/** Writes a session on one engine, then opens it on another and takes a further turn in it. */
export async function checkSession(options: SessionOptions): Promise<SessionReport> {
  const plugin = options.plugin === undefined ? undefined : openPlugin(options.plugin)
  const from = await openEngine(options.from, options)
  const engine = await openEngine(options.engine, options)
  const writer = await CheckProfile.open(
    from,
    { plugin, beside: options.with?.map(openPlugin) },
    options,
  )
  // A session must outlast the plugins that it was written with.
  const reader = await CheckProfile.open(engine, {}, options)

  const findings = await inScratch(async (folder) => {
    const written = await writer.launch({ session: 'turn' }, folder)
    if (written.failure) {
      await writer.control({ session: 'turn' })
      return [failureFinding(written.failure)]
    }
    const { failure } = await reader.launch({ session: 'resume' }, folder)
    if (!failure) return []
    await reader.control({ session: 'turn' })
    const message = `${engineText(engine)} cannot go on with a session of ${engineText(from)}.`
    return [failed('session-unreadable', `${message}\n${failure.message}`)]
  })
  return {
    verdict: verdictOf(findings),
    from: summaryOf(from),
    engine: summaryOf(engine),
    findings,
  }
}
