/** What must hold in every history. It knows only what users and executors are told. */
import { naturalEnd, POOL } from './script.ts'

export const SLOTS = 2

function check(holds, what, id) {
  if (!holds) throw new Error(`${what}: ${id}`)
}

export class Model {
  /** By task. */
  #tasks = new Map()
  /** The answers that an executor has yet to see, by question. */
  #owed = new Map()
  /** The roots of trees whose ends no longer follow from their scripts alone. */
  #disturbed = new Set()
  #culprits = new Set()
  #hasCrashedByChance = false
  #clock

  constructor(clock) {
    this.#clock = clock
  }

  #of(id) {
    if (!this.#tasks.has(id)) this.#tasks.set(id, { turns: {}, timed: {}, cutShort: 0, crashes: 0 })
    return this.#tasks.get(id)
  }

  started(id) {
    this.#of(id)
  }

  canceled({ id, root }, tick) {
    this.#of(id).canceledAt ??= tick
    this.#disturbed.add(root)
  }

  answered(question, choice) {
    if (question.topic === 'question') this.#owed.set(question.id, question)
    if (question.topic === 'recovery') this.#of(question.task).cutShort = 0
    if (choice === 'fail') this.#disturbed.add(question.root)
  }

  crashedByChance() {
    this.#hasCrashedByChance = true
  }

  cutShort(id) {
    this.#of(id).cutShort += 1
  }

  underWay({ id, spec }, attempt) {
    if (spec.timeoutMs === null) return
    const { ranMs, steps } = this.#clock
    this.#of(id).timed[attempt] ??= { ranMs, steps, waitedMs: 0 }
  }

  timedOut({ id, root, spec }, attempt) {
    const ranMs = this.#clock.ranMs - this.#of(id).timed[attempt]?.ranMs
    check(ranMs >= spec.timeoutMs, 'a task was timed out early', id)
    this.#disturbed.add(root)
  }

  /** The attempt is to go on. Its waits for a time are the part of its work that is certain. */
  resumed({ id, spec }, attempt, isLost) {
    const timed = this.#of(id).timed[attempt]
    const { now, steps } = this.#clock
    // A step of the clock moves the ends of waits, and the next look at the timeout.
    if (timed?.steps !== steps) return
    if (timed.wait)
      timed.waitedMs += Math.max(Math.min(now, timed.wait.until) - timed.wait.since, 0)
    timed.wait = undefined
    // To avoid polling, a timeout may be noticed late by a tenth.
    check(isLost || timed.waitedMs < spec.timeoutMs * 1.1, 'a task outran its timeout', id)
  }

  /** `calls` are those under way, this one included. `readAt` is when it last read its wake-ups. */
  called(call, calls) {
    const { task, attempt, reason, reply, checkpoint, children, readAt } = call
    const { id, spec } = task
    const known = this.#of(id)
    check(!known.end, 'a task ran after its end', id)
    check((checkpoint?.turns ?? 0) >= (known.turns[attempt] ?? 0), 'a finished step ran again', id)
    const isNews = children.every((child) => !checkpoint?.seen.includes(child))
    check(isNews, 'a child was reported twice', id)
    if (reason === 'stopping') return
    known.lastReadAt = readAt
    this.#owed.delete(reply?.question.id)
    const mayRepeat = task.kind !== 'unsafe' || spec.retry
    check(mayRepeat || known.cutShort === 0, 'unsafe work was repeated unasked', id)
    this.working(call, calls)
  }

  /** A call has begun to work, or goes on after a wait in place, for which it kept only its lane. */
  working({ task: { id, owner }, worker }, calls) {
    const rivals = calls.filter((one) => one.reason !== 'stopping' && one.task.kind !== 'decider')
    const count = (test) =>
      rivals.filter((one) => !one.isParked && !one.hasNoSlot && test(one)).length
    check(count((one) => one.worker === worker) <= SLOTS, 'too many turns on a host', id)
    check(count((one) => one.task.spec.limits.pool) <= POOL, 'a limit was passed', id)
    const inLane = rivals.filter(({ task }) => task.context && task.owner === owner)
    check(inLane.length <= 1, 'two turns ran in one context', id)
  }

  /** Called as a script brings its process down. */
  crashing(id) {
    const task = this.#of(id)
    this.#culprits.add(id)
    if (task.excused) task.excused = false
    else check(++task.crashes <= 4, 'a task crashed its host after three recoveries', id)
  }

  /** A suspect has let another run beside it, so its next crash cannot be held against it. */
  madeWay(id) {
    this.#of(id).excused = true
  }

  asked({ task, topic, text }) {
    if (topic !== 'recovery') return
    const known = this.#of(task)
    // Another culprit may have crashed beside it, before that one was a suspect.
    const mayBeBlamed = known.crashes > 0 || this.#hasCrashedByChance || this.#culprits.size > 1
    check(mayBeBlamed || !text.includes('crashing'), 'an innocent task was blamed', task)
    known.crashes = 0
  }

  /** An outcome is on record. */
  concluded(id, attempt, { status, checkpoint, until }, reason) {
    const task = this.#of(id)
    const timed = task.timed[attempt]
    if (timed) timed.wait = until && { since: this.#clock.now, until }
    if (reason !== 'stopping') task.hasCompleted = status === 'completed'
    task.turns[attempt] = checkpoint?.turns ?? Infinity
    task.cutShort = task.crashes = 0
    task.excused = false
  }

  ended(id, state, children) {
    const task = this.#of(id)
    check(!task.end, 'a task ended twice', id)
    check(
      children.every((child) => child.outcome),
      'a task ended before its child',
      id,
    )
    check(state !== 'completed' || task.hasCompleted, 'unfinished work passed for completed', id)
    task.end = state
    // Only work that was decided on before a cancel may still win against it.
    const isLost = state !== 'canceled' && task.canceledAt <= task.lastReadAt
    check(!isLost, 'a cancel was lost', id)
  }

  /** Once nothing more happens, although every question has been answered and every timer rung. */
  atRest(tables) {
    const all = [...tables.rows.keys()].map((id) => tables.stored(id))
    for (const id of this.#tasks.keys()) check(tables.rows.has(id), 'a task was lost', id)
    for (const { id } of all) check(this.#of(id).end, 'a task never ended', id)
    // These stop work of their own accord.
    for (const { root, spec } of all) {
      if (spec.settings.steps.some(({ is }) => is === 'leave')) this.#disturbed.add(root)
    }
    for (const { id, root, spec, body, state } of all) {
      const children = all.filter(({ parent }) => parent === id)
      const tokens = children.reduce((sum, child) => sum + child.body.usage.input, 0)
      check(body.openChildren === 0 && body.usage.input >= tokens, 'a child was not counted', id)
      if (this.#disturbed.has(root)) continue
      check(state === naturalEnd(spec), `a task ended as ${state}`, id)
      const isTold = children.every((child) => body.output?.includes(child.id))
      check(isTold || body.attempt > 1 || state === 'failed', 'a child was not reported', id)
    }
    for (const { root, id } of this.#owed.values()) {
      check(this.#disturbed.has(root), 'an answer was lost', id)
    }
    check(tables.questions.size === 0, 'a question outlived its task', '')
  }
}
