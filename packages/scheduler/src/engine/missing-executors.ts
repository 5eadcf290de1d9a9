import type { Tasks } from '@dsh-errand/tasks'

/** Longer than a reload takes, or than DSH allows itself to stop. */
const RETURN_WITHIN_MS = 10_000

/** Tells an executor that is not installed from one that has only left for a reload or a stop. */
export class MissingExecutors {
  readonly #tasks: Tasks
  readonly #now: () => number
  /** The kinds that this process has had, each with when it was first found missing. */
  readonly #missed = new Map<string, number | undefined>()

  constructor(tasks: Tasks, now: () => number) {
    this.#tasks = tasks
    this.#now = now
    this.refresh()
  }

  /** Call it whenever the executors have changed. */
  refresh(): void {
    for (const { kind } of this.#tasks.executors()) this.#missed.set(kind, undefined)
  }

  /** For a kind that was not found. */
  mayReturn(kind: string): boolean {
    if (!this.#missed.has(kind)) return false
    const since = this.#missed.get(kind) ?? this.#now()
    this.#missed.set(kind, since)
    return this.#now() - since < RETURN_WITHIN_MS
  }
}
