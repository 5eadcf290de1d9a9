import { setTimeout as sleep } from 'node:timers/promises'

/** For requests to finish once they have been told to. */
const GRACE_MS = 1000

/** The requests that are being served. */
export class InFlightRequests {
  readonly #serving = new Set<Promise<void>>()

  async track(served: Promise<void>): Promise<void> {
    this.#serving.add(served)
    try {
      await served
    } finally {
      this.#serving.delete(served)
    }
  }

  /** Resolves once they have ended, or have had their grace. */
  async ended(): Promise<void> {
    const grace = sleep(GRACE_MS, undefined, { ref: false })
    await Promise.race([Promise.allSettled(this.#serving), grace])
  }
}
