/** Pages of root tasks. Without a search or a time range, the cost does not grow with the store. */
import type { SQLInputValue } from 'node:sqlite'
import { searchWords } from '../logic/search.ts'
import { statusesOf, type Status } from '../logic/status.ts'
import type { TaskQuery } from '../store.ts'
import type { SqliteConnection } from './connection.ts'
import { byIds, where } from './reads.ts'
import { matching } from './search-index.ts'

function filterOf(query: TaskQuery, statuses: Status[]): [string, SQLInputValue[]] {
  return where(
    ['owner = ?', query.owner],
    ['instr(owner, ?) = 1', query.ownerPrefix],
    ['context = ?', query.context],
    ['kind = ?', query.kind],
    ['coalesce(lineage, id) = ?', query.lineage],
    statuses.length === 1
      ? ['status = ?', statuses[0]]
      : ['status IN (SELECT value FROM json_each(?))', query.states && JSON.stringify(statuses)],
    ['listed = ?', query.unlisted ? undefined : 1],
    ['archived = ?', query.archived === undefined ? undefined : Number(query.archived)],
    ['changed_at >= ?', query.changedSince],
    ['changed_at < ?', query.changedBefore],
  )
}

/** The rows to go through, and whether an index has them in order within each status. */
function sourceOf({ owner, context, lineage, search }: TaskQuery) {
  const words = searchWords(search)
  const among = (ids: string, values: SQLInputValue[]) => ({
    rows: `(${ids}) CROSS JOIN tasks ON id = task`,
    values,
    isByStatus: false,
  })
  if (words.length > 0) return among(...matching(words))
  if (lineage !== undefined) {
    return among('SELECT ? AS task UNION SELECT id FROM tasks WHERE lineage = ?', [
      lineage,
      lineage,
    ])
  }
  const byOwner = context === undefined ? 'roots_by_owner' : 'roots_by_context'
  const rows = `tasks INDEXED BY ${owner === undefined ? 'roots_by_status' : byOwner}`
  return { rows, values: [], isByStatus: context === undefined }
}

export function listTasks(db: SqliteConnection, query: TaskQuery) {
  const statuses = statusesOf(query.states, query.viewer)
  const source = sourceOf(query)
  const [filter, values] = filterOf(query, statuses)
  const isCounted = source.isByStatus && (query.changedSince ?? query.changedBefore) === undefined
  const counted = isCounted
    ? db.number(`SELECT sum(n) FROM counts WHERE ${filter}`, ...values)
    : null
  if (counted === 0) return { tasks: [], total: 0 }

  const head = (run: Status[]) => {
    const [ofRun, runValues] = filterOf(query, run)
    return db.rows<[number, string]>(
      `SELECT changed_at, id FROM ${source.rows} WHERE parent IS NULL AND ${ofRun}
         AND (changed_at, id) < (?, ?) ORDER BY changed_at DESC, id DESC LIMIT ?`,
      ...source.values,
      ...runValues,
      query.after?.changedAt ?? Number.MAX_SAFE_INTEGER,
      query.after?.id ?? '',
      query.limit,
    )
  }
  // Merging the statuses' heads saves two more indexes, which every change of status would update.
  const ids = (source.isByStatus ? statuses.flatMap((status) => head([status])) : head(statuses))
    .sort((a, b) => b[0] - a[0] || (a[1] < b[1] ? 1 : -1))
    .slice(0, query.limit)
    .map(([, id]) => id)
  const isAll = query.after === undefined && ids.length < query.limit
  const count = `SELECT count(*) FROM ${source.rows} WHERE parent IS NULL AND ${filter}`
  const total = counted ?? (isAll ? ids.length : db.number(count, ...source.values, ...values))
  return { tasks: byIds(db, JSON.stringify(ids)), total }
}
