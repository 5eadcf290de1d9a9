import type { AnswerLinks } from '@dsh-errand/answer-links'
import { codeOf, ErrandError, formatDuration, messageOf, parse } from '@dsh-errand/plugin-kit'
import { httpSender, httpUrl, readPrefix, retryAfter } from '@dsh-errand/plugin-kit/http'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Channel } from '../channels/channel.ts'
import type { DeliveryFailure, WebhookRequest } from '../formats/format.ts'
import { FORMATS } from '../formats/index.ts'
import { messageFor } from '../messages/message.ts'
import type { Notification } from '../messages/notification.ts'

/** A reply is read no further than this. */
const MAX_REPLY_BYTES = 16 * 1024

export interface WebhookClientDeps {
  secretOf(name: string): Promise<string | undefined>
  dshUrl(): string | undefined
  answerLinks(): AnswerLinks | undefined
}

/** An answer link's signature, or as much of one as would help to guess the rest. */
const SIGNATURE = /[\w-]{40,}/gu

/** A server's error may quote the request, and all of the URL after its host is the secret. */
function withoutSecrets(text: string, { pathname, searchParams }: URL): string {
  const pieces = [...pathname.split('/'), ...searchParams.values()]
  return pieces
    .filter((piece) => piece.length >= 8)
    .reduce((rest, piece) => rest.replaceAll(piece, '[hidden]'), text)
    .replaceAll(SIGNATURE, '[hidden]')
}

/** Single requests to webhooks, through the proxy that the environment names. */
export class WebhookClient {
  readonly #deps: WebhookClientDeps
  readonly #send = httpSender()

  constructor(deps: WebhookClientDeps) {
    this.#deps = deps
  }

  /** Gives nothing if the webhook took the notification. It never rejects. */
  async post(
    channel: Channel,
    notification: Notification,
    signal: AbortSignal,
  ): Promise<DeliveryFailure | undefined> {
    try {
      const request = await this.#requestFor(channel, notification)
      const { status, text, waitMs } = await this.#exchange(request, channel.timeout, signal)
      const outcome = FORMATS[channel.format].readReply(status, text)
      if (outcome === 'taken') return undefined
      const said = oneLine(withoutSecrets(text, request.url), 200) || 'no text'
      const reason = `${request.url.host} answered ${status} (${said}).`
      return { kind: outcome.kind, waitMs: Math.max(waitMs ?? 0, outcome.waitMs ?? 0), reason }
    } catch (error) {
      return { kind: 'unavailable', reason: messageOf(error) }
    }
  }

  async #requestFor(channel: Channel, notification: Notification): Promise<WebhookRequest> {
    const { urlEnv, secretEnv, format, language } = channel
    const address = await this.#secret(urlEnv)
    const url = new URL(await parse(httpUrl, address, 'invalid-url', `The credential ${urlEnv}`))
    const secret = secretEnv && (await this.#secret(secretEnv))
    const answerLink = await this.#answerLinkFor(channel, notification)
    const [dshUrl, now] = [this.#deps.dshUrl(), Date.now()]
    const message = messageFor(notification, { language, dshUrl, answerLink, now })
    return FORMATS[format].request(message, { url, secret, now })
  }

  /** Made at each try, so that the outbox holds none. English is only a default, and binds no reader. */
  async #answerLinkFor({ answerLinks, recipient, language }: Channel, { question }: Notification) {
    if (!answerLinks || question === null) return undefined
    const options = { recipient, language: language === 'en' ? undefined : language }
    return this.#deps.answerLinks()?.create(question, options)
  }

  async #secret(name: string): Promise<string> {
    const value = await this.#deps.secretOf(name)
    if (value !== undefined) return value
    const message = `The credential ${name} has no value. Set it in the environment or in DSH's credentials.`
    throw new ErrandError('credential-missing', message)
  }

  async #exchange({ url, headers, body }: WebhookRequest, timeoutMs: number, stop: AbortSignal) {
    const timeout = AbortSignal.timeout(timeoutMs)
    try {
      const reply = await this.#send(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
        body,
        signal: AbortSignal.any([stop, timeout]),
      })
      const text = await readPrefix(reply.body, MAX_REPLY_BYTES)
      return { status: reply.statusCode, text, waitMs: retryAfter(reply.headers) }
    } catch (cause) {
      const why = timeout.aborted
        ? `no answer in ${formatDuration(timeoutMs)}`
        : (codeOf(cause) ?? messageOf(cause))
      throw new ErrandError('post-failed', `The request to ${url.host} failed: ${why}.`, { cause })
    }
  }
}
