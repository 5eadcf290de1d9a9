import type { ServerResponse } from 'node:http'
import { A2A_MEDIA_TYPE, type A2AError, toHttpError } from '@dsh-errand/a2a-protocol'
import { sendJson, type Headers } from '@dsh-errand/listener/respond'

/** What HTTP clients and proxies need in order to act on an error. */
export function headersFor({ code, retryAfterMs, metadata }: A2AError): Headers {
  const headers: Headers = {}
  if (code === 'unauthenticated') headers['WWW-Authenticate'] = 'Bearer realm="a2a"'
  if (retryAfterMs !== undefined) headers['Retry-After'] = Math.ceil(retryAfterMs / 1000)
  if (metadata.allow !== undefined) headers.Allow = metadata.allow
  return headers
}

export function sendError(response: ServerResponse, error: A2AError): void {
  const { status, body } = toHttpError(error)
  sendJson(response, status, body, { 'Content-Type': A2A_MEDIA_TYPE, ...headersFor(error) })
}
