/**
 * Serves each endpoint over MCP, at `/mcp/<endpoint>`. It only translates: `errand-endpoints`
 * authenticates, limits and records each call, as it does for A2A.
 */
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/endpoints'
import type { RouteHandler } from '@dsh-errand/listener'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { isOneShot, needs, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'

export { Config, name } from './config.ts'

function mount(ctx: Context, config: Config): void {
  const unloaded = new AbortController()
  const deps = {
    endpoints: ctx.errandEndpoints,
    store: ctx.errandStore,
    tasks: ctx.errandTasks,
    waitMs: toMilliseconds(config.wait),
    unloaded: unloaded.signal,
  }
  // The SDK is large, so it loads with the first request.
  let route: Promise<RouteHandler> | undefined
  const serve: RouteHandler = async (...request) => {
    route ??= import('./http/route.ts').then(({ createRoute }) => createRoute(deps))
    return (await route)(...request)
  }
  ctx.effect(() => {
    const remove = ctx.errandListener.addRouter((path) =>
      /^\/mcp\/[^/]+\/?$/u.test(path) ? serve : undefined,
    )
    return () => {
      unloaded.abort()
      return remove()
    }
  })
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  // A command serves nothing, but shows the addresses that the host has.
  ctx.inject(['errandEndpoints'], (inner) => {
    inner.effect(() => inner.errandEndpoints.addProtocol('mcp', ({ id }) => `/mcp/${id}`))
  })
  if (isOneShot(ctx)) return
  // While no row runs the endpoints there is nothing to serve, and nothing is amiss.
  needs(
    ctx,
    name,
    { errandStore: 'task-store', errandTasks: 'tasks', errandListener: 'listener' },
    (core) => using(core, name, ['errandEndpoints'], (inner) => mount(inner, config)),
  )
}
