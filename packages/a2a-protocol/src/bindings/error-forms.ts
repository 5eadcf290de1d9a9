import { isObject, type JsonObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { A2AError, ERROR_FORMS, type A2AErrorCode, type A2AErrorOptions } from '../model/error.ts'
import { struct } from '../decode/protojson.ts'

const ERROR_INFO = 'type.googleapis.com/google.rpc.ErrorInfo'
const BAD_REQUEST = 'type.googleapis.com/google.rpc.BadRequest'
const RETRY_INFO = 'type.googleapis.com/google.rpc.RetryInfo'
const DOMAIN = 'a2a-protocol.org'
/** For the reasons that A2A does not define. */
const OWN_DOMAIN = 'errand'

const GRPC_CODES = {
  UNKNOWN: 2,
  INVALID_ARGUMENT: 3,
  NOT_FOUND: 5,
  PERMISSION_DENIED: 7,
  RESOURCE_EXHAUSTED: 8,
  FAILED_PRECONDITION: 9,
  UNIMPLEMENTED: 12,
  INTERNAL: 13,
  UNAVAILABLE: 14,
  UNAUTHENTICATED: 16,
}

export type JsonRpcError = { code: number; message: string; data: JsonObject[] }

export type HttpErrorBody = {
  error: { code: number; status: string; message: string; details: JsonObject[] }
}

/** `google.rpc.Status`, with its details in JSON form. */
export type GrpcStatus = { code: number; message: string; details: JsonObject[] }

const isCode = (name: string): name is A2AErrorCode => Object.hasOwn(ERROR_FORMS, name)
const isStandard = (code: A2AErrorCode) => ERROR_FORMS[code][0] !== -32000 && code !== 'unavailable'
const CODED = Object.keys(ERROR_FORMS).filter(isCode).filter(isStandard)

function detailsOf({ code, metadata, violations, retryAfterMs, details }: A2AError): JsonObject[] {
  const reason = code.toUpperCase().replaceAll('-', '_')
  const domain = isStandard(code) ? DOMAIN : OWN_DOMAIN
  const info: JsonObject = { '@type': ERROR_INFO, reason, domain }
  if (Object.keys(metadata).length > 0) info.metadata = metadata
  const all = [info]
  if (violations.length > 0) all.push({ '@type': BAD_REQUEST, fieldViolations: violations })
  if (retryAfterMs !== undefined) {
    all.push({ '@type': RETRY_INFO, retryDelay: `${(retryAfterMs / 1000).toFixed(3)}s` })
  }
  return [...all, ...details]
}

/** The `error` of a JSON-RPC response. */
export function toJsonRpcError(error: A2AError): JsonRpcError {
  return { code: ERROR_FORMS[error.code][0], message: error.message, data: detailsOf(error) }
}

/**
 * The HTTP status of a JSON-RPC response that carries this error. It is 200, unless HTTP clients
 * and proxies act on the error themselves, as with 401 and 429.
 */
export function jsonRpcHttpStatus(error: A2AError): number {
  return isStandard(error.code) ? 200 : ERROR_FORMS[error.code][1]
}

/** The status and body of an HTTP+JSON response. */
export function toHttpError(error: A2AError): { status: number; body: HttpErrorBody } {
  const [, code, status] = ERROR_FORMS[error.code]
  const details = detailsOf(error)
  return { status: code, body: { error: { code, status, message: error.message, details } } }
}

export function toGrpcStatus(error: A2AError): GrpcStatus {
  const code = GRPC_CODES[ERROR_FORMS[error.code][2]]
  return { code, message: error.message, details: detailsOf(error) }
}

const errorInfo = z.object({
  '@type': z.literal(ERROR_INFO),
  reason: z.string(),
  domain: z.literal([DOMAIN, OWN_DOMAIN]).optional(),
  metadata: z.record(z.string(), z.string()).catch({}),
})
const badRequest = z.object({
  '@type': z.literal(BAD_REQUEST),
  fieldViolations: z.array(
    z.object({ field: z.string().catch(''), description: z.string().catch('') }),
  ),
})
const retryInfo = z.object({
  '@type': z.literal(RETRY_INFO),
  retryDelay: z.string().regex(/^\d{1,12}(?:\.\d+)?s$/u),
})

/** The reason in the details names the error best; `fallback` is for peers that send none. */
function readError(fallback: A2AErrorCode, message: string, sent: unknown): A2AError {
  let code = fallback
  const details: JsonObject[] = []
  const options: A2AErrorOptions = { details }
  for (const detail of [sent].flat()) {
    const info = errorInfo.safeParse(detail).data
    const named = info?.reason.toLowerCase().replaceAll('_', '-') ?? ''
    const bad = badRequest.safeParse(detail).data
    const retry = retryInfo.safeParse(detail).data
    const other = struct.safeParse(detail).data
    if (isCode(named)) {
      code = named
      options.metadata = info?.metadata
    } else if (bad) options.violations = bad.fieldViolations
    else if (retry) options.retryAfterMs = Math.round(Number.parseFloat(retry.retryDelay) * 1000)
    else if (other) details.push(other)
  }
  return new A2AError(code, message, options)
}

/** What a status means when nothing else names the error. 404 may be a wrong URL or a lost task. */
const BY_HTTP_STATUS: Record<number, A2AErrorCode> = {
  400: 'invalid-params',
  401: 'unauthenticated',
  403: 'permission-denied',
  404: 'method-not-found',
  405: 'method-not-allowed',
  413: 'payload-too-large',
  415: 'content-type-not-supported',
  429: 'rate-limited',
  500: 'internal-error',
  501: 'unsupported-operation',
  502: 'unavailable',
  503: 'unavailable',
  504: 'unavailable',
}

function readErrorObject(error: unknown, status: number | undefined, unnamed: string): A2AError {
  const fields: Record<string, unknown> = isObject(error) ? error : { message: error }
  const byCode = CODED.find((code) => ERROR_FORMS[code][0] === fields.code)
  const message = [fields.message, fields.detail, fields.title].find(
    (text): text is string => typeof text === 'string' && text !== '',
  )
  const code = byCode ?? BY_HTTP_STATUS[status ?? 0] ?? 'unknown'
  return readError(code, message ?? unnamed, fields.details ?? fields.data)
}

/** Reads the `error` of a JSON-RPC response, whatever its shape. */
export function fromJsonRpcError(error: unknown): A2AError {
  return readErrorObject(error, undefined, 'The agent sent an error with no message.')
}

/** Reads a failed HTTP response of either binding. `body` is its parsed JSON, if it had any. */
export function fromHttpError(status: number, body: unknown): A2AError {
  const error = isObject(body) ? (body.error ?? body) : undefined
  return readErrorObject(error, status, `The agent answered with HTTP status ${status}.`)
}
