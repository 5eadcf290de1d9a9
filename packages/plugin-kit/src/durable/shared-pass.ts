/**
 * Runs one pass at a time. Callers share a pass that has yet to begin, so it sees all that was done
 * before any of them called.
 */
export class SharedPass {
  readonly #work: () => Promise<unknown>
  #next: Promise<unknown> | undefined
  #last: Promise<unknown> = Promise.resolve()

  constructor(work: () => Promise<unknown>) {
    this.#work = work
  }

  /** Resolves when the passes asked for so far have ended, however they end. */
  get ended(): Promise<unknown> {
    return this.#last
  }

  async run(): Promise<void> {
    this.#next ??= this.#last.then(() => {
      this.#next = undefined
      return this.#work()
    })
    this.#last = this.#next.catch(() => undefined)
    await this.#next
  }
}
