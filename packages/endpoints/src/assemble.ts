import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { Offers } from './skills/offers.ts'
import { EndpointDirectory } from './directory/directory.ts'
import { PeerGenerations } from './directory/generations.ts'
import { followingConfig } from './directory/removal.ts'
import type { EndpointsConfig } from './config.ts'
import { Authenticator } from './gate/authenticator.ts'
import { RequestGate } from './gate/gate.ts'
import { jwtVerifier } from './gate/oidc.ts'
import { tokenVerifier } from './gate/tokens.ts'
import type { EndpointDeps } from './deps.ts'
import { credentialsOf } from './gate/credentials.ts'
import { PeerAccounts } from './accounting/accounts.ts'
import { Audit } from './accounting/audit.ts'
import { Counters } from './accounting/counters.ts'

/** Profiles of one home share a store, and each has a config of its own. */
const profileOf = (ctx: Context) => basename(fileURLToPath(ctx.root.baseUrl ?? ''))

/**
 * Builds the plugin's parts. Nothing runs yet. `booted` waits for the other plugins to start, and
 * says whether this one is still loaded.
 */
export function assemble(
  ctx: Context,
  config: EndpointsConfig,
  booted: () => Promise<boolean>,
): EndpointDeps {
  const { errandStore: store, errandTasks: tasks, errandListener: listener, events } = ctx
  const credentials = credentialsOf(ctx)
  const directory = new EndpointDirectory(config)
  const audit = new Audit(store, config.auditEntries)
  const counters = new Counters()
  const generations = new PeerGenerations(store, directory, profileOf(ctx))
  const byJwt = jwtVerifier(config.oidc)
  const verifiers = [tokenVerifier(directory, credentials), ...(byJwt ? [byJwt] : [])]
  const ready = followingConfig(directory, generations, booted)
  const authenticator = new Authenticator(directory, generations, verifiers, ready)
  const agents = () => ctx.get('errandAgents')
  return {
    tasks,
    store,
    listener,
    credentials,
    directory,
    generations,
    authenticator,
    gate: new RequestGate(directory, audit, authenticator),
    offers: new Offers(tasks, agents),
    accounts: new PeerAccounts({ store, tasks, audit, counters }),
    audit,
    counters,
    protocols: new Map(),
    readerTimeoutMs: toMilliseconds(config.readerTimeout),
    agents,
    hasPolicy: () => events.dispatch('waterfall', ['errand/inbound-message']).length > 0,
    policy: (inbound) => events.waterfall('errand/inbound-message', inbound, async () => undefined),
  }
}
