import {
  isA2AError,
  A2AError,
  DEDUPLICATION_EXTENSION,
  decodeLegacyRequest,
  decodeRequest,
  invalidParams,
  isStreaming,
  parseExtensions,
  parseVersion,
  type OperationName,
  type Requests,
  type Results,
  type StreamingOperation,
  type UnaryOperation,
} from '@dsh-errand/a2a-protocol'
import type { Endpoint } from '../directory/directory.ts'
import { ENDED_BY_SERVER } from '../gate/gate.ts'
import { TOOL_CALLS } from '../view/tool-calls.ts'
import type { CallContext, Frame } from './call.ts'
import type { RequestDeps } from './deps.ts'
import { interrupted, toA2AError } from './faults.ts'
import { STREAMING, UNARY } from './operations.ts'

export type Reply =
  | { operation: UnaryOperation; result: Results[UnaryOperation] }
  | { frames: AsyncIterable<Frame> }

/** The one of `served` that a request asks for. No version at all means 0.3. */
export function negotiate(asked: string | string[] | null | undefined, served: string[]): string {
  const text = String(asked ?? '')
  const version = parseVersion(text)
  if (version !== undefined && served.includes(version)) return version
  const why = text === '' ? 'A request with no A2A-Version is in 0.3' : 'That version is not served'
  throw new A2AError('version-not-supported', `${why}. Send the header "A2A-Version: 1.0".`, {
    metadata: { supportedVersions: served.join(',') },
  })
}

/** The extensions of an endpoint that a request asks for. It is served without the others. */
export function activate(endpoint: Endpoint, asked: string | string[] | undefined): string[] {
  return parseExtensions(asked).filter(
    (uri) =>
      (uri === TOOL_CALLS.uri && endpoint.showTools) ||
      (uri === DEDUPLICATION_EXTENSION && endpoint.dedupe),
  )
}

/** Counts and throws the error of a request that did not get as far as its operation. */
export function rejectEarly({ counters }: RequestDeps, endpoint: Endpoint, caught: unknown): never {
  const error = toA2AError(caught)
  counters.add('requests_refused', { endpoint: endpoint.id, reason: error.code })
  throw error
}

function decode<Name extends OperationName>(
  operation: Name,
  params: unknown,
  { legacy }: CallContext,
) {
  const request: Requests[Name] = (legacy ? decodeLegacyRequest : decodeRequest)(operation, params)
  if (request.tenant === undefined) return request
  throw invalidParams({ field: 'tenant', description: 'this server has no tenants' })
}

function unary<Name extends UnaryOperation>(
  deps: RequestDeps,
  name: Name,
  params: unknown,
  call: CallContext,
) {
  return UNARY[name](deps, decode(name, params, call), call)
}

function open<Name extends StreamingOperation>(
  deps: RequestDeps,
  name: Name,
  params: unknown,
  call: CallContext,
) {
  return STREAMING[name](deps, decode(name, params, call), call)
}

/** Serves one request, whichever binding it came by. It rejects only with an `A2AError`. */
export async function handle(
  deps: RequestDeps,
  operation: OperationName,
  params: unknown,
  call: CallContext,
): Promise<Reply> {
  let outcome = 'ok'
  try {
    // A body may take longer to arrive than its credential lasts.
    if (call.signal.reason === ENDED_BY_SERVER) throw interrupted()
    if (isStreaming(operation)) return { frames: await open(deps, operation, params, call) }
    return { operation, result: await unary(deps, operation, params, call) }
  } catch (error) {
    // While DSH stops, executors leave before the listener does, which is no fault of the request.
    const told = call.signal.aborted && !isA2AError(error) ? interrupted() : toA2AError(error)
    outcome = told.code
    throw told
  } finally {
    deps.counters.add('requests', { endpoint: call.caller.endpoint.id, operation, outcome })
  }
}
