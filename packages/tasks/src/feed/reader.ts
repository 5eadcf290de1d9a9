import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@dsh-errand/plugin-kit'
import { SharedPass } from '@dsh-errand/plugin-kit/durable'
import type { Store } from '@dsh-errand/task-store'
import type { FeedEntry, Follower, Following } from './contract.ts'

/** By follower: the last entry that it has handled, and whether some were dropped before it could. */
export const POSITIONS = 'feed/positions'

export type FeedPosition = { after: number; missed?: boolean }

export const PAGE = 500

/** The pause between two reads, so that a busy host pays for few of them, and for few commits. */
const REST_MS = 200
/** Every host of a cluster follows the feed, and all read the same database. */
const CLUSTER_REST_MS = 1000
const RETRY_MS = 5000

/** Takes one follower through the feed, at its own pace. */
export class FeedReader implements Following {
  readonly #store: Store
  readonly #follower: Follower
  readonly #report: (message: string) => void
  readonly #stopping = new AbortController()
  readonly #pass = new SharedPass(async () => {
    while (!this.#stopping.signal.aborted && (await this.#handlePage()) === 'more');
  })
  #isDue = false
  #running: Promise<void> | undefined

  constructor(store: Store, follower: Follower, report: (message: string) => void) {
    this.#store = store
    this.#follower = follower
    this.#report = (message) => report(`the feed's follower ${follower.name} ${message}`)
  }

  wake(): void {
    this.#isDue = true
    if (!this.#running) this.#running = this.#run()
  }

  catchUp(): Promise<void> {
    return this.#pass.run()
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    await this.#pass.ended
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping
    let reported: string | undefined
    while (this.#isDue && !signal.aborted) {
      this.#isDue = false
      const fault = await this.catchUp().then(() => undefined, messageOf)
      if (fault !== undefined && fault !== reported && !signal.aborted)
        this.#report(`is held up, and will try again: ${fault}`)
      reported = fault
      this.#isDue ||= fault !== undefined
      const restMs = this.#store.cluster ? CLUSTER_REST_MS : REST_MS
      // All of a process's followers rest until the same moment, and so share their next commit.
      const leftMs = Math.ceil(restMs - (performance.now() % restMs))
      await sleep(fault === undefined ? leftMs : RETRY_MS, undefined, { ref: false })
    }
    this.#running = undefined
  }

  async #handlePage(): Promise<'more' | 'done'> {
    const store = this.#store
    const where = { namespace: POSITIONS, key: this.#follower.name }
    const record = await store.record(POSITIONS, where.key)
    const { after, missed } =
      (record?.value as FeedPosition | undefined) ?? (await this.#beginning())
    const rows = await store.feed({ after, limit: PAGE })
    if (record && rows.length === 0) return 'done'
    const entries = rows.map(
      ({ position, at, entry }) => ({ ...(entry as object), position, at }) as FeedEntry,
    )
    // The first position is written before anything is handled, since handling may fail.
    const handled = record && (await this.#follower.handle(entries, this.#stopping.signal))
    const value: FeedPosition = { after: (record && rows.at(-1)?.position) ?? after }
    const { applied } = await store.write({
      if: [{ is: 'record', ...where, version: record?.version ?? 0 }, ...(handled?.if ?? [])],
      changes: [{ do: 'put', ...where, value }, ...(handled?.changes ?? [])],
    })
    if (!applied) return 'more'
    if (missed) this.#report('was so far behind that it has missed some entries.')
    handled?.committed?.()
    return record && rows.length < PAGE ? 'done' : 'more'
  }

  async #beginning(): Promise<FeedPosition> {
    if (this.#follower.from === 'oldest') return { after: 0 }
    const [newest] = await this.#store.feed({ reverse: true, limit: 1 })
    return { after: newest?.position ?? 0 }
  }
}
