import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { FeedEntry, Following, Handled, Tasks } from '@dsh-errand/tasks'
import { daysIn } from './days.ts'
import { usageBeforeFeed } from './earlier.ts'
import { changesToAdd, type Total, totalsBetween } from './totals.ts'
import { workflowFinder } from './workflows.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** It has the key `earlier` once the tasks of earlier releases are in the totals. */
    'usage/done': true
  }
}

const DONE = recordsIn('usage/done')

interface UsageRecorderDeps {
  store: Store
  tasks: Tasks
  timeZone: string
  onChange: () => void
}

/** Keeps the totals. Any number of processes may do so at once, and each token is added once. */
export class UsageRecorder {
  readonly dayOf: (at: number) => string
  readonly #deps: UsageRecorderDeps
  readonly #following: Following
  readonly #stopping = new AbortController()
  #countingEarlier: Promise<void> | undefined

  constructor(deps: UsageRecorderDeps) {
    this.#deps = deps
    this.dayOf = daysIn(deps.timeZone)
    const handle = (entries: FeedEntry[]) => this.#handle(entries)
    this.#following = deps.tasks.follow({ name: 'usage', from: 'oldest', handle })
  }

  /** The totals of these days, with all that has been committed. */
  async *totals(since: string, until: string): AsyncGenerator<Total> {
    await Promise.all([this.#following.catchUp(), this.countEarlier()])
    yield* totalsBetween(this.#deps.store, since, until)
  }

  /** Reads the stored tasks, once in the life of a store. */
  countEarlier(): Promise<void> {
    return (this.#countingEarlier ??= this.#countEarlier().catch((error: unknown) => {
      this.#countingEarlier = undefined
      if (!this.#stopping.signal.aborted) throw error
    }))
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    await Promise.allSettled([this.#following.stop(), this.#countingEarlier])
  }

  /** The condition on the follower's position guards these totals too. */
  async #handle(entries: FeedEntry[]): Promise<Handled> {
    const changes = await changesToAdd(this.#deps.store, this.#fromFeed(entries))
    return changes.length > 0 ? { changes, committed: this.#deps.onChange } : {}
  }

  async *#fromFeed(entries: FeedEntry[]): AsyncGenerator<Total> {
    const { store, tasks, timeZone } = this.#deps
    const workflowOf = workflowFinder(store, tasks)
    for (const entry of entries) {
      if (entry.type !== 'used') continue
      const { at, owner, usage, cost } = entry
      yield { day: this.dayOf(at), timeZone, workflow: await workflowOf(entry), owner, usage, cost }
    }
  }

  async #countEarlier(): Promise<void> {
    const { store } = this.#deps
    if (await DONE.get(store, 'earlier')) return
    const changes = [...(await changesToAdd(store, this.#fromEarlier())), DONE.put('earlier', true)]
    await store.write({ if: [DONE.unchanged('earlier', undefined)], changes })
  }

  async *#fromEarlier(): AsyncGenerator<Total> {
    const { store, tasks, timeZone } = this.#deps
    for await (const { root, usage } of usageBeforeFeed(store, tasks, this.#stopping.signal)) {
      const day = this.dayOf(root.startedAt ?? root.createdAt)
      const workflow = root.refs.workflow ?? null
      yield { day, timeZone, workflow, owner: root.owner, usage, cost: null, earlier: true }
    }
  }
}
