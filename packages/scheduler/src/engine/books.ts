/** Reads a schedule's ledger from the store, and commits it together with the tasks that it starts. */
import { isDeepStrictEqual } from 'node:util'
import { codeOf, ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import type { Alongside, Tasks } from '@dsh-errand/tasks'
import { groupOf, toRequest, UNDELIVERED, type Variables } from '../action.ts'
import type { Plan } from '../definition.ts'
import { toIso } from '../time/instant.ts'
import { Ledger, type Rules } from './ledger.ts'
import { DRIFT_MS } from './set-back.ts'
import {
  type Entry,
  entryKey,
  HISTORY,
  NOTICES,
  PAYLOADS,
  type State,
  STATES,
  SUBJECTS,
  SUCCESSES,
} from './state.ts'

/** A schedule that can run. `since` is when its definition was last saved, or first seen. */
export interface Runnable {
  id: string
  plan: Plan
  since: number
}

export interface Surroundings {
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

function keyOf({ cause, slot, delivery = '', n }: Entry): string {
  if (cause === 'webhook') return deliveryKey(delivery)
  return cause === 'time' ? toIso(slot) : `manual ${toIso(slot)} ${n}`
}

/** The topics of questions whether to repeat what a restart cut short: a turn, or a message. */
const INTERRUPTIONS = new Set(['recovery', 'resend'])

/** Why a task stands still, if all that it asks is about a restart or a host that is not running. */
async function stoppageOf(tasks: Tasks, { task: root, replaced }: State['open'][number]) {
  const topics = (await tasks.questions({ root })).map(({ topic }) => topic)
  const isAway = topics.includes('host')
  if (topics.length === 0 || !topics.every((one) => one === 'host' || INTERRUPTIONS.has(one)))
    return undefined
  // A task that is being cancelled is never idle, and may wait for its host to save its work.
  if (!(isAway && replaced) && !(await tasks.idle(root))) return undefined
  return isAway ? 'away' : 'interrupted'
}

export const storedState = async (store: Store, id: string) => (await STATES.get(store, id))?.value

async function rulesOf({ id, plan }: Runnable): Promise<Rules> {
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

/** One reading of a schedule's state. A commit is refused with `conflict` if that is out of date. */
export class Books {
  readonly ledger: Ledger
  /** More records for the same batch. */
  readonly also: RecordChange[] = []
  readonly #around: Surroundings
  readonly #schedule: Runnable
  readonly #rules: Rules
  readonly #read: { state: State | undefined; version: number }

  static async open(around: Surroundings, schedule: Runnable): Promise<Books> {
    const record = await STATES.get(around.store, schedule.id)
    const state = record?.value
    return new Books(around, schedule, await rulesOf(schedule), {
      state,
      version: record?.version ?? 0,
    })
  }

  private constructor(
    around: Surroundings,
    schedule: Runnable,
    rules: Rules,
    read: { state: State | undefined; version: number },
  ) {
    this.#around = around
    this.#schedule = schedule
    this.#rules = rules
    this.#read = read
    this.ledger = new Ledger(schedule.id, rules, read.state, schedule.since, around.now())
  }

  /** Looks up how the open firings stand, so that overlap is judged by what has really ended. */
  async settle(): Promise<void> {
    const { tasks } = this.#around
    for (const open of this.ledger.state.open) {
      const { task: id, slot } = open
      const task = await tasks.get(id)
      const asks = task?.state === 'input-required'
      delete open.interrupted
      delete open.away
      const stoppage = asks ? await stoppageOf(tasks, open) : undefined
      if (stoppage) open[stoppage] = true
      if (asks && !open.interrupted && !(open.away && open.replaced))
        this.ledger.waiting.set(open.group, id)
      if (!asks && task?.state !== 'queued' && task?.state !== 'working')
        this.ledger.settled(id, task)
      if (task?.state !== 'completed') continue
      const value = { slot: toIso(slot), time: toIso(task.createdAt), output: task.output }
      this.also.push(SUCCESSES.put(this.#schedule.id, value))
    }
  }

  async commit(): Promise<void> {
    if (isDeepStrictEqual(this.ledger.state, this.#read.state)) return
    const { applied } = await this.#around.store.write(this.#batch())
    if (!applied) throw new ErrandError('conflict', 'Another process has changed the schedule.')
    for (const { title, text } of this.ledger.notices.values())
      this.#around.report(`${title}: ${text}`)
  }

  /** Creates a queued firing's task in the batch that dequeues it, or records why it has none. */
  async start(entry: Entry): Promise<void> {
    const { tasks } = this.#around
    const fresh = (): Books => new Books(this.#around, this.#schedule, this.#rules, this.#read)
    const variables = await this.#variables(entry)
    try {
      const request = await toRequest(tasks, this.#schedule.plan, variables)
      const id = tasks.newId()
      this.ledger.started(entry, id)
      const start = (key: string) => tasks.start({ ...request, id, key, alongside: this.#batch() })
      const { task, created } = await start(keyOf(entry))
      if (created) return
      // A clock that was ahead has had this slot caught up before its time, so it is still to run.
      if (entry.cause === 'time' && task.createdAt > this.#around.now() + DRIFT_MS) {
        if ((await start(`${keyOf(entry)} ${entry.n}`)).created) return
      }
      const books = fresh()
      books.ledger.started(entry, task.id)
      await books.commit()
    } catch (error) {
      if (codeOf(error) === 'disk-unavailable') {
        const books = fresh()
        books.ledger.waitsForRoom(entry, { code: 'disk-unavailable', message: messageOf(error) })
        await books.commit()
      }
      // The store's own trouble is no fault of the schedule's: the firing stays queued.
      if ((isErrandError(error) && error.retryable) || codeOf(error) === 'conflict') throw error
      const { kind } = this.#schedule.plan
      if (codeOf(error) === 'executor-not-found' && this.#around.mayReturn(kind)) throw error
      const books = fresh()
      books.ledger.failedToStart(entry, {
        code: codeOf(error) ?? 'start-failed',
        message: messageOf(error),
      })
      await books.commit()
    }
  }

  async #variables({ n, slot, event, delivery }: Entry): Promise<Variables> {
    const { store } = this.#around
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
    const { keep } = this.#around
    const { state, written, notices } = this.ledger
    const changes: RecordChange[] = [STATES.put(id, state), ...this.also]
    for (const [n, value] of written) {
      const key = entryKey(id, n)
      if (n > state.entries - keep) changes.push(HISTORY.put(key, value))
      if (n > keep) changes.push(HISTORY.delete(entryKey(id, n - keep)))
      if (value.cause === 'webhook' && value.outcome !== 'queued')
        changes.push(PAYLOADS.delete(key), SUBJECTS.delete(key))
    }
    for (const [key, value] of notices) changes.push(NOTICES.put(key, value))
    return {
      if: [STATES.unchanged(id, this.#read)],
      changes,
    }
  }
}

/** Deletes all that the store has of a schedule. Its tasks stay. */
export async function erase(store: Store, id: string): Promise<void> {
  const changes = [STATES.delete(id), SUCCESSES.delete(id)]
  for (const records of [HISTORY, PAYLOADS, SUBJECTS]) {
    for (const { key } of await records.list(store, { prefix: `${id}/` }))
      changes.push(records.delete(key))
  }
  await store.write({ changes })
}
