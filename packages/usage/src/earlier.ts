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

/** A cluster's database has a clock of its own. */
const CLOCK_SLACK_MS = 60_000

/** A root that changes moves to the head of the list, past the reader. So the head is read again. */
async function* everyRoot(tasks: Tasks, signal: AbortSignal): AsyncGenerator<Task> {
  const since = Date.now() - CLOCK_SLACK_MS
  const mayComeAgain = new Set<string>()
  for (const changedSince of [undefined, since]) {
    const roots = paged(async (last: Task | undefined, limit) => {
      signal.throwIfAborted()
      const after = last && { changedAt: last.changedAt, id: last.id }
      return (await tasks.list({ unlisted: true, changedSince, after, limit })).tasks
    })
    for await (const root of roots) {
      if (mayComeAgain.has(root.id)) continue
      if (!isFinished(root) || root.changedAt >= since) mayComeAgain.add(root.id)
      yield root
    }
  }
}

/** Each root task that has such tokens, with their sum. */
export async function* usageBeforeFeed(store: Store, tasks: Tasks, signal: AbortSignal) {
  for await (const root of everyRoot(tasks, signal)) {
    const usage: Usage = { input: 0, output: 0, cached: 0 }
    for (const task of await tasksWithOwnUsage(store, tasks, root)) {
      for (const count of ['input', 'output', 'cached'] as const) {
        usage[count] += task.usage[count] - (task.charges?.[count] ?? 0)
      }
    }
    if (usage.input + usage.output + usage.cached > 0) yield { root, usage }
  }
}
