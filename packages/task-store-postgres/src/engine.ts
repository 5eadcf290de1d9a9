import { setTimeout as sleep } from 'node:timers/promises'
import type { ErrandError } from '@dsh-errand/plugin-kit'
import type { Worker, WorkerOptions } from '@dsh-errand/task-store'
import { callListener, handBack } from '@dsh-errand/task-store/provider'
import { type CommitDeps, sendCommit } from './commit/commit.ts'
import { type CommitAttempt, GroupCommitter, type Sent } from './commit/committer.ts'
import { ContentCache } from './commit/contents.ts'
import { LastCommit } from './commit/last-commit.ts'
import { CHANNEL, type CommitNotice, readNews } from './news.ts'
import { DatabaseSession } from './database/session.ts'
import { type Sql, storeError } from './database/sql.ts'
import type { Jobs } from './turns/jobs.ts'
import { type LocalWorker, WorkerRegistry } from './turns/workers.ts'

/** How often to look for alarms, and to try again while the database is away. */
const TICK_MS = 500
/** How often to have pg-boss look for lapsed turns. It refuses a second look within a second. */
const UPKEEP_MS = 2000
/** After an outage every heartbeat looks lapsed. This is time enough for the living to renew theirs. */
const GRACE_MS = 3000

/** A connection for commits holds one advisory lock of this class, which spells "Ernd". */
const WRITERS = 0x45_72_6e_64

/** Gives the lowest number that no other connection has. */
const PREPARE = `LISTEN ${CHANNEL};
  SELECT writer FROM (SELECT generate_series(1, 1000000) AS writer) numbers
  WHERE pg_try_advisory_lock(${WRITERS}, writer) LIMIT 1`

/** For a host that stopped half way through a statement, or reads no more news. Neither has a time limit. */
const EVICT_STALLED = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity a
  WHERE datname = current_database() AND state_change < now() - interval '5s'
    AND (state = 'active' AND wait_event = 'ClientRead' OR wait_event = 'ClientWrite')
    AND EXISTS (SELECT FROM pg_locks WHERE pid = a.pid AND locktype = 'advisory' AND classid = $1)`

export interface EngineOptions {
  url: string
  host: string
  heartbeatMs: number
  jobs: Jobs
  pool: Sql
  /** Gets what the operator should know. */
  report: (message: string) => void
  /** Told of each commit of any process. With no news, some may have been missed. */
  onNews(news: CommitNotice | undefined): void
}

/** What keeps work moving in this process: when it commits, and its watch on the other hosts. */
export class CommitEngine {
  readonly committer: GroupCommitter
  readonly recent = new LastCommit()
  readonly #options: EngineOptions
  readonly #workers: WorkerRegistry
  readonly #deps: CommitDeps
  readonly #timers: NodeJS.Timeout[]
  #looksFor = { alarms: false, turns: false }
  #wantsSeat = false
  #writer = 0
  #connectedAt = 0
  #upkeep: Promise<unknown> | undefined
  /** The failure that was last reported, until a commit succeeds. */
  #trouble: string | undefined

  constructor(options: EngineOptions) {
    const { host, jobs, heartbeatMs } = options
    this.#options = options
    this.#workers = new WorkerRegistry(jobs, host, heartbeatMs)
    const memory = { workers: this.#workers, contents: new ContentCache(), yieldedAt: new Map() }
    this.#deps = { ...memory, host, jobs, recent: this.recent, onNews: (news) => this.#tell(news) }
    this.committer = new GroupCommitter({
      patienceMs: heartbeatMs,
      connect: () => this.#connect(),
      send: (db, attempt) => this.#send(db, attempt),
      fail: (error) => this.#fail(error),
    })
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(() => this.#doUpkeep(), UPKEEP_MS),
    ]
  }

  async join(options: WorkerOptions): Promise<Worker> {
    const guard = (call: () => void) => callListener(call, this.#options.report)
    const member: LocalWorker = this.#workers.add({
      ...options,
      onTurn: (claim) =>
        member.state === 'working'
          ? guard(() => options.onTurn(claim))
          : handBack(claim, this.committer),
      onWake: (task) => guard(() => options.onWake(task)),
      onRejoin: (task) => guard(() => options.onRejoin(task)),
      onLapse: () => guard(() => options.onLapse?.()),
    })
    // A worker that the database has yet to hear of is seen to by a later commit.
    await this.committer.write({ changes: [] }).catch(() => {})
    return {
      id: member.id,
      offer: (kinds) => {
        member.kinds = kinds
        this.#lookFor('turns')
      },
      drain() {
        if (member.state === 'working') member.state = 'draining'
      },
      close: () => this.#dismiss(member),
    }
  }

  /** Gives workers `patienceMs` to close by themselves, unless the database could not hear of it. */
  async dismissAll(patienceMs: number): Promise<void> {
    const { members } = this.#workers
    const deadline = performance.now() + patienceMs
    while (members.size > 0 && !this.#trouble && performance.now() < deadline) await sleep(5)
    await Promise.all([...members.values()].map((member) => this.#dismiss(member)))
  }

  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer)
    await Promise.all([this.committer.close(), this.#upkeep])
  }

  /** If the database is away, the worker's turns are left to lapse. */
  async #dismiss(member: LocalWorker): Promise<void> {
    member.state = 'leaving'
    const commit = () => this.committer.write({ changes: [] }).catch(() => undefined)
    while (this.#workers.members.has(member.id) && (await commit()));
  }

  #lookFor(what: 'alarms' | 'turns', afterMs = 0): void {
    if (afterMs > 0) return void setTimeout(() => this.#lookFor(what), afterMs).unref()
    this.#looksFor[what] = true
    this.committer.request()
  }

  #tick(): void {
    this.#workers.stopLapsed()
    this.#lookFor('alarms')
    this.#lookFor('turns')
  }

  get #isRecovering(): boolean {
    return this.#trouble !== undefined || performance.now() - this.#connectedAt < GRACE_MS
  }

  #doUpkeep(): void {
    const { jobs, pool } = this.#options
    this.#upkeep ??= pool
      .all(EVICT_STALLED, WRITERS)
      .then(() => (this.#isRecovering ? undefined : jobs.failLapsed(pool)))
      .catch((error: unknown) => this.#trouble ?? this.#fail(storeError(error)))
      .finally(() => (this.#upkeep = undefined))
  }

  /** Commits and news share a connection, so each tick also finds out whether news still arrives. */
  async #connect(): Promise<DatabaseSession> {
    const session = await DatabaseSession.open(this.#options.url, (text) =>
      this.#hear(readNews(text)),
    )
    this.#writer = (await session.all<{ writer: number }>(PREPARE))[0]?.writer ?? 0
    this.#connectedAt = performance.now()
    this.#hear(undefined)
    return session
  }

  #hear(news: CommitNotice | undefined): void {
    this.recent.overtake(news && [...news.tasks, ...news.woken.map(([task]) => task)])
    this.#tell(news)
    if (!news || news.hasQueued || (news.hasFreed && this.#wantsSeat)) this.#lookFor('turns')
  }

  #tell(news: CommitNotice | undefined): void {
    this.#options.onNews(news)
    for (const member of this.#workers.members.values()) {
      const own = news?.woken.flatMap(([task, worker]) => (worker === member.id ? task : []))
      for (const task of own ?? [...member.turns.keys()]) member.onWake(task)
    }
  }

  async #send(db: DatabaseSession, attempt: CommitAttempt): Promise<Sent> {
    this.#workers.stopLapsed()
    const looksFor = this.#looksFor
    this.#looksFor = { alarms: false, turns: false }
    const plan = { ...attempt, looksFor, writer: this.#writer, isRecovering: this.#isRecovering }
    const sent = await sendCommit(db, plan, this.#deps).catch((error: unknown) => {
      this.#looksFor.turns ||= looksFor.turns
      throw error
    })
    this.#looksFor.turns ||= sent.hasBacklog
    this.#wantsSeat = sent.wantsSeat
    for (const what of ['alarms', 'turns'] as const) {
      for (const ms of new Set(sent.dueInMs[what])) if (ms < TICK_MS) this.#lookFor(what, ms)
    }
    const announce = async (sql: Sql) => {
      await sent.announce(sql)
      if (this.#trouble) this.#options.report('The database answers again.')
      this.#trouble = undefined
      // This process may have been frozen since the commit, and its turns taken over.
      this.#workers.stopLapsed()
    }
    return { answer: sent.answer, announce }
  }

  #fail(error: ErrandError): void {
    if (error.message !== this.#trouble) this.#options.report(error.message)
    this.#trouble = error.message
  }
}
