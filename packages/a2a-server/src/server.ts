import { hostname } from 'node:os'
import type { Context } from '@deepseek-ai/cordis'
import { createGuard, type AddressGuard } from '@dsh-errand/address-guard/guard'
import { checkSetting } from '@dsh-errand/listener/check-setting'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { isOneShot, needs, readyToServe, using } from '@dsh-errand/plugin-kit/plugin'
import { type EndpointDeps, pathOf, refuseSplitConfig } from '@dsh-errand/endpoints/internal'
import type { ServerDeps } from './deps.ts'
import { Cards } from './cards/cards.ts'
import { cardOperation } from './cards/operation.ts'
import { name, type Config } from './config.ts'
import { serveCall } from './operations/direct-call.ts'
import { Router } from './http/router.ts'
import { WebhookCipher } from './push/cipher.ts'
import { PushDispatcher } from './push/dispatcher.ts'
import { addPushMetrics } from './push/metrics.ts'
import { Webhooks } from './push/webhooks.ts'

function serve(ctx: Context, config: Config, guard: AddressGuard): void {
  const endpoints = ctx.errandEndpoints
  const shared = endpoints.deps as EndpointDeps
  const { store, tasks, listener, credentials, gate } = shared
  const { keyEnv, attempts, delay, timeout } = config.push
  const cipher = new WebhookCipher(credentials, keyEnv, store.cluster)
  const push = { ...shared, cipher, guard }
  const dispatcher = new PushDispatcher(
    { ...push, attempts, delayMs: toMilliseconds(delay), timeoutMs: toMilliseconds(timeout) },
    `${hostname()} ${tasks.dataRoot} ${config.listen.port}`,
  )
  const deps: ServerDeps = {
    ...shared,
    cards: new Cards(config.signing, shared),
    webhooks: new Webhooks({ ...push, dispatcher }),
    heartbeatMs: config.heartbeat === false ? undefined : toMilliseconds(config.heartbeat),
  }
  const router = new Router(deps)

  // What is yielded last is disposed first.
  ctx.effect(function* () {
    yield endpoints.addProtocol('a2a', pathOf)
    if (isOneShot(ctx)) return
    yield dispatcher.start()
    const detach = router.attach(readyToServe(ctx))
    yield () => {
      gate.endRequests(() => true)
      return detach()
    }
  })
  ctx.on('errand/metrics', (scrape) => addPushMetrics(scrape, store))
  ctx.on('errand/peer-revoked', (peer) => deps.webhooks.deleteAllOf(peer))
  using(ctx, name, ['errandControl'], (inner) => {
    inner.effect(() => inner.errandControl.register(cardOperation(deps)))
  })
  ctx.provide('a2aServer', {
    address: () => listener.address(),
    call: (call) => serveCall(deps, call),
    addInterface: (endpoint, added) => deps.cards.addInterface(endpoint, added),
    addRoute(path, handler) {
      router.checkFree(path)
      return listener.addRoute(path, handler)
    },
  })
}

/** Hands the listener and the endpoints their keys of this row, and serves once they run. */
export function startServer(ctx: Context, config: Config): void {
  refuseSplitConfig(ctx)
  const guard = checkSetting('push.allow', () => createGuard({ allow: config.push.allow }))
  const { listen, publicUrl, trustedProxies, limits } = config
  const requestsPerMinute = limits.requestsPerMinute === 0 ? 0 : undefined
  ctx.effect(() =>
    ctx.errandListener.setDefaults({ listen, publicUrl, trustedProxies, requestsPerMinute }),
  )
  ctx.provide('errandEndpointsConfig', config)
  needs(ctx, name, { errandEndpoints: 'endpoints' }, (inner) => serve(inner, config, guard))
}
