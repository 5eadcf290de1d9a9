import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { invalidBatch } from '@dsh-errand/task-store/provider'
import pg from 'pg'

/** Something that runs statements: the pool, or one connection. */
export interface Sql {
  all<Row>(text: string, ...values: unknown[]): Promise<Row[]>
}

/** The time by the database's clock, which all hosts share. */
export const NOW = '(extract(epoch FROM clock_timestamp()) * 1000)::bigint'

const CONNECT_MS = 5000
/** Bounds the wait on a network that has stopped delivering. */
const ANSWER_MS = 60_000

/** The classes of SQLSTATE that blame the data: a bad value, a broken constraint, a size limit. */
const BAD_DATA = /^(?:22|23|54)/u

/** Another commit had taken the same key, lane or seat, or held a row for too long. */
const CONFLICT = /^(?:23505|23P01|40P01|55P03)$/u
/** The ids of tasks and questions are their callers' to keep apart. */
const OWN_IDS = /^(?:tasks|specs|events|questions)_pkey$/u

export function connectionOptions(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides()
  // Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number)
  return {
    connectionString: url,
    fallback_application_name: 'errand',
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: ANSWER_MS,
    keepAlive: true,
    types,
  }
}

export class Conflict extends ErrandError {
  /** Empty if the commit waited in vain for a lock. */
  readonly constraint: string

  constructor(cause: unknown, constraint: string) {
    const message = `The task store's database is busy: ${messageOf(cause)}.`
    super('store-unavailable', message, { cause, retryable: true })
    this.constraint = constraint
  }
}

/** Puts a failure of PostgreSQL or of the network in the seam's terms. */
export function storeError(error: unknown): ErrandError {
  if (isErrandError(error)) return error
  const { code = '', constraint = '' } = error instanceof pg.DatabaseError ? error : {}
  if (CONFLICT.test(code) && !OWN_IDS.test(constraint)) return new Conflict(error, constraint)
  if (BAD_DATA.test(code)) return invalidBatch(error)
  const message = `The task store's database cannot be used just now: ${messageOf(error)}.`
  return new ErrandError('store-unavailable', message, { cause: error, retryable: true })
}

/** pg-boss puts limits into its statements' text, so there is no end to them. */
const MAX_PREPARED = 500
const names = new Map<string, string>()

/** PostgreSQL's text cannot hold NUL. Values are stored as JSON, which escapes it; names lose it. */
function storable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(storable)
  return typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '\uFFFD') : value
}

/** Runs a statement. A single query or change is planned once for each connection. */
export async function query<Row>(on: pg.Client, text: string, values: unknown[]): Promise<Row[]> {
  const isSingle = values.length > 0 || /^\s*WITH\s[^;]*$/u.test(text)
  if (isSingle && !names.has(text) && names.size < MAX_PREPARED) {
    names.set(text, `errand${names.size}`)
  }
  try {
    const result = await on.query({ name: names.get(text), text, values: values.map(storable) })
    return [result].flat().flatMap(({ rows }) => rows as Row[])
  } catch (error) {
    throw storeError(error)
  }
}

/** A statement on many rows of a table, which it has as `given`. */
export type BulkWrite = [text: string, table: string, rows: object[]]

export const inserting = (table: string, rows: object[], more = ''): BulkWrite => [
  `INSERT INTO errand.${table} SELECT * FROM given ${more}`,
  table,
  rows,
]

const asText = (_: string, value: unknown) =>
  typeof value === 'string' ? storable(value) : (value ?? undefined)

export function statementOf([text, table, rows]: BulkWrite): [text: string, rows: string] {
  const given = `json_populate_recordset(NULL::errand.${table}, $1)`
  return [`WITH given AS (SELECT * FROM ${given}) ${text}`, JSON.stringify(rows, asText)]
}

/** Joins the tests whose value is given, and numbers each `?`. */
export function where(...tests: [string, unknown][]): [string, unknown[]] {
  const given = tests.filter(([, value]) => value !== undefined)
  const clauses = given.map(([clause], index) => clause.replaceAll('?', () => `$${index + 1}`))
  return [['TRUE', ...clauses].join(' AND '), given.map(([, value]) => value)]
}
