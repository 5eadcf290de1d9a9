import { countSteps } from '../logic/plan.ts'
import type { Writes } from '../logic/snapshot.ts'
import { foldForSearch } from '../logic/search.ts'
import type { SqliteConnection } from './connection.ts'
import { writeRow } from './row.ts'
import { unindex } from './search-index.ts'

const text = JSON.stringify

/** Gives the namespaces of its records. */
function removeTask(db: SqliteConnection, id: string): string[] {
  unindex(db, id)
  db.run('DELETE FROM events WHERE task = ?', id)
  db.run('DELETE FROM specs WHERE task = ?', id)
  db.run('DELETE FROM tasks WHERE id = ?', id)
  return db.column('DELETE FROM records WHERE task = ? RETURNING namespace', id)
}

function writeTasks(db: SqliteConnection, writes: Writes): void {
  for (const { row, was } of writes.rows) {
    const hasBody = writes.bodies.has(row.id)
    writeRow(db, row, was, hasBody ? text(writes.bodies.get(row.id)) : undefined)
  }
  for (const [id, { search, spec }] of writes.created) {
    db.run('INSERT INTO specs VALUES (NULL, ?, ?, ?)', id, foldForSearch(search), text(spec))
  }
  for (const [task, events] of writes.events) {
    for (const { seq, at, event } of events) {
      db.run('INSERT INTO events VALUES (?, ?, ?, ?)', task, seq, at, text(event))
    }
  }
  for (const [task, ids] of writes.spentWakes) {
    for (const id of ids) db.run('DELETE FROM wakes WHERE task = ? AND id = ?', task, id)
  }
  for (const [task, wakes] of writes.newWakes) {
    for (const { id, urgent, ...wake } of wakes) {
      db.run('INSERT INTO wakes VALUES (?, ?, ?, ?)', task, id, urgent ? 1 : 0, text(wake))
    }
  }
  for (const id of writes.closed) db.run('DELETE FROM questions WHERE id = ?', id)
  for (const { id, task, root, audience, body } of writes.asked) {
    db.run('INSERT INTO questions VALUES (?, ?, ?, ?, ?)', id, task, root, audience, text(body))
  }
  for (const { owner, kind, status, listed, archived, step } of countSteps(writes)) {
    const sql = `INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET n = n + excluded.n`
    db.run(sql, owner, kind, status, Number(listed), Number(archived), step)
  }
}

/** Call it in a transaction. Gives the namespaces that lost records with a removed tree. */
export function writeAll(db: SqliteConnection, writes: Writes): string[] {
  writeTasks(db, writes)
  for (const { namespace, key, deletes, puts, task, value } of writes.records) {
    if (deletes) db.run('DELETE FROM records WHERE namespace = ? AND key = ?', namespace, key)
    const sql = `INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
      SET version = version + excluded.version, task = excluded.task, value = excluded.value`
    if (puts > 0) db.run(sql, namespace, key, puts, task, text(value))
  }
  for (const entry of writes.published) {
    db.run('INSERT INTO feed VALUES (NULL, ?, ?)', writes.now, text(entry))
  }
  if (writes.trimmed > 0) db.run('DELETE FROM feed WHERE position <= ?', writes.trimmed)
  return writes.removed.flatMap(({ tasks }) => tasks.flatMap((id) => removeTask(db, id)))
}
