import { scanRecords } from '@dsh-errand/plugin-kit/durable'
import type { Store } from '@dsh-errand/task-store'
import { PAGE, type FeedPosition, POSITIONS } from './reader.ts'

/** An entry is kept for a follower until it is this far behind the newest, in count and in time. */
const KEPT = { entries: 10_000, ms: 7 * 86_400_000 }

/**
 * Deletes the entries that every follower has handled, and those that are no longer kept for one that
 * is stuck or uninstalled. The newest always stays, so that no position is used twice.
 */
export async function trimFeed(store: Store): Promise<void> {
  const [newest] = await store.feed({ reverse: true, limit: 1 })
  const [oldest] = await store.feed({ limit: 1 })
  if (!newest || !oldest) return
  const followers = (await Array.fromAsync(scanRecords(store, POSITIONS))).map(
    ({ key, version, value }) => ({ key, version, after: (value as FeedPosition).after }),
  )
  let through = Math.min(newest.position - 1, ...followers.map(({ after }) => after))
  while (through < newest.position - KEPT.entries) {
    const page = await store.feed({ after: through, limit: PAGE })
    const kept = page.find(
      ({ position, at }) => position > newest.position - KEPT.entries || at > newest.at - KEPT.ms,
    )
    const dropped = page.slice(0, kept && page.indexOf(kept))
    through = dropped.at(-1)?.position ?? through
    if (dropped.length < PAGE) break
  }
  if (through < oldest.position) return
  const behind = followers.filter(({ after }) => after < through)
  const namespace = POSITIONS
  const value: FeedPosition = { after: through, missed: true }
  await store.write({
    if: behind.map(({ key, version }) => ({ is: 'record', namespace, key, version })),
    changes: [
      { do: 'trim-feed', through },
      ...behind.map(({ key }) => ({ do: 'put' as const, namespace, key, value })),
    ],
  })
}
