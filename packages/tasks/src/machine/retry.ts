import { toMilliseconds } from '@dsh-errand/plugin-kit'
import type { RetryPolicy, TaskError } from '../task.ts'

/** A retry policy with its defaults filled in. */
export type Backoff = { attempts: number; delayMs: number; factor: number; maxDelayMs: number }

export function toBackoff({ attempts, delay = '1s', backoff = 2, maxDelay }: RetryPolicy): Backoff {
  const delayMs = toMilliseconds(delay)
  // The default ceiling never shortens the delay that the author wrote.
  const maxDelayMs = toMilliseconds(maxDelay ?? Math.max(delayMs, toMilliseconds('1h')))
  return { attempts, delayMs, factor: backoff, maxDelayMs }
}

/** A longer wait is not sat out: it would hold the task, and its conversation, with nobody told. */
const MAX_ASKED_MS = toMilliseconds('24h')

/** How long to wait after `attempt` has failed, or undefined when the task should fail. */
export function retryDelay(policy: Backoff | null, attempt: number, error: TaskError) {
  if (!policy || !error.retryable || attempt >= policy.attempts) return undefined
  const { retryAfterMs = 0 } = error
  if (retryAfterMs > Math.max(MAX_ASKED_MS, policy.maxDelayMs)) return undefined
  // The power can overflow, and nothing times infinity is no number.
  const grownMs = policy.delayMs && policy.delayMs * policy.factor ** (attempt - 1)
  const backoffMs = Math.min(grownMs, policy.maxDelayMs)
  return Math.max(backoffMs, Math.ceil(retryAfterMs))
}
