import { hostname } from 'node:os'
import type { Context } from '@deepseek-ai/cordis'
import { createGuard } from '@dsh-errand/address-guard/guard'
import type { Agents } from '@dsh-errand/executor-agent'
import type { Listener } from '@dsh-errand/listener'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { Cards } from './cards/cards.ts'
import { Offers } from './cards/offers.ts'
import { fromSetting, type Config } from './config.ts'
import { Directory } from './directory/directory.ts'
import { Generations } from './directory/generations.ts'
import { followingConfig } from './directory/removal.ts'
import { Access } from './gate/access.ts'
import { Gate } from './gate/gate.ts'
import { jwtVerifier } from './gate/oidc.ts'
import { tokenVerifier } from './gate/tokens.ts'
import type { RequestDeps } from './handler/deps.ts'
import type { BindingDeps } from './handler/direct-call.ts'
import { credentialsOf, profileOf } from './host.ts'
import { OpenRoutes } from './http/open-routes.ts'
import { Router } from './http/router.ts'
import { Accounts } from './operate/accounts.ts'
import { Audit } from './operate/audit.ts'
import { Counters } from './operate/counters.ts'
import { WebhookCipher } from './push/cipher.ts'
import { PushDispatcher } from './push/dispatcher.ts'
import { Webhooks } from './push/webhooks.ts'

export interface Server extends BindingDeps {
  generations: Generations
  /** Resolves once the peers that have left the config are retired. */
  ready: () => Promise<void>
  router: Router
  listener: Listener
  /** What other plugins serve endpoints over, each with the path of an endpoint's id. */
  otherProtocols: Map<string, (endpoint: string) => string>
  dispatcher: PushDispatcher
  agents: () => Agents | undefined
}

/**
 * Builds the server's parts. Nothing runs yet. `booted` waits for the other plugins to start, and
 * says whether this one is still loaded.
 */
export function assemble(ctx: Context, config: Config, booted: () => Promise<boolean>): Server {
  const { errandStore: store, errandTasks: tasks, errandListener: listener, events } = ctx
  const credentials = credentialsOf(ctx)
  const directory = new Directory(config)
  const audit = new Audit(store, config.auditEntries)
  const counters = new Counters()

  const generations = new Generations(store, directory, profileOf(ctx))
  const ready = followingConfig(directory, generations, booted)
  const byJwt = jwtVerifier(config.oidc)
  const verifiers = [tokenVerifier(directory, credentials), ...(byJwt ? [byJwt] : [])]
  const access = new Access(directory, generations, verifiers, ready)
  const gate = new Gate(directory, audit, access)

  const { allow, keyEnv, attempts, delay, timeout } = config.push
  const guard = fromSetting('push.allow', () => createGuard({ allow }))
  const push = {
    store,
    tasks,
    audit,
    cipher: new WebhookCipher(credentials, keyEnv, store.cluster),
    guard,
  }
  const dispatcher = new PushDispatcher(
    {
      ...push,
      counters,
      attempts,
      delayMs: toMilliseconds(delay),
      timeoutMs: toMilliseconds(timeout),
      standing: (admitted) => access.standing(admitted),
    },
    `${hostname()} ${tasks.dataRoot} ${config.listen.port}`,
  )

  const agents = () => ctx.get('errandAgents')
  const offers = new Offers(tasks, agents)
  const deps: RequestDeps = {
    tasks,
    store,
    offers,
    cards: new Cards(config, offers, credentials),
    webhooks: new Webhooks({ ...push, dispatcher }),
    accounts: new Accounts({ store, tasks, audit, counters }),
    audit,
    counters,
    hasPolicy: () => events.dispatch('waterfall', ['errand/inbound-message']).length > 0,
    policy: (inbound) => events.waterfall('errand/inbound-message', inbound, async () => undefined),
  }

  const timing = {
    heartbeatMs: config.heartbeat === false ? undefined : toMilliseconds(config.heartbeat),
    readerTimeoutMs: toMilliseconds(config.readerTimeout),
  }
  const site = { deps, gate, listener, timing }
  const router = new Router(site, directory, new OpenRoutes(site, config))
  const { host, port } = config.listen
  const baseUrl = async () =>
    listener.publicUrl ?? (await listener.address()) ?? `http://${host}:${port}`
  return {
    deps,
    gate,
    directory,
    baseUrl,
    router,
    listener,
    otherProtocols: new Map(),
    dispatcher,
    agents,
    generations,
    ready,
  }
}
