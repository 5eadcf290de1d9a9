/**
 * All that is asked of pg-boss. Its calls go through the commit's own connection, so a job exists
 * exactly if the change that asked for it does.
 */
import { hash } from 'node:crypto'
import { type JobInsert, PgBoss, type QueueResult } from 'pg-boss'
import type { DatabaseSession } from '../database/session.ts'
import { type Sql, storeError } from '../database/sql.ts'

/** A job for each turn. It waits while the turn is ready, and is active while a worker has it. */
const TURNS = 'turns'
/** Timers, and as the dead-letter queue of `TURNS`, the turns whose heartbeat has stopped. */
const ALARMS = 'alarms'

/** The most that pg-boss stores. It would delete a waiting job, or end an active one, after 14 days. */
const MOST = 2 ** 31 - 1
/** The end of the year 9999: pg-boss takes times as ISO text. */
const LATEST = 253_402_300_799_000
/** How many turns of one group a commit may take. */
export const DEPTH = 32

/** pg-boss's table for that queue alone, which has fewer indexes to keep up than its common one. */
export const TURN_JOBS = `errand_jobs.j${hash('sha224', TURNS)}`

const WAITING = `${TURN_JOBS} WHERE state < 'active'`

/** pg-boss has no call that lists the groups. This one steps from each to the next in an index. */
const GROUPS = `WITH RECURSIVE groups (id) AS (
    SELECT min(group_id) FROM ${WAITING}
    UNION ALL SELECT (SELECT min(group_id) FROM ${WAITING} AND group_id > groups.id)
    FROM groups WHERE groups.id IS NOT NULL)
  SELECT min(data->>'group') AS name, max(priority) AS priority, array_agg(data->>'task') AS tasks
  FROM groups, LATERAL (SELECT data, priority FROM ${WAITING} AND group_id = groups.id
    ORDER BY priority DESC, created_on LIMIT $1) head
  GROUP BY groups.id`

/** A look by pg-boss also counts the whole queue, so it is asked for only when it will find something. */
const SUSPECTS = `SELECT FROM ${TURN_JOBS} WHERE state = 'active'
  AND heartbeat_on < now() - interval '10s' AND heartbeat_on < now() - heartbeat_seconds * interval '1s'
  LIMIT $1`

/** A job has the heartbeat of the host that sent it, but is renewed at the pace of the one that took it. */
const SET_HEARTBEAT = `UPDATE ${TURN_JOBS} SET heartbeat_seconds = $2
  WHERE name = '${TURNS}' AND id = ANY ($1)`

/** `deleteJob` would wait for a host that is fetching the job. That host finds it spent, and drops it. */
const dropping = (table: string, queue: string) => `DELETE FROM ${table} WHERE ctid = ANY (array(
  SELECT ctid FROM ${table} WHERE name = '${queue}' AND id = ANY ($1) FOR UPDATE SKIP LOCKED))`

const DROP = {
  turns: dropping(TURN_JOBS, TURNS),
  alarms: dropping('errand_jobs.job_common', ALARMS),
}

/** Turns that the same workers and limits hold up, with the oldest tasks among them. */
export type QueueGroup = { name: string; priority: number; tasks: string[] }

export type TurnJob = { task: string; job: string; createdAt: number; group?: string }

/** With neither `timer` nor `job`, it asks that the task be lined up afresh. */
export type Alarm = { task: string; timer?: string; job?: string }
export type NewAlarm = Alarm & { dueAt: number }

const idOf = (group: string) => hash('sha256', group, 'base64url').slice(0, 22)

const through = (sql: Sql) => ({
  db: {
    executeSql: async (text: string, values: unknown[] = []) => ({
      rows: await sql.all(text, ...values),
    }),
  },
})

/** For calls whose answer nobody needs, so that they go out with the COMMIT. */
const unawaited = (db: DatabaseSession, how: 'run' | 'change') =>
  through({
    async all(text, ...values) {
      db[how](text, ...values)
      return []
    },
  })

export class Jobs {
  readonly #boss: PgBoss
  readonly #turns: QueueResult[]
  readonly #heartbeatSeconds: number

  /** Installs or upgrades pg-boss's schema, which it does under a lock of its own. */
  static async open(pool: Sql, heartbeatMs: number, report: (message: string) => void) {
    const boss = new PgBoss({
      ...through(pool),
      schema: 'errand_jobs',
      schedule: false,
      // After an outage every lease looks lapsed, so `failLapsed` is called only when that is over.
      supervise: false,
      monitorIntervalSeconds: 1,
      monitorVacuum: false,
      registerInstance: false,
      openTelemetry: { enabled: false },
    })
    boss.on('error', (error) => {
      // The engine reports an outage. What pg-boss emits may be a plain copy of an error.
      if (Reflect.get(error, 'code') !== 'store-unavailable') report(`pg-boss: ${error.message}`)
    })
    try {
      await boss.start()
      await boss.createQueue(ALARMS, { retentionSeconds: MOST })
      await boss.createQueue(TURNS, {
        retentionSeconds: MOST,
        retryLimit: 0,
        deadLetter: ALARMS,
        partition: true,
      })
      return new Jobs(boss, await boss.getQueues([TURNS]), heartbeatMs)
    } catch (error) {
      await boss.stop()
      throw storeError(error)
    }
  }

  private constructor(boss: PgBoss, turns: QueueResult[], heartbeatMs: number) {
    this.#boss = boss
    this.#turns = turns
    this.#heartbeatSeconds = Math.ceil(heartbeatMs / 1000)
  }

  close(): Promise<void> {
    return this.#boss.stop({ timeout: 1000 })
  }

  /**
   * Enqueues turns. The oldest task goes first, to the second, so one that is taken over joins no
   * backlog's end. A turn with no group goes before all, and `takeOwn` must follow.
   */
  async send(db: DatabaseSession, turns: TurnJob[]): Promise<void> {
    const jobs = turns.map((data): JobInsert<TurnJob> => ({
      id: data.job,
      data,
      group: data.group === undefined ? undefined : { id: idOf(data.group) },
      priority: data.group === undefined ? MOST : MOST - Math.ceil(data.createdAt / 1000),
      heartbeatSeconds: this.#heartbeatSeconds,
      expireInSeconds: MOST,
    }))
    if (jobs.length > 0) await this.#boss.insert(TURNS, jobs, unawaited(db, 'change'))
  }

  /** Takes the turns with no group that this commit has sent. */
  async takeOwn(db: DatabaseSession): Promise<void> {
    const all = { batchSize: MOST, minPriority: MOST, ignoreStartAfter: true }
    await this.#boss.fetch(TURNS, { ...all, ...unawaited(db, 'run') })
  }

  groups(db: DatabaseSession): Promise<QueueGroup[]> {
    return db.all(GROUPS, DEPTH)
  }

  /** Takes the oldest turns of one group that no other host is taking. */
  async take(
    db: DatabaseSession,
    group: QueueGroup,
    all: QueueGroup[],
    batchSize: number,
  ): Promise<TurnJob[]> {
    const jobs = await this.#boss.fetch<TurnJob>(TURNS, {
      batchSize,
      ignoreGroups: all.flatMap((other) => (other === group ? [] : idOf(other.name))),
      maxPriority: group.priority,
      // pg-boss goes by when this transaction began, and so would skip what was sent since.
      ignoreStartAfter: true,
      ...through(db),
    })
    const seconds = this.#heartbeatSeconds
    const unlike = jobs.flatMap((job) => (job.heartbeatSeconds === seconds ? [] : job.id))
    if (unlike.length > 0) db.run(SET_HEARTBEAT, unlike, seconds)
    return jobs.map(({ data }) => data)
  }

  /** False if pg-boss has found one of these turns lapsed. */
  async renew(db: DatabaseSession, jobs: string[]): Promise<boolean> {
    if (jobs.length === 0) return true
    return (await this.#boss.touch(TURNS, jobs, through(db))).affected === jobs.length
  }

  async setAlarms(db: DatabaseSession, alarms: NewAlarm[]): Promise<void> {
    const jobs = alarms.map(({ dueAt, ...data }): JobInsert<Alarm> => ({
      id: data.timer,
      data,
      startAfter: new Date(Math.min(Math.max(dueAt, 0), LATEST)),
    }))
    if (jobs.length > 0) await this.#boss.insert(ALARMS, jobs, unawaited(db, 'change'))
  }

  takeAlarms(db: DatabaseSession, batchSize: number): Promise<{ id: string; data: Alarm }[]> {
    return this.#boss.fetch<Alarm>(ALARMS, { batchSize, ...through(db) })
  }

  /** To send one of these ids again in the same commit, call `db.sendChanges` in between. */
  drop(db: DatabaseSession, queue: 'turns' | 'alarms', ids: string[]): void {
    if (ids.length > 0) db.change(DROP[queue], ids)
  }

  /** Sends lapsed turns to the dead-letter queue. pg-boss lets one host at a time do the looking. */
  async failLapsed(pool: Sql): Promise<void> {
    if ((await pool.all(SUSPECTS, 1)).length > 0) await this.#boss.supervise(this.#turns as never)
  }
}
