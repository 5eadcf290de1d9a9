import {
  A2A_MEDIA_TYPE,
  A2AError,
  LEGACY_VERSION,
  VERSION,
  decodeJsonRpcRequest,
  isOperation,
  jsonRpcFailure,
  jsonRpcHttpStatus,
  jsonRpcResult,
  legacyOperation,
  matchRoute,
  routeParams,
  toHttpError,
  toLegacyEvent,
  toLegacyResult,
  type JsonRpcId,
  type OperationName,
  type Results,
  type UnaryOperation,
  isStreaming,
} from '@dsh-errand/a2a-protocol'
import { head } from '@dsh-errand/plugin-kit'
import type { HttpExchange } from '@dsh-errand/endpoints/internal'
import { negotiate } from '../operations/handler.ts'
import type { Frame } from '../operations/stream.ts'

export interface A2AExchange extends HttpExchange {
  /** What follows the endpoint's own path. */
  rest: string
  query: URLSearchParams
}

/** How one request is spelt over HTTP, and its answers. */
export interface HttpBinding {
  mediaType: string
  read(
    version: string | string[] | null,
    body: () => Promise<unknown>,
  ): Promise<{ operation: OperationName; params: unknown; legacy: boolean }>
  result(operation: UnaryOperation, result: Results[UnaryOperation]): unknown
  frame(frame: Frame): unknown
  /** `asEvent` is for a caller that reads only a stream, as Python's 0.3 client does. */
  failure(error: A2AError): { status: number; body: unknown; asEvent?: boolean }
}

function jsonRpc({ request }: A2AExchange): HttpBinding {
  let id: JsonRpcId = null
  let legacy = false
  let isLegacyStream = false
  return {
    mediaType: 'application/json',
    async read(version, body) {
      if (request.method !== 'POST') {
        const message = 'This URL takes JSON-RPC by POST, and gives its card by GET.'
        throw new A2AError('method-not-allowed', message, {
          metadata: { allow: 'GET, HEAD, POST' },
        })
      }
      const parsed = await body()
      if (parsed === undefined) throw new A2AError('parse-error', 'The body is empty.')
      const call = decodeJsonRpcRequest(parsed)
      id = call.id
      if ('error' in call) throw call.error
      const { method, params } = call
      const isCurrent = isOperation(method)
      legacy = negotiate(version, isCurrent ? [VERSION] : [VERSION, LEGACY_VERSION]) !== VERSION
      const operation = isCurrent ? method : legacy && legacyOperation(method)
      if (operation) {
        isLegacyStream = !isCurrent && isStreaming(operation)
        return { operation, params, legacy }
      }
      const message = `A2A ${legacy ? LEGACY_VERSION : VERSION} has no method "${head(method, 100)}".`
      throw new A2AError('method-not-found', message)
    },
    result: (operation, result) =>
      jsonRpcResult(id, legacy ? toLegacyResult(operation, result) : result),
    frame: ({ event, final = false }) =>
      jsonRpcResult(id, legacy ? toLegacyEvent(event, final) : event),
    failure(error) {
      const status = jsonRpcHttpStatus(error)
      return { status, body: jsonRpcFailure(id, error), asEvent: isLegacyStream && status === 200 }
    },
  }
}

function httpJson({ request, rest, query }: A2AExchange): HttpBinding {
  return {
    mediaType: A2A_MEDIA_TYPE,
    async read(version, body) {
      const route = matchRoute(request.method ?? '', rest)
      negotiate(version, [VERSION])
      const params = routeParams(route, query, await body())
      return { operation: route.operation, params, legacy: false }
    },
    result: (_operation, result) => result,
    frame: ({ event }) => event,
    failure: toHttpError,
  }
}

/** JSON-RPC at the endpoint's URL, and HTTP+JSON under it. */
export function bindingFor(exchange: A2AExchange): HttpBinding {
  return exchange.rest === '' || exchange.rest === '/' ? jsonRpc(exchange) : httpJson(exchange)
}
