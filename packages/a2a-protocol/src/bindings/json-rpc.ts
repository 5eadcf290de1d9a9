import { isObject } from '@dsh-errand/plugin-kit'
import { fromJsonRpcError, toJsonRpcError, type JsonRpcError } from './error-forms.ts'
import { A2AError } from '../model/error.ts'

export type JsonRpcId = string | number | null

export type JsonRpcRequest = { jsonrpc: '2.0'; id: JsonRpcId; method: string; params: unknown }

export type JsonRpcResponse<Result = unknown> = { jsonrpc: '2.0'; id: JsonRpcId } & (
  | { result: Result }
  | { error: JsonRpcError }
)

/** A request's envelope, or the error to answer with. Either way, `id` is the one to echo. */
export type JsonRpcCall = { id: JsonRpcId } & (
  | { method: string; params: unknown }
  | { error: A2AError }
)

/** Parses a request's body. Throws `parse-error`. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    // The parser's own message quotes the body, which may hold a secret.
    throw new A2AError('parse-error', 'The body is not valid JSON.', { cause })
  }
}

/** Checks the envelope of a parsed body. A request with no id is answered with the id `null`. */
export function decodeJsonRpcRequest(body: unknown): JsonRpcCall {
  const refuse = (id: JsonRpcId, why: string) => ({
    id,
    error: new A2AError('invalid-request', `Invalid JSON-RPC request: ${why}.`),
  })
  if (!isObject(body)) return refuse(null, 'send one object; batches are not supported')
  const { jsonrpc, id = null, method, params } = body
  if (id !== null && typeof id !== 'string' && typeof id !== 'number') {
    return refuse(null, '"id" must be a string, a number or null')
  }
  if (jsonrpc !== '2.0') return refuse(id, '"jsonrpc" must be "2.0"')
  if (typeof method !== 'string') return refuse(id, '"method" must be a string')
  if (params !== undefined && typeof params !== 'object') {
    return refuse(id, '"params" must be an object')
  }
  return { id, method, params }
}

export function jsonRpcRequest(id: JsonRpcId, method: string, params: unknown): JsonRpcRequest {
  return { jsonrpc: '2.0', id, method, params }
}

export function jsonRpcResult<Result>(id: JsonRpcId, result: Result): JsonRpcResponse<Result> {
  return { jsonrpc: '2.0', id, result }
}

export function jsonRpcFailure(id: JsonRpcId, error: A2AError): JsonRpcResponse<never> {
  return { jsonrpc: '2.0', id, error: toJsonRpcError(error) }
}

/** The `result` of a parsed response. Throws its `error`, or `invalid-agent-response`. */
export function readJsonRpcResponse(body: unknown): unknown {
  if (isObject(body)) {
    if (body.error !== undefined && body.error !== null) throw fromJsonRpcError(body.error)
    if ('result' in body) return body.result
  }
  throw new A2AError(
    'invalid-agent-response',
    'The reply is not a JSON-RPC response: it has neither "result" nor "error".',
  )
}
