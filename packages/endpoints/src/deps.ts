import type { Agents } from '@dsh-errand/executor-agent'
import type { Listener } from '@dsh-errand/listener'
import type { Store } from '@dsh-errand/task-store'
import type { Tasks } from '@dsh-errand/tasks'
import type { Offers } from './skills/offers.ts'
import type { EndpointDirectory, Endpoint } from './directory/directory.ts'
import type { PeerGenerations } from './directory/generations.ts'
import type { Authenticator } from './gate/authenticator.ts'
import type { RequestGate } from './gate/gate.ts'
import type { DshCredentials } from './gate/credentials.ts'
import type { PeerAccounts } from './accounting/accounts.ts'
import type { Audit } from './accounting/audit.ts'
import type { Counters } from './accounting/counters.ts'
import type { InboundMessage, Veto } from './service.ts'

/** What requests and the management operations work with. */
export interface EndpointDeps {
  tasks: Tasks
  store: Store
  listener: Listener
  credentials: DshCredentials
  directory: EndpointDirectory
  generations: PeerGenerations
  authenticator: Authenticator
  gate: RequestGate
  offers: Offers
  accounts: PeerAccounts
  audit: Audit
  counters: Counters
  /** The protocols that are served now, each with the path that it gives an endpoint. */
  protocols: Map<string, (endpoint: Endpoint) => string>
  readerTimeoutMs: number
  agents: () => Agents | undefined
  /** Whether any plugin listens to `errand/inbound-message`. */
  hasPolicy: () => boolean
  policy: (inbound: InboundMessage) => Veto | undefined | Promise<Veto | undefined>
}
