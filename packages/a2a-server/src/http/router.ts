import type { Listener, RouteHandler } from '@dsh-errand/listener'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { isUnder, pathOf, speaks, type Directory } from '../directory/directory.ts'
import { toA2AError } from '../handler/faults.ts'
import type { PeerRequest, ProtocolRequest } from '../service.ts'
import { serveEndpoint, type Site } from './endpoint-route.ts'
import { CARD_PATHS, type OpenRoutes } from './open-routes.ts'
import { accept } from './other-protocols.ts'
import { fromListener, sendError } from './respond.ts'

/** Sends each of the server's requests to an endpoint or to one of the open pages. */
export class Router {
  readonly #site: Site
  readonly #directory: Directory
  readonly #open: OpenRoutes
  /** Set until the other plugins have started. */
  #starting: Promise<unknown> | undefined

  constructor(site: Site, directory: Directory, open: OpenRoutes) {
    this.#site = site
    this.#directory = directory
    this.#open = open
  }

  /** Serves on the listener, no sooner than `ready`, and keeps it open while there is an endpoint. */
  attach(listener: Listener, ready: Promise<unknown>): () => Promise<void> {
    this.#starting = ready.then(() => (this.#starting = undefined))
    let release: (() => void) | undefined
    const follow = () => {
      release?.()
      release = this.#directory.served() && listener.keepOpen()
    }
    follow()
    const unfollow = this.#directory.onChange(follow)
    const remove = listener.addRouter((path) => (this.#owns(path) ? this.#serve : undefined))
    return () => {
      unfollow()
      release?.()
      return remove()
    }
  }

  /** Refuses another plugin's route where it would overlap one of the server's. */
  checkFree(path: string): void {
    const endpoints = this.#directory.endpoints.byId.values().map(pathOf)
    const taken = ['/a2a', '/.well-known', '/metrics', ...endpoints]
    const clash = taken.find((other) => isUnder(path, other) || isUnder(other, path))
    if (clash) throw new ErrandError('route-taken', `The route ${path} overlaps ${clash}.`)
  }

  async accept(request: ProtocolRequest): Promise<PeerRequest> {
    await this.#starting
    return accept(this.#site, this.#directory, request)
  }

  #endpointAt(path: string) {
    return this.#directory.served((one) => speaks(one, 'a2a') && isUnder(path, pathOf(one)))
  }

  #owns(path: string): boolean {
    return isUnder(path, '/a2a') || this.#open.has(path) || this.#endpointAt(path) !== undefined
  }

  readonly #serve: RouteHandler = async (request, response, routed) => {
    try {
      if (this.#starting) await this.#starting
      const { path } = routed
      const query = new URLSearchParams(request.url?.slice(path.length))
      const endpoint = this.#endpointAt(path)
      const rest = endpoint ? path.slice(pathOf(endpoint).length) : path
      const arrival = { request, response, routed, rest, query }

      // Go's resolver takes any address with a path for that of the card itself.
      const readsEndpoint =
        ['', '/'].includes(rest) && ['GET', 'HEAD'].includes(request.method ?? '')
      const wantsCard =
        CARD_PATHS.includes(rest) || (endpoint && (readsEndpoint || rest === '/agent-card.json'))
      const described =
        wantsCard && (endpoint ?? this.#directory.served((one) => speaks(one, 'a2a')))
      if (described) await this.#open.card(described, arrival)
      else if (endpoint) await serveEndpoint(this.#site, endpoint, arrival)
      else await this.#open.page(arrival)
    } catch (caught) {
      const error = toA2AError(fromListener(caught))
      if (response.headersSent) response.destroy()
      else sendError(response, error)
    }
  }
}
