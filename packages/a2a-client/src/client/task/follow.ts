import { isInterrupted, isTerminal, type StreamResponse } from '@dsh-errand/a2a-protocol'
import { backoff, RetryPacer, sleep } from '../backoff.ts'
import { RemoteError } from '../error.ts'
import type { Transport } from '../http/transport.ts'
import type { ProtocolClient } from '../protocol/protocol-client.ts'
import type { TaskTracker } from './tracker.ts'

/** What sending and following work with. */
export interface TaskExchange {
  transport: Transport
  protocol: ProtocolClient
  tracker: TaskTracker
  patienceMs: number
  signal: AbortSignal
}

const MAX_POLL_MS = 5000

/** Whether asking for the task may still give the answer that a stream did not. */
export function isStreamFault(error: unknown): error is RemoteError {
  return error instanceof RemoteError && error.code !== 'remote-reply-too-large'
}

function ends(event: StreamResponse, tracker: TaskTracker): boolean {
  if ('task' in event) {
    const { state } = event.task.status
    return isTerminal(state) || (isInterrupted(state) && !tracker.behind)
  }
  const state = 'statusUpdate' in event ? event.statusUpdate.status.state : undefined
  return state !== undefined && (isTerminal(state) || isInterrupted(state))
}

/**
 * Shows a task's progress until it may have settled, and says whether to subscribe again. A
 * subscription can miss chunks, so the ending is left to the snapshot that follows.
 */
async function subscribe(
  { protocol, tracker, patienceMs, signal }: TaskExchange,
  id: string,
): Promise<boolean> {
  try {
    for await (const event of protocol.stream('SubscribeToTask', { id }, signal)) {
      if (ends(event, tracker)) break
      await tracker.apply(event)
    }
    return true
  } catch (error) {
    if (!isStreamFault(error)) throw error
    if (error.retryAfterMs === undefined) return error.retryable
    await new RetryPacer(patienceMs).wait(error, signal)
    return false
  }
}

/** Follows a task until it has settled: by subscribing where that works, and else by polling. */
export async function follow(call: TaskExchange, id: string): Promise<void> {
  const { transport, protocol, tracker, patienceMs, signal } = call
  const startedAt = Date.now()
  let streams = protocol.card.capabilities.streaming === true
  let idle = 0
  while (!tracker.settled) {
    const before = tracker.changes
    const get = () => protocol.call('GetTask', { id }, signal)
    await tracker.apply({ task: await new RetryPacer(patienceMs).run(get, signal) })
    // An agent that asks the same question again, under the same id, never seems to go on.
    if (Date.now() - startedAt > transport.shortTimeoutMs) tracker.answered(undefined)
    if (tracker.settled) return
    idle = tracker.changes > before ? 0 : idle + 1
    const polledAt = Date.now()
    const polled = tracker.changes
    // Python's 0.3 server stores each chunk once more for every subscriber, which spoils the answer.
    if (streams && !tracker.behind && !protocol.isLegacy) streams = await subscribe(call, id)
    if (tracker.changes > polled) idle = 0
    await sleep(Math.max(0, polledAt + backoff(idle, MAX_POLL_MS) - Date.now()), signal)
  }
}
