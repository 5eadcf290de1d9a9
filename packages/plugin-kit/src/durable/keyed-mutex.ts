/** Runs the work for one key one at a time, in the order of the calls. A failure holds none up. */
export class KeyedMutex {
  /** By key: the end of its last work. It never rejects. */
  readonly #last = new Map<string, Promise<void>>()

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work)
    const forget = () => {
      if (this.#last.get(key) === ended) this.#last.delete(key)
    }
    const ended = result.then(forget, forget)
    this.#last.set(key, ended)
    return result
  }

  /** Resolves when the work asked for so far has ended, however it ends. */
  async idle(): Promise<void> {
    await Promise.all(this.#last.values())
  }
}
