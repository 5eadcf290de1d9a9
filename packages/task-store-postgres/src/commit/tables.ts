/**
 * What a commit reads, and its locks: the root of each tree that it touches, and each record. It
 * skips what is locked, so no host can hold another up, and no two can deadlock. Only a unique index
 * makes it wait, for at most the session's `lock_timeout`.
 */
import type { StoredWake } from '@dsh-errand/task-store'
import type { OpenQuestion, Snapshot } from '@dsh-errand/task-store/provider'
import {
  fromStored,
  ROW,
  type Row,
  type StoredRow,
  toWake,
  type WakeRow,
} from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { LockedError, BatchedLookup, NotLoaded } from './lookup.ts'
import { rootLimit, Seats } from './seats.ts'

const ROOTS = 'array(SELECT root FROM errand.task_rows WHERE id = ANY ($1::text[]))'

const LOCK = `SELECT id FROM errand.task_rows WHERE id = ANY (${ROOTS})
  ORDER BY id FOR NO KEY UPDATE SKIP LOCKED`

/** A statement of its own, so that it sees all that was committed before the locks were taken. */
const LOAD = `SELECT ${ROW},
    CASE WHEN last_wake > 0 THEN
      (SELECT json_agg(w ORDER BY id) FROM errand.wakes w WHERE task = t.id) END AS wakes,
    CASE WHEN caller_questions + operator_questions > 0 THEN (SELECT json_agg(q) FROM
      (SELECT id, task, root, audience FROM errand.questions WHERE task = t.id) q) END AS questions,
    holds_lane AND EXISTS (SELECT FROM errand.task_rows
      WHERE md5(lane) = md5(t.lane) AND phase = 'behind') AS "isFollowed"
  FROM errand.task_rows t WHERE id = ANY ($1 || ${ROOTS})`

type LoadedRow = StoredRow & {
  wakes: WakeRow[] | null
  questions: OpenQuestion[] | null
  isFollowed: boolean
}

type Loaded = { row: Row; wakes: StoredWake[]; questions: OpenQuestion[] }

const RECORD = 'errand.records WHERE namespace = a AND left(key, 500) = left(b, 500) AND key = b'
const LOCKED_RECORD = -1
const LANE_PAGE = 2

export class LockedTables implements Snapshot {
  readonly seats = new Seats()
  readonly keys = new BatchedLookup<boolean>(
    'EXISTS (SELECT FROM errand.task_rows WHERE owner = a AND md5(key) = md5(b) AND key = b)',
  )
  readonly records = new BatchedLookup<number>(
    `coalesce((SELECT version FROM ${RECORD} FOR UPDATE SKIP LOCKED),
       (SELECT ${LOCKED_RECORD} FROM ${RECORD}), 0)`,
  )
  /** The task that asked each question. */
  readonly askers = new BatchedLookup<string | null>(
    'SELECT task FROM errand.questions WHERE id = a',
  )
  /** A lane's holder, and a page of those behind it after the id `b`. */
  readonly lanes = new BatchedLookup<string[]>(
    `array(SELECT id FROM errand.task_rows WHERE md5(lane) = md5(a) AND holds_lane AND b = '') ||
     array(SELECT id FROM errand.task_rows WHERE md5(lane) = md5(a) AND phase = 'behind' AND id > b
       ORDER BY id LIMIT ${LANE_PAGE})`,
  )
  readonly trees = new BatchedLookup<string[]>(
    'array(SELECT id FROM errand.task_rows WHERE root = a)',
  )
  readonly #db: DatabaseSession
  readonly #tasks = new Map<string, Loaded | undefined>()
  readonly #wanted = new Set<string>()
  readonly #lockedOut = new Set<string>()

  constructor(db: DatabaseSession) {
    this.#db = db
  }

  want(id: string): void {
    if (!this.#tasks.has(id)) this.#wanted.add(id)
  }

  /** Loads all that is wanted, in one round trip. */
  async load(): Promise<void> {
    const lookups = [this.seats, this.keys, this.records, this.askers, this.lanes, this.trees]
    await Promise.all([this.#loadTasks(), ...lookups.map((lookup) => lookup.load(this.#db))])
  }

  async #loadTasks(): Promise<void> {
    const ids = [...this.#wanted]
    if (ids.length === 0) return
    this.#wanted.clear()
    const [locked, found] = await Promise.all([
      this.#db.all<{ id: string }>(LOCK, ids),
      this.#db.ask<LoadedRow>(LOAD, ids),
    ])
    const own = new Set(locked.map(({ id }) => id))
    for (const { wakes, questions, isFollowed, ...stored } of found) {
      if (this.#tasks.has(stored.id)) continue
      const row = fromStored(stored)
      if (!own.has(row.root)) this.#lockedOut.add(row.root)
      this.#tasks.set(row.id, { row, wakes: wakes?.map(toWake) ?? [], questions: questions ?? [] })
      // Whoever lines up in a lane locks its holder's tree, so only now is that line certain.
      if (row.holdsLane) this.lanes.set(row.lane ?? '', isFollowed ? undefined : [row.id])
    }
    for (const id of ids) if (!this.#tasks.has(id)) this.#tasks.set(id, undefined)
  }

  /** The root of a task that has been loaded, and otherwise the id itself. */
  rootOf(id: string): string {
    return this.#tasks.get(id)?.row.root ?? id
  }

  /** Whether another commit has the tree of a task that has been loaded. */
  isLockedOut(id: string): boolean {
    return this.#lockedOut.has(this.rootOf(id))
  }

  /** The rows that this commit has locked, as they were before it. */
  rows(): Row[] {
    const loaded = [...this.#tasks.values()].flatMap((task) => task?.row ?? [])
    return loaded.filter(({ root }) => !this.#lockedOut.has(root))
  }

  #loaded(id: string): Loaded | undefined {
    if (this.isLockedOut(id)) throw new LockedError()
    if (this.#tasks.has(id)) return this.#tasks.get(id)
    // The rest of a tree or a lane is likely to be asked for next.
    for (const one of [id, ...this.trees.values(), ...this.lanes.values()].flat()) this.want(one)
    throw new NotLoaded()
  }

  task(id: string): Row | undefined {
    return this.#loaded(id)?.row
  }

  wakes(task: string): StoredWake[] {
    return this.#loaded(task)?.wakes ?? []
  }

  questionsOf(task: string): OpenQuestion[] {
    return this.#loaded(task)?.questions ?? []
  }

  question(id: string): OpenQuestion | undefined {
    const asker = this.askers.get(id)
    return asker === null ? undefined : this.questionsOf(asker).find((one) => one.id === id)
  }

  /** Two commits that both find a key free meet at its unique index. */
  hasKey(owner: string, key: string): boolean {
    return this.keys.get(owner, key)
  }

  recordVersion(namespace: string, key: string): number {
    const version = this.records.get(namespace, key)
    if (version === LOCKED_RECORD) throw new LockedError()
    return version
  }

  unfinishedRoots(owner: string): number {
    return this.seats.held(rootLimit(owner))
  }

  tree(root: string): string[] {
    return this.trees.get(root)
  }

  /** Two commits that both find a lane free meet at its exclusion constraint. */
  *lane(name: string): Iterable<string> {
    if (this.lanes.peek(name) === undefined) {
      for (const { lane } of this.rows()) if (lane !== null) this.lanes.want(lane)
    }
    let page = this.lanes.get(name)
    for (;;) {
      yield* page
      if (page.length < LANE_PAGE) return
      page = this.lanes.get(name, page.at(-1))
    }
  }
}
