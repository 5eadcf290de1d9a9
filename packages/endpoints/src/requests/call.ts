import { A2AError } from '@dsh-errand/a2a-protocol'
import type { Alongside, Labels, Task, Tasks } from '@dsh-errand/tasks'
import type { Caller } from '../gate/caller.ts'
import type { SendOptions } from '../service.ts'

/** A task, and how far its log has got. */
export type LogPosition = Pick<Task, 'id' | 'seq'>

/** The batch that registers a webhook. Call `written` once it is synced. */
export interface WebhookBatch extends Required<Alongside> {
  written(): void
}

/** What a binding knows of a request, apart from its operation and parameters. */
export interface CallContext {
  caller: Caller
  signal: AbortSignal
  /** The extensions that it activates. */
  extensions: string[]
  /** The position that a stream is to be taken up from. */
  after?: number
  /** The protocol that it came by, if that is not A2A. */
  via?: string
  /** The question that it answers. Default: the task's oldest. */
  question?: string
  /** More labels for the task that it starts. */
  labels?: Labels
  alongside?: SendOptions['alongside']
  /** Prepares the webhook that came with a message, for the commit that acts on the message. */
  webhook?: (task: LogPosition) => Promise<WebhookBatch>
}

export async function findOwned(tasks: Tasks, { owner }: Caller, id: string) {
  const task = await tasks.get(id)
  return task?.owner === owner && task.parent === null ? task : undefined
}

/** The caller's own task. Another's gives the very error that a missing one does. */
export async function getOwned(tasks: Tasks, caller: Caller, id: string): Promise<Task> {
  const task = await findOwned(tasks, caller, id)
  if (task) return task
  throw new A2AError('task-not-found', `There is no task ${id}.`, { metadata: { taskId: id } })
}
