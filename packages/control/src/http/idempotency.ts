import { hash } from 'node:crypto'
import { ErrandError } from '@dsh-errand/plugin-kit'

const KEPT_MS = 10 * 60_000
const MAX_KEYS = 1000

type Remembered = { request: string; output: Promise<unknown>; expiry: NodeJS.Timeout }

/** Gives a request that repeats an `Idempotency-Key` the output of the first, and runs nothing. */
export class IdempotencyKeys {
  readonly #byKey = new Map<string, Remembered>()

  /** A request that fails is forgotten, so that it can be tried again under the same key. */
  async once(key: string, request: unknown, run: () => Promise<unknown>): Promise<unknown> {
    const digest = hash('sha256', JSON.stringify(request))
    const first = this.#byKey.get(key)
    if (first?.request === digest) return first.output
    if (first) {
      throw new ErrandError('key-conflict', 'This Idempotency-Key was used for another request.')
    }
    const [oldest] = this.#byKey.keys()
    if (oldest !== undefined && this.#byKey.size >= MAX_KEYS) this.#forget(oldest)
    const output = run()
    const expiry = setTimeout(() => this.#forget(key), KEPT_MS).unref()
    this.#byKey.set(key, { request: digest, output, expiry })
    try {
      return await output
    } catch (error) {
      this.#forget(key)
      throw error
    }
  }

  clear(): void {
    for (const key of this.#byKey.keys()) this.#forget(key)
  }

  #forget(key: string): void {
    clearTimeout(this.#byKey.get(key)?.expiry)
    this.#byKey.delete(key)
  }
}
