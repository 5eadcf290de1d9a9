import { ErrandError, formatDuration } from '@dsh-errand/plugin-kit'
import type { TurnEnd } from '../host/types.ts'
import { maskText } from '../access/mask.ts'

type ErrorMapping = [code: string, retryable: boolean, advice: string]

const REFUSED_KEY: ErrorMapping = ['model-auth', false, "Check the provider's API key."]
const NO_CREDIT: ErrorMapping = ['model-quota', false, "Check the account's balance and quota."]
const UNAVAILABLE: ErrorMapping = ['model-unavailable', true, 'Try again later.']
const REFUSED: ErrorMapping = ['model-refused', false, "Check the model's name and the request."]
const SIGNED_OUT: ErrorMapping = [
  'model-auth',
  false,
  'Sign in to the account in DSH, or use an API key.',
]
const UNKNOWN: ErrorMapping = ['model-error', true, '']

/** By the code that DSH gives a failed request. */
const MODEL_ERRORS: Record<string, ErrorMapping> = {
  MISSING_CREDENTIAL: ['model-key-missing', false, ''],
  INVALID_CREDENTIAL: REFUSED_KEY,
  AUTH: REFUSED_KEY,
  ACCOUNT_SIGN_IN_REQUIRED: SIGNED_OUT,
  ACCOUNT_TOKEN_INVALID: SIGNED_OUT,
  QUOTA: NO_CREDIT,
  ACCOUNT_QUOTA: NO_CREDIT,
  HTTP_402: NO_CREDIT,
  RATE_LIMIT: ['model-rate-limited', true, 'Try again later.'],
  SERVER: UNAVAILABLE,
  TIMEOUT: UNAVAILABLE,
  TRANSPORT: UNAVAILABLE,
  STREAM_CLOSED: UNAVAILABLE,
  MALFORMED_RESPONSE: UNAVAILABLE,
  HTTP_408: UNAVAILABLE,
  EMPTY_RESPONSE: ['empty-answer', true, ''],
  INVALID_REQUEST: REFUSED,
  UNKNOWN_MODEL: REFUSED,
  MODEL_UNSUPPORTED: REFUSED,
  CLIENT_UPGRADE_REQUIRED: ['model-refused', false, 'Upgrade DSH, or choose another model.'],
  UNSUPPORTED_OPTION: REFUSED,
  UNSUPPORTED_REASONING_EFFORT: REFUSED,
  NO_ADAPTER: ['model-refused', false, 'Check that its provider is enabled in DSH.'],
  CONTENT_FILTER: ['content-filtered', false, "The provider's filter stopped the reply."],
  CONTEXT_WINDOW_EXCEEDED: ['context-too-long', false, 'Send less, or start a new context.'],
  UNSUPPORTED_CONTENT: ['unsupported-content', false, 'Use another model, or a new context.'],
}

/** DSH's adapter for the Messages API calls a reply malformed when the provider has filtered it. */
const FILTERED = /unsupported stop reason (?:refusal|content_filter)/u

/** A provider may quote the key that it refused, and DSH does not say which that was. */
const KEY_LIKE = /[\da-z]{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/giu

const withoutKeys = (message: string, secrets: string[]) =>
  maskText(message, secrets).replace(KEY_LIKE, (word) => (/\d/u.test(word) ? '***' : word))

function modelFailure(failure: NonNullable<TurnEnd['error']>, secrets: string[]): ErrandError {
  const { message, providerRetryAfterMs: retryAfterMs } = failure
  const code = FILTERED.test(message) ? 'CONTENT_FILTER' : failure.code
  const [ours, retryable, advice] =
    MODEL_ERRORS[code] ?? (code.startsWith('HTTP_4') ? REFUSED : UNKNOWN)
  const next =
    retryable && retryAfterMs ? `It asks for a wait of ${formatDuration(retryAfterMs)}.` : advice
  const text = `The model failed: ${withoutKeys(message, secrets).replace(/\.$/u, '')} (${code}). ${next}`
  return new ErrandError(ours, text.trim(), { retryable, retryAfterMs })
}

/** DSH's adapter for the Messages API fails a whole reply whose tool call is not a JSON object. */
export function isBrokenCall(end: TurnEnd | undefined): boolean {
  const { code, message = '' } = end?.error ?? {}
  return code === 'MALFORMED_RESPONSE' && /tool input|expected a JSON object/u.test(message)
}

/** Why a DSH turn that did not complete fails its task. With no `end`, the turn never began. */
export function failureOf(end: TurnEnd | undefined, secrets: string[] = []): ErrandError {
  if (end?.error) return modelFailure(end.error, secrets)
  switch (end?.kind) {
    case 'max-tokens':
      return new ErrandError(
        'output-limit',
        "The answer was cut off at the model's output limit. Ask for less at once, or raise that limit in DSH.",
      )
    case 'blocked':
      return new ErrandError('agent-blocked', 'A hook or plugin in DSH blocked the agent.')
    case 'aborted':
    case undefined:
      return new ErrandError('agent-stopped', 'The agent was stopped in DSH before it answered.')
    default:
      return new ErrandError('agent-error', `The agent ended without an answer (${end?.kind}).`, {
        retryable: true,
      })
  }
}
