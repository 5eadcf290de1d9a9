import type { SQLInputValue } from 'node:sqlite'
import type { Json } from '@dsh-errand/plugin-kit'
import { toStoredTask } from '../logic/row.ts'
import type * as stored from '../rows.ts'
import type * as seam from '../store.ts'
import type { SqliteConnection } from './connection.ts'
import { ROW, toRow } from './row.ts'

const NO_LIMIT = -1

export const json = (text: unknown) => JSON.parse(text as string) as Json

/** Joins the tests whose value is given. A query's shape picks its index, so none is left vacuous. */
export function where(...tests: [string, SQLInputValue | undefined][]): [string, SQLInputValue[]] {
  const given = tests.filter(([, value]) => value !== undefined)
  const clauses = given.map(([clause]) => clause).join(' AND ')
  return [clauses || 'TRUE', given.map(([, value]) => value ?? null)]
}

function tasksWhere(filter: string, source = 'tasks t') {
  const sql = `SELECT ${ROW}, r.paused, s.spec, t.body
    FROM ${source} JOIN specs s ON s.task = t.id JOIN tasks r ON r.id = t.root WHERE ${filter}`
  return (db: SqliteConnection, ...values: SQLInputValue[]): stored.StoredTask[] =>
    db.rows(sql, ...values).map((row) => {
      const content = { spec: json(row.at(-2)), body: json(row.at(-1)) }
      return toStoredTask(toRow(row), content, row.at(-3) === 1)
    })
}

export const byId = tasksWhere('t.id = ?')
export const byKey = tasksWhere('t.owner = ? AND t.key = ?')
/** Takes a JSON list, and keeps its order. */
export const byIds = tasksWhere(
  't.id = ids.value ORDER BY ids.rowid',
  'json_each(?) ids CROSS JOIN tasks t',
)
const byParent = tasksWhere(
  't.parent = ? AND t.id > ? AND (NOT ? OR t.outcome IS NULL) ORDER BY t.id LIMIT ?',
)
export const byContext = tasksWhere(
  't.owner = ? AND t.context = ? AND t.parent IS NOT NULL AND t.id > ? ORDER BY t.id LIMIT ?',
  'tasks t INDEXED BY children_by_context',
)
export const unfinishedUnder = tasksWhere(
  `t.id IN (WITH RECURSIVE tree (id) AS (
     SELECT id FROM tasks WHERE id = ? AND outcome IS NULL
     UNION ALL SELECT c.id FROM tasks c JOIN tree ON c.parent = tree.id WHERE c.outcome IS NULL)
   SELECT id FROM tree) ORDER BY t.id`,
)

export function readChildren(db: SqliteConnection, parent: string, query: seam.ChildQuery) {
  const { after = '', unfinished = false, limit = NO_LIMIT } = query
  return byParent(db, parent, after, Number(unfinished), limit)
}

export function readEvents(db: SqliteConnection, task: string, range: seam.EventRange) {
  const { after = 0, until = Infinity, limit = NO_LIMIT } = range
  const sql = `SELECT seq, at, event FROM events WHERE task = ? AND seq > ? AND seq <= ?
    ORDER BY seq LIMIT ?`
  const rows = db.rows<[number, number, string]>(sql, task, after, until, limit)
  return rows.map(([seq, at, event]) => ({ seq, at, event: json(event) }))
}

export function readWakes(db: SqliteConnection, task: string): stored.StoredWake[] {
  const sql = 'SELECT id, urgent, wake FROM wakes WHERE task = ? ORDER BY id'
  return db.rows<[number, number, string]>(sql, task).map(([id, urgent, wake]) => ({
    ...(JSON.parse(wake) as stored.Wake),
    id,
    ...(urgent === 1 && { urgent: true }),
  }))
}

export function readQuestions(db: SqliteConnection, query: seam.QuestionQuery & { task?: string }) {
  const [filter, values] = where(
    ['id = ?', query.id],
    ['task = ?', query.task],
    ['root = ?', query.root],
    ['audience = ?', query.audience],
    ['id > ?', query.after],
  )
  const rows = db.rows<[string, string, string, stored.Audience, string]>(
    `SELECT id, task, root, audience, body FROM questions WHERE ${filter} ORDER BY id LIMIT ?`,
    ...values,
    query.limit ?? NO_LIMIT,
  )
  return rows.map(([id, task, root, audience, body]) => ({
    id,
    task,
    root,
    audience,
    body: json(body),
  }))
}

export function readRecords(
  db: SqliteConnection,
  name: string,
  query: seam.RecordQuery,
  only?: string,
) {
  const [filter, values] = where(
    ['namespace = ?', name],
    ['key = ?', only],
    ['key >= ?', query.prefix],
    // No UTF-8 text holds the byte FF, so this comes after every key with the prefix.
    ["key < ? || x'ff'", query.prefix],
    [query.reverse ? 'key < ?' : 'key > ?', query.after],
  )
  const rows = db.rows<[string, string, number]>(
    `SELECT key, value, version FROM records WHERE ${filter}
     ORDER BY key ${query.reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    ...values,
    query.limit ?? NO_LIMIT,
  )
  return rows.map(([key, value, version]) => ({ key, value: json(value), version }))
}

export function readFeed(db: SqliteConnection, { after, reverse, limit }: seam.FeedQuery) {
  const [filter, values] = where([reverse ? 'position < ?' : 'position > ?', after])
  const rows = db.rows<[number, number, string]>(
    `SELECT position, at, entry FROM feed WHERE ${filter}
     ORDER BY position ${reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    ...values,
    limit,
  )
  return rows.map(([position, at, entry]) => ({ position, at, entry: json(entry) }))
}
