import type { Json } from '@dsh-errand/plugin-kit'
import type { StoredQuestion, StoredWake } from '../rows.ts'
import type { TaskRow } from './row.ts'
import type { OpenQuestion, RecordWrite, Snapshot, Writes } from './snapshot.ts'

/** One text for two, which no other two share. */
export const pair = (one: string, other: string) => `${one.length} ${one} ${other}`

export function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

/** A task's pending wake-ups once the writes are made, oldest first. */
export function wakesAfter({ spentWakes, newWakes }: Writes, task: string, stored: StoredWake[]) {
  const spent = spentWakes.get(task)
  const gone = spent && new Set(spent)
  const left = gone ? stored.filter((wake) => !gone.has(wake.id)) : stored
  return left.concat(newWakes.get(task) ?? [])
}

/** The tables as a commit has left them so far: a snapshot, with the commit's changes over it. */
export class CommitDraft {
  readonly snapshot: Snapshot
  readonly now: number
  readonly writes: Writes
  /** Every task that the commit has looked at: its own copy, to change at will, and the stored row. */
  readonly rows = new Map<string, Writes['rows'][number]>()
  /** For each lane, the tasks that the commit has put in it. */
  readonly lanes = new Map<string, TaskRow[]>()
  /** Those of them that have changed since they were last filled. */
  readonly unfilled = new Set<string>()
  readonly keys = new Set<string>()
  /** How many more unfinished roots each owner has. */
  readonly unfinishedRoots = new Map<string, number>()
  readonly #records = new Map<string, RecordWrite>()

  constructor(snapshot: Snapshot, now: number) {
    this.snapshot = snapshot
    this.now = now
    this.writes = {
      now,
      rows: [],
      created: new Map(),
      bodies: new Map(),
      events: new Map(),
      newWakes: new Map(),
      spentWakes: new Map(),
      closed: [],
      asked: [],
      records: [],
      published: [],
      trimmed: 0,
      removed: [],
      begun: [],
      woken: new Map(),
      touched: new Set(),
    }
  }

  task(id: string): TaskRow | undefined {
    const known = this.rows.get(id)
    if (known) return known.row
    const was = this.snapshot.task(id)
    if (!was) return undefined
    const row = { ...was }
    this.rows.set(id, { row, was })
    return row
  }

  /** Undefined for a task that has finished or does not exist. */
  unfinished(id: string): TaskRow | undefined {
    const task = this.task(id)
    return task?.phase === 'done' ? undefined : task
  }

  rootOf(task: TaskRow): TaskRow {
    const root = this.task(task.root)
    if (!root) throw new Error(`The root ${task.root} of the task ${task.id} does not exist.`)
    return root
  }

  /** The ids of a root and of all its descendants. */
  tree(root: string): string[] {
    const { created } = this.writes
    const stored = created.has(root) ? [] : this.snapshot.tree(root)
    return [...stored, ...created.values().flatMap((task) => (task.root === root ? [task.id] : []))]
  }

  countUnfinished({ owner, parent }: TaskRow, step: 1 | -1): void {
    if (parent !== null) return
    this.unfinishedRoots.set(owner, (this.unfinishedRoots.get(owner) ?? 0) + step)
  }

  append(task: TaskRow, event: Json): void {
    addTo(this.writes.events, task.id, { seq: ++task.seq, at: this.now, event })
    this.writes.touched.add(task.id)
  }

  /** The pending wake-ups, oldest first. */
  wakes({ id }: TaskRow): StoredWake[] {
    const stored = this.rows.get(id)?.was?.lastWake ? this.snapshot.wakes(id) : []
    return wakesAfter(this.writes, id, stored)
  }

  /** Deletes the wake-ups that pass the test, and gives the others. */
  consume(task: TaskRow, isSpent: (wake: StoredWake) => boolean): StoredWake[] {
    const { newWakes, spentWakes } = this.writes
    const lastStored = this.rows.get(task.id)?.was?.lastWake ?? 0
    const pending = this.wakes(task)
    newWakes.delete(task.id)
    return pending.filter((wake) => {
      const stays = !isSpent(wake)
      if (stays && wake.id > lastStored) addTo(newWakes, task.id, wake)
      if (!stays && wake.id <= lastStored) addTo(spentWakes, task.id, wake.id)
      return stays
    })
  }

  question(id: string): OpenQuestion | undefined {
    const { asked, closed } = this.writes
    const own = asked.find((question) => question.id === id)
    return own ?? (closed.includes(id) ? undefined : this.snapshot.question(id))
  }

  ask(question: StoredQuestion): void {
    this.writes.asked.push(question)
    this.#countQuestion(question, 1)
  }

  close(id: string): void {
    const question = this.question(id)
    if (!question) return
    const { asked, closed } = this.writes
    const own = asked.findIndex((one) => one.id === id)
    if (own === -1) closed.push(id)
    else asked.splice(own, 1)
    this.#countQuestion(question, -1)
  }

  closeQuestionsOf(task: TaskRow): void {
    if (task.callerQuestions + task.operatorQuestions === 0) return
    const own = this.writes.asked.filter((question) => question.task === task.id)
    for (const { id } of [...own, ...this.snapshot.questionsOf(task.id)]) this.close(id)
  }

  #countQuestion({ task, root, audience }: OpenQuestion, step: 1 | -1): void {
    for (const id of task === root ? [task] : [task, root]) {
      const row = this.task(id)
      if (row) row[`${audience}Questions`] += step
    }
  }

  recordVersion(namespace: string, key: string): number {
    const own = this.#records.get(pair(namespace, key))
    return (own?.deletes ? 0 : this.snapshot.recordVersion(namespace, key)) + (own?.puts ?? 0)
  }

  /** What the commit does to a record, for the caller to add to. */
  record(namespace: string, key: string): RecordWrite {
    const known = this.#records.get(pair(namespace, key))
    if (known) return known
    const write = { namespace, key, deletes: false, puts: 0, value: null, task: null }
    this.#records.set(pair(namespace, key), write)
    this.writes.records.push(write)
    return write
  }
}
