import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Task, TaskQuery, TaskState, Tasks } from '@dsh-errand/tasks'
import { isInbound } from '../gate/caller.ts'

export const UNFINISHED: TaskState[] = ['queued', 'working', 'input-required']

/** Every inbound task that a query selects, most recently changed first, a page at a time. */
export async function* scan(tasks: Tasks, query: Omit<TaskQuery, 'limit'>): AsyncGenerator<Task> {
  const read = async (last: Task | undefined, limit: number) =>
    (await tasks.list({ ...query, after: last ?? query.after, limit })).tasks
  for await (const task of paged(read)) if (isInbound(task)) yield task
}
