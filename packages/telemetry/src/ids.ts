/** Ids are derived from tasks' ids, so every host and every restart arrives at the same ones. */
import { hash } from 'node:crypto'
import type { Labels, Task } from '@dsh-errand/tasks'
import { traceLabels } from './traceparent.ts'

/** A task's own span or, with `within`, one of its calls. */
export const spanIdOf = (task: string, ...within: (string | number)[]) =>
  hash('sha256', JSON.stringify([task, ...within])).slice(0, 16)

/** `repeats` counts the task's earlier calls with this id, which some providers use again. */
export const toolSpanIdOf = (task: string, call: string, repeats = 0) =>
  spanIdOf(task, 'tool', call, repeats)

/** The trace of a tree, and the caller's span if a caller began it. */
export function traceOf(root: string, labels: Labels = {}) {
  const [, traceId, callerId] = traceLabels(labels.traceparent)?.traceparent?.split('-') ?? []
  return { traceId: traceId ?? hash('sha256', root).slice(0, 32), callerId }
}

export const traceparentOf = ({ id, root, labels }: Task, spanId = spanIdOf(id)) =>
  `00-${traceOf(root, labels).traceId}-${spanId}-01`
