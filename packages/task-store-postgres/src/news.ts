/** What a commit tells the other processes, through NOTIFY. */
import pg from 'pg'
import { z } from 'zod'

export const CHANNEL = 'errand'

/** Tells the other processes that anything may have changed. */
export const ANNOUNCE_ANYTHING = `SET LOCAL lock_timeout = 0; NOTIFY ${CHANNEL}`

/** PostgreSQL refuses a payload of 8,000 bytes. */
const MAX_BYTES = 7900

const schema = z.object({
  tasks: z.array(z.string()),
  namespaces: z.array(z.string()),
  /** Turns under way that have new wake-ups, each with its worker. */
  woken: z.array(z.tuple([z.string(), z.string()])),
  /** The roots that were deleted. */
  removed: z.array(z.string()),
  /** Whether a turn was left in a queue. */
  hasQueued: z.boolean(),
  /** Whether a seat of a pool has come free. */
  hasFreed: z.boolean(),
})

export type CommitNotice = z.infer<typeof schema>

/** The payloads for one commit. News that is too long for one is halved until it fits. */
function payloadsOf(news: CommitNotice): string[] {
  const { tasks, namespaces, woken, removed, hasQueued, hasFreed } = news
  const size = tasks.length + namespaces.length + woken.length + removed.length
  const payload = JSON.stringify(news)
  if (size === 0 && !hasQueued && !hasFreed) return []
  if (Buffer.byteLength(payload) <= MAX_BYTES) return [payload]
  if (Math.max(tasks.length, namespaces.length, woken.length, removed.length) === 1) return ['']
  return [0, 1].flatMap((half) => {
    const isOwn = (_: unknown, index: number) => index % 2 === half
    return payloadsOf({
      tasks: tasks.filter(isOwn),
      namespaces: namespaces.filter(isOwn),
      woken: woken.filter(isOwn),
      removed: removed.filter(isOwn),
      hasQueued,
      hasFreed,
    })
  })
}

/**
 * A COMMIT, and its news in the same message. Inside the transaction, NOTIFY would hold a lock of the
 * whole database until that is synced.
 */
export function commitWith(news: CommitNotice): string {
  const notices = payloadsOf(news).map((text) => `NOTIFY ${CHANNEL}, ${pg.escapeLiteral(text)}`)
  return notices.length > 0 ? `COMMIT; SET LOCAL lock_timeout = 0; ${notices.join('; ')}` : 'COMMIT'
}

/** Undefined for a payload that says no more than that something has changed. */
export function readNews(payload: string): CommitNotice | undefined {
  try {
    return schema.parse(JSON.parse(payload))
  } catch {
    return undefined
  }
}
