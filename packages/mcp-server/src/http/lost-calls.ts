/**
 * A call that is lost, in a crash or with its connection, leaves a task whose id its client never
 * learnt. The client can only make the call again, under a new request id. So each call is on record
 * until it returns, and the same call from the same peer takes up the task of one that never did.
 */
import { hash } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { TaskBackend } from '../backend.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    'mcp-open-calls': { task: string; digest: string; at: number }
  }
}

const CALLS = recordsIn('mcp-open-calls')

/** The same call any later than this is taken for new work. */
const RETRY_WITHIN_MS = 10 * 60_000

/**
 * A call that is away with a form cannot be told from a lost one. For so long, the same call is taken
 * for one that was made beside it.
 */
const BESIDE_MS = 5000

export class LostCalls {
  readonly #store: Store
  /** Until then, another host of a cluster may still be serving the call. */
  readonly #lostAfterMs: number
  /** By the key of its record, the response to each call that this process is serving. */
  readonly #open = new Map<string, ServerResponse>()
  /** When each call went back to its client with a form. */
  readonly #askedAt = new Map<string, number>()
  /** Those that it is cancelling, whose calls a client may make again at once. */
  readonly #canceling = new Set<string>()

  constructor(store: Store, waitMs: number) {
    this.#store = store
    this.#lostAfterMs = store.cluster ? waitMs : 0
  }

  #noteAsking(key: string): void {
    this.#askedAt.set(key, Date.now())
    setTimeout(() => this.#askedAt.delete(key), RETRY_WITHIN_MS).unref()
  }

  /** The backend for one request of `owner`, with its lost calls taken up. */
  around(backend: TaskBackend, owner: string, response: ServerResponse): TaskBackend {
    const store = this.#store
    const prefix = `${hash('sha256', owner)}/`
    let own: string | undefined

    const claim = (task: string) => {
      own = task
      if (response.destroyed) return
      const key = prefix + task
      this.#open.set(key, response)
      response.once('close', () => this.#open.get(key) === response && this.#open.delete(key))
    }
    const forget = async (task: string) => {
      this.#askedAt.delete(prefix + task)
      if (!(await CALLS.get(store, prefix + task))) return
      await store.write({ changes: [CALLS.delete(prefix + task)] })
    }
    const takeUp = async (digest: string) => {
      for await (const { key, value } of CALLS.scan(store, { prefix })) {
        const { task, at } = value
        const age = Date.now() - at
        if (age > RETRY_WITHIN_MS) await forget(task)
        else if (value.digest === digest && age >= this.#lostAfterMs) {
          const isServed =
            this.#open.has(key) || Date.now() - (this.#askedAt.get(key) ?? 0) < BESIDE_MS
          if (isServed || this.#canceling.has(task)) continue
          claim(task)
          return task
        }
      }
      return undefined
    }

    return {
      ...backend,
      continuing: (task) => {
        this.#askedAt.delete(prefix + task)
        claim(task)
      },
      returning: async (task, reply) => {
        if (reply === 'result') await forget(task)
        else if (await CALLS.get(store, prefix + task)) this.#noteAsking(prefix + task)
      },
      async start(work) {
        const { digest } = work
        const lost = await takeUp(digest)
        if (lost) return lost
        const alongside = (task: string) => {
          claim(task)
          return [CALLS.put(prefix + task, { task, digest, at: Date.now() }, task)]
        }
        const task = await backend.start({ ...work, alongside })
        // Its key may have given it an earlier task.
        if (task !== own) claim(task)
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
