import { newId } from '@dsh-errand/plugin-kit/durable'
import type { WorkerOptions } from '@dsh-errand/task-store'
import type { WorkerOffer } from '@dsh-errand/task-store/provider'
import type { Row, RowChange } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { NOW } from '../database/sql.ts'
import type { Jobs } from './jobs.ts'

/** How often a worker's leases are renewed within the heartbeat. */
const RENEWALS = 5
/** How many owners a worker remembers having served. */
const MAX_OWNERS = 1000

/** Holds for the heartbeats that show a host to be running. */
export const IS_RUNNING = 'NOT pinned_only AND expires_at > now()'

const BEAT = `WITH beat AS (
    INSERT INTO errand.heartbeats VALUES ($1, $2, $3, $4, now() + $5::bigint * interval '1 ms')
    ON CONFLICT (worker) DO UPDATE SET expires_at = excluded.expires_at)
  INSERT INTO errand.hosts AS h SELECT $2, 'running', ${NOW}, ${NOW} WHERE NOT $4
  ON CONFLICT (name) DO UPDATE SET state = 'running', seen_at = excluded.seen_at, since =
    CASE WHEN h.state = 'running' AND h.seen_at > excluded.seen_at - $5 THEN h.since
      ELSE excluded.since END`

export interface LocalWorker extends WorkerOffer, WorkerOptions {
  state: 'working' | 'draining' | 'leaving'
  /** By `performance.now()`, from before the commit began, and so never too late. */
  renewedAt: number
  /** The tasks whose turns it has, as the last commit left them. */
  turns: Map<string, Row>
  servedAt: Map<string, number>
}

/** This process's workers, and the heartbeats of their turns. */
export class WorkerRegistry {
  readonly members = new Map<string, LocalWorker>()
  readonly #jobs: Jobs
  readonly #host: string
  readonly #heartbeatMs: number
  #served = 0

  constructor(jobs: Jobs, host: string, heartbeatMs: number) {
    this.#jobs = jobs
    this.#host = host
    this.#heartbeatMs = heartbeatMs
  }

  add(options: WorkerOptions): LocalWorker {
    const fresh = { kinds: [], renewedAt: -Infinity, turns: new Map(), servedAt: new Map() }
    const member: LocalWorker = { ...options, ...fresh, id: newId(), state: 'working' }
    this.members.set(member.id, member)
    return member
  }

  that(state: LocalWorker['state']): LocalWorker[] {
    return [...this.members.values()].filter((member) => member.state === state)
  }

  /** Renews the heartbeats that are due. Gives what is to be done once that is committed. */
  async renew(db: DatabaseSession, beganAt: number): Promise<() => void> {
    const due = [...this.members.values()].filter(
      ({ state, renewedAt }) =>
        state !== 'leaving' && beganAt - renewedAt >= this.#heartbeatMs / RENEWALS,
    )
    const renewals = due.map(async (member) => {
      db.run(BEAT, member.id, this.#host, member.slots, member.pinnedOnly, this.#heartbeatMs)
      const leases = [...member.turns.values()].flatMap(({ lease }) => lease ?? [])
      if (!(await this.#jobs.renew(db, leases))) this.#lapse(member)
    })
    await Promise.all(renewals)
    return () => due.forEach((member) => (member.renewedAt = beganAt))
  }

  /** Follows a commit: its rows, the tasks whose turns it began, and the workers that left in it. */
  follow(changes: RowChange[], begun: Set<string>, left: LocalWorker[]): void {
    for (const { id } of left) this.members.delete(id)
    for (const { id, turns, servedAt } of this.members.values()) {
      for (const { row } of changes) {
        if (row.worker !== id) turns.delete(row.id)
        else if (begun.has(row.id) || turns.has(row.id)) turns.set(row.id, row)
        if (row.worker === id && row.slot && begun.has(row.id))
          servedAt.set(row.owner, ++this.#served)
      }
      if (servedAt.size > MAX_OWNERS) servedAt.clear()
    }
  }

  /** Stops the turns whose leases must have lapsed. It needs no database. */
  stopLapsed(): void {
    for (const member of this.members.values()) {
      const isLate = performance.now() - member.renewedAt >= this.#heartbeatMs
      if (isLate && member.turns.size > 0) this.#lapse(member)
    }
  }

  /** Its turns get no more heartbeats, so pg-boss hands over any that it has not already. */
  #lapse(member: LocalWorker): void {
    member.turns.clear()
    member.onLapse?.()
  }
}
