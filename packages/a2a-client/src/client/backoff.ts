import { setTimeout } from 'node:timers/promises'
import { formatDuration } from '@dsh-errand/plugin-kit'
import { isTransient, RemoteError } from './error.ts'

/** A run of failures with no success between them. */
export type Outage = { tries: number; waitedMs: number }

export const NO_OUTAGE: Outage = { tries: 0, waitedMs: 0 }

/** 100 ms, and twice as long each time, up to `maxMs`. */
export function backoff(tries: number, maxMs: number): number {
  return Math.min(100 * 2 ** tries, maxMs)
}

/**
 * How long to wait after one more failure, which took `tookMs`. Throws the failure once the wait
 * would outlast `patienceMs`.
 */
export function afterFailure(
  outage: Outage,
  error: RemoteError,
  { tookMs, patienceMs }: { tookMs: number; patienceMs: number },
): { delayMs: number; outage: Outage } {
  const delayMs = Math.max(backoff(outage.tries, 10_000), error.retryAfterMs ?? 0)
  // The first failure may end a long and healthy stream, so its time is no part of the outage.
  const waitedMs = outage.waitedMs + delayMs + (outage.tries > 0 ? tookMs : 0)
  if (waitedMs <= patienceMs) return { delayMs, outage: { tries: outage.tries + 1, waitedMs } }
  if (patienceMs === 0 || !error.retryAfterMs) throw error
  const message = `${error.message} It asks for a wait of ${formatDuration(error.retryAfterMs)}.`
  throw new RemoteError(error.code, message, error)
}

/** Waits, or throws the signal's own reason. */
export async function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => signal?.throwIfAborted())
}

/** Paces the tries of one request. */
export class RetryPacer {
  readonly #patienceMs: number
  #outage = NO_OUTAGE
  #triedAt = Date.now()

  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs
  }

  /** Resolves when it is time to try again. Throws the error if that cannot help. */
  async wait(error: unknown, signal: AbortSignal | undefined): Promise<void> {
    if (!isTransient(error)) throw error
    const limits = { tookMs: Date.now() - this.#triedAt, patienceMs: this.#patienceMs }
    const { delayMs, outage } = afterFailure(this.#outage, error, limits)
    this.#outage = outage
    await sleep(delayMs, signal)
    this.#triedAt = Date.now()
  }

  /** For a request that is safe to repeat. */
  async run<T>(request: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    for (;;) {
      try {
        return await request()
      } catch (error) {
        await this.wait(error, signal)
      }
    }
  }
}
