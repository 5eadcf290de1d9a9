import type { Agents } from '@dsh-errand/executor-agent'
import type { Listener } from '@dsh-errand/listener'
import type { Store } from '@dsh-errand/task-store'
import type { Tasks } from '@dsh-errand/tasks'
import type { Offers } from './skills/offers.ts'
import type { Directory, Endpoint } from './directory/directory.ts'
import type { Generations } from './directory/generations.ts'
import type { Access } from './gate/access.ts'
import type { Gate } from './gate/gate.ts'
import type { Credentials } from './gate/credentials.ts'
import type { Accounts } from './accounting/accounts.ts'
import type { Audit } from './accounting/audit.ts'
import type { Counters } from './accounting/counters.ts'
import type { InboundMessage, Veto } from './service.ts'

/** What requests and the management operations work with. */
export interface EndpointDeps {
  tasks: Tasks
  store: Store
  listener: Listener
  credentials: Credentials
  directory: Directory
  generations: Generations
  access: Access
  gate: Gate
  offers: Offers
  accounts: Accounts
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
