/** Runs the shared logic over a commit's batches, leaving out those whose rows another host has. */
import type { Batch, WriteResult } from '@dsh-errand/task-store'
import { invalidBatch, subjectOf, Transaction } from '@dsh-errand/task-store/provider'
import { type Row, UNPLACED } from '../database/rows.ts'
import { LockedError, NotLoaded } from './lookup.ts'
import { poolLimit, rootLimit } from './seats.ts'
import type { LockedTables } from './tables.ts'

export interface CommitStep {
  tasks: string[]
  records: [namespace: string, key: string][]
  /** A tree goes at the end of its commit, so later steps on it wait for the next. */
  removes?: boolean
  /** Set on a step that must wait for a later commit. */
  isDeferred?: boolean
  /** Absent from a step that was deferred. */
  outcome?: WriteResult | Error
  /** It may run more than once. */
  apply(tx: Transaction): WriteResult
}

/** A row of the commit, with the columns that only this provider has. */
export const rowOf = (tx: Transaction, id: string) => tx.task(id) as Row | undefined

/** Also asks for all that the batch will read, so that one round trip mostly does. */
export function stepOf(batch: Batch, tables: LockedTables): CommitStep {
  const created = batch.changes.flatMap((change) => (change.do === 'create' ? change.task : []))
  const isNew = new Set(created.map(({ id }) => id))
  const root = created.find(({ parent }) => parent === null)
  const tasks = created.flatMap((task) => [task.root, task.continues ?? task.root])
  const records: CommitStep['records'] = []
  let seatOfRoot: (() => number | undefined) | undefined

  for (const condition of batch.if ?? []) {
    if ('task' in condition) tasks.push(condition.task)
    else if (condition.is === 'record') records.push([condition.namespace, condition.key])
    else if (condition.is === 'key-free') tables.keys.want(condition.owner, condition.key)
    else if (condition.is === 'question-open') tables.askers.want(condition.question)
    else {
      const seat = tables.seats.wantOne(
        rootLimit(condition.owner),
        condition.count,
        condition.owner,
      )
      if (root?.owner === condition.owner) seatOfRoot = seat
    }
  }
  for (const change of batch.changes) {
    if ('namespace' in change) records.push([change.namespace, change.key])
    if (change.do === 'close') tables.askers.want(change.question)
    if (change.do === 'remove') tables.trees.want(change.root)
    tasks.push(...[subjectOf(change) ?? []].flat())
  }
  for (const { lane } of created) if (lane !== null) tables.lanes.want(lane)
  for (const [pool, size] of created.at(-1)?.pools ?? [])
    tables.seats.wantOne(poolLimit(pool), size)
  for (const id of tasks) if (!isNew.has(id)) tables.want(id)
  for (const record of records) tables.records.want(...record)

  function apply(tx: Transaction): WriteResult {
    for (const record of records) tables.recordVersion(...record)
    const result = tx.apply(batch)
    if (!result.applied) return result
    for (const { id } of created) Object.assign(rowOf(tx, id) ?? {}, UNPLACED)
    if (!root || !seatOfRoot) return result
    const seat = seatOfRoot()
    // There is room by the count, so other commits are about to take the last seats.
    if (seat === undefined) throw new LockedError()
    Object.assign(rowOf(tx, root.id) ?? {}, { seats: { [rootLimit(root.owner)]: seat } })
    return result
  }
  return { tasks, records, apply, removes: batch.changes.some((change) => change.do === 'remove') }
}

/** Something that the store itself does to a task, if that is unfinished. */
export function housekeepingStep(
  tables: LockedTables,
  id: string,
  act: (tx: Transaction, row: Row) => void,
): CommitStep {
  tables.want(id)
  function apply(tx: Transaction): WriteResult {
    const row = rowOf(tx, id)
    if (row?.outcome === null) act(tx, row)
    return { applied: true }
  }
  return { tasks: [id], records: [], apply }
}

/** Gives the commit after the steps. One that shares a tree or a record with a deferred one waits too. */
export async function decide(
  steps: CommitStep[],
  tables: LockedTables,
  now: number,
): Promise<Transaction> {
  /** Lanes are filled last. If that meets a lock, they are filled after each step, to find whose. */
  let fillsEarly = false
  for (;;) {
    const tx = new Transaction(tables, now)
    const waiting = new Set<string>()
    let current: CommitStep | undefined
    try {
      for (current of steps.filter(({ outcome }) => !(outcome instanceof Error))) {
        const { tasks, records } = current
        const names = [...tasks.map((id) => tables.rootOf(id)), ...records.map(String)]
        current.isDeferred ||= names.some((name) => waiting.has(name) || tables.isLockedOut(name))
        current.outcome = current.isDeferred ? undefined : current.apply(tx)
        if (current.isDeferred || current.removes) for (const name of names) waiting.add(name)
        if (fillsEarly) tx.ready()
      }
      current = undefined
      tx.ready()
      return tx
    } catch (error) {
      if (error instanceof NotLoaded) await tables.load()
      else if (current && error instanceof LockedError) current.isDeferred = true
      else if (current) current.outcome = invalidBatch(error)
      else if (fillsEarly) throw error
      else fillsEarly = true
    }
  }
}
