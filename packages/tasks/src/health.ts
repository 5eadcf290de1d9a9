import type { Store } from '@dsh-errand/task-store'
import { diskGuard } from './start/disk-space.ts'

/** Anyone may ask for the host's health, so callers share one write for this long. */
const FRESH_MS = 1000
/** On a full disk a write as small as the probe may still fit into the log, where a task would not. */
const LEAST_FREE_BYTES = 2 ** 20

/** Gives a check that rejects unless the store can be read and written. */
export function healthCheck(store: Store): () => Promise<void> {
  const checkDisk = diskGuard([store.dataRoot], LEAST_FREE_BYTES, () => {})
  const probe = { namespace: 'tasks/health', key: store.cluster?.host ?? '' }
  let written: Promise<unknown> | undefined
  let writtenAt = -Infinity
  return async () => {
    // A read is refused if the store does not answer, whereas a write may wait for it.
    await store.task('')
    checkDisk()
    if (performance.now() - writtenAt > FRESH_MS) {
      writtenAt = performance.now()
      written = store.write({ changes: [{ do: 'put', ...probe, value: null }] })
    }
    await written
  }
}
