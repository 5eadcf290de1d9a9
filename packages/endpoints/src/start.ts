import type { Context } from '@deepseek-ai/cordis'
import {
  background,
  isOneShot,
  pluginsSettled,
  readyToServe,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { PEERS } from '@dsh-errand/owners'
import { assemble } from './assemble.ts'
import { name, type EndpointsConfig } from './config.ts'
import { refuseSplitConfig } from './config-rows.ts'
import type { Endpoints } from './service.ts'
import type { EndpointDeps } from './deps.ts'
import { accept } from './http/accept.ts'
import { registerManagement } from './manage/register.ts'
import { reportWarnings } from './manage/warnings.ts'
import { addMetrics } from './accounting/metrics.ts'

/** With no retention at all, peers could fill the disk. */
const PEERS_RETENTION = '30d'

function serviceOf(deps: EndpointDeps, booted: Promise<unknown>): Endpoints {
  return {
    deps,
    accept: (request) => booted.then(() => accept(deps, request)),
    addProtocol(protocol, pathOf) {
      deps.protocols.set(protocol, pathOf)
      return () => void deps.protocols.delete(protocol)
    },
  }
}

/** Keeps the listener open while there is an endpoint, until the returned function is called. */
function keepListening({ directory, listener }: EndpointDeps): () => void {
  let release: (() => void) | undefined
  const follow = () => {
    release?.()
    release = directory.served() && listener.keepOpen()
  }
  follow()
  const unfollow = directory.onChange(follow)
  return () => {
    unfollow()
    release?.()
  }
}

/** Runs the endpoints for as long as `ctx` lasts. */
export async function startEndpoints(ctx: Context, config: EndpointsConfig): Promise<void> {
  refuseSplitConfig(ctx)
  let isLoaded = true
  // Until the catalog and the executors are in, a peer would be turned away by mistake.
  const booted = () => readyToServe(ctx).then(() => isLoaded)
  const deps = assemble(ctx, config, booted)
  const { tasks, gate, directory } = deps
  await directory.load()

  // What is yielded last is disposed first.
  ctx.effect(function* () {
    yield () => deps.audit.stop()
    yield deps.accounts.start()
    if (!isOneShot(ctx)) {
      const { retention = tasks.retention === undefined && PEERS_RETENTION } = config
      if (retention) yield tasks.pruneRegularly({ olderThan: retention, ownerPrefix: PEERS })
      yield deps.generations.remember()
      yield gate.watch()
      yield keepListening(deps)
      const started = Promise.all([pluginsSettled(ctx), deps.authenticator.ready()])
      const checked = started.then(() => (isLoaded ? reportWarnings(deps) : undefined))
      background(name, 'checking the peers and endpoints', checked)
    }
    // Its undoing waits for the protocols' plugins to stop, so their last audit entries are kept.
    yield ctx.provide('errandEndpoints', serviceOf(deps, booted()))
    yield () => {
      isLoaded = false
      gate.endRequests(() => true)
    }
  })
  ctx.on('errand/metrics', (scrape) => addMetrics(scrape, deps))
  ctx.on('errand/executors-changed', () => deps.offers.forget())
  using(ctx, name, ['errandCatalog'], async (inner) => {
    inner.effect(() => directory.peers.attach(inner.errandCatalog))
    inner.effect(() => directory.endpoints.attach(inner.errandCatalog))
    await directory.load()
  })
  registerManagement(ctx, deps)
}
