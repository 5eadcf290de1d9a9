import type { DatabaseSession } from '../database/session.ts'

/** Thrown for what a commit has yet to load. It is loaded, and the logic starts again. */
export class NotLoaded extends Error {}

/** Thrown for what another commit has locked. */
export class LockedError extends Error {}

const MANY_KEYS =
  'unnest($1::text[], $2::text[]) WITH ORDINALITY AS given (a, b, n) ORDER BY given.n'
/** Costs the database less to set up than a list of one. */
const ONE_KEY = '(VALUES (($1::text[])[1], ($2::text[])[1])) AS given (a, b)'

/** One fact for each key of one or two parts. All the keys that are wanted share a statement. */
export class BatchedLookup<Value> {
  readonly #select: string
  readonly #known = new Map<string, Value>()
  readonly #wanted = new Map<string, [string, string]>()

  /** `expression` is SQL that gives the fact for the key `a`, `b`. */
  constructor(expression: string) {
    this.#select = `SELECT (${expression}) AS value FROM`
  }

  want(a: string, b = ''): void {
    const key = JSON.stringify([a, b])
    if (!this.#known.has(key)) this.#wanted.set(key, [a, b])
  }

  /** Undefined unless it has been loaded. */
  peek(a: string, b = ''): Value | undefined {
    return this.#known.get(JSON.stringify([a, b]))
  }

  get(a: string, b = ''): Value {
    const value = this.peek(a, b)
    if (value !== undefined) return value
    this.want(a, b)
    throw new NotLoaded()
  }

  values(): Iterable<Value> {
    return this.#known.values()
  }

  /** With no value, the fact is forgotten. */
  set(a: string, value: Value | undefined): void {
    if (value === undefined) this.#known.delete(JSON.stringify([a, '']))
    else this.#known.set(JSON.stringify([a, '']), value)
  }

  async load(db: DatabaseSession): Promise<void> {
    const wanted = [...this.#wanted]
    if (wanted.length === 0) return
    this.#wanted.clear()
    const parts = [0, 1].map((part) => wanted.map(([, key]) => key[part]))
    const text = `${this.#select} ${wanted.length === 1 ? ONE_KEY : MANY_KEYS}`
    const rows = await db.ask<{ value: Value }>(text, ...parts)
    for (const [index, [key]] of wanted.entries()) this.#known.set(key, rows[index]?.value as Value)
  }
}
