/** The tokens of tasks that 0.2.0 or an earlier release ran. They are on no feed, and name no model. */
import { isFinished } from '@dsh-errand/plugin-kit'
import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Store } from '@dsh-errand/task-store'
import type { Task, Tasks, Usage } from '@dsh-errand/tasks'

/** A task has its settled children's tokens, but not yet those of the others. */
async function tasksWithOwnUsage(store: Store, tasks: Tasks, root: Task): Promise<Task[]> {
  if (isFinished(root)) return [root]
  const ids = (await store.unfinished(root.id)).map(({ id }) => id)
  // The root is read first, so a child that ends meanwhile is not counted in both.
  const below = await Promise.all(ids.filter((id) => id !== root.id).map((id) => tasks.get(id)))
  return [root, ...below.filter((task) => task !== undefined)]
}

/** Each root task that has such tokens, with their sum. */
export async function* usageBeforeFeed(store: Store, tasks: Tasks, signal: AbortSignal) {
  const roots = paged(async (last: Task | undefined, limit) => {
    signal.throwIfAborted()
    const after = last && { changedAt: last.changedAt, id: last.id }
    return (await tasks.list({ unlisted: true, after, limit })).tasks
  })
  for await (const root of roots) {
    const usage: Usage = { input: 0, output: 0, cached: 0 }
    for (const task of await tasksWithOwnUsage(store, tasks, root)) {
      for (const count of ['input', 'output', 'cached'] as const) {
        usage[count] += task.usage[count] - (task.charges?.[count] ?? 0)
      }
    }
    if (usage.input + usage.output + usage.cached > 0) yield { root, usage }
  }
}
