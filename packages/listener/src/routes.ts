import { ErrandError } from '@dsh-errand/plugin-kit'
import { InFlightRequests } from './in-flight-requests.ts'
import type { RouteHandler } from './service.ts'

type Find = (path: string) => RouteHandler | undefined

const isUnder = (path: string, prefix: string) => `${path}/`.startsWith(`${prefix}/`)

/** Who serves which path. */
export class RouteTable {
  readonly #routers = new Set<Find>()
  readonly #byPrefix = new Map<string, RouteHandler>()

  add(prefix: string, handler: RouteHandler): () => void {
    if (!/^(?:\/[^/?#\s]+)+$/u.test(prefix)) {
      throw new ErrandError('invalid-route', `"${prefix}" is not a path such as /hooks.`)
    }
    const clash = this.#byPrefix.keys().find((one) => isUnder(prefix, one) || isUnder(one, prefix))
    if (clash) throw new ErrandError('route-taken', `The route ${prefix} overlaps ${clash}.`)
    this.#byPrefix.set(prefix, handler)
    return () => {
      if (this.#byPrefix.get(prefix) === handler) this.#byPrefix.delete(prefix)
    }
  }

  addRouter(find: Find): () => Promise<void> {
    const requests = new InFlightRequests()
    const tracking: Find = (path) => {
      const handler = find(path)
      return handler && ((...args) => requests.track(Promise.resolve(handler(...args))))
    }
    this.#routers.add(tracking)
    return () => {
      this.#routers.delete(tracking)
      return requests.ended()
    }
  }

  find(path: string): RouteHandler | undefined {
    for (const find of this.#routers) {
      const handler = find(path)
      if (handler) return handler
    }
    return this.#byPrefix.entries().find(([prefix]) => isUnder(path, prefix))?.[1]
  }
}
