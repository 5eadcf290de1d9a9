import { isStreaming, VERSION } from '@dsh-errand/a2a-protocol'
import { traceLabels } from '@dsh-errand/telemetry/traceparent'
import {
  checkSize,
  closeOnAbort,
  ENDED_BY_SERVER,
  interrupted,
  rejectEarly,
  toA2AError,
} from '@dsh-errand/endpoints/internal'
import type { ServerDeps } from '../deps.ts'
import type { InboundCall, InboundReply } from '../service.ts'
import { activate, handleStreaming, handleUnary, negotiate } from './handler.ts'
import type { Frame } from './stream.ts'

async function* eventsOf(frames: AsyncIterable<Frame>, signal: AbortSignal, leave: () => void) {
  try {
    for await (const { event } of frames) yield event
    if (signal.reason === ENDED_BY_SERVER) throw interrupted()
  } catch (error) {
    throw toA2AError(error)
  } finally {
    leave()
  }
}

/** Serves a request that came by another plugin's binding. */
export async function serveCall(deps: ServerDeps, request: InboundCall): Promise<InboundReply> {
  const { operation, params, headers, remoteAddress: address } = request
  const endpoint = deps.directory.servedOver('a2a', request.endpoint)
  const opened = await deps.gate
    .enter({ endpoint, authorization: headers.authorization, address })
    .catch((error: unknown) => rejectEarly(deps, endpoint, error))
  const { caller, signal } = opened
  const leave = closeOnAbort(opened, request.signal)
  try {
    negotiate(headers['a2a-version'], [VERSION])
    checkSize(params, caller.limits.bodyBytes)
    const extensions = activate(endpoint, headers['a2a-extensions'])
    const baseUrl = await deps.listener.baseUrl()
    const labels = traceLabels(headers)
    const call = { caller, signal, legacy: false, extensions, labels, baseUrl: () => baseUrl }
    if (isStreaming(operation)) {
      const frames = await handleStreaming(deps, operation, params, call)
      return { extensions, stream: eventsOf(frames, signal, leave) }
    }
    const result = await handleUnary(deps, operation, params, call)
    leave()
    return { extensions, result }
  } catch (error) {
    leave()
    throw toA2AError(error)
  }
}
