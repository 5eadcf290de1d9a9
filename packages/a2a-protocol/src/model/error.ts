import type { JsonObject } from '@dsh-errand/plugin-kit'

/** Each kind of error as a JSON-RPC code, an HTTP status and a gRPC status. */
export const ERROR_FORMS = {
  'task-not-found': [-32001, 404, 'NOT_FOUND'],
  'task-not-cancelable': [-32002, 400, 'FAILED_PRECONDITION'],
  'push-notification-not-supported': [-32003, 400, 'FAILED_PRECONDITION'],
  'unsupported-operation': [-32004, 400, 'FAILED_PRECONDITION'],
  'content-type-not-supported': [-32005, 400, 'INVALID_ARGUMENT'],
  'invalid-agent-response': [-32006, 500, 'INTERNAL'],
  'extended-agent-card-not-configured': [-32007, 400, 'FAILED_PRECONDITION'],
  'extension-support-required': [-32008, 400, 'FAILED_PRECONDITION'],
  'version-not-supported': [-32009, 400, 'FAILED_PRECONDITION'],
  'invalid-params': [-32602, 400, 'INVALID_ARGUMENT'],
  'parse-error': [-32700, 400, 'INVALID_ARGUMENT'],
  'invalid-request': [-32600, 400, 'INVALID_ARGUMENT'],
  'method-not-found': [-32601, 404, 'UNIMPLEMENTED'],
  'internal-error': [-32603, 500, 'INTERNAL'],
  unavailable: [-32603, 503, 'UNAVAILABLE'],
  // A2A assigns these no JSON-RPC code, so they take the generic one for server errors.
  unknown: [-32000, 500, 'UNKNOWN'],
  unauthenticated: [-32000, 401, 'UNAUTHENTICATED'],
  'permission-denied': [-32000, 403, 'PERMISSION_DENIED'],
  'method-not-allowed': [-32000, 405, 'UNIMPLEMENTED'],
  'rate-limited': [-32000, 429, 'RESOURCE_EXHAUSTED'],
  'payload-too-large': [-32000, 413, 'RESOURCE_EXHAUSTED'],
} as const

export type A2AErrorCode = keyof typeof ERROR_FORMS

/** A bad field, by its path in the request, as in `message.parts[0].raw`. */
export type FieldViolation = { field: string; description: string }

export interface A2AErrorOptions extends ErrorOptions {
  /** Sent as `google.rpc.BadRequest`. */
  violations?: FieldViolation[]
  /** Sent in `google.rpc.ErrorInfo`. */
  metadata?: Record<string, string>
  /** When to try again. Sent as `google.rpc.RetryInfo`. */
  retryAfterMs?: number
  /** Any other details, each with its `@type`. */
  details?: JsonObject[]
}

/** An error that crosses the wire. Its message is for the other side to read. */
export class A2AError extends Error {
  override readonly name = 'A2AError'
  readonly code: A2AErrorCode
  readonly violations: FieldViolation[]
  readonly metadata: Record<string, string>
  readonly retryAfterMs: number | undefined
  readonly details: JsonObject[]

  constructor(code: A2AErrorCode, message: string, options: A2AErrorOptions = {}) {
    super(message, options)
    this.code = code
    this.violations = options.violations ?? []
    this.metadata = options.metadata ?? {}
    this.retryAfterMs = options.retryAfterMs
    this.details = options.details ?? []
  }
}

/** Recognises an {@link A2AError} from any copy of this library. */
export function isA2AError(error: unknown): error is A2AError {
  return error instanceof Error && error.name === 'A2AError'
}

export function describeViolations(violations: FieldViolation[]): string {
  return violations.map(({ field, description }) => `${field}: ${description}`).join('; ')
}

/** The error for a request with bad fields. Its message names them too. */
export function invalidParams(...violations: FieldViolation[]): A2AError {
  const message = `Invalid parameters. ${describeViolations(violations)}`
  return new A2AError('invalid-params', message, { violations })
}
