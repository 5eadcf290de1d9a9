import { isInterrupted, type Message, type Task } from '@dsh-errand/a2a-protocol'
import { fitAnswer } from '../adk.ts'
import { RetryPacer } from '../backoff.ts'
import { isTransient, RemoteError } from '../error.ts'
import type { TraceContext } from '../protocol/protocol-client.ts'
import { statusText } from '../result.ts'
import { isStreamFault, type TaskExchange } from './follow.ts'

export interface DeliveryOptions {
  deduplicates: boolean
  repeated: boolean
  question: string | undefined
  cancel: AbortSignal | undefined
  trace: TraceContext | undefined
}

/** How an agent refuses a stream that its card promised, before any work. */
const NO_STREAMS = [
  'remote-unsupported-operation',
  'remote-method-not-found',
  'remote-method-not-allowed',
]

/** How long to wait for an agent that refuses connections and has been sent nothing. */
const FIRST_CONTACT_MS = 1000

function deliveryUnknown(cause: RemoteError | undefined): RemoteError {
  const what = cause?.message ?? 'Sending was interrupted.'
  return new RemoteError(
    'delivery-unknown',
    `${what} The agent may have the message, and does not promise to ignore a repeat, so it was not sent again.`,
    { retryable: true, maybeDelivered: true },
  )
}

async function sendOnce(
  { protocol, tracker, signal }: TaskExchange,
  message: Message,
  streams: boolean,
  trace: TraceContext | undefined,
) {
  if (streams) {
    for await (const event of protocol.stream('SendStreamingMessage', { message }, signal, trace)) {
      await tracker.apply(event)
      if (tracker.settled) return
    }
  } else {
    const request = { message, configuration: { returnImmediately: true } }
    await tracker.apply(await protocol.call('SendMessage', request, signal, trace))
  }
  if (tracker.changes > 0) return
  const why = 'The stream ended before its first event.'
  throw new RemoteError('remote-connection-lost', why, { retryable: true, maybeDelivered: true })
}

/** The task that an answer is for. If the agent will not show it, sending tells why. */
async function askingTask(
  { protocol, patienceMs, signal }: TaskExchange,
  id: string,
  inDoubt: boolean,
) {
  try {
    return await new RetryPacer(patienceMs).run(
      () => protocol.call('GetTask', { id }, signal),
      signal,
    )
  } catch (error) {
    if (!(error instanceof RemoteError)) throw error
    const { code, message, retryable, retryAfterMs } = error
    // What counts for the caller is whether the answer may have arrived, and not this request.
    if (retryable)
      throw new RemoteError(code, message, { retryable, retryAfterMs, maybeDelivered: inDoubt })
    return undefined
  }
}

/** Whether the task has this answer, or no longer asks the question that it is for. */
function hasMovedOn({ status, history }: Task, answer: Message, question: string | undefined) {
  if (history?.some(({ messageId }) => messageId === answer.messageId)) return true
  if (question === undefined) return false
  return !isInterrupted(status.state) || statusText(status) !== question
}

/**
 * Gets a message to the agent at most once, and reads its reply for as long as that lasts. It is
 * sent again only if it cannot have arrived, or if the agent ignores a repeat.
 */
export async function deliver(
  call: TaskExchange,
  message: Message,
  delivery: DeliveryOptions,
): Promise<void> {
  const { protocol, tracker, patienceMs, signal } = call
  const retry = new RetryPacer(patienceMs)
  const firstContact = new RetryPacer(Math.min(patienceMs, FIRST_CONTACT_MS))
  let { question, repeated: inDoubt } = delivery
  let streams = protocol.card.capabilities.streaming === true
  let failure: RemoteError | undefined
  for (;;) {
    const task = message.taskId ? await askingTask(call, message.taskId, inDoubt) : undefined
    const fitted = fitAnswer(message, task?.status.message)
    // The caller is given the question again, with what it takes for an answer.
    if (!fitted) return
    if (task) {
      const taken = task.history?.at(-1)?.messageId === message.messageId
      const movedOn = hasMovedOn(task, message, question)
      if (!failure && (taken || !movedOn)) tracker.answered(task.status)
      if (movedOn) return
      if (isInterrupted(task.status.state)) question ??= statusText(task.status)
    }
    if (inDoubt && !delivery.deduplicates) throw deliveryUnknown(failure)
    // A message that may have arrived is sent even now, to learn which task there is to cancel.
    if (!inDoubt) delivery.cancel?.throwIfAborted()
    try {
      const contextId = task?.contextId || message.contextId
      return await sendOnce(call, { ...fitted, contextId }, streams, delivery.trace)
    } catch (error) {
      if (!isStreamFault(error)) throw error
      if (tracker.changes > 0) return
      if (streams && NO_STREAMS.includes(error.code)) {
        streams = false
        continue
      }
      if (!isTransient(error)) throw error
      failure = error
      inDoubt ||= error.maybeDelivered
      if (inDoubt && !delivery.deduplicates) continue
      const absent = error.code === 'remote-unreachable' && !inDoubt && !task
      const stop = delivery.cancel && !inDoubt ? AbortSignal.any([signal, delivery.cancel]) : signal
      await (absent ? firstContact : retry).wait(error, stop)
    }
  }
}
