/** A card is usually public, so getting it does not show that an agent takes our credentials. */
import { randomUUID } from 'node:crypto'
import { isErrandError, type ErrandError } from '@dsh-errand/plugin-kit'
import type { A2AClient } from '../client/client.ts'

const CHECK_TIMEOUT_MS = 10_000

export const REFUSALS = [
  'remote-unauthenticated',
  'remote-permission-denied',
  'credential-missing',
  'invalid-credential',
  'oauth-failed',
]

/** No call would get through either. A rate limit is how an agent meets too many failed logins. */
const BLOCKING = [...REFUSALS, 'remote-unreachable', 'remote-rate-limited', 'untrusted-origin']

/**
 * Asks for a task that does not exist, which starts no work, and gives why the request was turned
 * away. Agents say "no such task" in many ways, so any other answer counts as being let in.
 */
export async function refusalOf(
  client: A2AClient,
  caller?: AbortSignal,
): Promise<ErrandError | undefined> {
  const signal = AbortSignal.any([
    AbortSignal.timeout(CHECK_TIMEOUT_MS),
    ...(caller ? [caller] : []),
  ])
  try {
    await client.get(randomUUID(), { signal, patience: 0 })
  } catch (error) {
    caller?.throwIfAborted()
    if (isErrandError(error) && BLOCKING.includes(error.code)) return error
  }
  return undefined
}
