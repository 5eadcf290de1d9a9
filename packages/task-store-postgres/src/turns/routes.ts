/**
 * Where a ready turn may run. A route is `any`, `host <name>` for the host of its place,
 * `worker <id>` for a pinned tree, or `parked <id>` for a turn that its worker has parked.
 */
import type { Change } from '@dsh-errand/task-store'
import type { Transaction } from '@dsh-errand/task-store/provider'
import { BatchedLookup } from '../commit/lookup.ts'
import { indexable, type Row } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { IS_RUNNING } from './workers.ts'

type PlaceRow = { host: string; occupied: boolean }

const SETTLE = 'INSERT INTO errand.places VALUES ($1, $2, FALSE)'
const OCCUPY = 'UPDATE errand.places SET occupied = TRUE WHERE name = $1 AND NOT occupied'
const MOVE = `UPDATE errand.places p SET host = $2, occupied = FALSE WHERE name = $1 AND host != $2
  AND NOT EXISTS (SELECT FROM errand.heartbeats WHERE host = p.host AND ${IS_RUNNING})`

/** Which host has each directory and conversation, and who is running, as one commit sees it. */
export class HostRouting {
  readonly #db: DatabaseSession
  readonly #host: string
  readonly #places = new BatchedLookup<PlaceRow | null>(
    'SELECT to_json(p) FROM errand.places p WHERE name = a',
  )
  /** The host at the end of each route, if it is running. */
  readonly #running: BatchedLookup<string | null>

  /** After an outage every heartbeat looks old. While `isLenient`, none counts as stopped. */
  constructor(db: DatabaseSession, host: string, isLenient: boolean) {
    this.#db = db
    this.#host = host
    this.#running = new BatchedLookup(`SELECT min(host) FROM errand.heartbeats
      WHERE (a = 'worker ' || worker OR a = 'host ' || host AND NOT pinned_only)
        AND (${isLenient} OR expires_at > now())`)
  }

  /** Loads what `routeOf` needs for these tasks, and `mayTake` for these routes. */
  async load(rows: { place?: string | null; pin?: string | null }[], routes: string[] = []) {
    for (const { place } of rows) if (place) this.#places.want(indexable(place))
    await this.#places.load(this.#db)
    const ends = rows.flatMap((row) => {
      const home = this.#placeOf(row)?.host
      const isHere = home === undefined || (home === this.#host && !row.pin)
      return [...(row.pin ? [`worker ${row.pin}`] : []), ...(isHere ? [] : [`host ${home}`])]
    })
    for (const route of [...ends, ...routes]) {
      if (/^(?:host|worker) /u.test(route)) this.#running.want(route)
    }
    await this.#running.load(this.#db)
  }

  /** Acts on what an applied batch says about places. */
  apply(tx: Transaction, changes: Change[]): void {
    const change = (place: string | null | undefined, text: string, ...values: string[]) => {
      if (!place) return
      this.#db.run(text, indexable(place), ...values)
      this.#places.set(indexable(place), undefined)
    }
    for (const one of changes) {
      if (one.do === 'occupy') change(tx.task(one.task)?.place, OCCUPY)
      if (one.do === 'move') change(tx.task(one.task)?.place, MOVE, this.#host)
      if (one.do !== 'create' || !one.task.startsHere) continue
      change(one.task.place, `${SETTLE} ON CONFLICT DO NOTHING`, this.#host)
    }
  }

  routeOf(row: Row): string {
    if (row.worker !== null) return `parked ${row.worker}`
    const home = this.#placeOf(row)?.host
    const pinnedOn = row.pin && this.#running.peek(`worker ${row.pin}`)
    const runningHome = home && this.#running.peek(`host ${home}`)
    if (pinnedOn && (!runningHome || pinnedOn === home)) return `worker ${row.pin}`
    return home === undefined ? 'any' : `host ${home}`
  }

  /** With its host absent, a turn goes anywhere, so that someone can say what it needs. */
  mayTake({ id, pinnedOnly }: { id: string; pinnedOnly: boolean }, route: string): boolean {
    if (route === `worker ${id}` || route === `parked ${id}`) return true
    if (pinnedOnly) return false
    return route === 'any' || route === `host ${this.#host}` || this.#running.peek(route) === null
  }

  /** Records that this host begins a turn of the task. */
  recordHost(row: Row): void {
    if (row.place !== null && !this.#placeOf(row)) {
      // Two commits that both find a place without a host meet at its primary key.
      this.#db.run(SETTLE, indexable(row.place), this.#host)
      this.#places.set(indexable(row.place), { host: this.#host, occupied: false })
    }
    const home = this.#placeOf(row)?.host ?? this.#host
    row.away = home === this.#host ? null : home
    if (row.away !== null || row.hosts.at(-1) === home) return
    row.hosts = [...row.hosts.filter((host) => host !== home), home]
  }

  isOccupied(row: Row): boolean {
    return this.#placeOf(row)?.occupied ?? false
  }

  #placeOf({ place }: { place?: string | null }): PlaceRow | undefined {
    return place ? (this.#places.peek(indexable(place)) ?? undefined) : undefined
  }
}
