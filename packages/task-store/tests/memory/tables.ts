import { ErrandError } from '@dsh-errand/plugin-kit'
import type {
  StoredEvent,
  StoredFeedEntry,
  StoredQuestion,
  StoredRecord,
  StoredTask,
  StoredWake,
} from '../../src/index.ts'
import {
  foldForSearch,
  SlotCounts,
  type Tables,
  type TaskContent,
  type TaskRow,
  toStoredTask,
  type Writes,
} from '../../src/provider.ts'

const byId = (one: { id: string }, other: { id: string }) => (one.id < other.id ? -1 : 1)

/** A store's tables as plain maps: what a commit loads from, and writes to. It scans them freely. */
export class MemoryTables implements Tables {
  readonly rows = new Map<string, TaskRow>()
  readonly contents = new Map<string, TaskContent & { search: string }>()
  readonly logs = new Map<string, StoredEvent[]>()
  readonly pending = new Map<string, StoredWake[]>()
  readonly questions = new Map<string, StoredQuestion>()
  /** By namespace, then by key. */
  readonly records = new Map<string, Map<string, StoredRecord & { task: string | null }>>()
  feed: StoredFeedEntry[] = []
  readonly #slots = new SlotCounts()

  /** The rows that pass the test, oldest first. */
  select(test: (row: TaskRow) => boolean): TaskRow[] {
    const rows: TaskRow[] = []
    for (const row of this.rows.values()) if (test(row)) rows.push(row)
    return rows.sort(byId)
  }

  stored(id: string): StoredTask | undefined {
    const [row, content] = [this.rows.get(id), this.contents.get(id)]
    return row && content && toStoredTask(row, content, this.rows.get(row.root)?.paused ?? false)
  }

  task(id: string) {
    return this.rows.get(id)
  }

  content(id: string) {
    return this.contents.get(id)
  }

  wakes(task: string) {
    return this.pending.get(task) ?? []
  }

  question(id: string) {
    return this.questions.get(id)
  }

  questionsOf(task: string) {
    return [...this.questions.values()].filter((question) => question.task === task)
  }

  hasKey(owner: string, key: string) {
    return this.select((row) => row.owner === owner && row.key === key).length > 0
  }

  recordVersion(namespace: string, key: string) {
    return this.records.get(namespace)?.get(key)?.version ?? 0
  }

  unfinishedRoots(owner: string) {
    return this.select((row) => row.owner === owner && !row.parent && !row.outcome).length
  }

  tree(root: string) {
    return this.select((row) => row.root === root).map(({ id }) => id)
  }

  lane(name: string) {
    const holder = this.select((row) => row.lane === name && row.holdsLane)
    const behind = this.select((row) => row.lane === name && row.phase === 'behind')
    return [...holder, ...behind].map(({ id }) => id)
  }

  taken(by: 'worker' | 'owner' | 'pool', name: string) {
    return this.#slots.taken(by, name)
  }

  heads() {
    const youngestFirst = this.select((row) => row.queue !== null).reverse()
    return new Map(youngestFirst.map((row) => [row.queue, row])).values()
  }

  next(queue: string, after: string) {
    return this.select((row) => row.queue === queue && row.id > after)[0]
  }

  /** The tasks whose timer is set for this time or earlier. */
  due(now: number): string[] {
    return this.select(({ dueAt }) => dueAt !== null && dueAt <= now).map(({ id }) => id)
  }

  /** The tasks whose turn a worker holds, or that are pinned to one. */
  held(): { task: string; worker: string }[] {
    return this.select((row) => row.worker !== null || row.pin !== null).flatMap((row) =>
      [row.worker, row.pin].flatMap((worker) => (worker ? [{ task: row.id, worker }] : [])),
    )
  }

  /** Gives the namespaces that lost records with a removed tree. */
  write(writes: Writes): string[] {
    this.#checkUnique(writes)
    for (const { row, was } of writes.rows) {
      this.rows.set(row.id, row)
      this.#slots.update(row, was)
    }
    for (const [id, { spec, search }] of writes.created) {
      this.contents.set(id, { spec, body: null, search: foldForSearch(search) })
    }
    for (const [id, body] of writes.bodies) {
      const content = this.contents.get(id)
      if (content) content.body = body
    }
    for (const [id, events] of writes.events) {
      this.logs.set(id, (this.logs.get(id) ?? []).concat(events))
    }
    for (const [id, spent] of writes.spentWakes) {
      const left = this.wakes(id).filter((wake) => !spent.includes(wake.id))
      this.pending.set(id, left)
    }
    for (const [id, wakes] of writes.newWakes) this.pending.set(id, this.wakes(id).concat(wakes))
    for (const id of writes.closed) this.questions.delete(id)
    for (const question of writes.asked) this.questions.set(question.id, question)
    for (const { namespace, key, deletes, puts, value, task } of writes.records) {
      const records = this.records.get(namespace) ?? new Map()
      this.records.set(namespace, records)
      if (deletes) records.delete(key)
      const version = this.recordVersion(namespace, key) + puts
      if (puts > 0) records.set(key, { key, value, version, task })
    }
    for (const entry of writes.published) {
      this.feed.push({ position: (this.feed.at(-1)?.position ?? 0) + 1, at: writes.now, entry })
    }
    if (writes.trimmed > 0) this.feed = this.feed.filter((one) => one.position > writes.trimmed)
    return writes.removed.flatMap(({ tasks }) => tasks).flatMap((id) => this.#remove(id))
  }

  /** What a database's unique constraints would do. */
  #checkUnique({ created, asked, closed }: Writes): void {
    const tasks = [...created.values()]
    const isTaken =
      tasks.some(({ id, owner, key }) => {
        const isTwin = (one: (typeof tasks)[number]) =>
          one.id !== id && one.owner === owner && one.key === key
        return (
          this.rows.has(id) || (key !== null && (this.hasKey(owner, key) || tasks.some(isTwin)))
        )
      }) ||
      asked.some(
        ({ id }, at) =>
          (this.questions.has(id) && !closed.includes(id)) ||
          asked.findIndex((one) => one.id === id) < at,
      )
    if (isTaken) throw new ErrandError('invalid-batch', 'An id or a key is taken.')
  }

  #remove(id: string): string[] {
    for (const table of [this.rows, this.contents, this.logs, this.pending]) table.delete(id)
    return [...this.records].flatMap(([namespace, records]) => {
      const own = [...records.values()].filter(({ task }) => task === id)
      for (const { key } of own) records.delete(key)
      return own.length > 0 ? [namespace] : []
    })
  }
}
