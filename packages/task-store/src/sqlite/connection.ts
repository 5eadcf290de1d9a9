import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'

/** SQLite's primary result codes. */
export const BUSY = 5
const CORRUPT = 11
const TOO_BIG = 18
const CONSTRAINT = 19
const NOT_A_DATABASE = 26

export function resultCode(error: unknown): number | undefined {
  if (!(error instanceof Error && 'errcode' in error)) return undefined
  return typeof error.errcode === 'number' ? error.errcode & 0xff : undefined
}

export function damaged(file: string, cause: string, advice?: string): ErrandError {
  const remedy = advice ?? 'Restore a backup, or move its folder away to start an empty one.'
  const message = `The task store ${file} is damaged (${cause}). It has been left as it is. ${remedy}`
  return new ErrandError('store-damaged', message)
}

export function unavailable(file: string, why: string, cause?: unknown): ErrandError {
  const message = `The task store ${file} cannot be used just now: ${why}`
  return new ErrandError('store-unavailable', message, { cause, retryable: true })
}

/** Puts a failure of SQLite or of the file system in the seam's terms. */
export function storeError(file: string, error: unknown): ErrandError {
  if (isErrandError(error)) return error
  const code = resultCode(error)
  if (code === CORRUPT || code === NOT_A_DATABASE) return damaged(file, messageOf(error))
  const advice =
    code === BUSY
      ? 'Close the program that has it open, such as sqlite3 or an older Errand.'
      : 'Check that its disk has room and takes writes.'
  return unavailable(file, `${messageOf(error)}. ${advice}`, error)
}

/** A database whose statements are prepared once. Node 22.19 cannot bind a numbered parameter. */
export class SqliteConnection extends DatabaseSync {
  /** Hears of each failure that is not the caller's fault, and gives the error to throw. */
  onFailure = (error: unknown): unknown => error
  /** Grows whenever `run` changes a row. */
  changes = 0
  readonly #statements = new Map<string, StatementSync>()

  #execute<T>(sql: string, use: (statement: StatementSync) => T): T {
    try {
      let statement = this.#statements.get(sql)
      if (!statement) {
        // SQLite compiles a statement anew for each call if the planner has looked at a bare parameter's
        // value, which costs ten times the query. A unary plus changes no value, and hides it.
        this.#statements.set(sql, (statement = this.prepare(sql.replaceAll('?', '+?'))))
        statement.setReturnArrays(true)
      }
      return use(statement)
    } catch (error) {
      const code = resultCode(error) ?? CONSTRAINT
      throw code === CONSTRAINT || code === TOO_BIG ? error : this.onFailure(error)
    }
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.changes += Number(this.#execute(sql, (statement) => statement.run(...values)).changes)
  }

  /** Rows are arrays, which cost half as much as objects. */
  rows<Row extends unknown[]>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#execute(sql, (statement) => statement.all(...values)) as unknown as Row[]
  }

  /** The first value of each row. */
  column<Value = string>(sql: string, ...values: SQLInputValue[]): Value[] {
    return this.rows<[Value]>(sql, ...values).map(([value]) => value)
  }

  /** The first value of the first row, or 0. */
  number(sql: string, ...values: SQLInputValue[]): number {
    return this.rows<[number | null]>(sql, ...values)[0]?.[0] ?? 0
  }

  transaction<T>(work: () => T): T {
    this.run('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.run('COMMIT')
      return result
    } finally {
      if (this.isTransaction) this.run('ROLLBACK')
    }
  }
}
