import { olderThan, type NextStep } from '@dsh-errand/plugin-kit/durable'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { DELIVERIES } from '../engine/state.ts'

const DAY_MS = 86_400_000
const REMEMBER_MS = 90 * DAY_MS

/** Of every schedule, so that nothing stays behind for one that was taken out of the config. */
export async function forgetOldDeliveries(store: Store): Promise<NextStep> {
  const changes: RecordChange[] = []
  for await (const { key, value } of DELIVERIES.scan(store)) {
    if (value.at < olderThan(REMEMBER_MS)) changes.push(DELIVERIES.delete(key))
  }
  if (changes.length > 0) await store.write({ changes })
  return DAY_MS
}
