/** Deleting old tasks, on request or regularly. */
import { setTimeout as sleep } from 'node:timers/promises'
import {
  codeOf,
  ErrandError,
  messageOf,
  toMilliseconds,
  type Duration,
} from '@dsh-errand/plugin-kit'
import { olderThan, paged } from '@dsh-errand/plugin-kit/durable'
import type { Store, StoredTask, TaskQuery } from '@dsh-errand/task-store'
import type { ExecutorRegistry } from '../executors/registry.ts'
import type { Remover } from './remover.ts'
import { asCore } from '../stored.ts'
import type { Task } from '../task.ts'

export interface PruneQuery extends Pick<
  TaskQuery,
  'kind' | 'owner' | 'ownerPrefix' | 'states' | 'archived' | 'search'
> {
  /** How long ago a task must have last changed, which for a finished one is its end. */
  olderThan: Duration
  /** Only says what would be deleted and kept. */
  dry?: boolean
}

/** How many root tasks were deleted and kept, each with the first 1,000 of them. */
export interface Pruned {
  deleted: { total: number; tasks: { id: string; title: string }[] }
  kept: { total: number; tasks: { id: string; title: string; code: string; reason: string }[] }
}

export interface PruneDeps {
  store: Store
  registry: ExecutorRegistry
  remover: Remover
  /** Why a plugin still needs a task, if one does. */
  whyKeep?: ((task: Task) => Promise<string | undefined>) | undefined
}

const LISTED = 1000
/** Those that are deleted together share a commit. */
const AT_ONCE = 100
const FIRST_SWEEP_MS = 60_000
const SWEEP_MS = 3_600_000
/** Reasons that pass with time, and so are not worth telling each hour. */
const PASSING = /^task-unfinished$|-in-use$/u

export async function prune(
  { store, registry, remover, whyKeep }: PruneDeps,
  { olderThan: age, dry, ...filters }: PruneQuery,
  signal?: AbortSignal,
): Promise<Pruned> {
  for (const name of ['search', 'ownerPrefix'] as const) {
    if (filters[name]?.trim() !== '') continue
    const message = `An empty ${name} would match every task. Leave it out if you mean that.`
    throw new ErrandError('invalid-request', message)
  }
  const query = { ...filters, changedBefore: olderThan(toMilliseconds(age)), unlisted: true }
  const pruned: Pruned = { deleted: { total: 0, tasks: [] }, kept: { total: 0, tasks: [] } }
  const { deleted, kept } = pruned
  const gone = new Set<string>()

  async function pruneOne(root: StoredTask): Promise<void> {
    const task = registry.view(root)
    const { id, title, kind } = task
    try {
      await remover.check(task, gone)
      if (!registry.get(kind)) {
        const message = `Only the executor "${kind}" can tell whether it is still needed. Load its plugin, or delete the task by its id.`
        throw new ErrandError('executor-not-found', message)
      }
      const need = await whyKeep?.(task)
      if (need) throw new ErrandError('task-in-use', need)
      if (!dry) await remover.remove(task)
      if (task.continues) gone.add(id)
      if (++deleted.total <= LISTED) deleted.tasks.push({ id, title })
    } catch (error) {
      const code = codeOf(error) ?? 'not-deleted'
      if (code === 'store-unavailable') throw error
      if (++kept.total <= LISTED) kept.tasks.push({ id, title, code, reason: messageOf(error) })
    }
  }

  const read = async (after: StoredTask | undefined, limit: number) =>
    (await store.tasks({ ...query, after, limit })).tasks
  const due: StoredTask[] = []
  try {
    for await (const root of paged(read)) {
      signal?.throwIfAborted()
      // The latest come first, so a task that continues another is gone before that one is looked at.
      if (asCore(root).spec.continues) await pruneOne(root)
      else if (due.push(root) === AT_ONCE) await Promise.all(due.splice(0).map(pruneOne))
    }
    await Promise.all(due.map(pruneOne))
  } finally {
    if (!dry && deleted.total > 0) await remover.sweep()
  }
  return pruned
}

/** Prunes soon and then each hour. The returned function waits for it to stop. */
export function pruneRegularly(
  deps: PruneDeps,
  query: PruneQuery,
  report: (message: string) => void,
): () => Promise<void> {
  const ageMs = Math.max(toMilliseconds(query.olderThan), 1000)
  const stop = new AbortController()
  const { signal } = stop
  async function loop(): Promise<void> {
    for (let ms = FIRST_SWEEP_MS; !signal.aborted; ms = SWEEP_MS) {
      try {
        await sleep(Math.min(ms, ageMs), undefined, { signal, ref: false })
        const { kept } = await prune(deps, query, signal)
        for (const { id, reason } of kept.tasks.filter(({ code }) => !PASSING.test(code)))
          report(`the old task ${id} cannot be removed: ${reason}`)
      } catch (error) {
        if (!signal.aborted) report(`removing old tasks failed: ${messageOf(error)}`)
      }
    }
  }
  const stopped = loop()
  return () => {
    stop.abort()
    return stopped
  }
}
