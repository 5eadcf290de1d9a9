import type { Metric, Scrape } from '@dsh-errand/metrics'
import type { Store } from '@dsh-errand/task-store'
import { DELIVERIES } from './records.ts'

const UNDELIVERED: Metric = {
  name: 'errand_a2a_push_undelivered',
  help: "Peers' webhooks whose last push notification failed, and is to be tried again.",
  type: 'gauge',
}

export async function addPushMetrics(scrape: Scrape, store: Store): Promise<void> {
  let undelivered = 0
  for await (const { value } of DELIVERIES.scan(store)) if (value.failures > 0) undelivered++
  scrape.add(UNDELIVERED, {}, undelivered)
}
