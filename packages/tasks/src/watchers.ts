import { codeOf, ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { Commit, Store } from '@dsh-errand/task-store'
import { retryWhileUnavailable } from './turn/outage.ts'
import type { LoggedEvent } from './task.ts'

const PAGE = 256

/** Lets readers wait for a task to change. They then read the store, so nothing queues for them. */
export class Watchers {
  readonly #store: Store
  readonly #byTask = new Map<string, Set<() => void>>()
  readonly #unsubscribe: () => void
  readonly #closed = new AbortController()

  constructor(store: Store) {
    this.#store = store
    this.#unsubscribe = store.onCommit((commit) => this.#notify(commit))
  }

  close(): void {
    this.#closed.abort()
    this.#unsubscribe()
    this.#notify({ tasks: [], elsewhere: true })
  }

  #notify({ tasks, elsewhere }: Pick<Commit, 'tasks' | 'elsewhere'>): void {
    for (const task of elsewhere ? this.#byTask.keys() : tasks) {
      for (const nudge of this.#byTask.get(task) ?? []) nudge()
    }
  }

  /** `changed` resolves once the task may have changed since it last did, or since this call. */
  #subscribe(task: string, signal: AbortSignal | undefined) {
    let change = Promise.withResolvers<void>()
    const nudge = () => change.resolve()
    const nudges = this.#byTask.get(task) ?? new Set()
    this.#byTask.set(task, nudges.add(nudge))
    signal?.addEventListener('abort', nudge)
    return {
      isOpen: () => !this.#closed.signal.aborted && !signal?.aborted,
      changed: () => change.promise.then(() => void (change = Promise.withResolvers())),
      close: () => {
        signal?.removeEventListener('abort', nudge)
        nudges.delete(nudge)
        if (nudges.size === 0) this.#byTask.delete(task)
      },
    }
  }

  async *events(task: string, from: number, signal?: AbortSignal): AsyncGenerator<LoggedEvent> {
    const { isOpen, changed, close } = this.#subscribe(task, signal)
    try {
      for (let after = from; isOpen();) {
        const range = { after, limit: PAGE }
        const page = (await this.#read(
          () => this.#store.events(task, range),
          signal,
        )) as LoggedEvent[]
        for (const logged of page) {
          if (signal?.aborted) return
          yield logged
          after = logged.seq
          if (logged.event.type === 'state' && isFinished(logged.event)) return
        }
        if (page.length === 0) {
          // No event follows if the task had ended by then, or has been deleted.
          const now = await this.#read(() => this.#store.task(task), signal)
          if (!now || (isFinished(now) && now.seq <= after)) return
        }
        if (page.length < PAGE) await changed()
      }
    } finally {
      close()
    }
  }

  /** A reader that is already waiting outlasts an outage of the store. */
  #read<T>(read: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    return read().catch((error: unknown) => {
      if (codeOf(error) !== 'store-unavailable') throw error
      const signals = [this.#closed.signal, ...(signal ? [signal] : [])]
      return retryWhileUnavailable(read, { signal: AbortSignal.any(signals) })
    })
  }

  /** Reads again after each change to the task, until `read` gives something. */
  async until<T>(task: string, read: () => Promise<T | undefined>, signal?: AbortSignal) {
    const { isOpen, changed, close } = this.#subscribe(task, signal)
    try {
      for (; isOpen(); await changed()) {
        const result = await this.#read(read, signal)
        if (result !== undefined) return result
      }
    } finally {
      close()
    }
    signal?.throwIfAborted()
    throw new ErrandError('unloaded', 'The tasks plugin was unloaded.', { retryable: true })
  }
}
