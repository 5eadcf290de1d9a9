import type { Store } from '@dsh-errand/task-store'
import type { Tasks } from '@dsh-errand/tasks'
import type { Cards } from '../cards/cards.ts'
import type { Offers } from '../cards/offers.ts'
import type { Accounts } from '../operate/accounts.ts'
import type { Audit } from '../operate/audit.ts'
import type { Counters } from '../operate/counters.ts'
import type { Webhooks } from '../push/webhooks.ts'
import type { InboundMessage, Veto } from '../service.ts'

/** What the operations work with. */
export interface RequestDeps {
  tasks: Tasks
  store: Store
  offers: Offers
  cards: Cards
  webhooks: Webhooks
  accounts: Accounts
  audit: Audit
  counters: Counters
  /** Whether any plugin listens to `errand/inbound-message`. */
  hasPolicy: () => boolean
  policy: (inbound: InboundMessage) => Veto | undefined | Promise<Veto | undefined>
}
