import type { Socket } from 'node:net'
import { join } from 'node:path'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@dsh-errand/plugin-kit'
import { Committer } from '../../committer.ts'
import { storeError } from '../connection.ts'
import { Eraser } from '../eraser.ts'
import { DatabaseFile } from '../file.ts'
import { listTasks } from '../listing.ts'
import * as reads from '../reads.ts'
import { catchUp } from '../search-index.ts'
import { SqliteTables } from '../tables.ts'
import type { Worker } from '../../store.ts'
import type { Processes } from './processes.ts'
import {
  ANYTHING,
  type Calls,
  type LeaderNotice,
  onMessage,
  RECEIPTS,
  type CallRequest,
  toLine,
  type WorkerState,
} from './protocol.ts'

const UPKEEP_MS = 1000
/** A process names its workers each second. After this long without that, it may be frozen. */
const SILENCE_MS = 3000
/** The time for the search index: in upkeep after commits, in upkeep after none, and in a search. */
const INDEXING_MS = { busy: 5, idle: 50, searched: 100 }

export interface LeaderOptions {
  path: string
  processes: Processes
  report: (message: string) => void
  /** Another process has a worker for any tree, and so is likely to stay. */
  onHost: () => void
  /** One of the files has been deleted or replaced. */
  onDisplaced: () => void
}

/** Worker ids and receipts begin with the id of their process. */
const processOf = (name: string) => name.split('.')[0] ?? ''

/** The process that has the database open. It serves itself and the others alike. */
export class DatabaseLeader {
  readonly #options: LeaderOptions
  readonly #file: DatabaseFile
  readonly #tables: SqliteTables
  readonly #committer: Committer
  readonly #eraser: Eraser
  readonly #workers = new Map<string, Worker>()
  readonly #watched = new Set<string>()
  readonly #sockets = new Set<Socket>()
  readonly #upkeepTimer: NodeJS.Timeout
  #backups: Promise<unknown> = Promise.resolve()
  #erasing: Promise<void> | undefined
  #isBusy = false
  #isClosed = false

  constructor(options: LeaderOptions) {
    const { path, processes, report } = options
    this.#options = options
    this.#file = new DatabaseFile(path, processes.id, report)
    try {
      this.#tables = new SqliteTables(this.#file)
      this.#eraser = new Eraser(this.#file, (error) =>
        report(`The bytes of a deleted task may still be in ${path}: ${messageOf(error)}`),
      )
    } catch (error) {
      this.#file.close()
      throw error
    }
    this.#committer = new Committer(this.#tables, report)
    this.#committer.onCommit(() => (this.#isBusy = true))
    this.#upkeepTimer = setInterval(() => this.#doUpkeep(), UPKEEP_MS)
  }

  /** Recovers the turns of the processes that have ended, all in one commit, and watches the rest. */
  async recover(): Promise<void> {
    const receipts = reads.readRecords(this.#file.db, RECEIPTS, {}).map(({ key }) => key)
    const names = [...this.#tables.held().map(({ worker }) => worker), ...receipts]
    await this.#watch([...new Set(names.map(processOf))])
    await this.#options.processes.sweep()
  }

  /** What it does for one process. */
  callsFor(process: string, notify: (notice: LeaderNotice) => void): Calls {
    const { db } = this.#file
    const read =
      <Args extends unknown[], Result>(query: (...args: Args) => Result, scope?: 'one task') =>
      async (...args: Args) => {
        const task = scope && String(args[0])
        while (this.#committer.syncing(task)) await this.#committer.syncing(task)
        if (this.#file.damage) throw this.#file.damage
        return query(...args)
      }
    const tellTurns = read(() => this.#tellTurns(process, notify))
    let isFirst = true
    return {
      write: (batch) => {
        if (!batch.changes.some((change) => change.do === 'remove'))
          return this.#committer.write(batch, process)
        this.#eraser.prepare()
        return this.#committer.write(batch, process).finally(() => this.#erase())
      },
      task: read((id) => this.#tables.cached(id) ?? reads.byId(db, id)[0], 'one task'),
      taskByKey: read((owner, key) => reads.byKey(db, owner, key)[0]),
      tasks: read((query) => {
        if (query.search) this.#index(INDEXING_MS.searched)
        return listTasks(db, query)
      }),
      children: read((parent, query) => reads.readChildren(db, parent, query ?? {})),
      childrenInContext: read(({ owner, context, after, limit }) =>
        reads.byContext(db, owner, context, after ?? '', limit),
      ),
      unfinished: read((task) => reads.unfinishedUnder(db, task)),
      events: read((task, range) => this.#tables.events(task, range ?? {}), 'one task'),
      wakes: read((task) => [...this.#tables.wakes(task)], 'one task'),
      questions: read((query) => reads.readQuestions(db, query ?? {})),
      record: read((namespace, key) => reads.readRecords(db, namespace, {}, key)[0]),
      records: read((namespace, query) => reads.readRecords(db, namespace, query ?? {})),
      feed: read((query) => reads.readFeed(db, query)),
      backUp: async (folder) => {
        const copy = this.#backups.then(() => this.#file.copyTo(join(folder, 'tasks.db')))
        this.#backups = copy.catch(() => undefined)
        await copy
      },
      workers: async (all) => {
        if (isFirst) tellTurns().catch(() => undefined)
        for (const state of all) this.#enlist(state, notify)
        const gone = this.#workersOf(process, isFirst).filter(
          (id) => !all.some((one) => one.id === id),
        )
        isFirst = false
        // Even if none is gone this commits, so its reply follows those to all earlier batches.
        await this.#dismiss(gone)
      },
    }
  }

  onCommit(listener: Parameters<Committer['onCommit']>[0]): () => void {
    return this.#committer.onCommit(listener)
  }

  /** Serves another process. One that is frozen keeps its turns, but gets no more, and no news. */
  serve(process: string, socket: Socket): void {
    const send = (message: unknown) => socket.write(toLine(message))
    const calls = this.callsFor(process, send)
    const stopTelling = this.onCommit((commit) => socket.writableNeedDrain || send({ commit }))
    socket.on('drain', () => send({ commit: ANYTHING }))
    const drain = () => {
      for (const [id, worker] of this.#workers) if (processOf(id) === process) worker.drain()
    }
    const silence = setTimeout(drain, SILENCE_MS)
    onMessage(socket, ({ id, method, args }: CallRequest) => {
      const call = calls[method] as (...args: unknown[]) => Promise<unknown>
      call(...args)
        .then((result) => send({ id, result }))
        .catch((error: unknown) => {
          const { code, message, retryable } = storeError(this.#file.path, error)
          send({ id, error: { code, message, retryable } })
        })
      if (method !== 'workers') return
      silence.refresh()
      if ((args[0] as WorkerState[]).some(({ pinnedOnly }) => !pinnedOnly)) this.#options.onHost()
    })
    this.#keep(socket, () => {
      stopTelling()
      clearTimeout(silence)
      drain()
    })
    send({ accepted: true })
    this.#watch([process]).catch(() => undefined)
  }

  /** Commits what is pending and lets go of the file. The others ask again for what they lack. */
  async close(): Promise<void> {
    this.#isClosed = true
    clearInterval(this.#upkeepTimer)
    for (const socket of this.#sockets) socket.destroy()
    await Promise.all([this.#committer.close(), this.#backups])
    if (!this.#file.damage) this.#eraser.close()
    this.#file.close()
  }

  #keep(socket: Socket, onClose: () => void): void {
    this.#sockets.add(socket.on('close', () => [this.#sockets.delete(socket), onClose()]))
  }

  #enlist(
    { id, kinds, draining, ...limits }: WorkerState,
    notify: (notice: LeaderNotice) => void,
  ): void {
    const worker = this.#committer.work(
      {
        ...limits,
        onTurn: (turn) => notify({ worker: id, turn }),
        onWake: (woken) => notify({ worker: id, woken }),
        onRejoin: (rejoined) => notify({ worker: id, rejoined }),
      },
      id,
    )
    worker.offer(kinds)
    if (draining) worker.drain()
    this.#workers.set(id, worker)
  }

  /** A leader may have ended between a commit and telling of it. */
  #tellTurns(process: string, notify: (notice: LeaderNotice) => void): void {
    for (const { task: id, worker } of this.#tables.held()) {
      if (processOf(worker) !== process || this.#tables.task(id)?.worker !== worker) continue
      const [task] = reads.byId(this.#file.db, id)
      if (task) notify({ worker, turn: { task, wakes: this.#tables.wakes(id) } })
    }
  }

  #workersOf(process: string, withStored: boolean): string[] {
    const stored = withStored ? this.#tables.held().map(({ worker }) => worker) : []
    return [...this.#workers.keys(), ...stored].filter((id) => processOf(id) === process)
  }

  #dismiss(workers: string[]): Promise<void> {
    for (const id of workers) this.#workers.delete(id)
    return this.#committer.dismiss(workers)
  }

  /** Keeps a connection to each, which closes when it ends. */
  async #watch(ids: string[]): Promise<void> {
    const { processes } = this.#options
    const fresh = ids.filter((id) => id !== processes.id && !this.#watched.has(id))
    const again = (id: string) => {
      this.#watched.delete(id)
      if (!this.#isClosed) this.#watch([id]).catch(() => undefined)
    }
    const gone: string[] = []
    for (const id of fresh) {
      this.#watched.add(id)
      const socket = await processes.connect(id).catch(() => sleep(UPKEEP_MS, 'unknown' as const))
      if (socket === 'unknown') again(id)
      else if (socket) this.#keep(socket.resume(), () => again(id))
      else gone.push(id)
    }
    if (this.#isClosed || gone.length === 0) return
    for (const id of gone) this.#watched.delete(id)
    await this.#dismiss(gone.flatMap((id) => this.#workersOf(id, true)))
    const changes = gone
      .flatMap((id) => reads.readRecords(this.#file.db, RECEIPTS, { prefix: `${id}.` }))
      .map(({ key }) => ({ do: 'delete' as const, namespace: RECEIPTS, key }))
    await this.#committer.write({ changes })
  }

  /** Removals in one turn of the event loop share one erasing. */
  #erase(): Promise<void> {
    return (this.#erasing ??= nextTurn().then(() => {
      this.#erasing = undefined
      if (!this.#isClosed) this.#eraser.erase()
    }))
  }

  #index(ms: number): void {
    try {
      this.#file.writing(() => catchUp(this.#file.db, ms))
    } catch {
      // The file has reported it, and a search reads what the index lacks.
    }
  }

  #doUpkeep(): void {
    if (this.#file.damage) return
    if (!this.#file.isInPlace) return this.#options.onDisplaced()
    this.#tables.age()
    this.#eraser.proceed()
    this.#index(this.#isBusy ? INDEXING_MS.busy : INDEXING_MS.idle)
    this.#isBusy = false
  }
}
