import type { CallContext, EndpointDeps } from '@dsh-errand/endpoints/internal'
import type { Cards } from './cards/cards.ts'
import type { Webhooks } from './push/webhooks.ts'

/** What A2A's operations work with: the endpoints' parts, and the server's own. */
export interface ServerDeps extends EndpointDeps {
  cards: Cards
  webhooks: Webhooks
  heartbeatMs: number | undefined
}

/** What an A2A binding knows of a request. */
export interface A2ACall extends CallContext {
  /** Whether it is in A2A 0.3. */
  legacy: boolean
  /** The listener's URL as this caller reaches it. */
  baseUrl(): string
}
