import {
  A2AError,
  CARD_PATH,
  LEGACY_CARD_PATH,
  LEGACY_VERSION,
  parseVersion,
  withLegacyFields,
} from '@dsh-errand/a2a-protocol'
import { sendJson } from '@dsh-errand/listener/respond'
import { hashOf, type Endpoint } from '@dsh-errand/endpoints/internal'
import type { ServerDeps } from '../deps.ts'
import type { A2AExchange } from './bindings.ts'
import { versionAsked } from './endpoint-route.ts'

export const CARD_PATHS = [CARD_PATH, LEGACY_CARD_PATH]

const CARD_MAX_AGE_S = 60

const KEYS_PATH = '/.well-known/jwks.json'

/** The pages that no peer's token guards: cards and the signing key. */
export class PublicPages {
  readonly #deps: ServerDeps
  /** Each endpoint's card as it was last served, without the address that it was asked at. */
  readonly #versions = new Map<string, { content: string; at: number }>()

  constructor(deps: ServerDeps) {
    this.#deps = deps
  }

  has(path: string): boolean {
    return path === KEYS_PATH || CARD_PATHS.includes(path)
  }

  async card(endpoint: Endpoint, exchange: A2AExchange): Promise<void> {
    const { request, response, routed } = this.#checkRequest(exchange)
    const { cards, listener } = this.#deps
    const baseUrl = routed.baseUrl()
    const built = await cards.build(endpoint, baseUrl)
    const key = await cards.publicKey()
    const modified = this.#modified(endpoint, JSON.stringify([built, key]).replaceAll(baseUrl, ''))
    // A 0.3 client sends no version, but neither does many a newer one when it reads a card.
    const legacy = parseVersion(String(versionAsked(exchange) ?? '')) === LEGACY_VERSION
    const card = legacy ? withLegacyFields(built) : built
    // Weak, since each signature of the same card differs.
    const tag = `"${hashOf(JSON.stringify([card, key]))}"`
    const varies = listener.publicUrl
      ? 'A2A-Version'
      : 'A2A-Version, Host, X-Forwarded-Host, X-Forwarded-Proto, X-Forwarded-Prefix'
    const headers = {
      'Cache-Control': `public, max-age=${CARD_MAX_AGE_S}`,
      ETag: `W/${tag}`,
      'Last-Modified': modified,
      Vary: varies,
    }
    const { 'if-none-match': held, 'if-modified-since': since } = request.headers
    // Each host and each start has dates of its own, so only the very same date shows the same card.
    const isHeld = held === undefined ? since === modified : held === '*' || held.includes(tag)
    if (isHeld) response.writeHead(304, headers).end()
    else sendJson(response, 200, await cards.sign(card), headers)
  }

  /** Serves one of the server's own pages, or says that there is none. */
  async page(exchange: A2AExchange): Promise<void> {
    const { rest: path, response } = exchange
    const { cards } = this.#deps
    if (path === KEYS_PATH && cards.areSigned) {
      this.#checkRequest(exchange)
      return sendJson(response, 200, { keys: [await cards.publicKey()] })
    }
    throw new A2AError('method-not-found', 'Nothing is served at this path.')
  }

  /** When this content was first served. Dates have whole seconds, so each change gets a later one. */
  #modified({ id }: Endpoint, content: string): string {
    let last = this.#versions.get(id)
    if (last?.content !== content) {
      last = { content, at: Math.max(Date.now(), (last?.at ?? 0) + 1000) }
      this.#versions.set(id, last)
    }
    return new Date(last.at).toUTCString()
  }

  #checkRequest(exchange: A2AExchange): A2AExchange {
    const { request } = exchange
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      const allow = 'GET, HEAD'
      throw new A2AError('method-not-allowed', `This path takes ${allow}.`, { metadata: { allow } })
    }
    exchange.routed.throttle()
    return exchange
  }
}
