export interface ErrandErrorOptions extends ErrorOptions {
  retryable?: boolean
  retryAfterMs?: number
}

/**
 * An error with a stable `code`. Each plugin inlines its own copy of this class, so tell errors
 * apart with {@link codeOf}, never with `instanceof`.
 */
export class ErrandError extends Error {
  override readonly name = 'ErrandError'
  readonly code: string
  /** Whether the same request may succeed later. */
  readonly retryable: boolean
  /** How long the other side asked to be left alone. */
  readonly retryAfterMs: number | undefined

  constructor(code: string, message: string, options?: ErrandErrorOptions) {
    super(message, options)
    this.code = code
    this.retryable = options?.retryable ?? false
    this.retryAfterMs = options?.retryAfterMs
  }
}

export function codeOf(error: unknown): string | undefined {
  if (error instanceof Error && 'code' in error && typeof error.code === 'string') return error.code
  return undefined
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message)
    return error.errors.map(messageOf).join('; ')
  return error instanceof Error ? error.message : String(error)
}

/** Whether Errand raised this error on purpose, so that its code and message are meant for users. */
export function isErrandError(error: unknown): error is ErrandError {
  return error instanceof Error && error.name === 'ErrandError'
}
