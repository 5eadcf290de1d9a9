import { addAbortListener } from 'node:events'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit/error'
import type { Commit, Store } from '@dsh-errand/task-store'
import { persist } from './persist.ts'
import { isFinished } from './stored.ts'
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

  /** Yields at once, and again whenever the task may have changed since it last yielded. */
  async *#changes(task: string, signal: AbortSignal | undefined): AsyncGenerator<void> {
    let change = Promise.withResolvers<void>()
    const nudge = () => change.resolve()
    const nudges = this.#byTask.get(task) ?? new Set()
    this.#byTask.set(task, nudges.add(nudge))
    const listener = signal && addAbortListener(signal, nudge)
    try {
      while (!this.#closed.signal.aborted && !signal?.aborted) {
        change = Promise.withResolvers()
        yield
        await change.promise
      }
    } finally {
      listener?.[Symbol.dispose]()
      nudges.delete(nudge)
      if (nudges.size === 0) this.#byTask.delete(task)
    }
  }

  async *events(task: string, from: number, signal?: AbortSignal): AsyncGenerator<LoggedEvent> {
    let after = from
    for await (const _ of this.#changes(task, signal)) {
      let page: LoggedEvent[]
      do {
        if (this.#closed.signal.aborted) return
        const range = { after, limit: PAGE }
        page = (await this.#read(() => this.#store.events(task, range), signal)) as LoggedEvent[]
        for (const logged of page) {
          if (signal?.aborted) return
          yield logged
          after = logged.seq
          if (logged.event.type === 'state' && isFinished(logged.event.state)) return
        }
      } while (page.length === PAGE)
      const last = after
      if (page.length === 0 && (await this.#read(() => this.#isOver(task, last), signal))) return
    }
  }

  /** A reader that is already waiting outlasts an outage of the store. */
  #read<T>(read: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const signals = [this.#closed.signal, ...(signal ? [signal] : [])]
    return read().catch((error: unknown) => {
      if (codeOf(error) !== 'store-unavailable') throw error
      return persist(read, { signal: AbortSignal.any(signals) })
    })
  }

  /** Whether no event will follow `seq`: the task had ended by then, or has been deleted. */
  async #isOver(id: string, seq: number): Promise<boolean> {
    const task = await this.#store.task(id)
    return !task || (isFinished(task.state) && task.seq <= seq)
  }

  /** Reads again after each change to the task, until `read` gives something. */
  async until<T>(task: string, read: () => Promise<T | undefined>, signal?: AbortSignal) {
    for await (const _ of this.#changes(task, signal)) {
      const result = await this.#read(read, signal)
      if (result !== undefined) return result
    }
    signal?.throwIfAborted()
    throw new ErrandError('unloaded', 'The tasks plugin was unloaded.', { retryable: true })
  }
}
