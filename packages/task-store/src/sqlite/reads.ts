import type { SQLInputValue } from 'node:sqlite'
import type { Json } from '@dsh-errand/plugin-kit/json'
import type {
  StoredEvent,
  StoredFeedEntry,
  StoredQuestion,
  StoredRecord,
  StoredTask,
  StoredWake,
  Wake,
} from '../rows.ts'
import { fromStatus, type Status } from '../status.ts'
import type {
  ChildQuery,
  ContextQuery,
  EventRange,
  FeedQuery,
  QuestionQuery,
  RecordQuery,
} from '../store.ts'
import type { Connection } from './connection.ts'
import type { Row } from './row.ts'

/** A row whose `Column`s are still JSON text. */
type Raw<Whole, Column extends keyof Whole> = Omit<Whole, Column> & Record<Column, string>

type TaskRow = [
  id: string,
  root: string,
  parent: string | null,
  kind: string,
  owner: string,
  context: string | null,
  key: string | null,
  status: Status,
  paused: number,
  archived: number,
  createdAt: number,
  changedAt: number,
  seq: number,
  epoch: number,
  phase: Row['phase'],
  runningSince: number | null,
  spec: string,
  body: string,
]

export type EventRow = [seq: number, at: number, event: string]

const TURNS: Record<Row['phase'], StoredTask['turn']> = {
  idle: 'none',
  queued: 'ready',
  admitted: 'ready',
  running: 'running',
  parked: 'parked',
  done: 'none',
}

const NO_LIMIT = -1

const json = (text: string) => JSON.parse(text) as Json

/** Joins the tests whose value is given. A query's shape picks its index, so none is left vacuous. */
export function where(...tests: [string, SQLInputValue | undefined][]): [string, SQLInputValue[]] {
  const clauses = ['TRUE']
  const values: SQLInputValue[] = []
  for (const [clause, value] of tests) {
    if (value === undefined) continue
    clauses.push(clause)
    values.push(value)
  }
  return [clauses.join(' AND '), values]
}

function toTask(row: TaskRow): StoredTask {
  const { state, waitingOn } = fromStatus(row[7])
  return {
    id: row[0],
    root: row[1],
    parent: row[2],
    kind: row[3],
    owner: row[4],
    context: row[5],
    key: row[6],
    state,
    waitingOn,
    paused: row[8] === 1,
    archived: row[9] === 1,
    createdAt: row[10],
    changedAt: row[11],
    seq: row[12],
    epoch: row[13],
    turn: TURNS[row[14]],
    runningSince: row[15],
    spec: json(row[16]),
    body: json(row[17]),
  }
}

/** Undefined unless the row has its texts, and its root is at hand. */
export function fromRow(task: Row, root: Row | undefined): StoredTask | undefined {
  if (task.spec === undefined || task.body === undefined || !root) return undefined
  return toTask([
    task.id,
    task.root,
    task.parent,
    task.kind,
    task.owner,
    task.context,
    task.key,
    task.status,
    task.outcome === null ? root.paused : 0,
    task.archived,
    task.created_at,
    task.changed_at,
    task.seq,
    task.epoch,
    task.phase,
    task.running_since,
    task.spec,
    task.body,
  ])
}

export const toEvent = ([seq, at, event]: EventRow): StoredEvent => ({
  seq,
  at,
  event: json(event),
})

/** Changes whenever another connection has committed. */
export function dataVersion(db: Connection): number {
  return db.get<{ data_version: number }>('PRAGMA data_version')?.data_version ?? 0
}

/** One statement, so that a task and its `seq` come from the same moment. */
function tasksWhere(filter: string, source = 'tasks t') {
  const sql = `SELECT t.id, t.root, t.parent, t.kind, t.owner, t.context, t.key, t.status,
      r.paused AND t.outcome IS NULL, t.archived, t.created_at, t.changed_at,
      (SELECT max(seq) FROM events WHERE task = t.id), t.epoch, t.phase,
      t.running_since, s.spec, t.body
    FROM ${source} JOIN specs s ON s.task = t.id JOIN tasks r ON r.id = t.root WHERE ${filter}`
  return (db: Connection, ...values: SQLInputValue[]) =>
    db.arrays<TaskRow>(sql, ...values).map(toTask)
}

const byId = tasksWhere('t.id = ?')
const byIds = tasksWhere(
  't.id = ids.value ORDER BY ids.rowid',
  'json_each(?) ids CROSS JOIN tasks t',
)
const byKey = tasksWhere('t.owner = ? AND t.key = ?')
const byParent = tasksWhere(
  't.parent = ? AND t.id > ? AND (NOT ? OR t.outcome IS NULL) ORDER BY t.id LIMIT ?',
)
const byContext = tasksWhere(
  't.owner = ? AND t.context = ? AND t.parent IS NOT NULL AND t.id > ? ORDER BY t.id LIMIT ?',
  'tasks t INDEXED BY children_by_context',
)

/** A task and its descendants, of those that have not finished. */
export const readUnfinished: (db: Connection, task: string) => StoredTask[] = tasksWhere(
  `t.id IN (WITH RECURSIVE tree (id) AS (
     SELECT id FROM tasks WHERE id = ? AND outcome IS NULL
     UNION ALL SELECT c.id FROM tasks c JOIN tree ON c.parent = tree.id WHERE c.outcome IS NULL)
   SELECT id FROM tree) ORDER BY t.id`,
)

export function readTask(db: Connection, id: string): StoredTask | undefined {
  return byId(db, id)[0]
}

/** In the order given. */
export function readTasks(db: Connection, ids: string[]): StoredTask[] {
  return byIds(db, JSON.stringify(ids))
}

export function readTaskByKey(db: Connection, owner: string, key: string): StoredTask | undefined {
  return byKey(db, owner, key)[0]
}

export function readChildren(db: Connection, parent: string, query: ChildQuery): StoredTask[] {
  const { after = '', unfinished = false, limit = NO_LIMIT } = query
  return byParent(db, parent, after, Number(unfinished), limit)
}

export function readChildrenInContext(db: Connection, query: ContextQuery): StoredTask[] {
  return byContext(db, query.owner, query.context, query.after ?? '', query.limit)
}

export function readEvents(db: Connection, task: string, range: EventRange): StoredEvent[] {
  const rows = db.arrays<EventRow>(
    'SELECT seq, at, event FROM events WHERE task = ? AND seq > ? AND seq <= ? ORDER BY seq LIMIT ?',
    task,
    range.after ?? 0,
    range.until ?? Number.MAX_SAFE_INTEGER,
    range.limit ?? NO_LIMIT,
  )
  return rows.map(toEvent)
}

export function readWakes(db: Connection, task: string): StoredWake[] {
  const sql = 'SELECT id, wake FROM wakes WHERE task = ? ORDER BY id'
  const rows = db.all<{ id: number; wake: string }>(sql, task)
  return rows.map(({ id, wake }) => ({ ...(JSON.parse(wake) as Wake), id }))
}

export function readQuestions(db: Connection, query: QuestionQuery): StoredQuestion[] {
  const [filter, values] = where(
    ['id = ?', query.id],
    ['root = ?', query.root],
    ['audience = ?', query.audience],
    ['id > ?', query.after],
  )
  const rows = db.all<Raw<StoredQuestion, 'body'>>(
    `SELECT id, task, root, audience, body FROM questions WHERE ${filter} ORDER BY id LIMIT ?`,
    ...values,
    query.limit ?? NO_LIMIT,
  )
  return rows.map((row) => ({ ...row, body: json(row.body) }))
}

export function readRecords(
  db: Connection,
  namespace: string,
  query: RecordQuery & { key?: string },
): StoredRecord[] {
  const [filter, values] = where(
    ['namespace = ?', namespace],
    ['key = ?', query.key],
    ['key >= ?', query.prefix],
    // No UTF-8 text holds the byte FF, so this comes after every key with the prefix.
    ["key < ? || x'ff'", query.prefix],
    [query.reverse ? 'key < ?' : 'key > ?', query.after],
  )
  const rows = db.arrays<[key: string, value: string, version: number]>(
    `SELECT key, value, version FROM records WHERE ${filter}
     ORDER BY key ${query.reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    ...values,
    query.limit ?? NO_LIMIT,
  )
  return rows.map(([key, value, version]) => ({ key, value: json(value), version }))
}

export function readFeed(db: Connection, { after, reverse, limit }: FeedQuery): StoredFeedEntry[] {
  const [filter, values] = where([reverse ? 'position < ?' : 'position > ?', after])
  const rows = db.arrays<[position: number, at: number, entry: string]>(
    `SELECT position, at, entry FROM feed WHERE ${filter}
     ORDER BY position ${reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    ...values,
    limit,
  )
  return rows.map(([position, at, entry]) => ({ position, at, entry: json(entry) }))
}
