import type { ServerResponse } from 'node:http'
import {
  EXTENSIONS_HEADER,
  LEGACY_EXTENSIONS_HEADER,
  LEGACY_VERSION,
  VERSION,
  VERSION_HEADER,
} from '@dsh-errand/a2a-protocol'
import type { Listener } from '@dsh-errand/listener'
import { send, sendJson, type Headers } from '@dsh-errand/listener/respond'
import { traceLabels } from '@dsh-errand/telemetry/traceparent'
import { ANONYMOUS } from '../directory/definitions.ts'
import type { Endpoint } from '../directory/directory.ts'
import type { Gate, OpenRequest } from '../gate/gate.ts'
import type { CallContext } from '../handler/call.ts'
import type { RequestDeps } from '../handler/deps.ts'
import { toA2AError } from '../handler/faults.ts'
import { activate, handle, rejectEarly } from '../handler/handler.ts'
import { bindingFor, type Arrival, type Binding } from './bindings.ts'
import { readJson } from './body.ts'
import { refuseBrowsers } from './browsers.ts'
import { fromListener, headersFor } from './respond.ts'
import { errorEvent, SSE_TYPE, writeStream, type StreamTiming } from './sse.ts'

export interface Site {
  deps: RequestDeps
  gate: Gate
  listener: Listener
  timing: StreamTiming
}

export const versionAsked = ({ request, query }: Arrival) =>
  request.headers['a2a-version'] || query.get(VERSION_HEADER)

/** The caller is known, and within its limits, before a byte of the body is read. */
export async function enter(
  { gate }: Site,
  endpoint: Endpoint,
  arrival: Pick<Arrival, 'request' | 'response' | 'routed'>,
) {
  const { request, response, routed } = arrival
  const { authorization } = request.headers
  const opened = await gate.enter({ endpoint, authorization, address: routed.remoteAddress })
  if (response.destroyed) opened.close(true)
  else response.once('close', () => opened.close(!response.writableFinished))
  return opened
}

async function letIn(site: Site, endpoint: Endpoint, arrival: Arrival) {
  const opened = await enter(site, endpoint, arrival)
  if (opened.caller.peer === ANONYMOUS) refuseBrowsers(arrival, site.listener.publicUrl)
  return opened
}

/** Drops a reader that lets the response time out, and says so in the audit log. */
export function dropOnTimeout(
  { deps }: Site,
  response: ServerResponse,
  reader: { endpoint: string; peer: string },
) {
  response.once('timeout', () => {
    deps.audit.note({ kind: 'reader.dropped', ...reader })
    response.destroy()
  })
}

async function readCall({ caller, signal }: OpenRequest, arrival: Arrival, binding: Binding) {
  const { headers } = arrival.request
  const { operation, params, legacy } = await binding.read(versionAsked(arrival), () =>
    readJson(arrival, caller.limits.bodyBytes),
  )
  const lastEvent = String(headers['last-event-id'])
  const call: CallContext = {
    caller,
    signal,
    legacy,
    extensions: activate(caller.endpoint, headers['a2a-extensions'] ?? headers['x-a2a-extensions']),
    baseUrl() {
      try {
        return arrival.routed.baseUrl()
      } catch (error) {
        throw fromListener(error)
      }
    },
    labels: traceLabels(headers),
    after: /^\d{1,15}$/u.test(lastEvent) ? Number(lastEvent) : undefined,
  }
  return { operation, params, call }
}

function replyHeaders({ legacy, extensions }: CallContext): Headers {
  const headers: Headers = { [VERSION_HEADER]: legacy ? LEGACY_VERSION : VERSION }
  if (extensions.length > 0) {
    headers[legacy ? LEGACY_EXTENSIONS_HEADER : EXTENSIONS_HEADER] = extensions.join(', ')
  }
  return headers
}

/** Apart from the writing, so that an open stream does not keep its request's body in memory. */
async function replyTo(site: Site, endpoint: Endpoint, arrival: Arrival, binding: Binding) {
  const { operation, params, call } = await letIn(site, endpoint, arrival)
    .then((opened) => readCall(opened, arrival, binding))
    .catch((error: unknown) => rejectEarly(site.deps, endpoint, error))
  const reply = await handle(site.deps, operation, params, call)
  return { reply, headers: replyHeaders(call), peer: call.caller.peer }
}

/** Serves an A2A operation over either HTTP binding. */
export async function serveEndpoint(site: Site, endpoint: Endpoint, arrival: Arrival) {
  const { response } = arrival
  const binding = bindingFor(arrival)
  const type = { 'Content-Type': binding.mediaType }
  try {
    const { reply, headers, peer } = await replyTo(site, endpoint, arrival, binding)
    dropOnTimeout(site, response, { endpoint: endpoint.id, peer })
    if ('frames' in reply) await writeStream(response, reply.frames, binding, headers, site.timing)
    else sendJson(response, 200, binding.result(reply), { ...type, ...headers })
    // A reply that nobody takes would keep its memory, and its place among the open requests.
    if (!response.writableFinished) response.setTimeout(site.timing.readerTimeoutMs)
  } catch (caught) {
    const error = toA2AError(caught)
    const { status, body, asEvent } = binding.failure(error)
    if (asEvent) send(response, status, errorEvent(body), { 'Content-Type': SSE_TYPE })
    else sendJson(response, status, body, { ...type, ...headersFor(error) })
  }
}
