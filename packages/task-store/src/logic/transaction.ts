import type { Batch, WriteResult } from '../batch.ts'
import type { Wake } from '../rows.ts'
import { fromStatus } from './status.ts'
import { apply, holds } from './changes.ts'
import { choose, SlotCounts, type WorkerOffer } from './choose.ts'
import { addTo, CommitDraft } from './draft.ts'
import { oldestFirst, statusOf, type TaskRow } from './row.ts'
import type { Queues, Snapshot, Writes } from './snapshot.ts'
import * as turns from './turns.ts'

function differs(row: TaskRow, was: TaskRow): boolean {
  for (const name in row) if (row[name as keyof TaskRow] !== was[name as keyof TaskRow]) return true
  return false
}

/**
 * The meaning of one commit, with no I/O and no clock. Apply batches, recoveries and timers, then
 * hand out turns, then write what `finish` gives. After a method has thrown, start a new one.
 *
 * @example
 * const tx = new Transaction(tables, Date.now())
 * const results = batches.map((batch) => tx.apply(batch))
 * tx.handOut(worker, tables)
 * tables.write(tx.finish())
 */
export class Transaction {
  readonly #draft: CommitDraft

  constructor(snapshot: Snapshot, now: number) {
    this.#draft = new CommitDraft(snapshot, now)
  }

  /** The task as the commit has it so far. */
  task(id: string): Readonly<TaskRow> | undefined {
    return this.#draft.task(id)
  }

  /** The provider adds the result's `tasks`, which `returnedBy` names. */
  apply(batch: Batch): WriteResult {
    const failed = batch.if?.find((condition) => !holds(this.#draft, condition))
    if (failed) return { applied: false, failed }
    for (const change of batch.changes) apply(this.#draft, change)
    return { applied: true }
  }

  wake(id: string, reason: Wake): void {
    const task = this.#draft.unfinished(id)
    if (task) turns.wake(this.#draft, task, reason)
  }

  /** Wakes the task if its timer has come. */
  fireTimer(id: string, hasCome = (time: number) => time <= this.#draft.now): void {
    const task = this.#draft.task(id)
    if (!task || task.dueAt === null || !hasCome(task.dueAt)) return
    task.dueAt = null
    this.wake(id, { type: 'timer' })
  }

  /** Takes a task from a worker that is gone: its turn wakes as recovered, and its pin goes. */
  reclaim(id: string, worker: string): void {
    const task = this.#draft.unfinished(id)
    if (task?.worker === worker) turns.recover(this.#draft, task)
    if (task?.pin !== worker || task.parent !== null) return
    task.pin = null
    turns.requeueTree(this.#draft, task)
  }

  /** Works out afresh what a woken task waits for, as after a migration. */
  requeue(id: string): void {
    const task = this.#draft.unfinished(id)
    if (task) turns.requeue(this.#draft, task)
  }

  /** The `ready` tasks among those that the commit has looked at, oldest first. */
  ready(): Readonly<TaskRow>[] {
    turns.fillLanes(this.#draft)
    const ready: TaskRow[] = []
    for (const { row } of this.#draft.rows.values()) if (row.phase === 'ready') ready.push(row)
    return ready.sort(oldestFirst)
  }

  /** Gives a worker the turn that `choose` picked. False if the task is no longer ready. */
  begin(id: string, worker: string, slot: boolean): boolean {
    const task = this.#draft.task(id)
    if (task?.phase !== 'ready') return false
    turns.begin(this.#draft, task, worker, slot)
    return true
  }

  /** Gives a worker all the turns that it may take, from the stored queues and this commit's. */
  handOut(worker: WorkerOffer, queues: Queues): void {
    const { rows } = this.#draft
    // Youngest first, and without the rows that the stored queues have.
    const arrivals = new Map<string, TaskRow[]>()
    for (const task of this.ready().reverse()) {
      if (task.queue !== rows.get(task.id)?.was?.queue) addTo(arrivals, task.queue ?? '', task)
    }
    const stored = new Map<string, TaskRow | undefined>()
    for (const head of queues.heads()) stored.set(head.queue ?? '', head)
    const taken = new Set<string>()
    const hasLeft = ({ id, queue }: TaskRow) =>
      taken.has(id) || (rows.has(id) && rows.get(id)?.row.queue !== queue)
    const headOf = (queue: string) => {
      let old = stored.get(queue)
      while (old && hasLeft(old)) stored.set(queue, (old = queues.next(queue, old.id)))
      const own = arrivals.get(queue)
      const arrival = own?.at(-1)
      return arrival && (!old || arrival.id < old.id) ? own?.pop() : old
    }
    const next = ({ id, queue }: TaskRow) => {
      taken.add(id)
      return headOf(queue ?? '')
    }

    const heads: TaskRow[] = []
    for (const queue of new Set([...stored.keys(), ...arrivals.keys()])) {
      const head = headOf(queue)
      const keptFor = head && (head.worker ?? head.pin)
      if (head && (keptFor === null ? !worker.pinnedOnly : keptFor === worker.id)) heads.push(head)
    }
    if (heads.length === 0) return
    const counts = new SlotCounts(queues)
    for (const { row, was } of rows.values()) counts.update(row, was)
    for (const { task, slot } of choose(heads, next, worker, counts)) {
      this.begin(task.id, worker.id, slot)
    }
  }

  /**
   * Statuses are brought up to date here, once. So a task that is created and claimed in one commit
   * is never seen as queued, and a `state` event follows the events that led to it.
   */
  finish(): Writes {
    const draft = this.#draft
    turns.fillLanes(draft)
    for (const change of draft.rows.values()) {
      const { row, was } = change
      const status = statusOf(row)
      if (status !== row.status || row.seq === 0) {
        row.status = status
        row.changedAt = draft.now
        draft.append(row, { type: 'state', ...fromStatus(status) })
      }
      if (!was || draft.writes.touched.has(row.id) || differs(row, was)) {
        draft.writes.rows.push(change)
      }
    }
    return draft.writes
  }
}
