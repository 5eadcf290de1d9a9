import {
  A2AError,
  DEDUPLICATION_EXTENSION,
  decodeLegacyRequest,
  decodeRequest,
  invalidParams,
  parseExtensions,
  parseVersion,
  type OperationName,
  type Requests,
  type StreamingOperation,
  type UnaryOperation,
} from '@dsh-errand/a2a-protocol'
import { runOperation, TOOL_CALLS, type Endpoint } from '@dsh-errand/endpoints/internal'
import type { A2ACall, ServerDeps } from '../deps.ts'
import { STREAMING, UNARY } from './operations.ts'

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

function decode<Name extends OperationName>(operation: Name, params: unknown, { legacy }: A2ACall) {
  const request: Requests[Name] = (legacy ? decodeLegacyRequest : decodeRequest)(operation, params)
  if (request.tenant === undefined) return request
  throw invalidParams({ field: 'tenant', description: 'this server has no tenants' })
}

/** Serves an operation that has one result, whichever binding it came by. */
export function handleUnary<Name extends UnaryOperation>(
  deps: ServerDeps,
  name: Name,
  params: unknown,
  call: A2ACall,
) {
  return runOperation(deps, name, call, () => UNARY[name](deps, decode(name, params, call), call))
}

/** Opens an operation's stream, whichever binding it came by. */
export function handleStreaming<Name extends StreamingOperation>(
  deps: ServerDeps,
  name: Name,
  params: unknown,
  call: A2ACall,
) {
  return runOperation(deps, name, call, () =>
    STREAMING[name](deps, decode(name, params, call), call),
  )
}
