/**
 * A call that is lost, in a crash or with its connection, leaves a task whose id its client never
 * learnt. The client can only make the call again, under a new request id. So each call is on record
 * until it returns, and the same call from the same peer takes up the task of one that never did.
 */
import { hash } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Backend } from '../backend.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    'mcp-open-calls': { task: string; digest: string; at: number }
  }
}

const CALLS = recordsIn('mcp-open-calls')

/** The same call any later than this is taken for new work. */
const RETRY_WITHIN_MS = 10 * 60_000

export class LostCalls {
  readonly #store: Store
  /** Until then, another host of a cluster may still be serving the call. */
  readonly #lostAfterMs: number
  /** The tasks whose calls this process is serving. */
  readonly #open = new Set<string>()
  /** Those that it is cancelling, whose calls a client may make again at once. */
  readonly #canceling = new Set<string>()

  constructor(store: Store, waitMs: number) {
    this.#store = store
    this.#lostAfterMs = store.cluster ? waitMs : 0
  }

  /** The backend for one request of `owner`, with its lost calls taken up. */
  around(backend: Backend, owner: string, response: ServerResponse): Backend {
    const store = this.#store
    const prefix = `${hash('sha256', owner)}/`
    let own: string | undefined

    const claim = (task: string) => {
      own = task
      if (response.destroyed) return
      this.#open.add(task)
      response.once('close', () => this.#open.delete(task))
    }
    const forget = async (task: string) => {
      if (!(await CALLS.get(store, prefix + task))) return
      await store.write({ changes: [CALLS.delete(prefix + task)] })
    }
    const takeUp = async (digest: string) => {
      for await (const { value } of CALLS.scan(store, { prefix })) {
        const { task, at } = value
        const age = Date.now() - at
        if (age > RETRY_WITHIN_MS) await forget(task)
        else if (value.digest === digest && age >= this.#lostAfterMs) {
          if (this.#open.has(task) || this.#canceling.has(task)) continue
          claim(task)
          return task
        }
      }
      return undefined
    }

    return {
      ...backend,
      returning: forget,
      async start(work) {
        const { digest } = work
        const lost = await takeUp(digest)
        if (lost) return lost
        const task = await backend.start(work)
        claim(task)
        const call = { task, digest, at: Date.now() }
        // The task has started, so its client must get the id whatever becomes of the record.
        await store.write({ changes: [CALLS.put(prefix + task, call, task)] }).catch(() => {})
        return task
      },
      cancel: async (id) => {
        this.#canceling.add(id)
        await Promise.all([backend.cancel(id), forget(id)]).finally(() =>
          this.#canceling.delete(id),
        )
      },
      async status(id) {
        const status = await backend.status(id)
        // Whoever asks about a task has its id.
        if (id !== own) await forget(id)
        return status
      },
    }
  }
}
