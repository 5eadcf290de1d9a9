import type { Metric, Scrape } from '@dsh-errand/metrics'
import type { EndpointDeps } from '../deps.ts'
import { COUNTERS, type Counter } from './counters.ts'

const OPEN: Metric = {
  name: 'errand_a2a_open_requests',
  help: 'Streams and other open requests.',
  type: 'gauge',
}

export async function addMetrics(scrape: Scrape, deps: EndpointDeps) {
  // What is counted in memory is shown also when the store is down.
  await deps.accounts.catchUp().catch(() => {})
  for (const [counter, help] of Object.entries(COUNTERS) as [Counter, string][]) {
    const metric: Metric = { name: `errand_a2a_${counter}_total`, help, type: 'counter' }
    for (const { labels, value } of deps.counters.counts(counter)) scrape.add(metric, labels, value)
  }
  for (const { endpoint, open } of deps.gate.activity.values())
    scrape.add(OPEN, { endpoint }, open.size)
}
