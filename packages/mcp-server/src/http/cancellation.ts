/** How a client cancels a request over HTTP, which is not to be confused with losing it. */
import { addAbortListener } from 'node:events'
import type { ServerResponse } from 'node:http'

/** For how long a legacy call whose connection was lost can still be cancelled. */
const AFTER_LOSS_MS = 60_000

/** Since 2026-07-28, by closing the connection. The server's own closing, as it stops, is none. */
export function canceledByClosing(response: ServerResponse): AbortSignal {
  const canceled = new AbortController()
  const { socket } = response.req
  const check = () => {
    if (!response.writableEnded && (socket.readableEnded || socket.errored)) canceled.abort()
  }
  if (response.destroyed) check()
  else response.once('close', check)
  return canceled.signal
}

/** Aborts if the connection closes before the response has ended. */
export function lostByClosing(response: ServerResponse): AbortSignal {
  const lost = new AbortController()
  // The default reason has a stack, which would keep the response in memory.
  response.once('close', () => response.writableEnded || lost.abort('lost'))
  return lost.signal
}

function whenTooLateToCancel(response: ServerResponse, forget: () => void): void {
  const onClose = () => {
    if (response.writableEnded) forget()
    else setTimeout(forget, AFTER_LOSS_MS).unref()
  }
  if (response.destroyed) onClose()
  else response.once('close', onClose)
}

/** Before 2026-07-28, by a notification, which comes in a request of its own. */
export class OpenCalls {
  readonly #calls = new Map<string, AbortController>()

  add(key: string, response: ServerResponse): AbortSignal {
    const canceled = new AbortController()
    this.#calls.set(key, canceled)
    const forget = () => this.#calls.get(key) === canceled && this.#calls.delete(key)
    whenTooLateToCancel(response, forget)
    return canceled.signal
  }

  cancel(key: string): void {
    this.#calls.get(key)?.abort()
  }
}

/** A client that has repeated a call may still cancel its earlier request, and wants the task. */
export class LatestRequests {
  readonly #byTask = new Map<string, AbortController>()

  /** Aborts with `canceled`, unless a later request has taken the task up by then. */
  add(task: string, canceled: AbortSignal, response: ServerResponse): AbortSignal {
    const own = new AbortController()
    this.#byTask.set(task, own)
    const isLatest = () => this.#byTask.get(task) === own
    addAbortListener(canceled, () => isLatest() && own.abort())
    whenTooLateToCancel(response, () => isLatest() && this.#byTask.delete(task))
    return own.signal
  }
}
