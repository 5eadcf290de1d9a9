import { A2AError, VERSION } from '@dsh-errand/a2a-protocol'
import { traceLabels } from '@dsh-errand/telemetry/traceparent'
import { speaks, type Directory } from '../directory/directory.ts'
import { ENDED_BY_SERVER, type Gate, type OpenRequest } from '../gate/gate.ts'
import { shapeWatch } from '../gate/shape.ts'
import type { InboundCall, InboundReply } from '../service.ts'
import type { Frame } from './call.ts'
import type { RequestDeps } from './deps.ts'
import { interrupted, toA2AError } from './faults.ts'
import { activate, handle, negotiate, rejectEarly } from './handler.ts'

export interface BindingDeps {
  deps: RequestDeps
  gate: Gate
  directory: Directory
  /** The listener's URL, for a card that is asked for some other way. */
  baseUrl(): Promise<string>
}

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

/** Holds a request to the limits that its JSON form would meet over HTTP. */
function checkSize(params: unknown, maxBytes: number): void {
  const body = Buffer.from(JSON.stringify(params ?? {}))
  if (maxBytes > 0 && body.length > maxBytes) {
    const message = `The request is larger than the limit of ${maxBytes} bytes.`
    throw new A2AError('payload-too-large', message)
  }
  const refusal = shapeWatch()(body)
  if (refusal) throw refusal
}

/** Serves a request of someone who has been admitted, and closes it at its end. */
export async function serveAdmitted(
  server: BindingDeps,
  opened: OpenRequest,
  request: Pick<InboundCall, 'operation' | 'params' | 'headers' | 'signal'>,
): Promise<InboundReply> {
  const { operation, params, headers, signal } = request
  const { caller } = opened
  const leave = () => {
    signal.removeEventListener('abort', leave)
    opened.close(true)
  }
  signal.addEventListener('abort', leave)
  if (signal.aborted) leave()
  try {
    negotiate(headers['a2a-version'], [VERSION])
    checkSize(params, caller.limits.bodyBytes)
    const extensions = activate(caller.endpoint, headers['a2a-extensions'])
    const baseUrl = await server.baseUrl()
    const call = {
      caller,
      signal: opened.signal,
      legacy: false,
      extensions,
      labels: traceLabels(headers),
      baseUrl: () => baseUrl,
    }
    const reply = await handle(server.deps, operation, params, call)
    if ('frames' in reply)
      return { extensions, stream: eventsOf(reply.frames, opened.signal, leave) }
    leave()
    return { extensions, result: reply.result }
  } catch (error) {
    leave()
    throw toA2AError(error)
  }
}

/** Serves a request that came by another plugin's binding. */
export async function serveCall(server: BindingDeps, call: InboundCall): Promise<InboundReply> {
  const endpoint = server.directory.served((one) => one.id === call.endpoint && speaks(one, 'a2a'))
  if (!endpoint) throw new A2AError('method-not-found', 'There is no such endpoint.')
  const request = {
    endpoint,
    authorization: call.headers.authorization,
    address: call.remoteAddress,
  }
  const opened = await server.gate
    .enter(request)
    .catch((error: unknown) => rejectEarly(server.deps, endpoint, error))
  return serveAdmitted(server, opened, call)
}
