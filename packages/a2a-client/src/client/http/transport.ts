import type { AgentCard } from '@dsh-errand/a2a-protocol'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { fromProtocol, RemoteError, displayUrl } from '../error.ts'
import type { ConnectionSettings, CredentialResolver } from '../options.ts'
import { Auth } from './auth.ts'
import { Http, type HttpReply, type OutboundRequest } from './http.ts'

export const DEFAULT_TIMEOUT = '5m'

const MAX_REDIRECTS = 5
const REDIRECTS = [301, 302, 303, 307, 308]

/** HTTP to one agent, with its limits, its credentials, and which redirects are followed. */
export class Transport {
  readonly connection: ConnectionSettings
  readonly auth: Auth
  readonly maxReplyBytes: number
  /** For requests that wait for the agent's work. */
  readonly timeoutMs: number
  /** For those that it should answer at once. */
  readonly shortTimeoutMs: number
  readonly #http = new Http()

  constructor(connection: ConnectionSettings, credentials: CredentialResolver) {
    this.connection = connection
    this.auth = new Auth(connection, credentials, this.#http)
    this.maxReplyBytes = connection.maxReplyBytes ?? 64 * 1024 * 1024
    this.timeoutMs = toMilliseconds(connection.timeout ?? DEFAULT_TIMEOUT)
    this.shortTimeoutMs = Math.min(this.timeoutMs, 30_000)
  }

  anonymous(request: OutboundRequest): Promise<HttpReply> {
    return this.#follow(request, (hop) => this.#http.request(hop))
  }

  async signed(
    request: OutboundRequest,
    card: AgentCard | undefined,
    { trustedOnly = false } = {},
  ): Promise<HttpReply> {
    const send = async (hop: OutboundRequest) => {
      if (trustedOnly && !this.auth.trusts(hop.url)) throw this.auth.untrusted(hop.url, 'points to')
      return this.#http.request(await this.auth.sign(hop, card))
    }
    const reply = await this.#follow(request, send)
    if (reply.status !== 401 || !this.auth.forgetToken()) return reply
    reply.discard()
    return this.#follow(request, send)
  }

  /** Runs one of the protocol's readers on a reply, and throws its errors as this client's. */
  read<T>(reply: HttpReply, reader: () => T): T {
    try {
      return reader()
    } catch (error) {
      throw fromProtocol(error, reply, (text) => this.auth.redact(text))
    }
  }

  async #follow(first: OutboundRequest, send: (hop: OutboundRequest) => Promise<HttpReply>) {
    let request = first
    for (let hops = 0; ; hops++) {
      const reply = await send(request)
      if (!REDIRECTS.includes(reply.status)) return reply
      reply.discard()
      const url = URL.parse(reply.header('location') ?? '', request.url.href)
      const keepsMethod = request.method === 'GET' || reply.status >= 307
      if (!url?.protocol.startsWith('http') || !keepsMethod || hops === MAX_REDIRECTS) {
        throw new RemoteError(
          'remote-redirect',
          `${displayUrl(first.url)} redirects to ${url ? displayUrl(url) : 'an invalid URL'} in a way that cannot be followed. Use the agent's final URL.`,
        )
      }
      const elsewhere = url.origin !== request.url.origin && !this.auth.trusts(url)
      if (elsewhere && request.method !== 'GET') throw this.auth.untrusted(url, 'redirects to')
      request = { ...request, url }
    }
  }
}
