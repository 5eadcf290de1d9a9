/** Pages of root tasks. Without a search or a time range, the cost does not grow with the store. */
import type { StoredTask, TaskQuery } from '@dsh-errand/task-store'
import { searchWords, statusesOf } from '@dsh-errand/task-store/provider'
import { TASKS, type SelectedTask, toTask } from './reader.ts'
import { type Sql, where } from '../database/sql.ts'

type Page = { tasks: StoredTask[]; total: number }

/** For the longest word, if it is long enough to have a trigram. */
function patternOf(words: string[]): string | undefined {
  const word = words.reduce((longest, one) => (one.length > longest.length ? one : longest), '')
  return word.length < 3 ? undefined : `%${word.replaceAll(/[\\%_]/gu, '\\$&')}%`
}

function filterOf(query: TaskQuery, words: string[]): [string, unknown[]] {
  return where(
    ['owner = ?', query.owner],
    ['starts_with(owner, ?)', query.ownerPrefix],
    ['kind = ?', query.kind],
    ['listed = ?', query.unlisted ? undefined : true],
    ['archived = ?', query.archived],
    ['md5(context) = md5(?) AND context = ?', query.context],
    ['changed_at >= ceil(?::numeric)::bigint', query.changedSince],
    ['changed_at < ceil(?::numeric)::bigint', query.changedBefore],
    [
      'id = ANY (?::text || array(SELECT id FROM errand.task_rows WHERE lineage = ?))',
      query.lineage,
    ],
    // This is what an index can serve, and the next test what a search means.
    [
      "id IN (SELECT task FROM errand.specs WHERE search != '' AND search LIKE ?)",
      patternOf(words),
    ],
    [
      `NOT EXISTS (SELECT FROM errand.specs s, unnest(?::text[]) AS word
         WHERE s.task = task_rows.id AND strpos(s.search, word) = 0)`,
      words.length > 0 ? words : undefined,
    ],
  )
}

export async function listTasks(sql: Sql, query: TaskQuery): Promise<Page> {
  const words = searchWords(query.search)
  const [filter, values] = filterOf(query, words)
  const [statuses, changedAt, id, limit] = [1, 2, 3, 4].map((n) => `$${values.length + n}`)
  const isCounted =
    (query.context ?? query.lineage ?? query.changedSince ?? query.changedBefore) === undefined &&
    words.length === 0
  const source = isCounted
    ? 'coalesce(sum(n), 0)::bigint AS total FROM errand.counts WHERE'
    : 'count(*) AS total FROM errand.task_rows WHERE parent IS NULL AND'
  // The indexes are in order within each status, so their heads are merged. One statement gives the
  // page and its total one snapshot; an empty page comes as a row with only the total.
  const rows = await sql.all<{ total: number } & (SelectedTask | { id: null })>(
    `SELECT counted.total, page.* FROM (SELECT ${source} ${filter} AND status = ANY (${statuses})) counted
     LEFT JOIN (${TASKS} WHERE id = ANY (array(
       SELECT head.id FROM unnest(${statuses}::text[]) AS wanted (status), LATERAL (
         SELECT id, changed_at FROM errand.task_rows
         WHERE parent IS NULL AND status = wanted.status AND ${filter}
           AND (changed_at, id) < (${changedAt}, ${id})
         ORDER BY changed_at DESC, id DESC LIMIT ${limit}) head
       ORDER BY head.changed_at DESC, head.id DESC LIMIT ${limit}))) page ON TRUE
     ORDER BY page."changedAt" DESC, page.id DESC`,
    ...values,
    statusesOf(query.states, query.viewer),
    Math.min(query.after?.changedAt ?? Infinity, Number.MAX_SAFE_INTEGER),
    query.after?.id ?? '',
    query.limit,
  )
  const page: Page = { tasks: [], total: 0 }
  for (const { total, ...row } of rows) {
    page.total = total
    if (row.id !== null) page.tasks.push(toTask(row))
  }
  return page
}
