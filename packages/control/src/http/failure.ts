import { isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { ErrorBody } from '../service.ts'

/** The first match wins. Codes follow these patterns, so that no plugin has to know about HTTP. */
const STATUSES: [RegExp, number][] = [
  [/^invalid-/u, 400],
  [/^login-required$/u, 401],
  [/^forbidden$/u, 403],
  [/not-found$/u, 404],
  [/^method-not-allowed$/u, 405],
  [/(?:conflict|-taken|-exists|read-only|-unfinished|-in-use)$/u, 409],
  [/too-large$/u, 413],
  [/^unsupported-media-type$/u, 415],
  [/^too-many-/u, 429],
  [/^internal-error$/u, 500],
  [/unavailable$/u, 503],
]

/** Any other refusal: the request was understood, and cannot be done. */
const REFUSED = 422

/** The response for what an operation threw. An error that nobody meant is `internal-error`. */
export function failureOf(thrown: unknown): { status: number; body: ErrorBody } {
  const { code, retryable } = isErrandError(thrown)
    ? thrown
    : { code: 'internal-error', retryable: false }
  return {
    status: STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? REFUSED,
    body: { error: { code, message: messageOf(thrown), retryable: retryable === true } },
  }
}
