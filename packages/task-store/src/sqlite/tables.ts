import type { Tables } from '../committer.ts'
import { HAND_OUT_LIMIT, SlotCounts } from '../logic/choose.ts'
import { wakesAfter } from '../logic/draft.ts'
import { type TaskContent, type TaskRow, toStoredTask } from '../logic/row.ts'
import type { Writes } from '../logic/snapshot.ts'
import type { StoredEvent, StoredTask, StoredWake } from '../rows.ts'
import { UNFINISHED } from '../logic/status.ts'
import type { EventRange } from '../store.ts'
import type { SqliteConnection } from './connection.ts'
import type { DatabaseFile } from './file.ts'
import { json, readEvents, readQuestions, readWakes } from './reads.ts'
import { ROW, toRow } from './row.ts'
import { writeAll } from './write.ts'

/** `events` are those of the last commit that changed the task. */
type Cached = { row: TaskRow; content?: TaskContent; events?: StoredEvent[]; wakes?: StoredWake[] }

const CACHED_TASKS = 1000
const ACTIVE = "tasks t INDEXED BY tasks_active WHERE phase NOT IN ('idle', 'done')"
const BEHIND = `SELECT id FROM ${ACTIVE} AND lane = ? AND holds_lane = 0 AND phase = 'behind'
  ORDER BY id LIMIT ? OFFSET ?`

const isBehind = (row?: TaskRow) => Number(row?.phase === 'behind')
const isOpenRoot = (row?: TaskRow) => Number(row?.parent === null && row.outcome === null)

/** The tables of a file that this process alone writes, so that what it remembers of them holds. */
export class SqliteTables implements Tables {
  readonly #file: DatabaseFile
  readonly #db: SqliteConnection
  readonly #slots = new SlotCounts()
  readonly #heads = new Map<string, TaskRow>()
  /** The queues whose head must be read again. */
  readonly #stale: Set<string>
  /** The lanes that are in use, each with the task that holds it and how many are behind in it. */
  readonly #lanes = new Map<string, { holder?: string; behind: number }>()
  readonly #unfinishedRoots = new Map<string, number>()
  /** Tasks that are in use. One that has finished stays only until its end has been told of. */
  #cache = new Map<string, Cached>()
  #older = new Map<string, Cached>()
  #finished: string[] = []
  #finishedBefore: string[] = []

  constructor(file: DatabaseFile) {
    this.#file = file
    this.#db = file.db
    this.#stale = new Set(
      file.db.column('SELECT DISTINCT queue FROM tasks WHERE queue IS NOT NULL'),
    )
    const counted = `SELECT ${ROW} FROM ${ACTIVE} AND (slot OR holds_lane OR phase = 'behind')`
    for (const values of file.db.rows(counted)) this.#count(toRow(values), undefined)
  }

  /** Forgets the tasks that nobody has used since the last call. */
  age(): void {
    this.#older = this.#cache
    this.#cache = new Map()
    this.#unfinishedRoots.clear()
  }

  #load(id: string): Cached | undefined {
    let cached = this.#cache.get(id)
    if (cached) return cached
    cached = this.#older.get(id)
    if (!cached) {
      const [values] = this.#db.rows(`SELECT ${ROW} FROM tasks t WHERE id = ?`, id)
      cached = values && { row: toRow(values) }
    }
    if (cached) this.#remember(cached)
    return cached
  }

  #remember(cached: Cached): void {
    if (this.#cache.size >= CACHED_TASKS) this.age()
    this.#cache.set(cached.row.id, cached)
    if (cached.row.phase === 'done') this.#finished.push(cached.row.id)
  }

  /** Undefined unless the task is at hand. */
  cached(id: string): StoredTask | undefined {
    const { row, content } = this.#cache.get(id) ?? this.#older.get(id) ?? {}
    return row && content && toStoredTask(row, content, this.task(row.root)?.paused ?? false)
  }

  /** Watchers ask for the last commit's events right after it, so those come from memory. */
  events(id: string, range: EventRange): StoredEvent[] {
    const { after = 0, until, limit } = range
    const { row, events: last = [] } = this.#cache.get(id) ?? {}
    if (!row || after < row.seq - last.length) return readEvents(this.#db, id, range)
    return last.filter(({ seq }) => seq > after && seq <= (until ?? seq)).slice(0, limit)
  }

  task(id: string) {
    return this.#load(id)?.row
  }

  content(id: string) {
    const cached = this.#load(id)
    if (!cached || cached.content) return cached?.content
    const sql = 'SELECT spec, body FROM tasks JOIN specs ON task = id WHERE id = ?'
    const [texts] = this.#db.rows<[string, string]>(sql, id)
    return (cached.content = texts && { spec: json(texts[0]), body: json(texts[1]) })
  }

  wakes(task: string) {
    const cached = this.#load(task)
    return cached ? (cached.wakes ??= readWakes(this.#db, task)) : []
  }

  question(id: string) {
    return readQuestions(this.#db, { id })[0]
  }

  questionsOf(task: string) {
    return readQuestions(this.#db, { task })
  }

  hasKey(owner: string, key: string) {
    return this.#db.number('SELECT 1 FROM tasks WHERE owner = ? AND key = ?', owner, key) === 1
  }

  recordVersion(namespace: string, key: string) {
    const sql = 'SELECT version FROM records WHERE namespace = ? AND key = ?'
    return this.#db.number(sql, namespace, key)
  }

  unfinishedRoots(owner: string) {
    const sql = 'SELECT sum(n) FROM counts WHERE owner = ? AND status IN (?, ?, ?, ?)'
    const count = this.#unfinishedRoots.get(owner) ?? this.#db.number(sql, owner, ...UNFINISHED)
    this.#unfinishedRoots.set(owner, count)
    return count
  }

  tree(root: string) {
    const sql = `WITH RECURSIVE tree (id) AS (
      SELECT ? UNION ALL SELECT t.id FROM tasks t JOIN tree ON t.parent = tree.id) SELECT id FROM tree`
    return this.#db.column(sql, root)
  }

  *lane(name: string) {
    const { holder, behind = 0 } = this.#lanes.get(name) ?? {}
    if (holder !== undefined) yield holder
    for (let offset = 0, size = 2; offset < behind; offset += size, size *= 4) {
      yield* this.#db.column(BEHIND, name, size, offset)
    }
  }

  taken(by: 'worker' | 'owner' | 'pool', name: string) {
    return this.#slots.taken(by, name)
  }

  heads() {
    for (const queue of this.#stale) {
      const head = this.next(queue, '')
      if (head) this.#heads.set(queue, head)
      else this.#heads.delete(queue)
      this.#stale.delete(queue)
    }
    return this.#heads.values()
  }

  next(queue: string, after: string) {
    const sql = 'SELECT id FROM tasks WHERE queue = ? AND id > ? ORDER BY id LIMIT 1'
    const [id] = this.#db.column(sql, queue, after)
    return id === undefined ? undefined : this.task(id)
  }

  due(now: number, { from, to }: { from: number; to: number }) {
    const sql = `SELECT id FROM tasks WHERE due_at <= ? AND (due_at <= ? OR due_at >= ?)
      ORDER BY due_at LIMIT ?`
    return this.#db.column(sql, now, from, to, HAND_OUT_LIMIT)
  }

  held() {
    const sql = `SELECT id, worker FROM ${ACTIVE} AND worker IS NOT NULL
      UNION ALL SELECT id, pin FROM tasks WHERE pin IS NOT NULL AND parent IS NULL`
    return this.#db.rows<[string, string]>(sql).map(([task, worker]) => ({ task, worker }))
  }

  write(writes: Writes) {
    const emptied = this.#file.commit(() => writeAll(this.#db, writes))
    const forget = (id: string) => [this.#cache.delete(id), this.#older.delete(id)]
    // A parent that was in a turn when its child ended reads the child one commit later.
    this.#finishedBefore.forEach(forget)
    this.#finishedBefore = this.#finished.splice(0)
    for (const { row, was } of writes.rows) {
      const known = this.#cache.get(row.id) ?? this.#older.get(row.id)
      const before = writes.created.get(row.id) ?? known?.content
      const body = writes.bodies.has(row.id) ? writes.bodies.get(row.id) : before?.body
      this.#older.delete(row.id)
      const content = before && { spec: before.spec, body: body ?? null }
      const stored = was ? known?.wakes : []
      const wakes = stored && wakesAfter(writes, row.id, stored)
      this.#remember({ row, content, events: writes.events.get(row.id), wakes })
      this.#count(row, was)
    }
    for (const { tasks } of writes.removed) tasks.forEach(forget)
    return emptied
  }

  sync(inBackground: boolean) {
    return this.#file.sync(inBackground)
  }

  #count(row: TaskRow, was: TaskRow | undefined): void {
    this.#slots.update(row, was)
    const roots = this.#unfinishedRoots.get(row.owner)
    if (roots !== undefined)
      this.#unfinishedRoots.set(row.owner, roots + isOpenRoot(row) - isOpenRoot(was))
    if (row.lane !== null) {
      const lane = this.#lanes.get(row.lane) ?? { holder: undefined, behind: 0 }
      lane.behind += isBehind(row) - isBehind(was)
      if (row.holdsLane) lane.holder = row.id
      else if (lane.holder === row.id) lane.holder = undefined
      if (lane.holder !== undefined || lane.behind > 0) this.#lanes.set(row.lane, lane)
      else this.#lanes.delete(row.lane)
    }
    if (row.queue === was?.queue) return
    for (const queue of [row.queue, was?.queue]) if (queue) this.#stale.add(queue)
  }
}
