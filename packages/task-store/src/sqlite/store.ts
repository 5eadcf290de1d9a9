import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Batch, Change, WriteResult } from '../batch.ts'
import { callListener } from '../errors.ts'
import { handBack } from '../hand-back.ts'
import { returnedBy } from '../logic/plan.ts'
import type { StoredTask } from '../rows.ts'
import { LeaderLink } from './sharing/link.ts'
import { type Calls, type LeaderNotice, RECEIPTS, type WorkerState } from './sharing/protocol.ts'
import type { Commit, Store, Worker, WorkerOptions } from '../store.ts'
import { storeError } from './connection.ts'

/** The store as one process sees it, whichever process has the database open. */
export class SqliteStore implements Store {
  readonly dataRoot: string
  readonly task = this.#forward('task')
  readonly taskByKey = this.#forward('taskByKey')
  readonly tasks = this.#forward('tasks')
  readonly children = this.#forward('children')
  readonly childrenInContext = this.#forward('childrenInContext')
  readonly unfinished = this.#forward('unfinished')
  readonly events = this.#forward('events')
  readonly wakes = this.#forward('wakes')
  readonly questions = this.#forward('questions')
  readonly record = this.#forward('record')
  readonly records = this.#forward('records')
  readonly feed = this.#forward('feed')
  readonly backUp = this.#forward('backUp')
  readonly #link: LeaderLink
  readonly #report: (message: string) => void
  readonly #listeners = new Set<(commit: Commit) => void>()
  readonly #workers = new Map<string, { state: WorkerState; options: WorkerOptions }>()
  /** The turns that its workers hold, by task. */
  readonly #turns = new Map<string, { epoch: number; isRejoining: boolean }>()
  /** Deletes the receipts of batches that have had their answer. */
  readonly #spent: Change[] = []
  #lastName = 0

  /** Opens or creates the store under `dataRoot`. `report` gets what the operator should know. */
  static async open(dataRoot: string, report: (message: string) => void): Promise<SqliteStore> {
    const path = join(dataRoot, 'tasks.db')
    let store: SqliteStore | undefined
    try {
      mkdirSync(dataRoot, { recursive: true, mode: 0o700 })
      store = new SqliteStore(dataRoot, path, report)
      await store.#link.open()
      return store
    } catch (error) {
      if (store) await store.#link.close()
      throw storeError(path, error)
    }
  }

  private constructor(dataRoot: string, path: string, report: (message: string) => void) {
    this.dataRoot = dataRoot
    this.#report = report
    this.#link = new LeaderLink({
      path,
      report,
      workers: () => [...this.#workers.values()].map(({ state }) => state),
      onNotice: (notice) => this.#hear(notice),
    })
  }

  write(batch: Batch): Promise<WriteResult> {
    const written = this.#link.local?.write(batch) ?? this.#writeOnce(batch)
    for (const change of batch.changes) {
      if (change.do !== 'end-turn' && change.do !== 'rejoin' && change.do !== 'park') continue
      const turn = this.#turns.get(change.task)
      if (turn) turn.isRejoining = change.do === 'rejoin'
      if (!turn || change.do !== 'end-turn') continue
      written.then(
        ({ applied }) =>
          applied && this.#turns.get(change.task) === turn && this.#turns.delete(change.task),
        () => undefined,
      )
    }
    return written
  }

  onCommit(listener: (commit: Commit) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  async work(options: WorkerOptions): Promise<Worker> {
    const { slots, pinnedOnly } = options
    const id = this.#newName()
    const state: WorkerState = { id, slots, pinnedOnly, kinds: [], draining: false }
    this.#workers.set(id, { state, options })
    const change = (changes: Partial<WorkerState>) => {
      Object.assign(state, changes)
      this.#link.call('workers', [], true).catch(() => undefined)
    }
    change({})
    return {
      id,
      offer: (kinds) => change({ kinds }),
      drain: () => change({ draining: true }),
      close: async () => {
        this.#workers.delete(id)
        await this.#link.call('workers', []).catch(() => change({}))
      },
    }
  }

  /** Commits what is pending, and releases the file. Workers get `patienceMs` to close first. */
  async close(patienceMs = 0): Promise<void> {
    const deadline = performance.now() + patienceMs
    while (this.#workers.size > 0 && performance.now() < deadline) await sleep(5)
    this.#workers.clear()
    await this.#link.call('workers', []).catch(() => undefined)
    await this.#link.close()
  }

  #forward<Name extends keyof Calls>(name: Name): Calls[Name] {
    const forward = (...args: unknown[]): Promise<unknown> =>
      (this.#link.local?.[name] as typeof forward | undefined)?.(...args) ??
      this.#link.call(name, args)
    return forward as Calls[Name]
  }

  #newName(): string {
    return `${this.#link.processes.id}.${++this.#lastName}`
  }

  /** The leader may end after the commit and before its reply. The batch's receipt tells the next one. */
  async #writeOnce(batch: Batch): Promise<WriteResult> {
    const receipt = { namespace: RECEIPTS, key: this.#newName() }
    const spent = this.#spent.splice(0)
    const stamped: Batch = {
      if: [{ is: 'record', ...receipt, version: 0 }, ...(batch.if ?? [])],
      changes: [...batch.changes, ...spent, { do: 'put', ...receipt, value: null }],
    }
    const result = (await this.#link.call('write', [stamped])) as WriteResult
    const isRepeat =
      !result.applied && result.failed.is === 'record' && result.failed.namespace === RECEIPTS
    if (result.applied || isRepeat) this.#spent.push({ do: 'delete', ...receipt })
    else this.#spent.push(...spent)
    if (!isRepeat) return result
    const found = await Promise.all(
      returnedBy(batch).map((id) => this.#link.call('task', [id], true)),
    )
    const tasks = found.filter((task) => task !== undefined) as StoredTask[]
    return tasks.length > 0 ? { applied: true, tasks } : { applied: true }
  }

  #hear(notice: LeaderNotice): void {
    if (!('commit' in notice)) return callListener(() => this.#tellWorker(notice), this.#report)
    for (const listener of this.#listeners)
      callListener(() => listener(notice.commit), this.#report)
  }

  #tellWorker(notice: Exclude<LeaderNotice, { commit: Commit }>): void {
    const { options: worker, state } = this.#workers.get(notice.worker) ?? {}
    if (!worker) return
    if ('woken' in notice) return worker.onWake(notice.woken)
    if ('rejoined' in notice) return worker.onRejoin(notice.rejoined)
    const { id, epoch, turn: phase } = notice.turn.task
    const known = this.#turns.get(id)
    if (known?.epoch === epoch) {
      if (known.isRejoining && phase === 'running') worker.onRejoin(id)
      return worker.onWake(id)
    }
    if (state?.draining) return handBack(notice.turn, this)
    this.#turns.set(id, { epoch, isRejoining: false })
    worker.onTurn(notice.turn)
  }
}
