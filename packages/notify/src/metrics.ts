import type { Metric, Scrape } from '@dsh-errand/metrics'
import type { Store } from '@dsh-errand/task-store'
import { QUEUE } from './delivery/records.ts'

const UNDELIVERED: Metric = {
  name: 'errand_notifications_undelivered',
  help: 'Notifications that are yet to be delivered.',
  type: 'gauge',
}

const OLDEST: Metric = {
  name: 'errand_notifications_oldest_age_seconds',
  help: 'How long the oldest has waited, or 0.',
  type: 'gauge',
}

export async function addChannelMetrics(
  scrape: Scrape,
  store: Store,
  channels: { name: string }[],
) {
  const now = Date.now()
  for (const { name: channel } of channels) {
    let waiting = 0
    let oldest = now
    for await (const { value } of QUEUE.scan(store, { prefix: `${channel}/` })) {
      waiting += 1
      oldest = Math.min(oldest, value.notification.at)
    }
    scrape.add(UNDELIVERED, { channel }, waiting)
    scrape.add(OLDEST, { channel }, (now - oldest) / 1000)
  }
}
