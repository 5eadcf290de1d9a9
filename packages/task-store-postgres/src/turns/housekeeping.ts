import type { Transaction } from '@dsh-errand/task-store/provider'
import { housekeepingStep, type CommitStep } from '../commit/steps.ts'
import type { LockedTables } from '../commit/tables.ts'
import type { Row } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { NOW } from '../database/sql.ts'
import type { Alarm, Jobs } from './jobs.ts'
import { IS_RUNNING, type LocalWorker } from './workers.ts'

/** Bounds one commit, so that a backlog does not stall the event loop. */
const LIMIT = 256

/** The unfinished tasks whose absent host is back, or no longer has their place. */
const RECALLED = `SELECT id FROM errand.task_rows t WHERE away IS NOT NULL AND outcome IS NULL AND (
    NOT EXISTS (SELECT FROM errand.places WHERE name = t.place AND host = t.away) OR
    EXISTS (SELECT FROM errand.heartbeats WHERE host = t.away AND ${IS_RUNNING}))
  LIMIT $1`

const LEAVE = `WITH gone AS (DELETE FROM errand.heartbeats WHERE worker = $1 RETURNING *)
  UPDATE errand.hosts SET state = 'stopped', since = ${NOW} FROM gone
  WHERE name = host AND NOT pinned_only`

/** An alarm is out of date, and does nothing, if the row no longer names its job or timer. */
function handleAlarm({ timer, job }: Alarm, tx: Transaction, row: Row, was?: Row): void {
  if (timer === undefined && job === undefined) tx.requeue(row.id)
  if (job === row.lease && row.worker !== null) tx.reclaim(row.id, row.worker)
  if (timer !== row.timer) return
  row.timer = null
  // A batch of this commit may have set another time, which has yet to get its own timer.
  tx.fireTimer(row.id, (dueAt) => dueAt === was?.dueAt)
}

function recall(tx: Transaction, row: Row): void {
  if (row.away !== null) tx.wake(row.id, { type: 'host' })
  row.away = null
}

/** What the store itself does to tasks in a commit: timers, takeover, and workers that leave. */
export class Housekeeping {
  readonly #db: DatabaseSession
  readonly #jobs: Jobs
  readonly #tables: LockedTables
  readonly #leaving: { member: LocalWorker; steps: CommitStep[] }[]
  #alarms: { id: string; data: Alarm; step: CommitStep }[] = []
  #recalls: CommitStep[] = []

  constructor(db: DatabaseSession, jobs: Jobs, tables: LockedTables, leaving: LocalWorker[]) {
    this.#db = db
    this.#jobs = jobs
    this.#tables = tables
    this.#leaving = leaving.map((member) => {
      const handBack = (id: string) =>
        housekeepingStep(tables, id, (tx) => tx.reclaim(id, member.id))
      return { member, steps: [...member.turns.keys()].map(handBack) }
    })
  }

  get steps(): CommitStep[] {
    const handedBack = this.#leaving.flatMap(({ steps }) => steps)
    return [...this.#alarms.map(({ step }) => step), ...this.#recalls, ...handedBack]
  }

  get hasMore(): boolean {
    return Math.max(this.#alarms.length, this.#recalls.length) === LIMIT && !this.isContended
  }

  get isContended(): boolean {
    return this.steps.some(({ isDeferred }) => isDeferred)
  }

  async load(): Promise<void> {
    const [alarms, recalled] = await Promise.all([
      this.#jobs.takeAlarms(this.#db, LIMIT),
      this.#db.all<{ id: string }>(RECALLED, LIMIT),
    ])
    this.#alarms = alarms.map(({ id, data }) => {
      const step = housekeepingStep(this.#tables, data.task, (tx, row) =>
        handleAlarm(data, tx, row, this.#tables.task(row.id)),
      )
      return { id, data, step }
    })
    this.#recalls = recalled.map(({ id }) => housekeepingStep(this.#tables, id, recall))
  }

  /** After the steps have been decided. Gives the workers that have left. */
  async finish(): Promise<LocalWorker[]> {
    const spent = this.#alarms.map(({ id }) => id)
    const failed = this.#alarms.flatMap(({ data }) => data.job ?? [])
    const putOff = this.#alarms.flatMap(({ data, step }) =>
      step.isDeferred ? { ...data, dueAt: 0 } : [],
    )
    this.#jobs.drop(this.#db, 'alarms', spent)
    this.#jobs.drop(this.#db, 'turns', failed)
    this.#db.sendChanges()
    await this.#jobs.setAlarms(this.#db, putOff)
    const left = this.#leaving.filter(({ steps }) => !steps.some(({ isDeferred }) => isDeferred))
    for (const { member } of left) this.#db.run(LEAVE, member.id)
    return left.map(({ member }) => member)
  }
}
