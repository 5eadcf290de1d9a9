/** Ids are derived from tasks' ids, so every host and every restart arrives at the same ones. */
import { hash } from 'node:crypto'
import type { Labels, Task } from '@dsh-errand/tasks'
import { traceLabels } from './traceparent.ts'

const SAMPLED = 1

/** A task's own span or, with `within`, one of its calls. */
export const spanIdOf = (task: string, ...within: (string | number)[]) =>
  hash('sha256', JSON.stringify([task, ...within])).slice(0, 16)

/** `repeats` counts the task's earlier calls with this id, which some providers use again. */
export const toolSpanIdOf = (task: string, call: string, repeats = 0) =>
  spanIdOf(task, 'tool', call, repeats)

/** The trace of a tree, and the caller's span if a caller began it. */
export function traceOf(root: string, labels: Labels = {}) {
  const [, traceId, callerId, flags = '00'] = traceLabels(labels)?.traceparent?.split('-') ?? []
  return { traceId: traceId ?? hash('sha256', root).slice(0, 32), callerId, flags }
}

/** Every span is recorded, so it says `sampled`. The caller's other flags belong to the trace's id. */
export function traceparentOf({ id, root, labels }: Task, spanId = spanIdOf(id)): string {
  const { traceId, flags } = traceOf(root, labels)
  return `00-${traceId}-${spanId}-0${Number(flags) | SAMPLED}`
}
