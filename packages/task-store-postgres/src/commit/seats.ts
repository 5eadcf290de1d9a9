/**
 * Limits that span trees. A limit of N has the seats 1 to N, and a primary key keeps each to one
 * task. So a limit is exact, yet two commits under it share no row and no lock.
 */
import { UNFINISHED } from '@dsh-errand/task-store/provider'
import { indexable, type Row, type RowChange } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { inserting, type BulkWrite } from '../database/sql.ts'

/** A search that skips must still have free seats left when other commits are about to take some. */
const SPARE = 1000

/**
 * Of the seats that are free, it passes over those that other commits are about to take. An owner's
 * roots are counted, since one that was started under no limit has no seat.
 *
 * A seat is safe to take if its number, plus the holders that are not at or below it, is within the
 * limit. Then the highest seat bounds all the commits under that limit, though they see different
 * counts. That is so of the lowest `size - held` free seats, and of any up to the number `size - held`.
 * While there is much room, the second rule lets the search skip the low seats, which are mostly taken.
 */
const RESERVE = `SELECT held, array(
    SELECT seat FROM (
      SELECT seat FROM (SELECT generate_series(skipped + 1, size - skipped) AS seat) numbers
      WHERE (SELECT number FROM errand.seats WHERE name = given.name AND number = seat) IS NULL
      LIMIT greatest(size - held, 0)) free
    WHERE pg_try_advisory_xact_lock(hashtextextended(given.name, seat))
    LIMIT wanted) AS numbers
  FROM unnest($1::text[], $2::text[], $3::bigint[], $4::integer[])
      WITH ORDINALITY AS given (name, owner, size, wanted, place),
    LATERAL (SELECT CASE WHEN owner IS NULL
      THEN (SELECT count(*) FROM errand.seats WHERE name = given.name)
      ELSE (SELECT coalesce(sum(n), 0)::bigint FROM errand.counts
        WHERE owner = given.owner AND status = ANY ('{${UNFINISHED.join()}}')) END AS held OFFSET 0) counted,
    LATERAL (SELECT CASE WHEN 3 * held + wanted + ${SPARE} <= size THEN held ELSE 0 END
      AS skipped) search
  ORDER BY place`

const FREE =
  'DELETE FROM errand.seats s USING given WHERE (s.name, s.number) = (given.name, given.number)'

interface Limit {
  /** Absent from a pool. */
  owner?: string
  size: number
  wanted: number
  reserved?: { held: number; numbers: number[] }
}

type Seat = { name: string; number: number }

const seatsOf = (rows: Row[]): Seat[] =>
  rows.flatMap(({ seats }) => Object.entries(seats).map(([name, number]) => ({ name, number })))

function without(seats: Seat[], others: Seat[]): Seat[] {
  const gone = new Set(others.map(({ name, number }) => `${number} ${name}`))
  return seats.filter(({ name, number }) => !gone.has(`${number} ${name}`))
}

/** The names of the limit on a pool's turns, and of that on an owner's unfinished roots. */
export const poolLimit = (pool: string) => `pool ${indexable(pool)}`
export const rootLimit = (owner: string) => `roots ${indexable(owner)}`

export class Seats {
  readonly #limits = new Map<string, Limit>()

  /** Asks that `load` reserve so many seats in all. */
  want(name: string, size: number, wanted: number, owner?: string): void {
    const limit = this.#limits.get(name) ?? { size: -1, wanted: 0 }
    if (limit.size >= size && limit.wanted >= wanted) return
    const most = { size: Math.max(size, limit.size), wanted: Math.max(wanted, limit.wanted) }
    this.#limits.set(name, { ...most, owner })
  }

  /** Asks for one seat more. Gives the way to learn its number, if one was free. */
  wantOne(name: string, size: number, owner?: string): () => number | undefined {
    const index = this.#limits.get(name)?.wanted ?? 0
    this.want(name, size, index + 1, owner)
    return () => this.#limits.get(name)?.reserved?.numbers[index]
  }

  /** How many seats were taken before this commit. */
  held(name: string): number {
    return this.#limits.get(name)?.reserved?.held ?? 0
  }

  async load(db: DatabaseSession): Promise<void> {
    const open = [...this.#limits].filter(([, { reserved }]) => !reserved)
    if (open.length === 0) return
    const rows = await db.ask<Limit['reserved']>(
      RESERVE,
      open.map(([name]) => name),
      open.map(([, { owner }]) => owner),
      open.map(([, { size }]) => Math.min(Math.ceil(size), 2 ** 31)),
      open.map(([, { wanted }]) => wanted),
    )
    for (const [index, [, limit]] of open.entries()) limit.reserved = rows[index]
  }

  /** How many seats were taken before this commit, or are being taken by another. */
  taken(name: string): number {
    const { size = 0, wanted = 0, reserved } = this.#limits.get(name) ?? {}
    const { held = 0, numbers = [] } = reserved ?? {}
    return numbers.length < wanted ? Math.max(held, size - numbers.length) : held
  }

  /** Whether another commit had a seat that this one wanted. That commit may yet leave it free. */
  get isContended(): boolean {
    return [...this.#limits.keys()].some((name) => this.taken(name) > this.held(name))
  }

  /** Gives each row the seats that it needs. One that only changes hands is not written. */
  settle(changes: RowChange[]): { parts: BulkWrite[]; hasFreed: boolean } {
    const poolsOf = (row: Row) => (row.slot ? row.pools.map(([pool]) => poolLimit(pool)) : [])
    for (const { row } of changes) {
      const needed = [...poolsOf(row), ...(row.outcome ? [] : [rootLimit(row.owner)])]
      const held = Object.entries(row.seats)
      row.seats = Object.fromEntries(held.filter(([name]) => needed.includes(name)))
      for (const [name, number] of held) {
        if (!needed.includes(name)) this.#limits.get(name)?.reserved?.numbers.unshift(number)
      }
    }
    for (const { row } of changes) {
      for (const name of poolsOf(row)) row.seats[name] ??= this.#take(name)
    }
    const before = seatsOf(changes.flatMap(({ was }) => was ?? []))
    const after = seatsOf(changes.map(({ row }) => row))
    const freed = without(before, after)
    return {
      parts: [[FREE, 'seats', freed], inserting('seats', without(after, before))],
      hasFreed: freed.some(({ name }) => name.startsWith(poolLimit(''))),
    }
  }

  #take(name: string): number {
    const number = this.#limits.get(name)?.reserved?.numbers.shift()
    if (number === undefined) throw new Error(`No seat was reserved under ${name}.`)
    return number
  }
}
