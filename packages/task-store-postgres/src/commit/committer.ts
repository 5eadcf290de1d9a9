import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { codeOf, isErrandError, type ErrandError } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import type { Batch, WriteResult } from '@dsh-errand/task-store'
import { invalidBatch, storeClosed } from '@dsh-errand/task-store/provider'
import { ANNOUNCE_ANYTHING } from '../news.ts'
import type { DatabaseSession } from '../database/session.ts'
import { Conflict, NOW, type Sql } from '../database/sql.ts'

export interface PendingWrite {
  batch: Batch
  /** By `performance.now()`. */
  notBefore: number
  /** Whether the commit under way has put it off. */
  isDeferred: boolean
  /** The constraint at which it last met another commit. */
  conflict?: string
  settle(outcome: WriteResult | Error): void
}

export interface CommitAttempt {
  writes: PendingWrite[]
  /** To be called before anything is written. Gives the time. */
  start(): Promise<number>
  /** To be called if anything is changed. */
  mark(now: number): void
}

export interface CommitSteps {
  /** How long to keep asking whether a commit whose answer was lost was made. */
  patienceMs: number
  connect(): Promise<DatabaseSession>
  /** Sends the rest of a transaction that has begun. */
  send(db: DatabaseSession, attempt: CommitAttempt): Promise<Sent>
  fail(error: ErrandError): void
}

/** The answer to a COMMIT, and what is to be done once that is known to have been made. */
export type Sent = { answer: Promise<unknown>; announce(sql: Sql): Promise<void> }

/** A lock of this process's own. Getting it shows that its earlier commit has ended. */
const OWN_LOCK = `SELECT ${NOW} AS now FROM pg_advisory_xact_lock(hashtextextended($1, 0))`
const MARK = `INSERT INTO errand.last_commits (id, commit, at) VALUES ($1, $2, $3)
  ON CONFLICT (id) DO UPDATE SET commit = $2, at = $3`

/** Bounds the seats that one commit reserves, each of which takes a place in PostgreSQL's lock table. */
const MAX_BATCHES = 500
const ASK_AGAIN_MS = 250
/** For a batch that met a lock: the pause grows from a round trip or so up to this. */
const MAX_PAUSE_MS = 100

const asFailure = (error: unknown) => (isErrandError(error) ? error : invalidBatch(error))

/** Whether the database has refused a statement, and so the connection is sound. */
const isRefusal = (error: unknown) => error instanceof Conflict || codeOf(error) === 'invalid-batch'

/** Gathers the batches that come while a commit is under way into the next. */
export class GroupCommitter {
  readonly #id = newId()
  readonly #steps: CommitSteps
  readonly #queue = new Set<PendingWrite>()
  #session: DatabaseSession | undefined
  #commits = 0
  /** How many batches the next commit may have. It shrinks to find the one that fails. */
  #limit = MAX_BATCHES
  #pauseMs = 1
  #wanted = false
  #isClosed = false
  #running: Promise<void> | undefined
  #retry: NodeJS.Timeout | undefined

  constructor(steps: CommitSteps) {
    this.#steps = steps
  }

  write(batch: Batch): Promise<WriteResult> {
    if (this.#isClosed) return Promise.reject(storeClosed())
    const { promise, resolve, reject } = Promise.withResolvers<WriteResult>()
    const settle = (outcome: WriteResult | Error) => {
      this.#queue.delete(write)
      if (outcome instanceof Error) reject(outcome)
      else resolve(outcome)
    }
    const write = { batch, notBefore: 0, isDeferred: false, settle }
    this.#queue.add(write)
    this.request()
    return promise
  }

  /** Asks for a commit even with no batch, for the sake of what else it does. */
  request(): void {
    if (this.#isClosed && this.#queue.size === 0) return
    this.#wanted = true
    this.#running ??= this.#run()
  }

  /** Commits what is pending, and ends the connection. */
  async close(): Promise<void> {
    this.#isClosed = true
    while (this.#running ?? this.#queue.size > 0) await sleep(5)
    this.#session?.close()
  }

  async #run(): Promise<void> {
    while (this.#wanted) {
      await nextTurn()
      this.#wanted = false
      clearTimeout(this.#retry)
      const writes = [...this.#queue].slice(0, this.#limit)
      const wasOpen = this.#session?.isOpen === true
      this.#wanted ||= writes.length < this.#queue.size
      this.#limit = MAX_BATCHES
      await this.#commit(writes).catch((error: unknown) => {
        this.#handle(asFailure(error), writes, wasOpen)
      })
    }
    this.#running = undefined
    this.#pauseMs = this.#queue.size > 0 ? Math.min(this.#pauseMs * 2, MAX_PAUSE_MS) : 1
    const pauseMs = this.#pauseMs * (0.5 + Math.random())
    if (this.#queue.size > 0) this.#retry = setTimeout(() => this.request(), pauseMs)
  }

  /** For a commit that was not made. */
  #handle(failure: ErrandError, writes: PendingWrite[], wasOpen: boolean): void {
    this.#reset(failure)
    if (!isRefusal(failure)) {
      // A connection that had been open may only be stale.
      if (wasOpen) this.#wanted = true
      else this.#refuse(failure, this.#queue)
      return
    }
    const suspects = writes.filter(({ isDeferred }) => !isDeferred)
    const [only, middle] = [suspects[0], suspects[Math.ceil(suspects.length / 2)]]
    this.#wanted ||= only !== undefined
    if (middle) this.#limit = writes.indexOf(middle)
    else if (failure instanceof Conflict) this.#putOff(only, failure)
    else if (only) only.settle(failure)
    else this.#steps.fail(failure)
  }

  #putOff(write: PendingWrite | undefined, { constraint, cause }: Conflict): void {
    if (!write) return
    const isAgain = write.conflict === constraint
    write.conflict = constraint
    // Had it only lost a race for the key, its condition would have seen that by now.
    if (isAgain && constraint === 'tasks_by_key') write.settle(invalidBatch(cause))
    if (isAgain || constraint === '') write.notBefore = performance.now() + ASK_AGAIN_MS
  }

  #refuse(failure: ErrandError, writes: Iterable<PendingWrite>): void {
    this.#steps.fail(failure)
    for (const write of writes) write.settle(failure)
  }

  #reset(failure: unknown): void {
    if (isRefusal(failure)) this.#session?.rollBack()
    else this.#session?.close()
  }

  async #begin(): Promise<DatabaseSession> {
    if (!this.#session?.isOpen) this.#session = await this.#steps.connect()
    this.#session.run('BEGIN')
    return this.#session
  }

  /** Throws only if the commit was not made. */
  async #commit(writes: PendingWrite[]): Promise<void> {
    const commit = ++this.#commits
    for (const write of writes) write.isDeferred = performance.now() < write.notBefore
    const db = await this.#begin()
    const mark = (at: number) => db.change(MARK, this.#id, commit, at)
    const start = async () => (await db.ask<{ now: number }>(OWN_LOCK, this.#id))[0]?.now ?? 0
    const sent = await this.#steps.send(db, { writes, start, mark })
    try {
      await sent.answer
    } catch (error) {
      const failure = asFailure(error)
      // Even a refusal may be of the news, which comes after the COMMIT.
      this.#reset(failure)
      const wasMade = await this.#settleInDoubt(commit, sent, writes)
      if (wasMade === undefined) this.#refuse(failure, writes)
      if (wasMade === false) throw failure
      return
    }
    await sent.announce(db).catch((error: unknown) => this.#refuse(asFailure(error), writes))
  }

  /**
   * Asks whether a commit whose answer was lost was made, and announces it if so. Were its writers
   * told to try again, they might append the same text twice. Undefined if the database stays away.
   */
  async #settleInDoubt(commit: number, sent: Sent, inDoubt: PendingWrite[]) {
    const deadline = performance.now() + this.#steps.patienceMs
    do {
      try {
        const db = await this.#begin()
        db.run(OWN_LOCK, this.#id)
        const text = 'SELECT commit FROM errand.last_commits WHERE id = $1'
        const [row] = await db.all<{ commit: number }>(text, this.#id)
        await db.all('COMMIT')
        if (row?.commit !== commit) return false
        // Its news may be lost, and other hosts would then wait for a cancel or an ending for ever.
        await db.all(ANNOUNCE_ANYTHING).catch(() => db.rollBack())
        await sent.announce(db)
        return true
      } catch (error) {
        this.#reset(error)
        const later = [...this.#queue].filter((write) => !inDoubt.includes(write))
        if (!(error instanceof Conflict)) this.#refuse(asFailure(error), later)
      }
      await sleep(ASK_AGAIN_MS)
    } while (performance.now() < deadline && !this.#isClosed)
    return undefined
  }
}
