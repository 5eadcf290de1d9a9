import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Config } from './config.ts'
import { HttpServer } from './http-server.ts'
import { RateLimiter } from './rates.ts'
import { RouteTable } from './routes.ts'
import { serve, type ServeDeps } from './serve.ts'
import type { Listener, SharedSettings } from './service.ts'
import { hasAddress, settingsOf } from './settings.ts'

/**
 * With an address in its own config, the port is always open. With one only in the defaults, it is
 * open while something keeps it so. With neither, or unless `enabled`, it is never opened.
 */
export function createListener(config: Config, ready: ServeDeps['ready'], enabled: boolean) {
  if (!config.tls.certFile !== !config.tls.keyFile) {
    throw new ErrandError('invalid-config', 'TLS needs both tls.certFile and tls.keyFile.')
  }
  const routes = new RouteTable()
  const deps: ServeDeps = { routes, rates: new RateLimiter(), settings: settingsOf(config), ready }
  const holds = new Set<object>()
  let defaults: SharedSettings | undefined

  const isWanted = () => hasAddress(config) || (defaults !== undefined && holds.size > 0)
  const server = new HttpServer({
    tls: config.tls,
    maxConnections: config.maxConnections,
    ready,
    wanted: () => (enabled && isWanted() ? deps.settings : undefined),
    serve: (request, response) => serve(deps, request, response),
  })

  function useDefaults(given: SharedSettings | undefined): void {
    deps.settings = settingsOf(config, given)
    defaults = given
    server.refresh()
  }

  const listener: Listener = {
    get publicUrl() {
      return deps.settings.publicUrl
    },
    get mayOpen() {
      return hasAddress(config) || defaults !== undefined
    },
    get problem() {
      return server.problem
    },
    address: () => server.address(),
    baseUrl: async () =>
      deps.settings.publicUrl ?? (await server.address()) ?? server.urlOf(deps.settings),
    addRouter: (find) => routes.addRouter(find),
    addRoute(path, handler, { opens = true } = {}) {
      const remove = routes.add(path, handler)
      const release = opens ? listener.keepOpen() : undefined
      return () => {
        remove()
        release?.()
      }
    },
    keepOpen() {
      const hold = {}
      holds.add(hold)
      server.refresh()
      return () => {
        holds.delete(hold)
        // A route that is replaced at once must not close the port in between.
        queueMicrotask(() => server.refresh())
      }
    },
    setDefaults(given) {
      useDefaults(given)
      return () => {
        if (defaults === given) useDefaults(undefined)
        return server.drained()
      }
    },
  }

  server.refresh()
  function stop(): Promise<void> {
    enabled = false
    server.refresh()
    return server.drained()
  }
  return { listener, stop }
}
