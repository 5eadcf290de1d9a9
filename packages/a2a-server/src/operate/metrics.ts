import type { Metric, Scrape } from '@dsh-errand/metrics'
import type { Gate } from '../gate/gate.ts'
import type { RequestDeps } from '../handler/deps.ts'
import { DELIVERIES } from '../push/records.ts'
import { COUNTERS, type Counter } from './counters.ts'

const OPEN: Metric = {
  name: 'errand_a2a_open_requests',
  help: 'Streams and other open requests.',
  type: 'gauge',
}

const UNDELIVERED: Metric = {
  name: 'errand_a2a_push_undelivered',
  help: "Peers' webhooks whose last push notification failed, and is to be tried again.",
  type: 'gauge',
}

export async function addServerMetrics(scrape: Scrape, deps: RequestDeps, gate: Gate) {
  // What is counted in memory is shown also when the store is down.
  await deps.accounts.catchUp().catch(() => {})
  for (const [counter, help] of Object.entries(COUNTERS) as [Counter, string][]) {
    const metric: Metric = { name: `errand_a2a_${counter}_total`, help, type: 'counter' }
    for (const { labels, value } of deps.counters.counts(counter)) scrape.add(metric, labels, value)
  }
  for (const { endpoint, open } of gate.activity.values()) scrape.add(OPEN, { endpoint }, open.size)

  let undelivered = 0
  for await (const { value } of DELIVERIES.scan(deps.store)) if (value.failures > 0) undelivered++
  scrape.add(UNDELIVERED, {}, undelivered)
}
