/** A task's row in SQL. Its columns are its fields in snake case, but `seq` is read off its events. */
import type { SQLInputValue } from 'node:sqlite'
import type { NewTask } from '../batch.ts'
import { newRow, type TaskRow } from '../logic/row.ts'
import type { SqliteConnection } from './connection.ts'

/** Every row is a copy of this, since V8 is many times faster with objects of one shape. */
const BLANK = newRow({ ignoresPause: false, listed: false } as NewTask, null, 0)

const FIELDS = (Object.keys(BLANK) as (keyof TaskRow)[])
  .filter((name) => name !== 'seq')
  .map((name, at) => ({
    name,
    bit: 2 ** (at + 1),
    column: name.replaceAll(/[A-Z]/gu, (letter) => `_${letter.toLowerCase()}`),
    isFlag: typeof BLANK[name] === 'boolean',
  }))

const INSERT = `INSERT INTO tasks (${FIELDS.map(({ column }) => column).join()}, body)
  VALUES (${'?, '.repeat(FIELDS.length)}?)`

/** What `toRow` takes from the table `tasks t`. Other columns may follow. */
export const ROW = `${FIELDS.map(({ column }) => `t.${column}`).join()},
  (SELECT max(seq) FROM events WHERE task = t.id)`

export function toRow(values: unknown[]): TaskRow {
  const row: Record<string, unknown> = { ...BLANK }
  FIELDS.forEach(({ name, isFlag }, at) => (row[name] = isFlag ? values[at] === 1 : values[at]))
  row.pools = JSON.parse(row.pools as string)
  row.seq = values[FIELDS.length] ?? 0
  return row as unknown as TaskRow
}

function toSql(value: TaskRow[keyof TaskRow]): SQLInputValue {
  if (Array.isArray(value)) return value.length === 0 ? '[]' : JSON.stringify(value)
  return typeof value === 'boolean' ? Number(value) : value
}

/** By a number whose bits say which columns it sets. */
const updates = new Map<number, string>()

/** An update names only what differs, since SQLite rewrites the indexes of every column named. */
export function writeRow(db: SqliteConnection, row: TaskRow, was?: TaskRow, body?: string): void {
  const changed = was ? FIELDS.filter(({ name }) => row[name] !== was[name]) : FIELDS
  const values = changed.map(({ name }) => toSql(row[name]))
  if (body !== undefined) values.push(body)
  if (!was) return db.run(INSERT, ...values)
  if (values.length === 0) return
  const shape = changed.reduce((bits, { bit }) => bits + bit, body === undefined ? 0 : 1)
  let sql = updates.get(shape)
  if (!sql) {
    const columns = changed.map(({ column }) => column).concat(body === undefined ? [] : 'body')
    updates.set(shape, (sql = `UPDATE tasks SET ${columns.join(' = ?, ')} = ? WHERE id = ?`))
  }
  db.run(sql, ...values, row.id)
}
