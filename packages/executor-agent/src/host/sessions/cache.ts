/**
 * DSH caches what it shows of each session. 0.1.0 has all of that in one file, which it writes whole
 * after every turn of any agent. Its API would also write it for each entry that is deleted.
 */
import type { DshServices } from '../types.ts'

export const CACHE = 'session_projcache'

/** An older session is listed without its title until it is opened. */
const MAX_CACHED = 200

/** Drops all but the newest of our entries from such a cache. DSH's next write leaves them out. */
export function trimCache(host: DshServices, isOurs: (id: string, cwd?: string) => boolean): void {
  const table = host.get('storageDomain')?.get(CACHE)?.table('sessions')
  const stored = table?.host?.unit?.state?.tables?.get('sessions')
  if (!stored || !table?.records) return
  const ours = [...table.records].filter(([id, { identity }]) => isOurs(id, identity?.cwd))
  for (const [id] of ours.slice(0, -MAX_CACHED)) {
    table.records.delete(id)
    stored.delete(id)
  }
}
