import { hash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Notice } from '@dsh-errand/notify'
import type { Task } from '@dsh-errand/tasks'
import type { SchedulePlan } from '../definition.ts'
import { lastSlots, slotsOf, type Trigger } from '../time/trigger.ts'
import { closeSlots, DRIFT_MS, reopenSlots } from './set-back.ts'
import type { StoredEntry, SkipReason, ScheduleState } from './state.ts'

/** A slot that starts within this is on time, not missed. */
const GRACE_MS = 60_000

/** How many firings may wait, and so how many missed slots get an entry each. */
export const QUEUE_LIMIT = 100

export type ScheduleRules = Pick<
  SchedulePlan,
  'trigger' | 'missed' | 'windowMs' | 'overlap' | 'jitterMs' | 'pauseAfter'
> & {
  /** The group of a firing that no delivery has caused. */
  groupAt?: (slot: number) => string | undefined
}

type Firing = Pick<StoredEntry, 'cause' | 'slot' | 'before' | 'event' | 'delivery' | 'group'>

const within = <T extends Firing>({ group }: Firing, entries: T[]) =>
  entries.filter((entry) => entry.group === group)

/** The same for a schedule and slot in every process and after every restart. */
export function jitterOf(schedule: string, slot: number, jitterMs: number): number {
  return hash('sha256', `${schedule} ${slot}`, 'buffer').readUIntBE(0, 6) % jitterMs
}

function firstState(trigger: Trigger, anchor: number): ScheduleState {
  const next = slotsOf(trigger, anchor)(anchor)
  const idle = { paused: null, failures: 0, entries: 0, queue: [], open: [] }
  return { trigger, anchor, next, isBarren: next === null, ...idle }
}

/**
 * The rules of one schedule, as changes to its state and its history. It reads no clock and does
 * no I/O: whoever uses it commits `state`, `written` and `notices` in one batch, or none of them.
 */
export class ScheduleMachine {
  readonly state: ScheduleState
  /** The entries that are new or have changed, by `n`. */
  readonly written = new Map<number, StoredEntry>()
  readonly notices = new Map<string, Notice>()
  /** By group, an open task that waits for a person. */
  readonly waiting = new Map<string | undefined, string>()
  /** The slots that get no entry when they come again, because they have had their task. */
  readonly ran = new Set<number>()
  readonly #id: string
  readonly #rules: ScheduleRules
  readonly #now: number

  /** @param since When the schedule was made, for one that has no state yet. */
  constructor(
    id: string,
    rules: ScheduleRules,
    state: ScheduleState | undefined,
    since: number,
    now: number,
  ) {
    this.#id = id
    this.#rules = rules
    this.#now = now
    this.state = structuredClone(state) ?? firstState(rules.trigger, since)
  }

  /** When the next slot comes due. */
  get dueAt(): number | null {
    const { next, paused } = this.state
    return next === null || paused ? null : this.#dueOf(next)
  }

  /** The slots whose entries `advance` would write. */
  slotsToTake(editedAt: number): number[] {
    const trial = new ScheduleMachine(this.#id, this.#rules, this.state, editedAt, this.#now)
    trial.advance(editedAt)
    return [...trial.written.values()].map(({ slot }) => slot)
  }

  /** Gives every slot up to now its entry. Those before an edit follow the trigger of then. */
  advance(editedAt: number): void {
    const { state } = this
    const now = this.#now
    if ((state.handled ?? 0) > now + DRIFT_MS) state.handled = now
    closeSlots(state, now)
    if (!isDeepStrictEqual(state.trigger, this.#rules.trigger))
      this.#changeTrigger(Math.min(editedAt, now))
    if (reopenSlots(state, now))
      this.#dropQueue('missed', ({ cause, slot }) => cause === 'time' && slot > now)
    this.#takeSlots(this.#now, (slot) => this.#dueOf(slot) <= this.#now)
  }

  /** Takes a firing in, by the overlap rule. One that catches up waits its turn instead. */
  offer(offered: Firing, catchesUp = false): StoredEntry {
    const { state } = this
    const group = offered.cause === 'webhook' ? offered.group : this.#rules.groupAt?.(offered.slot)
    const firing = group === undefined ? offered : { ...offered, group }
    const overlap = catchesUp ? 'queue' : this.#rules.overlap
    if (state.paused && firing.cause !== 'manual') return this.#skip(firing, 'paused')
    const staying = this.#underWay.filter(({ away, cause }) => !away || cause === 'webhook')
    if (overlap === 'skip' && within(firing, [...staying, ...this.#inLine]).length > 0) {
      return this.#skip(firing, this.#noticeWaiting(firing) ? 'waiting-for-person' : 'overlap')
    }
    if (overlap === 'skip') this.#replaceInterrupted(firing)
    if (overlap === 'replace') this.#dropQueue('replaced', (entry) => entry.group === group)
    if (overlap === 'queue' && this.#rules.overlap !== 'allow') this.#noticeWaiting(firing)
    if (state.queue.length >= QUEUE_LIMIT) return this.#skip(firing, 'queue-full')
    if (overlap === 'replace') for (const open of within(firing, state.open)) open.replaced = true
    const entry = this.#write({ ...firing, n: ++state.entries, outcome: 'queued' })
    state.queue.push(entry)
    return entry
  }

  /** The queued firing that may start now. */
  get startable(): StoredEntry | undefined {
    const busy = new Set(this.#underWay.map(({ group }) => group))
    return this.#inLine.find(({ group }) => this.#rules.overlap === 'allow' || !busy.has(group))
  }

  /**
   * The open firings that others must not overlap. One that is interrupted may never go on, and one
   * that is away may never finish being cancelled.
   */
  get #underWay(): ScheduleState['open'] {
    return this.state.open.filter(({ away, interrupted, replaced }) =>
      away ? !replaced : replaced || !interrupted,
    )
  }

  /** The queue, less the deliveries that wait for a pause to end. */
  get #inLine(): StoredEntry[] {
    const { queue, paused } = this.state
    return paused ? queue.filter(({ cause }) => cause === 'manual') : queue
  }

  started({ error: _whyItWaited, ...entry }: StoredEntry, task: string): void {
    const meant = entry.cause === 'time' ? this.#dueOf(entry.slot) : entry.slot
    const lateMs = Math.max(this.#now - meant, 0)
    this.#dequeue(entry)
    this.state.open.push({ ...this.#write({ ...entry, outcome: 'running', task, lateMs }), task })
  }

  /** Drops a firing that turns out to have had its task, whose end must not count again. */
  repeated({ n }: StoredEntry): void {
    this.#dropQueue('missed', (entry) => entry.n === n)
  }

  /** The firing stays queued. Its entry says why, and the operator is told once. */
  waitsForDisk(entry: StoredEntry, error: NonNullable<StoredEntry['error']>): void {
    if (entry.error) return
    const waiting = this.#write({ ...entry, error })
    this.state.queue = this.state.queue.map((one) => (one.n === entry.n ? waiting : one))
    this.#notice('failed', { event: 'failed', text: `It cannot start yet: ${error.message}` })
  }

  failedToStart(entry: StoredEntry, error: NonNullable<StoredEntry['error']>): void {
    this.#dequeue(entry)
    this.#write({ ...entry, outcome: 'failed', error })
    this.#notice('failed', { event: 'failed', text: `It could not start: ${error.message}` })
    this.#countFailure()
  }

  /** Records how an open firing ended. With no task, someone has deleted that since. */
  settled(id: string, task: Task | undefined): void {
    const { state } = this
    const open = state.open.find((entry) => entry.task === id)
    if (!open) return
    state.open = state.open.filter((entry) => entry !== open)
    const { replaced, interrupted: _interrupted, away: _away, ...entry } = open
    const outcome =
      task?.state === 'completed' || task?.state === 'failed' ? task.state : 'canceled'
    this.#write({
      ...entry,
      outcome,
      ...(replaced && outcome === 'canceled' && { reason: 'replaced' }),
      ...(task?.error && { error: { code: task.error.code, message: task.error.message } }),
      ...(task && { durationMs: task.changedAt - task.createdAt, tokens: tokensOf(task) }),
    })
    if (outcome === 'completed') state.failures = 0
    if (outcome === 'failed') this.#countFailure()
  }

  pause(failures?: number): void {
    this.state.paused ??= { at: this.#now, ...(failures !== undefined && { failures }) }
    // A delivery's sender was told that it is taken, and will not send it again.
    this.#dropQueue('paused', ({ cause }) => cause !== 'webhook')
  }

  /** The slots of the pause get one entry, and are never caught up. */
  resume(): void {
    const { state } = this
    if (!state.paused) return
    Object.assign(state, {
      paused: null,
      failures: 0,
      handled: Math.max(this.#now, state.handled ?? 0),
    })
    if (state.next === null || state.next > this.#now) return
    this.#skip({ cause: 'time', slot: state.next, before: this.#now }, 'paused')
    state.next = slotsOf(state.trigger, state.anchor)(this.#now)
  }

  #changeTrigger(edit: number): void {
    const { state } = this
    const { trigger } = this.#rules
    const anchor = state.trigger.everyMs === trigger.everyMs ? state.anchor : edit
    // Another process may have gone on with the old trigger for a moment after the edit.
    const first = slotsOf(trigger, anchor)(Math.max(edit, state.handled ?? 0))
    const overdue = state.next !== null && state.next <= edit ? state.next : null
    // A single time that was put off must not run at both times.
    const isPutOff = state.trigger.at !== undefined && first !== null
    if (overdue !== null && isPutOff && !state.paused)
      this.#skip({ cause: 'time', slot: overdue }, 'missed')
    else this.#takeSlots(edit, () => true)
    const next = state.paused ? (overdue ?? first) : first
    Object.assign(state, { trigger, anchor, next, isBarren: first === null })
    delete state.reopenedBefore
  }

  #takeSlots(until: number, isDue: (slot: number) => boolean): void {
    const { state } = this
    const { next } = state
    if (state.paused || next === null || next > until || !isDue(next)) return
    const slots = slotsOf(state.trigger, state.anchor)
    const passed = lastSlots(slots, next - 1, QUEUE_LIMIT, until)
    const [first] = passed
    if (first !== next) this.#skip({ cause: 'time', slot: next, before: first ?? until }, 'missed')
    const notYet = passed.findIndex((slot) => !isDue(slot))
    const due = notYet === -1 ? passed : passed.slice(0, notYet)
    const { missed, windowMs } = this.#rules
    let isCatchingUp = false
    for (const slot of due) {
      const lateMs = this.#now - this.#dueOf(slot)
      const isLast = slot === due.at(-1)
      const inWindow = lateMs <= windowMs && (missed === 'all' || (missed === 'latest' && isLast))
      const isOnTime = isLast && lateMs <= GRACE_MS
      isCatchingUp ||= missed === 'all' && inWindow && !isOnTime
      state.handled = slot
      // A slot comes again after the clock was set back, and must not replace a task.
      if (this.ran.has(slot)) continue
      if (state.open.some((open) => open.cause === 'time' && open.slot === slot)) continue
      if (isOnTime || inWindow) this.offer({ cause: 'time', slot }, isCatchingUp)
      else this.#skip({ cause: 'time', slot }, 'missed')
    }
    state.takenAt = this.#now
    state.next = passed[due.length] ?? slots(until)
  }

  #dueOf(slot: number): number {
    const { jitterMs } = this.#rules
    if (jitterMs === 0) return slot
    // A slot that was delayed past the next one would count as missed.
    const following = slotsOf(this.state.trigger, this.state.anchor)(slot) ?? Infinity
    return slot + jitterOf(this.#id, slot, Math.min(jitterMs, following - slot))
  }

  #countFailure(): void {
    const failures = ++this.state.failures
    if (this.state.paused || failures < (this.#rules.pauseAfter ?? Infinity)) return
    this.pause(failures)
    const cause = failures === 1 ? 'a failure' : `${failures} failures in a row`
    const text = `It is paused after ${cause}. Resume it once the cause is mended.`
    this.#notice('paused', { event: 'failed', text })
  }

  /** A new slot does an interrupted one's work. A delivery's it does not, so that goes on asking. */
  #replaceInterrupted(firing: Firing): void {
    for (const open of within(firing, this.state.open).filter(
      ({ cause, replaced }) => cause !== 'webhook' && !replaced,
    )) {
      open.replaced = true
      const why = open.away
        ? 'needs a host that is not running'
        : 'was interrupted, and nobody has said whether to run it again'
      const text = `Its last task ${why}. It is cancelled, and the next slot goes ahead.`
      this.#notice('interrupted', { event: 'failed', text, task: open.task })
    }
  }

  /** Whether a person holds the schedule up. They are told once for each task. */
  #noticeWaiting({ group }: Firing): boolean {
    const task = this.waiting.get(group)
    if (task !== undefined && this.state.blockedBy !== task) {
      this.state.blockedBy = task
      const text = 'Its next slot could not start, because its last task still waits for a person.'
      this.#notice('blocked', { event: 'input-required', text, task })
    }
    return task !== undefined
  }

  #notice(key: string, notice: Pick<Notice, 'event' | 'text' | 'task'>): void {
    const about = { title: `Schedule ${this.#id}`, at: this.#now, labels: { schedule: this.#id } }
    this.notices.set(`schedule/${this.#id}/${key}`, { ...about, ...notice })
  }

  #dequeue({ n }: StoredEntry): void {
    this.state.queue = this.state.queue.filter((entry) => entry.n !== n)
  }

  #dropQueue(reason: SkipReason, isDropped: (entry: StoredEntry) => boolean): void {
    for (const entry of this.state.queue.filter(isDropped)) {
      this.#dequeue(entry)
      this.#write({ ...entry, outcome: 'skipped', reason })
    }
  }

  #skip(firing: Firing, reason: SkipReason): StoredEntry {
    return this.#write({ ...firing, n: ++this.state.entries, outcome: 'skipped', reason })
  }

  #write(entry: StoredEntry): StoredEntry {
    this.written.set(entry.n, entry)
    return entry
  }
}

export const tokensOf = ({ usage }: Task) => usage.input + usage.output + usage.cached
