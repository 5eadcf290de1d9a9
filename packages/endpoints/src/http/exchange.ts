/** What every protocol on the listener does with a request, before and after its own work. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { A2AError } from '@dsh-errand/a2a-protocol'
import type { RouteRequest } from '@dsh-errand/listener'
import { isErrandError } from '@dsh-errand/plugin-kit'
import type { Endpoint } from '../directory/directory.ts'
import { tooMany } from '../gate/gate.ts'
import type { EndpointDeps } from '../deps.ts'

/** A request and its response, as the listener hands them over. */
export interface HttpExchange {
  request: IncomingMessage
  response: ServerResponse
  routed: RouteRequest
}

/** The caller is known, and within its limits, before a byte of the body is read. */
export async function enter(
  { gate }: EndpointDeps,
  endpoint: Endpoint,
  { request, response, routed }: HttpExchange,
) {
  const { authorization } = request.headers
  const opened = await gate.enter({ endpoint, authorization, address: routed.remoteAddress })
  if (response.destroyed) opened.close(true)
  else response.once('close', () => opened.close(!response.writableFinished))
  return opened
}

/** Drops a reader that lets the response time out, and says so in the audit log. */
export function dropOnTimeout(
  { audit }: EndpointDeps,
  response: ServerResponse,
  reader: { endpoint: string; peer: string },
) {
  response.once('timeout', () => {
    audit.note({ kind: 'reader.dropped', ...reader })
    response.destroy()
  })
}

/** What the listener refused a request with, in A2A's terms. Any other error is left as it is. */
export function fromListener(error: unknown): unknown {
  if (!isErrandError(error)) return error
  const { code, message, retryAfterMs = 0 } = error
  if (code === 'too-many-requests') return tooMany(message, retryAfterMs)
  const isShared = code === 'payload-too-large' || code === 'invalid-request'
  return isShared ? new A2AError(code, message) : error
}
