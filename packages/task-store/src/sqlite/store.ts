import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit/error'
import type { Batch, WriteResult } from '../batch.ts'
import type * as seam from '../store.ts'
import { admit } from './admission.ts'
import { Committer } from './committer.ts'
import { BUSY, type Connection, resultCode, whenUnlocked } from './connection.ts'
import { Crew } from './crew.ts'
import { Eraser } from './eraser.ts'
import { listTasks } from './listing.ts'
import { closeDatabase, openDatabase, storeError } from './open.ts'
import { Presence } from './presence.ts'
import * as reads from './reads.ts'
import { Recent } from './recent.ts'
import { refreshStatuses } from './statuses.ts'
import type { Transaction } from './transaction.ts'
import { dueTimers, fireTimers } from './turns.ts'

/**
 * How often to look for other processes' commits and for due timers. Comparing with the wall clock
 * this often also keeps timers right across a laptop's sleep, and at any length.
 */
const POLL_MS = 50

/** How often to look for dead workers, and to try again after a commit has failed. */
const PATROL_MS = 1000

export class SqliteStore implements seam.Store {
  readonly dataRoot: string
  readonly #file: string
  readonly #db: Connection
  readonly #report: (message: string) => void
  readonly #committer: Committer
  readonly #crew: Crew
  readonly #eraser: Eraser
  readonly #recent: Recent
  readonly #listeners = new Set<(commit: seam.Commit) => void>()
  readonly #timers: NodeJS.Timeout[]
  #dataVersion: number
  /** Whether the last commit failed. */
  #trouble = false
  /** The failure that was last reported, until something is written: an empty commit proves nothing. */
  #reported: string | undefined
  /** Once set, nothing more is read or written: the store is closed, or was found damaged. */
  #refusal: ErrandError | undefined

  /** Opens or creates the store under `dataRoot`. `report` gets what the operator should know. */
  static async open(dataRoot: string, report: (message: string) => void): Promise<SqliteStore> {
    const file = join(dataRoot, 'tasks.db')
    try {
      mkdirSync(dataRoot, { recursive: true, mode: 0o700 })
      return new SqliteStore(dataRoot, file, await openDatabase(file), report)
    } catch (error) {
      throw storeError(file, error)
    }
  }

  private constructor(root: string, file: string, db: Connection, report: (text: string) => void) {
    this.dataRoot = root
    this.#file = file
    this.#db = db
    this.#report = report
    this.#dataVersion = 0
    this.#recent = new Recent(db)
    this.#eraser = new Eraser(db, (error) =>
      report(`The bytes of a deleted task may still be in ${file}: ${messageOf(error)}`),
    )
    this.#committer = new Committer(db, {
      begin: () => this.#recent.begin(),
      finish: (tx) => this.#finish(tx),
      fail: (error) => this.#fail(error),
    })
    this.#crew = new Crew(db, new Presence(join(root, 'workers')), () => {
      if (!this.#refusal) this.#committer.request()
    })
    this.#timers = [
      this.#every(POLL_MS, () => this.#poll()),
      this.#every(PATROL_MS, () => this.#patrol()),
    ]
  }

  write(batch: Batch): Promise<WriteResult> {
    if (this.#refusal) return Promise.reject(this.#refusal)
    const written = this.#committer.write(batch)
    if (!batch.changes.some((change) => change.do === 'remove')) return written
    return written.then((result) => this.#eraser.erase().then(() => result))
  }

  task(id: string) {
    return this.#read(() => this.#recent.task(id) ?? reads.readTask(this.#db, id))
  }

  taskByKey(owner: string, key: string) {
    return this.#read(() => reads.readTaskByKey(this.#db, owner, key))
  }

  tasks(query: seam.TaskQuery) {
    return this.#read(() => listTasks(this.#db, query))
  }

  children(parent: string, query: seam.ChildQuery = {}) {
    return this.#read(() => reads.readChildren(this.#db, parent, query))
  }

  childrenInContext(query: seam.ContextQuery) {
    return this.#read(() => reads.readChildrenInContext(this.#db, query))
  }

  unfinished(task: string) {
    return this.#read(() => reads.readUnfinished(this.#db, task))
  }

  events(task: string, range: seam.EventRange = {}) {
    return this.#read(
      () => this.#recent.events(task, range) ?? reads.readEvents(this.#db, task, range),
    )
  }

  wakes(task: string) {
    return this.#read(() => reads.readWakes(this.#db, task))
  }

  questions(query: seam.QuestionQuery = {}) {
    return this.#read(() => reads.readQuestions(this.#db, query))
  }

  record(namespace: string, key: string) {
    return this.#read(() => reads.readRecords(this.#db, namespace, { key })[0])
  }

  records(namespace: string, query: seam.RecordQuery = {}) {
    return this.#read(() => reads.readRecords(this.#db, namespace, query))
  }

  feed(query: seam.FeedQuery) {
    return this.#read(() => reads.readFeed(this.#db, query))
  }

  onCommit(listener: (commit: seam.Commit) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  work(options: seam.WorkerOptions): Promise<seam.Worker> {
    return this.#read(() => this.#crew.join(options, () => this.#committer.idle()))
  }

  /** Commits what is pending, and releases the file. Workers get `patienceMs` to close first. */
  async close(patienceMs = 0): Promise<void> {
    const deadline = performance.now() + patienceMs
    while (!this.#crew.isEmpty && performance.now() < deadline) await sleep(5)
    if (!this.#db.isOpen) return
    for (const timer of this.#timers) clearInterval(timer)
    this.#crew.dismissAll()
    await this.#committer.idle()
    this.#eraser.close()
    const isSound = this.#refusal === undefined
    this.#refusal = new ErrandError('store-closed', 'The task store is closed.', {
      retryable: true,
    })
    if (isSound) closeDatabase(this.#db, this.#file)
    else this.#db.close()
  }

  async #read<T>(query: () => T): Promise<T> {
    if (this.#refusal) throw this.#refusal
    try {
      return await whenUnlocked(query)
    } catch (error) {
      throw resultCode(error) === undefined ? error : this.#fail(error)
    }
  }

  #finish(tx: Transaction): () => void {
    this.#crew.reclaim(tx)
    fireTimers(tx)
    admit(tx)
    const readClaims = this.#crew.handOut(tx)
    refreshStatuses(tx)
    tx.flush()
    tx.counts.write()
    const calls = readClaims()
    return () => {
      this.#recent.committed(tx)
      this.#trouble = false
      const commit = { tasks: [...tx.touched], namespaces: [...tx.namespaces], elsewhere: false }
      if (commit.tasks.length + commit.namespaces.length > 0) {
        if (this.#reported) this.#report(`The task store ${this.#file} works again.`)
        this.#reported = undefined
        this.#announce(commit)
      }
      this.#call(calls)
    }
  }

  #fail(error: unknown): ErrandError {
    const failure = storeError(this.#file, error)
    if (failure.code === 'store-damaged') this.#refusal ??= failure
    if (failure.message !== this.#reported) this.#report(failure.message)
    this.#reported = failure.message
    this.#trouble = true
    return failure
  }

  #poll(): void {
    const version = reads.dataVersion(this.#db)
    if (version !== this.#dataVersion) {
      const calls = this.#crew.wakeCalls()
      this.#dataVersion = version
      this.#announce({ tasks: [], namespaces: [], elsewhere: true })
      this.#call(calls)
      this.#committer.request()
    } else if (!this.#trouble && this.#db.get(...dueTimers(Date.now(), 1))) {
      this.#committer.request()
    }
  }

  #patrol(): void {
    this.#recent.clear()
    if (this.#trouble) this.#committer.request()
    this.#crew.findDeparted()
  }

  #every(ms: number, chore: () => void): NodeJS.Timeout {
    return setInterval(() => {
      try {
        if (!this.#refusal) chore()
      } catch (error) {
        if (resultCode(error) !== BUSY) this.#fail(error)
      }
    }, ms)
  }

  #announce(commit: seam.Commit): void {
    this.#call([...this.#listeners].map((listener) => () => listener(commit)))
  }

  /** One listener's exception never reaches the others, nor the writers. */
  #call(calls: (() => void)[]): void {
    for (const call of calls) {
      try {
        call()
      } catch (error) {
        this.#report(`a listener failed: ${messageOf(error)}`)
      }
    }
  }
}
