import type { Agents } from '@dsh-errand/executor-agent'
import type { Tasks } from '@dsh-errand/tasks'
import type { Endpoint } from '../directory/directory.ts'
import { reportingOnce } from '../report-once.ts'
import { OfferBuilder, type Offer } from './offer.ts'

/** Skills and workflows are files that may change, so what was read of them is kept only briefly. */
const FRESH_MS = 2000

/** What each endpoint can do now. The operator is told of what cannot be read. */
export class Offers {
  readonly #tasks: Tasks
  readonly #agents: () => Agents | undefined
  readonly #report = reportingOnce()
  #known = new WeakMap<Endpoint, { until: number; offer: Promise<Offer> }>()

  constructor(tasks: Tasks, agents: () => Agents | undefined) {
    this.#tasks = tasks
    this.#agents = agents
  }

  of(endpoint: Endpoint): Promise<Offer> {
    const known = this.#known.get(endpoint)
    if (known && known.until > performance.now()) return known.offer
    const offer = this.#build(endpoint)
    this.#known.set(endpoint, { until: performance.now() + FRESH_MS, offer })
    return offer
  }

  forget(): void {
    this.#known = new WeakMap()
  }

  async #build(endpoint: Endpoint): Promise<Offer> {
    const offer = await new OfferBuilder(endpoint, this.#tasks, this.#agents()).offer()
    for (const warning of offer.warnings) this.#report(`the endpoint "${endpoint.id}": ${warning}`)
    return offer
  }
}
