import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop } from '@dsh-errand/plugin-kit/durable'
import type { Store } from '@dsh-errand/task-store'
import type { Follower, Following } from './contract.ts'
import { FeedReader } from './reader.ts'
import { trimFeed } from './trim.ts'

const TRIM_MS = 60_000

/** The durable feed of endings and questions: its followers in this process, and its trimming. */
export class Feed {
  readonly #store: Store
  readonly #report: (message: string) => void
  readonly #readers = new Set<FeedReader>()
  readonly #trimmer: WorkLoop
  readonly #unsubscribe: () => void

  constructor(store: Store, report: (message: string) => void) {
    this.#store = store
    this.#report = report
    // An entry is committed with an event of its task or, for tokens, before one.
    this.#unsubscribe = store.onCommit(({ tasks, elsewhere }) => {
      if (elsewhere || tasks.length > 0) for (const reader of this.#readers) reader.wake()
    })
    this.#trimmer = new WorkLoop(() => trimFeed(store).then(() => TRIM_MS), {
      onFault(error) {
        if (codeOf(error) !== 'store-unavailable') report(`trimming the feed: ${messageOf(error)}`)
      },
    })
    this.#trimmer.wake()
  }

  follow(follower: Follower): Following {
    const reader = new FeedReader(this.#store, follower, this.#report)
    this.#readers.add(reader)
    reader.wake()
    return {
      catchUp: () => reader.catchUp(),
      stop: () => reader.stop().finally(() => this.#readers.delete(reader)),
    }
  }

  async close(): Promise<void> {
    this.#unsubscribe()
    await Promise.all([this.#trimmer, ...this.#readers].map((part) => part.stop()))
  }
}
