import { buffer } from 'node:stream/consumers'
import { codeOf, formatDuration, messageOf } from '@dsh-errand/plugin-kit'
import { header, httpSender, retryAfter } from '@dsh-errand/plugin-kit/http'
import { invalidReply, notUtf8, RemoteError, displayUrl, tooLarge } from '../error.ts'

export interface OutboundRequest {
  method: string
  url: URL
  headers: Record<string, string>
  body?: string
  /** How long the whole reply may take, or the time since {@link HttpReply.progress}. */
  timeoutMs: number
  signal: AbortSignal | undefined
}

/** Read it or discard it: until then it holds a socket and a timer. */
export interface HttpReply {
  url: URL
  status: number
  retryAfterMs: number | undefined
  header(name: string): string | undefined
  chunks: AsyncIterable<Uint8Array>
  /** Restarts the timeout. */
  progress(): void
  discard(): void
}

function causeOf(error: unknown): string {
  return messageOf(error) || (codeOf(error) ?? 'no reason given')
}

/** Single HTTP exchanges, through the proxy that the environment names. */
export class Http {
  readonly #send = httpSender()

  async request(request: OutboundRequest): Promise<HttpReply> {
    const { method, url, headers, body, timeoutMs, signal } = request
    signal?.throwIfAborted()
    const silence = new AbortController()
    const timer = setTimeout(() => silence.abort(), timeoutMs)
    let connected = false

    function failure(cause: unknown): unknown {
      clearTimeout(timer)
      if (signal?.aborted) return signal.reason
      const waited = `nothing came for ${formatDuration(timeoutMs)}`
      const why = silence.signal.aborted ? waited : causeOf(cause)
      const options = { retryable: true, maybeDelivered: connected }
      if (!connected) {
        const message = `Cannot reach ${displayUrl(url)}: ${why}. Check the URL, and that the agent is running.`
        return new RemoteError('remote-unreachable', message, options)
      }
      return silence.signal.aborted
        ? new RemoteError('remote-timeout', `${displayUrl(url)} timed out: ${why}.`, options)
        : new RemoteError(
            'remote-connection-lost',
            `${displayUrl(url)} broke off: ${why}.`,
            options,
          )
    }

    const onConnect = () => (connected = true)
    const stop = AbortSignal.any([silence.signal, ...(signal ? [signal] : [])])
    const response = await this.#send(url, {
      method,
      headers,
      body,
      signal: stop,
      onConnect,
    }).catch((error: unknown) => {
      throw failure(error)
    })

    function discard(): void {
      clearTimeout(timer)
      response.body.on('error', () => {}).destroy()
    }
    async function* chunks(): AsyncGenerator<Uint8Array> {
      try {
        yield* response.body
      } catch (error) {
        throw failure(error)
      } finally {
        discard()
      }
    }
    return {
      url,
      status: response.statusCode,
      retryAfterMs: retryAfter(response.headers),
      header: (name) => header(response.headers, name),
      chunks: chunks(),
      progress: () => timer.refresh(),
      discard,
    }
  }
}

export async function* limited(reply: HttpReply, limit: number): AsyncGenerator<Uint8Array> {
  let size = 0
  for await (const chunk of reply.chunks) {
    size += chunk.length
    if (size > limit) throw tooLarge(`The reply from ${displayUrl(reply.url)}`, limit)
    yield chunk
  }
}

/** The reply's JSON, or undefined if it is something else. */
export async function readJson(reply: HttpReply, limit: number): Promise<unknown> {
  const body = await buffer(limited(reply, limit))
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body))
  } catch (error) {
    // An error's page may be in any encoding, and its status says enough.
    if (reply.status < 300 && !(error instanceof SyntaxError)) throw notUtf8(reply.url)
    return undefined
  }
}

export function notJson(reply: HttpReply): RemoteError {
  return invalidReply(reply.url, `its body (${reply.header('content-type')}) is not JSON.`)
}
