import { isA2AError, type A2AErrorCode } from '@dsh-errand/a2a-protocol'
import { ErrandError, head, type ErrandErrorOptions } from '@dsh-errand/plugin-kit'

interface RemoteErrorOptions extends ErrandErrorOptions {
  maybeDelivered?: boolean
}

/** A call that went wrong. A task that the remote reports as failed is a result, not an error. */
export class RemoteError extends ErrandError {
  /** Whether the remote may have acted on the request, so that sending it again could repeat work. */
  readonly maybeDelivered: boolean

  constructor(code: string, message: string, options: RemoteErrorOptions = {}) {
    super(code, message, options)
    this.maybeDelivered = options.maybeDelivered ?? false
  }
}

export function isTransient(error: unknown): error is RemoteError {
  return error instanceof RemoteError && error.retryable
}

/** The failure of a request that came before the message: the agent has been sent nothing. */
export function beforeSending({
  code,
  message,
  retryable,
  retryAfterMs,
}: RemoteError): RemoteError {
  return new RemoteError(code, message, { retryable, retryAfterMs })
}

/** A URL for messages. Its query is left out, because an API key can travel there. */
export function displayUrl(url: URL): string {
  return `${url.origin}${url.pathname}`
}

export function invalidReply(url: URL, why: string): RemoteError {
  const message = `${displayUrl(url)} sent a reply that is not A2A: ${why}`
  return new RemoteError('remote-invalid-reply', message, { maybeDelivered: true })
}

export const notUtf8 = (url: URL) => invalidReply(url, 'it is not UTF-8 text.')

export function tooLarge(what: string, limit: number): RemoteError {
  const message = `${what} is larger than the limit of ${limit} bytes.`
  return new RemoteError('remote-reply-too-large', message, { maybeDelivered: true })
}

const TRANSIENT: A2AErrorCode[] = ['rate-limited', 'unavailable', 'internal-error']
const AFTER_WORK: A2AErrorCode[] = ['unavailable', 'internal-error', 'unknown']
const MAX_REASON_LENGTH = 1000

const ADVICE: Partial<Record<A2AErrorCode, string>> = {
  unauthenticated: ' It needs a valid token, API key or OAuth client.',
  'permission-denied': ' Ask its operator for access.',
  'rate-limited': ' It is limiting the rate of requests.',
  'method-not-found': ' Check that its card gives the right URL and A2A version.',
  'version-not-supported': ' Check that its card gives the right A2A version.',
}

/** Turns what the protocol's readers throw into a {@link RemoteError}. Anything else is kept. */
export function fromProtocol(
  error: unknown,
  reply: { url: URL; retryAfterMs: number | undefined },
  redact: (text: string) => string,
): unknown {
  if (!isA2AError(error)) return error
  const { code, violations } = error
  const unnamed = violations.filter(({ field }) => !error.message.includes(field))
  const details = unnamed.map(({ field, description }) => `${field}: ${description}`)
  const reason = head(redact([error.message, ...details].join(' ')).trim(), MAX_REASON_LENGTH)
  if (code === 'invalid-agent-response' || code === 'parse-error') {
    return invalidReply(reply.url, reason)
  }
  const retryAfterMs = reply.retryAfterMs ?? error.retryAfterMs
  // A gateway also says "unavailable" when it loses the reply, but then names no time to return.
  const turnedAway = code === 'unavailable' && retryAfterMs !== undefined
  return new RemoteError(
    code === 'unknown' ? 'remote-error' : `remote-${code}`,
    `${displayUrl(reply.url)} answered with an error (${code}): ${reason.replace(/\.?$/u, '.')}${ADVICE[code] ?? ''}`,
    {
      retryable: TRANSIENT.includes(code),
      maybeDelivered: AFTER_WORK.includes(code) && !turnedAway,
      retryAfterMs,
    },
  )
}
