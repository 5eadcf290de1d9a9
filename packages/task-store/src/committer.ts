import { setImmediate as nextTurn } from 'node:timers/promises'
import { codeOf } from '@dsh-errand/plugin-kit'
import { hasCome, leaptOver, newId } from '@dsh-errand/plugin-kit/durable'
import type { Batch, WriteResult } from './batch.ts'
import { callListener, invalidBatch } from './errors.ts'
import { subjectOf } from './logic/changes.ts'
import { HAND_OUT_LIMIT, type WorkerOffer } from './logic/choose.ts'
import { returnedBy } from './logic/plan.ts'
import { type TaskContent, toStoredTask } from './logic/row.ts'
import type { Queues, Snapshot, Writes } from './logic/snapshot.ts'
import { Transaction } from './logic/transaction.ts'
import type { StoredTask } from './rows.ts'
import type { Commit, Worker, WorkerOptions } from './store.ts'

/** A database that one process writes and that answers at once. Its failures have a `store-` code. */
export interface Tables extends Snapshot, Queues {
  content(task: string): TaskContent | undefined
  /** Some of the tasks whose timer is set for `now` or earlier, but not for a time inside `except`. */
  due(now: number, except: { from: number; to: number }): string[]
  /** The tasks whose turn a worker holds, or that are pinned to one. */
  held(): { task: string; worker: string }[]
  /** Writes all of it or none. Gives the namespaces that lost records with a removed tree. */
  write(writes: Writes): string[]
  /**
   * For a `write` that does not sync by itself. It may give a promise only if it is asked to, and
   * nothing is written until that has settled.
   */
  sync?(inBackground: boolean): Promise<void> | undefined
}

type QueuedWrite = Omit<PromiseWithResolvers<WriteResult>, 'promise'> & {
  batch: Batch
  writer?: string
}

/** Comparing with the wall clock this often keeps timers right across a sleep, and at any length. */
const POLL_MS = 50
const RETRY_MS = 1000
/** With this many batches in a commit there is other work to do during its sync. */
const BUSY_WRITERS = 3
/** How many owners it remembers having served. */
const OWNERS = 1000

const isEmpty = ({ rows, records, published, trimmed, removed, asked, closed }: Writes) =>
  [rows, records, published, removed, asked, closed].every(({ length }) => !length) && !trimmed

/**
 * `write`, `work` and `onCommit` of a store, on any `Tables`. The batches of one turn of the event
 * loop, or of one sync, share a commit, which also fires timers and hands out turns.
 */
export class Committer {
  readonly #tables: Tables
  readonly #report: (message: string) => void
  readonly #queue: QueuedWrite[] = []
  readonly #workers = new Map<string, WorkerOffer & WorkerOptions & { draining: boolean }>()
  readonly #departed = new Set<string>()
  readonly #servedAt = new Map<string, number>()
  readonly #listeners = new Set<(commit: Commit) => void>()
  readonly #poller = setInterval(() => this.#poll(), POLL_MS)
  #served = 0
  #due: string[] = []
  #isWanted = false
  #isScheduled = false
  /** The commit that is being synced. `told` never rejects. */
  #unsynced: { tasks: Set<string>; told: Promise<void> } | undefined
  #retryAt: number | undefined

  constructor(tables: Tables, report: (message: string) => void) {
    this.#tables = tables
    this.#report = report
  }

  /** The workers whose ids begin with `writer` have the first pick of the turns that it causes. */
  write(batch: Batch, writer?: string): Promise<WriteResult> {
    const { promise, resolve, reject } = Promise.withResolvers<WriteResult>()
    this.#queue.push({ batch, writer, resolve, reject })
    this.#request()
    return promise
  }

  /**
   * Undefined if a read, or a read of this one task, would show only what is synced. Otherwise wait
   * for it, and ask again.
   */
  syncing(task?: string): Promise<void> | undefined {
    if (!this.#unsynced) return undefined
    const { tasks, told } = this.#unsynced
    const row = task === undefined ? undefined : this.#tables.task(task)
    return !row || tasks.has(row.id) || tasks.has(row.root) ? told : undefined
  }

  onCommit(listener: (commit: Commit) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** With the `id` of a worker that it knows, this one takes its place and keeps its turns. */
  work(options: WorkerOptions, id = newId()): Worker {
    const kinds: WorkerOffer['kinds'] = []
    const worker = { ...options, id, kinds, draining: false, servedAt: this.#servedAt }
    this.#workers.set(id, worker)
    this.#request()
    return {
      id,
      offer: (offered) => {
        worker.kinds = offered
        this.#request()
      },
      drain: () => {
        worker.draining = true
      },
      close: () => this.dismiss([id]),
    }
  }

  /** Recovers the turns of workers that are gone, such as those that `held` names after a crash. */
  async dismiss(workers: string[]): Promise<void> {
    for (const id of workers) {
      this.#workers.delete(id)
      this.#departed.add(id)
    }
    // Should this commit fail, a later one recovers them.
    await this.write({ changes: [] }).catch(() => undefined)
  }

  /** Commits what is pending, and hands out nothing more. */
  async close(): Promise<void> {
    clearInterval(this.#poller)
    for (const worker of this.#workers.values()) worker.draining = true
    while (this.#isWanted || this.syncing()) await (this.syncing() ?? nextTurn())
  }

  #request(): void {
    if (!this.#isScheduled) setImmediate(() => this.#run())
    this.#isScheduled = true
    this.#isWanted = true
  }

  #poll(): void {
    if (performance.now() < (this.#retryAt ?? 0)) return
    try {
      this.#due = this.#tables.due(Date.now(), leaptOver())
      if (this.#due.length > 0 || this.#retryAt !== undefined) this.#request()
    } catch {
      this.#retryAt = performance.now() + RETRY_MS
    }
  }

  #run(): void {
    this.#isScheduled = false
    if (this.#unsynced) return
    this.#isWanted = false
    // A tree goes at the end of its commit, so the batches after it wait for the next.
    const last = this.#queue.findIndex(({ batch }) => batch.changes.some((c) => c.do === 'remove'))
    const writes = this.#queue.splice(0, last === -1 ? Infinity : last + 1)
    this.#attempt(writes)
    if (this.#queue.length > 0) this.#request()
  }

  #attempt(writes: QueuedWrite[]): void {
    const fail = (cause: unknown) => {
      const isMalformed = !codeOf(cause)?.startsWith('store-')
      // Each goes alone, so that only the malformed one is refused.
      if (isMalformed && writes.length > 1) return writes.forEach((write) => this.#attempt([write]))
      const error = isMalformed ? invalidBatch(cause) : cause
      for (const write of writes) write.reject(error)
      this.#retryAt = performance.now() + RETRY_MS
    }
    try {
      const { calls, rows } = this.#commit(writes)
      const tell = () => calls.forEach((call) => callListener(call, this.#report))
      this.#retryAt = undefined
      const syncing = this.#tables.sync?.(writes.length >= BUSY_WRITERS)
      if (!syncing) return tell()
      const synced = syncing.finally(() => {
        this.#unsynced = undefined
        if (this.#isWanted) this.#request()
      })
      const tasks = new Set(rows.map(({ row }) => row.id))
      this.#unsynced = { tasks, told: synced.then(tell, fail) }
    } catch (cause) {
      fail(cause)
    }
  }

  /** Reads all that it needs before it writes. Gives the calls that tell of the commit. */
  #commit(batches: QueuedWrite[]): { calls: (() => void)[]; rows: Writes['rows'] } {
    const tables = this.#tables
    const tx = new Transaction(tables, Date.now())
    const applied = batches.map((write) => {
      const result = tx.apply(write.batch)
      return { write, result, ids: result.applied ? returnedBy(write.batch) : [] }
    })
    for (const { task, worker } of this.#departed.size > 0 ? tables.held() : []) {
      if (this.#departed.has(worker)) tx.reclaim(task, worker)
    }
    for (const id of this.#due.concat(applied.flatMap(({ ids }) => ids))) tx.fireTimer(id, hasCome)
    for (const worker of this.#takers(batches)) tx.handOut(worker, tables)
    const writes = tx.finish()

    const committed = (id: string): StoredTask[] => {
      const [row, content] = [tx.task(id), writes.created.get(id) ?? tables.content(id)]
      if (!row || !content) return []
      const body = writes.bodies.has(id) ? (writes.bodies.get(id) ?? null) : content.body
      return [toStoredTask(row, { spec: content.spec, body }, tx.task(row.root)?.paused ?? false)]
    }
    const calls: (() => void)[] = applied.map(({ write, result, ids }) => {
      const whole =
        ids.length > 0 ? { applied: true as const, tasks: ids.flatMap(committed) } : result
      return () => write.resolve(whole)
    })
    const claims = writes.begun.map(({ row, worker, wakes }) => {
      const [task] = wakes ? committed(row.id) : []
      const taker = this.#workers.get(worker)
      return () => (task && wakes ? taker?.onTurn({ task, wakes }) : taker?.onRejoin(row.id))
    })

    const emptied = isEmpty(writes) ? [] : tables.write(writes)
    this.#departed.clear()
    this.#due = []
    for (const { row } of writes.begun) if (row.slot) this.#noteServed(row.owner)
    if (writes.begun.length >= HAND_OUT_LIMIT) this.#request()
    const namespaces = [...new Set(emptied.concat(writes.records.map((one) => one.namespace)))]
    const commit = { tasks: [...writes.touched], namespaces, elsewhere: false }
    if (commit.tasks.length + namespaces.length > 0) {
      for (const listener of this.#listeners) calls.push(() => listener(commit))
    }
    for (const [task, worker] of writes.woken) {
      claims.push(() => this.#workers.get(worker)?.onWake(task))
    }
    return { calls: calls.concat(claims), rows: writes.rows }
  }

  /** A task runs where it was started if it can, and a run stays where it is. */
  #takers(batches: QueuedWrite[]): WorkerOffer[] {
    const takers = [...this.#workers.values()].filter(({ draining }) => !draining)
    if (takers.length < 2) return takers
    const causes = batches.filter(({ batch }) => batch.changes.some((change) => subjectOf(change)))
    const isWriter = ({ id }: WorkerOffer) =>
      Number(causes.some(({ writer }) => writer && id.startsWith(writer)))
    return takers.sort((one, other) => isWriter(other) - isWriter(one))
  }

  #noteServed(owner: string): void {
    if (this.#servedAt.size >= OWNERS) this.#servedAt.clear()
    this.#servedAt.set(owner, ++this.#served)
  }
}
