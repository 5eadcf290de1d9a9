import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf } from '@dsh-errand/plugin-kit'

const RETRY_MS = 500

/**
 * Tries again for as long as the store is unavailable, until the signal aborts. Work is not thrown
 * away because a disk is full, or a database restarts.
 */
export async function retryWhileUnavailable<T>(
  attempt: () => Promise<T>,
  until: { signal: AbortSignal },
  onRetry?: () => void,
): Promise<T> {
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (codeOf(error) !== 'store-unavailable' || until.signal.aborted) throw error
    }
    onRetry?.()
    await sleep(RETRY_MS, undefined, { signal: until.signal }).catch(() => undefined)
  }
}
