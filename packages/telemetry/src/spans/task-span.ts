/** A task's own span. Runs and agents follow OpenTelemetry's GenAI conventions, release 0.1. */
import { hostname } from 'node:os'
import type { Ended, FeedEntry, Task } from '@dsh-errand/tasks'
import { z } from 'zod'
import { spanIdOf, traceOf } from '../ids.ts'
import { described, errorType, type TraceSpan } from './span.ts'

/** The `origin` that a run gives its children. A root's is its caller's data. */
const visit = z.object({ step: z.string(), visit: z.int(), item: z.int().optional() })

function operationOf({ kind, refs }: Ended, step: string | undefined) {
  if (kind === 'workflow') return { genAi: 'invoke_workflow', subject: refs.workflow }
  if (kind === 'agent') return { genAi: 'invoke_agent', subject: step }
  if (kind === 'a2a') return { genAi: 'invoke_agent', subject: refs.remote, provider: 'a2a' }
  return { subject: step }
}

/** `task` is undefined if it has been deleted. Its span is then made of the entry alone. */
export function taskSpan(entry: FeedEntry & Ended, task: Task | undefined): TraceSpan {
  const { parent, kind, state, createdAt, startedAt, at, usage } = entry
  const { traceId, callerId } = traceOf(entry.root, task?.labels)
  const step = parent === null ? undefined : visit.safeParse(task?.origin).data
  const { genAi, subject, provider } = operationOf(entry, step?.step)
  return {
    traceId,
    spanId: spanIdOf(entry.task),
    parentId: parent === null ? callerId : spanIdOf(parent),
    kind: kind === 'a2a' ? 'client' : 'internal',
    host: task?.hosts.at(-1) ?? hostname(),
    start: createdAt,
    end: at,
    error: state === 'failed' ? errorType(entry.errorCode) : undefined,
    ...described(genAi ?? kind, subject, {
      'gen_ai.operation.name': genAi,
      'gen_ai.agent.name': genAi && subject,
      'gen_ai.provider.name': provider,
      'gen_ai.conversation.id': entry.refs.session,
      'errand.task.id': entry.task,
      'errand.task.kind': kind,
      'errand.task.outcome': state,
      'errand.task.attempts': task?.attempt,
      'errand.task.continues': task?.continues,
      'errand.task.queued_ms': Math.max((startedAt ?? at) - createdAt, 0),
      'errand.task.working_ms': Math.round(entry.activeMs),
      'errand.task.tokens': usage.input + usage.output + usage.cached,
      'errand.step.name': step?.step,
      'errand.step.visit': step?.visit,
      'errand.step.item': step?.item,
      'errand.schedule': task?.labels.schedule,
      'errand.endpoint': task?.labels.endpoint,
    }),
  }
}
