import {
  EXTENSIONS_HEADER,
  LEGACY_EXTENSIONS_HEADER,
  LEGACY_VERSION,
  VERSION,
  VERSION_HEADER,
  isStreaming,
} from '@dsh-errand/a2a-protocol'
import { send, sendJson, type Headers } from '@dsh-errand/listener/respond'
import { traceLabels } from '@dsh-errand/telemetry/traceparent'
import {
  ANONYMOUS,
  dropOnTimeout,
  enter,
  fromListener,
  readJson,
  refuseBrowsers,
  rejectEarly,
  toA2AError,
  type Endpoint,
  type OpenRequest,
} from '@dsh-errand/endpoints/internal'
import type { A2ACall, ServerDeps } from '../deps.ts'
import { activate, handleStreaming, handleUnary } from '../operations/handler.ts'
import { bindingFor, type A2AExchange, type HttpBinding } from './bindings.ts'
import { headersFor } from './respond.ts'
import { errorEvent, SSE_TYPE, writeStream } from './sse.ts'

export const versionAsked = ({ request, query }: A2AExchange) =>
  request.headers['a2a-version'] || query.get(VERSION_HEADER)

async function readCall(
  { caller, signal }: OpenRequest,
  exchange: A2AExchange,
  binding: HttpBinding,
) {
  const { headers } = exchange.request
  const { operation, params, legacy } = await binding.read(versionAsked(exchange), () =>
    readJson(exchange, caller.limits.bodyBytes),
  )
  const lastEvent = String(headers['last-event-id'])
  const call: A2ACall = {
    caller,
    signal,
    legacy,
    extensions: activate(caller.endpoint, headers['a2a-extensions'] ?? headers['x-a2a-extensions']),
    baseUrl() {
      try {
        return exchange.routed.baseUrl()
      } catch (error) {
        throw fromListener(error)
      }
    },
    labels: traceLabels(headers),
    after: /^\d{1,15}$/u.test(lastEvent) ? Number(lastEvent) : undefined,
  }
  return { operation, params, call }
}

function replyHeaders({ legacy, extensions }: A2ACall): Headers {
  const headers: Headers = { [VERSION_HEADER]: legacy ? LEGACY_VERSION : VERSION }
  if (extensions.length > 0) {
    headers[legacy ? LEGACY_EXTENSIONS_HEADER : EXTENSIONS_HEADER] = extensions.join(', ')
  }
  return headers
}

/** Apart from the writing, so that an open stream does not keep its request's body in memory. */
async function replyTo(
  deps: ServerDeps,
  endpoint: Endpoint,
  exchange: A2AExchange,
  binding: HttpBinding,
) {
  let read
  try {
    const opened = await enter(deps, endpoint, exchange)
    if (opened.caller.peer === ANONYMOUS) refuseBrowsers(exchange, deps.listener.publicUrl)
    read = await readCall(opened, exchange, binding)
  } catch (error) {
    return rejectEarly(deps, endpoint, error)
  }
  const { operation, params, call } = read
  const reply = isStreaming(operation)
    ? { frames: await handleStreaming(deps, operation, params, call) }
    : { body: binding.result(operation, await handleUnary(deps, operation, params, call)) }
  return { reply, headers: replyHeaders(call), peer: call.caller.peer }
}

/** Serves an A2A operation over either HTTP binding. */
export async function serveEndpoint(deps: ServerDeps, endpoint: Endpoint, exchange: A2AExchange) {
  const { response } = exchange
  const binding = bindingFor(exchange)
  const type = { 'Content-Type': binding.mediaType }
  try {
    const { reply, headers, peer } = await replyTo(deps, endpoint, exchange, binding)
    dropOnTimeout(deps, response, { endpoint: endpoint.id, peer })
    if (reply.frames) await writeStream(response, reply.frames, binding, headers, deps)
    else sendJson(response, 200, reply.body, { ...type, ...headers })
    // A reply that nobody takes would keep its memory, and its place among the open requests.
    if (!response.writableFinished) response.setTimeout(deps.readerTimeoutMs)
  } catch (caught) {
    const error = toA2AError(caught)
    const { status, body, asEvent } = binding.failure(error)
    if (asEvent) send(response, status, errorEvent(body), { 'Content-Type': SSE_TYPE })
    else sendJson(response, status, body, { ...type, ...headersFor(error) })
  }
}
