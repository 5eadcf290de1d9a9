import type { Context } from '@deepseek-ai/cordis'
import {
  background,
  isOneShot,
  pluginsSettled,
  readyToServe,
  report,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { assemble, type Server } from './assemble.ts'
import type { Config } from './config.ts'
import { serveCall } from './handler/direct-call.ts'
import { offerManagement } from './manage/offer.ts'
import { warningsOf } from './manage/warnings.ts'
import { addServerMetrics } from './operate/metrics.ts'
import { name } from './plugin-name.ts'
import type { A2AServer } from './service.ts'

function serviceOf(server: Server): A2AServer {
  const { listener, router, deps } = server
  return {
    address: () => listener.address(),
    call: (call) => serveCall(server, call),
    accept: (request) => router.accept(request),
    addProtocol(protocol, pathOf) {
      server.otherProtocols.set(protocol, pathOf)
      return () => void server.otherProtocols.delete(protocol)
    },
    addInterface(endpoint, added) {
      const entry = { endpoint, added }
      deps.cards.added.add(entry)
      return () => void deps.cards.added.delete(entry)
    },
    addRoute(path, handler) {
      router.checkFree(path)
      return listener.addRoute(path, handler)
    },
  }
}

async function reportWarnings(server: Server): Promise<void> {
  for (const endpoint of server.directory.endpoints.byId.values()) {
    const warnings = endpoint.enabled ? await warningsOf(server, endpoint) : []
    if (warnings.length > 0) report(name, `the endpoint "${endpoint.id}": ${warnings.join(' ')}`)
  }
}

/** Runs the server for as long as `ctx` lasts. */
export async function startServer(ctx: Context, config: Config): Promise<void> {
  let isLoaded = true
  // Until the catalog and the executors are in, a peer would be turned away by mistake.
  async function booted(): Promise<boolean> {
    await readyToServe(ctx)
    return isLoaded
  }
  const server = assemble(ctx, config, booted)
  const { deps, gate, directory, listener, router, dispatcher } = server
  await directory.load()

  // What is yielded last is disposed first.
  ctx.effect(function* () {
    yield () => Promise.allSettled([deps.audit.stop()])
    yield deps.accounts.start()
    const { listen, publicUrl, trustedProxies, limits } = config
    const requestsPerMinute = limits.requestsPerMinute === 0 ? 0 : undefined
    const unset = listener.setDefaults({ listen, publicUrl, trustedProxies, requestsPerMinute })
    yield unset
    if (isOneShot(ctx)) return
    yield dispatcher.start()
    if (config.retention !== false)
      yield deps.tasks.pruneRegularly({ olderThan: config.retention, ownerPrefix: 'a2a:' })
    yield server.generations.remember()
    yield gate.watch()
    const detach = router.attach(listener, booted())
    const started = Promise.all([pluginsSettled(ctx), server.ready()])
    const checked = started.then(() => (isLoaded ? reportWarnings(server) : undefined))
    background(name, 'checking the peers and endpoints', checked)
    yield () => {
      isLoaded = false
      gate.endRequests(() => true)
      return Promise.all([detach(), unset()])
    }
  })
  ctx.on('errand/metrics', (scrape) => addServerMetrics(scrape, deps, gate))
  ctx.on('errand/executors-changed', () => deps.offers.forget())
  using(ctx, name, ['errandCatalog'], async (inner) => {
    inner.effect(() => directory.peers.attach(inner.errandCatalog))
    inner.effect(() => directory.endpoints.attach(inner.errandCatalog))
    await directory.load()
  })
  offerManagement(ctx, server)
  ctx.provide('a2aServer', serviceOf(server))
}
