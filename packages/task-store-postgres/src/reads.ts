import type { Json } from '@dsh-errand/plugin-kit'
import type * as seam from '@dsh-errand/task-store'
import { fromStatus, type Status } from '@dsh-errand/task-store/provider'
import { toWake, type WakeRow } from './rows.ts'
import { type Sql, where } from './sql.ts'

/** A row whose `Column`s are still JSON text. */
type Raw<Row, Column extends keyof Row> = Omit<Row, Column> & Record<Column, string>

export type TaskRow = Omit<Raw<seam.StoredTask, 'spec' | 'body'>, 'state' | 'waitingOn'> & {
  status: Status
}

/** The task of the owner `$1` with the key `$2`. */
export const BY_KEY = 'owner = $1 AND md5(key) = md5($2) AND key = $2'

/** One statement, so that a task and its `seq` come from the same moment. */
export const TASKS = `
  SELECT t.id, t.root, t.parent, t.kind, t.owner, t.context, t.key, t.status, t.archived, t.epoch,
    t.created_at AS "createdAt", t.changed_at AS "changedAt", t.running_since AS "runningSince",
    t.seq, t.hosts, t.body, (SELECT spec FROM errand.specs WHERE task = t.id),
    t.outcome IS NULL AND (SELECT paused FROM errand.task_rows WHERE id = t.root) AS paused,
    CASE WHEN t.phase IN ('running', 'parked') THEN t.phase
      WHEN t.phase IN ('paused', 'behind', 'ready') THEN 'ready' ELSE 'none' END AS turn
  FROM errand.task_rows t`

const json = (text: string) => JSON.parse(text) as Json

export function toTask({ status, ...row }: TaskRow): seam.StoredTask {
  return { ...row, ...fromStatus(status), spec: json(row.spec), body: json(row.body) }
}

export async function readTasks(sql: Sql, filter: string, ...values: unknown[]) {
  return (await sql.all<TaskRow>(`${TASKS} WHERE ${filter}`, ...values)).map(toTask)
}

export function readChildren(sql: Sql, parent: string, query: seam.ChildQuery) {
  return readTasks(
    sql,
    'parent = $1 AND id > $2 AND (NOT $3 OR outcome IS NULL) ORDER BY id LIMIT $4',
    parent,
    query.after ?? '',
    query.unfinished ?? false,
    query.limit,
  )
}

export function readChildrenInContext(sql: Sql, query: seam.ContextQuery) {
  return readTasks(
    sql,
    `owner = $1 AND md5(context) = md5($2) AND context = $2 AND parent IS NOT NULL AND id > $3
     ORDER BY id LIMIT $4`,
    query.owner,
    query.context,
    query.after ?? '',
    query.limit,
  )
}

export function readUnfinished(sql: Sql, task: string) {
  return readTasks(
    sql,
    `id = ANY (array(WITH RECURSIVE tree (id) AS (
       SELECT id FROM errand.task_rows WHERE id = $1 AND outcome IS NULL
       UNION ALL SELECT c.id FROM errand.task_rows c JOIN tree ON c.parent = tree.id
       WHERE c.outcome IS NULL)
     SELECT id FROM tree)) ORDER BY id`,
    task,
  )
}

export async function readEvents(sql: Sql, task: string, range: seam.EventRange) {
  const rows = await sql.all<Raw<seam.StoredEvent, 'event'>>(
    `SELECT seq, at, event FROM errand.events
     WHERE task = $1 AND seq > $2::bigint AND seq <= $3::bigint ORDER BY seq LIMIT $4`,
    task,
    range.after ?? 0,
    range.until ?? Number.MAX_SAFE_INTEGER,
    range.limit,
  )
  return rows.map(({ seq, at, event }) => ({ seq, at, event: json(event) }))
}

export async function readWakes(sql: Sql, task: string) {
  const text = 'SELECT id, urgent, wake FROM errand.wakes WHERE task = $1 ORDER BY id'
  return (await sql.all<WakeRow>(text, task)).map(toWake)
}

export async function readQuestions(sql: Sql, query: seam.QuestionQuery) {
  const [filter, values] = where(
    ['id = ?', query.id],
    ['root = ?', query.root],
    ['audience = ?', query.audience],
    ['id > ?', query.after],
  )
  const rows = await sql.all<Raw<seam.StoredQuestion, 'body'>>(
    `SELECT id, task, root, audience, body FROM errand.questions WHERE ${filter}
     ORDER BY id LIMIT $${values.length + 1}`,
    ...values,
    query.limit,
  )
  return rows.map((row) => ({ ...row, body: json(row.body) }))
}

export async function readRecords(
  sql: Sql,
  namespace: string,
  query: seam.RecordQuery & { key?: string },
): Promise<seam.StoredRecord[]> {
  const [past, order] = query.reverse ? ['<', 'DESC'] : ['>', 'ASC']
  // The index has only the start of each key, so every test comes with one that it can serve.
  const [filter, values] = where(
    ['namespace = ?', namespace],
    ['left(key, 500) = left(?, 500) AND key = ?', query.key],
    [
      `left(key, 500) BETWEEN left(?, 500) AND left(?, 500) || repeat(chr(1114111), 500)
       AND starts_with(key, ?)`,
      query.prefix,
    ],
    [`left(key, 500) ${past}= left(?, 500) AND key ${past} ?`, query.after],
  )
  const rows = await sql.all<Raw<seam.StoredRecord, 'value'>>(
    `SELECT key, value, version FROM errand.records WHERE ${filter}
     ORDER BY left(key, 500) ${order}, key ${order} LIMIT $${values.length + 1}`,
    ...values,
    query.limit,
  )
  return rows.map((row) => ({ ...row, value: json(row.value) }))
}

/**
 * Writers add entries without a position, so they need no order among them. Whoever reads gives the
 * next positions to those that have been committed. It is one message, which the server runs to its
 * end whatever becomes of the host that sent it.
 */
const NUMBER_FEED = 'SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT errand.number_feed()'

export async function readFeed(sql: Sql, query: seam.FeedQuery): Promise<seam.StoredFeedEntry[]> {
  await sql.all(NUMBER_FEED)
  const [past, order, first] = query.reverse
    ? ['<', 'DESC', Number.MAX_SAFE_INTEGER]
    : ['>', 'ASC', 0]
  const rows = await sql.all<Raw<seam.StoredFeedEntry, 'entry'>>(
    `SELECT position, at, entry FROM errand.feed WHERE position ${past} $1
     ORDER BY position ${order} LIMIT $2`,
    query.after ?? first,
    query.limit,
  )
  return rows.map((row) => ({ ...row, entry: json(row.entry) }))
}
