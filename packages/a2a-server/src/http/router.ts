import type { RouteHandler } from '@dsh-errand/listener'
import { ErrandError } from '@dsh-errand/plugin-kit'
import {
  fromListener,
  isUnder,
  pathOf,
  servesProtocol,
  toA2AError,
} from '@dsh-errand/endpoints/internal'
import type { ServerDeps } from '../deps.ts'
import { serveEndpoint } from './endpoint-route.ts'
import { CARD_PATHS, PublicPages } from './public-pages.ts'
import { sendError } from './respond.ts'

/** Sends each of the server's requests to an endpoint or to one of the public pages. */
export class Router {
  readonly #deps: ServerDeps
  readonly #pages: PublicPages
  /** Set until the other plugins have started. */
  #starting: Promise<unknown> | undefined

  constructor(deps: ServerDeps) {
    this.#deps = deps
    this.#pages = new PublicPages(deps)
  }

  /** Serves on the listener, no sooner than `ready`, until the returned function is called. */
  attach(ready: Promise<unknown>): () => Promise<void> {
    this.#starting = ready.then(() => (this.#starting = undefined))
    return this.#deps.listener.addRouter((path) => (this.#owns(path) ? this.#serve : undefined))
  }

  /** Refuses another plugin's route where it would overlap one of the server's. */
  checkFree(path: string): void {
    const endpoints = this.#deps.directory.endpoints.byId.values().map(pathOf)
    const taken = ['/a2a', '/.well-known', '/metrics', ...endpoints]
    const clash = taken.find((other) => isUnder(path, other) || isUnder(other, path))
    if (clash) throw new ErrandError('route-taken', `The route ${path} overlaps ${clash}.`)
  }

  #endpointAt(path: string) {
    return this.#deps.directory.served(
      (one) => servesProtocol(one, 'a2a') && isUnder(path, pathOf(one)),
    )
  }

  #owns(path: string): boolean {
    return isUnder(path, '/a2a') || this.#pages.has(path) || this.#endpointAt(path) !== undefined
  }

  readonly #serve: RouteHandler = async (request, response, routed) => {
    try {
      if (this.#starting) await this.#starting
      const { path } = routed
      const query = new URLSearchParams(request.url?.slice(path.length))
      const endpoint = this.#endpointAt(path)
      const rest = endpoint ? path.slice(pathOf(endpoint).length) : path
      const exchange = { request, response, routed, rest, query }

      // Go's resolver takes any address with a path for that of the card itself.
      const readsEndpoint =
        ['', '/'].includes(rest) && ['GET', 'HEAD'].includes(request.method ?? '')
      const wantsCard =
        CARD_PATHS.includes(rest) || (endpoint && (readsEndpoint || rest === '/agent-card.json'))
      const described =
        wantsCard && (endpoint ?? this.#deps.directory.served((one) => servesProtocol(one, 'a2a')))
      if (described) await this.#pages.card(described, exchange)
      else if (endpoint) await serveEndpoint(this.#deps, endpoint, exchange)
      else await this.#pages.page(exchange)
    } catch (caught) {
      const error = toA2AError(fromListener(caught))
      if (response.headersSent) response.destroy()
      else sendError(response, error)
    }
  }
}
