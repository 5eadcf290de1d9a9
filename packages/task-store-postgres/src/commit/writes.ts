/** What the shared logic has decided, as SQL. */
import { countSteps, foldForSearch, type Writes } from '@dsh-errand/task-store/provider'
import { CHANGING, type RowChange, toColumns } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { inserting, type BulkWrite } from '../database/sql.ts'
import type { LockedTables } from './tables.ts'

const UPDATE_TASKS = `UPDATE errand.task_rows t SET body = coalesce(given.body, t.body),
  ${CHANGING.map((column) => `${column} = given.${column}`).join(', ')} FROM given WHERE t.id = given.id`

const SAME_RECORD = `r.namespace = given.namespace
  AND left(r.key, 500) = left(given.key, 500) AND r.key = given.key`

const ADD_COUNTS = `ON CONFLICT (owner, kind, status, listed, archived, writer)
  DO UPDATE SET n = counts.n + excluded.n`

const REMOVE_TREES = `WITH
  tasks AS (DELETE FROM errand.task_rows WHERE id = ANY ($1) RETURNING place),
  events AS (DELETE FROM errand.events WHERE task = ANY ($1)),
  specs AS (DELETE FROM errand.specs WHERE task = ANY ($1)),
  files AS (DELETE FROM errand.files WHERE root = ANY ($1)),
  places AS (DELETE FROM errand.places p WHERE name IN (TABLE tasks) AND NOT EXISTS
    (SELECT FROM errand.task_rows WHERE place = p.name AND id != ALL ($1)))
  DELETE FROM errand.records WHERE task = ANY ($1) RETURNING namespace`

const text = (value: unknown) => JSON.stringify(value)

const byTask = <Item>(lists: Map<string, Item[]>, columns: (item: Item) => object) =>
  [...lists].flatMap(([task, items]) => items.map((item) => ({ task, ...columns(item) })))

function recordParts({ records }: Writes, tables: LockedTables): BulkWrite[] {
  const rows = records.map(({ namespace, key, deletes, puts, task, value }) => {
    const stored = tables.recordVersion(namespace, key)
    const version = puts + (deletes ? 0 : stored)
    return { namespace, key, version, task, value: text(value), stored }
  })
  const existing = rows.filter(({ stored }) => stored > 0)
  const added = rows.filter(({ stored, version }) => stored === 0 && version > 0)
  const update = 'SET version = given.version, task = given.task, value = given.value FROM given'
  return [
    inserting('records', added),
    [
      `UPDATE errand.records r ${update} WHERE ${SAME_RECORD}`,
      'records',
      existing.filter(({ version }) => version > 0),
    ],
    [
      `DELETE FROM errand.records r USING given WHERE ${SAME_RECORD}`,
      'records',
      existing.filter(({ version }) => version === 0),
    ],
  ]
}

/** `writer` is a number that no other connection has, so that no two commits share a counter. */
export function partsOf(writes: Writes, tables: LockedTables, writer: number): BulkWrite[] {
  const rows = (writes.rows as RowChange[]).map(({ row, was }) => {
    return { ...toColumns(row), body: text(writes.bodies.get(row.id)), isNew: !was }
  })
  const added = rows.filter(({ isNew }) => isNew)
  const specs = [...writes.created.values()].map(({ id, search, spec }) => {
    return { task: id, search: foldForSearch(search), spec: text(spec) }
  })
  const events = byTask(writes.events, ({ seq, at, event }) => ({ seq, at, event: text(event) }))
  const wakes = byTask(writes.newWakes, ({ id, urgent = false, ...wake }) => {
    return { id, urgent, wake: text(wake) }
  })
  const questions = writes.asked.map((question) => ({ ...question, body: text(question.body) }))
  const counts = countSteps(writes).map((count) => ({ ...count, n: count.step, writer }))
  return [
    inserting('task_rows', added),
    [UPDATE_TASKS, 'task_rows', rows.filter(({ isNew }) => !isNew)],
    inserting('specs', specs),
    inserting('events', events),
    inserting('wakes', wakes),
    [
      'DELETE FROM errand.wakes w USING given WHERE (w.task, w.id) = (given.task, given.id)',
      'wakes',
      byTask(writes.spentWakes, (id) => ({ id })),
    ],
    inserting('questions', questions),
    inserting('counts', counts, ADD_COUNTS),
    [
      'INSERT INTO errand.feed (at, entry) SELECT at, entry FROM given',
      'feed',
      writes.published.map((entry) => ({ at: writes.now, entry: text(entry) })),
    ],
    ...recordParts(writes, tables),
  ]
}

/** What goes before the parts. A question may be asked again under the id of one that was closed. */
export function deleteFirst(db: DatabaseSession, { closed, trimmed }: Writes): void {
  if (closed.length > 0) db.run('DELETE FROM errand.questions WHERE id = ANY ($1)', closed)
  if (trimmed > 0) db.run('DELETE FROM errand.feed WHERE position <= $1', trimmed)
}

/** What goes after the parts. Gives the namespaces that have lost records. */
export async function removeTrees(db: DatabaseSession, { removed }: Writes): Promise<string[]> {
  const ids = removed.flatMap(({ tasks }) => tasks)
  const records = ids.length > 0 ? await db.all<{ namespace: string }>(REMOVE_TREES, ids) : []
  return records.map(({ namespace }) => namespace)
}
