/** Reads a schedule's state from the store, and commits it together with the tasks that it starts. */
import { isDeepStrictEqual } from 'node:util'
import { scheduleOwner } from '@dsh-errand/owners'
import { codeOf, ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import type { Alongside, Tasks } from '@dsh-errand/tasks'
import type { SchedulePlan } from '../definition.ts'
import { toIso } from '../time/instant.ts'
import { groupOf, toRequest, UNDELIVERED, type FiringVariables } from './action.ts'
import { ScheduleMachine, type ScheduleRules } from './machine.ts'
import { DRIFT_MS } from './set-back.ts'
import {
  type StoredEntry,
  DELIVERIES,
  entryKey,
  HISTORY,
  NOTICES,
  PAYLOADS,
  RESUMPTIONS,
  type ScheduleState,
  STATES,
  SUBJECTS,
  SUCCESSES,
} from './state.ts'

/** A schedule that can run. `since` is when its definition was last saved, or first seen. */
export interface RunnableSchedule {
  id: string
  plan: SchedulePlan
  since: number
}

export interface SchedulerDeps {
  store: Store
  tasks: Tasks
  /** How many entries of each schedule's history to keep. */
  keep: number
  now: () => number
  /** Whether a firing should wait for an executor that is missing. */
  mayReturn(kind: string): boolean
  report(message: string): void
}

export const deliveryKey = (delivery: string) => `delivery ${delivery}`

/** The topics of questions whether to repeat what a restart cut short: a turn, or a message. */
const INTERRUPTIONS = new Set(['recovery', 'resend'])

/** Why a task is stalled, if its only questions are about a restart or a host that is not running. */
async function stallReasonOf(
  tasks: Tasks,
  { task: root, replaced }: ScheduleState['open'][number],
) {
  const topics = (await tasks.questions({ root })).map(({ topic }) => topic)
  const isAway = topics.includes('host')
  if (topics.length === 0 || !topics.every((one) => one === 'host' || INTERRUPTIONS.has(one)))
    return undefined
  // A task that is being cancelled is never idle, and may wait for its host to save its work.
  if (!(isAway && replaced) && !(await tasks.idle(root))) return undefined
  return isAway ? 'away' : 'interrupted'
}

export const storedState = async (store: Store, id: string) => (await STATES.get(store, id))?.value

async function rulesOf({ id, plan }: RunnableSchedule): Promise<ScheduleRules> {
  const group = await groupOf(plan)
  if (!group) return plan
  const groupAt = (slot: number) => {
    try {
      return group({ ...UNDELIVERED, schedule: id, slot: toIso(slot) })
    } catch {
      // A run by hand has no delivery for the expression to read. It overlaps with others like it.
      return undefined
    }
  }
  return { ...plan, groupAt }
}

type StateRecord = { value: ScheduleState; version: number } | undefined

/** One reading of a schedule's state. A commit is refused with `conflict` if that is out of date. */
export class ScheduleTransaction {
  readonly machine: ScheduleMachine
  /** More records for the same batch. */
  readonly also: RecordChange[] = []
  readonly #deps: SchedulerDeps
  readonly #schedule: RunnableSchedule
  readonly #rules: ScheduleRules
  readonly #read: StateRecord

  static async open(deps: SchedulerDeps, schedule: RunnableSchedule): Promise<ScheduleTransaction> {
    const record = await STATES.get(deps.store, schedule.id)
    return new ScheduleTransaction(deps, schedule, await rulesOf(schedule), record)
  }

  private constructor(
    deps: SchedulerDeps,
    schedule: RunnableSchedule,
    rules: ScheduleRules,
    read: StateRecord,
  ) {
    this.#deps = deps
    this.#schedule = schedule
    this.#rules = rules
    this.#read = read
    this.machine = new ScheduleMachine(schedule.id, rules, read?.value, schedule.since, deps.now())
  }

  /** Looks up how the open firings stand, so that overlap is judged by what has really ended. */
  async settle(): Promise<void> {
    const { tasks } = this.#deps
    for (const open of this.machine.state.open) {
      const { task: id, slot } = open
      const task = await tasks.get(id)
      const asks = task?.state === 'input-required'
      delete open.interrupted
      delete open.away
      const stallReason = asks ? await stallReasonOf(tasks, open) : undefined
      if (stallReason) open[stallReason] = true
      if (asks && !open.interrupted && !(open.away && open.replaced))
        this.machine.waiting.set(open.group, id)
      if (!asks && task?.state !== 'queued' && task?.state !== 'working')
        this.machine.settled(id, task)
      if (task?.state !== 'completed') continue
      const value = { slot: toIso(slot), time: toIso(task.createdAt), output: task.output }
      this.also.push(SUCCESSES.put(this.#schedule.id, value))
    }
  }

  /** Takes the slots that are due, but for those that have run before the clock was set back. */
  async advance(): Promise<void> {
    const { since } = this.#schedule
    for (const slot of this.machine.slotsToTake(since)) {
      if ((await this.#lookUp(slot)).hasRun) this.machine.ran.add(slot)
    }
    this.machine.advance(since)
  }

  async commit(): Promise<void> {
    if (isDeepStrictEqual(this.machine.state, this.#read?.value)) return
    const { applied } = await this.#deps.store.write(this.#batch())
    if (!applied) throw new ErrandError('conflict', 'Another process has changed the schedule.')
    for (const { title, text } of this.machine.notices.values())
      this.#deps.report(`${title}: ${text}`)
  }

  /** Creates a queued firing's task in the batch that dequeues it, or records why it has none. */
  async start(entry: StoredEntry): Promise<void> {
    const { tasks } = this.#deps
    const variables = await this.#variables(entry)
    const key = await this.#keyOf(entry)
    try {
      const request = await toRequest(tasks, this.#schedule.plan, variables)
      const id = tasks.newId()
      this.machine.started(entry, id)
      const { created } = await tasks.start({ ...request, id, key, alongside: this.#batch() })
      if (!created) await this.#commitInstead((machine) => machine.repeated(entry))
    } catch (error) {
      const cause = { code: codeOf(error) ?? 'start-failed', message: messageOf(error) }
      if (cause.code === 'disk-unavailable')
        await this.#commitInstead((machine) => machine.waitsForDisk(entry, cause))
      // The store's own trouble is no fault of the schedule's: the firing stays queued.
      if ((isErrandError(error) && error.retryable) || codeOf(error) === 'conflict') throw error
      const { kind } = this.#schedule.plan
      if (codeOf(error) === 'executor-not-found' && this.#deps.mayReturn(kind)) throw error
      await this.#commitInstead((machine) => machine.failedToStart(entry, cause))
    }
  }

  async #keyOf({ cause, slot, delivery = '', n }: StoredEntry): Promise<string> {
    if (cause === 'webhook') return deliveryKey(delivery)
    return cause === 'time' ? (await this.#lookUp(slot)).key : `manual ${toIso(slot)} ${n}`
  }

  /** The key of a slot's task, and whether that task exists. */
  async #lookUp(slot: number, key = toIso(slot)): Promise<{ key: string; hasRun: boolean }> {
    const task = await this.#deps.tasks.getByKey(scheduleOwner(this.#schedule.id), key)
    // A clock that was ahead has had this slot caught up before its time, so it is still to run.
    if (task && task.createdAt > this.#deps.now() + DRIFT_MS)
      return this.#lookUp(slot, `${toIso(slot)} after ${task.id}`)
    return { key, hasRun: task !== undefined }
  }

  /** Drops the changes made so far, and commits this one in their place. */
  #commitInstead(change: (machine: ScheduleMachine) => void): Promise<void> {
    const transaction = new ScheduleTransaction(this.#deps, this.#schedule, this.#rules, this.#read)
    change(transaction.machine)
    return transaction.commit()
  }

  async #variables({ n, slot, event, delivery }: StoredEntry): Promise<FiringVariables> {
    const { store } = this.#deps
    const { id } = this.#schedule
    const last = (await SUCCESSES.get(store, id))?.value
    const payload = (await PAYLOADS.get(store, entryKey(id, n)))?.value
    const delivered = { event: event ?? null, delivery: delivery ?? null, payload: payload ?? null }
    const subjects = (await SUBJECTS.get(store, entryKey(id, n)))?.value
    const own = { schedule: id, slot: toIso(slot), last: last ?? null }
    return { ...UNDELIVERED, ...own, ...delivered, ...subjects }
  }

  #batch(): Alongside {
    const { id } = this.#schedule
    const { keep } = this.#deps
    const { state, written, notices } = this.machine
    const changes: RecordChange[] = [STATES.put(id, state), ...this.also]
    for (const [n, value] of written) {
      const key = entryKey(id, n)
      if (n > state.entries - keep) changes.push(HISTORY.put(key, value))
      if (n > keep) changes.push(HISTORY.delete(entryKey(id, n - keep)))
      if (value.cause === 'webhook' && value.outcome !== 'queued')
        changes.push(PAYLOADS.delete(key), SUBJECTS.delete(key))
      if (value.delivery !== undefined && value.outcome === 'running')
        changes.push(DELIVERIES.put(`${id}/${value.delivery}`, { at: this.#deps.now() }))
    }
    for (const [key, value] of notices) changes.push(NOTICES.put(key, value))
    if (this.#read?.value.paused && !state.paused) changes.push(RESUMPTIONS.put('last', null))
    return { if: [STATES.unchanged(id, this.#read)], changes }
  }
}

/** Deletes all that the store has of a schedule. Its tasks stay. */
export async function deleteRecords(store: Store, id: string): Promise<void> {
  const changes = [STATES.delete(id), SUCCESSES.delete(id)]
  for (const records of [HISTORY, PAYLOADS, SUBJECTS, DELIVERIES]) {
    for (const { key } of await records.list(store, { prefix: `${id}/` }))
      changes.push(records.delete(key))
  }
  await store.write({ changes })
}
