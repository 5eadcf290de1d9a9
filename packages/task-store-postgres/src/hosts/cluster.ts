import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Cluster, HostSetup, StoredFile, StoredHost } from '@dsh-errand/task-store'
import type { Sql } from '../database/sql.ts'
import { IS_RUNNING } from '../turns/workers.ts'

const WORKERS = `errand.heartbeats WHERE host = h.name AND ${IS_RUNNING}`

const HOSTS = `
  SELECT name, seen_at AS "seenAt", slots,
    CASE WHEN workers > 0 THEN 'running' WHEN state = 'running' THEN 'lost' ELSE state END AS state,
    CASE WHEN workers = 0 AND state = 'running' THEN seen_at ELSE since END AS since,
    (SELECT count(*) FROM errand.heartbeats w JOIN errand.task_rows t USING (worker)
      WHERE w.host = h.name AND t.worker IS NOT NULL) AS turns,
    (SELECT count(*) FROM errand.task_rows t JOIN errand.places p ON p.name = t.place
      WHERE p.host = h.name AND t.outcome IS NULL) AS tied
  FROM errand.hosts h,
    LATERAL (SELECT count(*) AS workers, coalesce(sum(slots), 0) AS slots FROM ${WORKERS}) running
  ORDER BY name`

const RETIRE = `WITH
  gone AS (DELETE FROM errand.hosts h WHERE name = $1 AND NOT EXISTS (SELECT FROM ${WORKERS}) RETURNING name),
  places AS (DELETE FROM errand.places WHERE host IN (TABLE gone)),
  setups AS (DELETE FROM errand.setups WHERE host IN (TABLE gone))
  SELECT EXISTS (TABLE gone) AS "isGone" FROM errand.hosts WHERE name = $1`

const SETUPS = `SELECT host, setup FROM errand.setups
  WHERE host IN (SELECT host FROM errand.heartbeats WHERE ${IS_RUNNING}) ORDER BY host`

export const PUT_SECRET = 'INSERT INTO errand.secrets VALUES ($1, $2) ON CONFLICT DO NOTHING'

const FILES = 'SELECT root, path, host FROM errand.files WHERE'
const BY_PATH = 'md5(path) = md5($1) AND path = $1'

export const PUT_FILE = 'INSERT INTO errand.files VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING'

/** Files go through the pool, so that a large one keeps no commit waiting. */
export function clusterOf(
  { host, sharesFiles }: Pick<Cluster, 'host' | 'sharesFiles'>,
  sql: Sql,
): Cluster {
  /** A secret never changes. */
  const secrets = new Map<string, string>()
  return {
    host,
    sharesFiles,
    hosts: () => sql.all<StoredHost>(HOSTS),
    async retire(name) {
      const [found] = await sql.all<{ isGone: boolean }>(RETIRE, name)
      if (found?.isGone) return
      throw found
        ? new ErrandError('host-in-use', `The host ${name} is running. Stop it first.`)
        : new ErrandError('host-not-found', `There is no host ${JSON.stringify(name)}.`)
    },
    async setups() {
      const rows = await sql.all<{ host: string; setup: string }>(SETUPS)
      return Object.fromEntries(rows.map((row) => [row.host, JSON.parse(row.setup) as HostSetup]))
    },
    async secret(name, candidate) {
      if (secrets.has(name)) return secrets.get(name)
      if (candidate !== undefined) await sql.all(PUT_SECRET, name, candidate)
      const text = 'SELECT value FROM errand.secrets WHERE name = $1'
      const [found] = await sql.all<{ value: string }>(text, name)
      if (found) secrets.set(name, found.value)
      return found?.value
    },
    async putFile(root, path, bytes) {
      await sql.all(PUT_FILE, root, path, host, bytes)
    },
    files: (query) =>
      'root' in query
        ? sql.all<StoredFile>(`${FILES} root = $1`, query.root)
        : sql.all<StoredFile>(`${FILES} ${BY_PATH} ORDER BY root DESC`, query.path),
    async readFile({ root, path }) {
      const text = `SELECT bytes FROM errand.files WHERE ${BY_PATH} AND root = $2`
      return (await sql.all<{ bytes: Uint8Array }>(text, path, root))[0]?.bytes
    },
    async removeFiles(root) {
      await sql.all('DELETE FROM errand.files WHERE root = $1', root)
    },
  }
}
