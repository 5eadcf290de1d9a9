/** From the moment an attempt is decided to its end: descendants, clean-up, then retry or finish. */
import { formatDuration, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Change } from '@dsh-errand/task-store'
import type { StopCause } from '../executor.ts'
import { publishEnded } from '../feed/entries.ts'
import { retryDelay } from './retry.ts'
import { type Ending, NOT_SAVED, toTask } from '../stored.ts'
import type { TaskError } from '../task.ts'
import { call, endTurn, find, giveBack, remembering, sleep } from './decisions.ts'
import { awaitPlace, isAbandoned } from './absent-host.ts'
import { needsIsolation, UNSUSPECTED } from './recovery.ts'
import type { Decision, Returned, TurnSnapshot } from './snapshot.ts'
import { attemptOf, bodyOf, type PhaseOf, type State, withAttempt, withSaved } from './state.ts'
import { earliest, lostSince } from './time.ts'
import { wait } from './waiting.ts'
import { has, waking } from './wakes.ts'

type Stopping = PhaseOf<'stopping'>

const DEFAULT_STOP_TIMEOUT = '5s'

const CANCELED: Ending = { state: 'canceled', output: null, error: null }

const failure = (error: TaskError): Ending => ({ state: 'failed', output: null, error })

function timedOut({ task }: TurnSnapshot): Ending {
  const message = `The task was stopped at its timeout of ${formatDuration(task.spec.timeoutMs ?? 0)}.`
  return failure({ code: 'timeout', message, retryable: true })
}

/** A cancel overrules a failure, and so its retry. */
function overruled({ wakes }: TurnSnapshot, ending: Ending): Ending {
  return ending.state === 'failed' && has(wakes, 'stop') ? CANCELED : ending
}

/** Begins to stop the attempt. `but` is laid over the ending that follows from the cause. */
export function stop(at: TurnSnapshot, state: State, cause: StopCause, but?: Partial<Ending>) {
  const ending = { ...(cause === 'canceled' ? CANCELED : timedOut(at)), ...but }
  const current = attemptOf(state)
  if (!current) return close(at, state, ending)
  const phase: Stopping = { is: 'stopping', current, ending, cause }
  return whenStopping(at, { ...state, awayQuestion: undefined }, phase)
}

export function whenStopping(at: TurnSnapshot, from: State, before: Stopping): Decision {
  const { wakes, facts, executor, time } = at
  const phase = { ...before, ending: overruled(at, before.ending) }
  let state: State = { ...from, phase }
  const keepsChildren = phase.current.cleansUp && !at.task.paused && !phase.told
  // With no turn to wait for them in, the children end first, as one may have work that it cannot save.
  const hasNoTurn = state.isolated || (!executor && facts.awaitedExecutor)
  if (state.openChildren > 0 && (hasNoTurn || (phase.deadline === undefined && !keepsChildren))) {
    return drain(at, state, phase)
  }
  if (state.isolated) return skipCleanUp(at, state, phase, 'crashes DSH')
  if (at.isLeaving) return giveBack(at, state)
  // A stop that was pending at start-up can come before the executor's plugin has.
  if (!executor && !facts.awaitedExecutor) return find(at, 'awaitedExecutor')
  if (!executor) return skipCleanUp(at, state, phase, 'was not loaded')

  const { unsavedWork } = facts
  if (unsavedWork === undefined) return find(at, 'unsavedWork')
  // If the operator gives the host up, the executor still gets its turn, to say what is lost.
  const elsewhere = unsavedWork && !isAbandoned(at, state) && awaitPlace(at, state)
  if (elsewhere) return elsewhere

  // Time in which the executor was not loaded, as when DSH was down, is not held against it.
  const allowedMs = toMilliseconds(executor.stopTimeout ?? DEFAULT_STOP_TIMEOUT)
  const deadline =
    phase.deadline === undefined || unsavedWork
      ? time.now + allowedMs
      : Math.max(phase.deadline, executor.loadedAt + allowedMs)
  // Nor is time in which this process was frozen or asleep.
  const endsAt = deadline + lostSince(time, deadline - allowedMs)
  if (time.now >= endsAt) return close(at, state, phase.ending)
  state = { ...state, phase: { ...phase, deadline }, awayQuestion: undefined }
  if (unsavedWork !== true) state = withAttempt(state, { workIn: unsavedWork || undefined })

  const until = phase.current.wait?.until
  const isDue = has(wakes, 'child') || has(wakes, 'recovered') || time.now >= (until ?? Infinity)
  if (phase.deadline !== undefined && !isDue) return sleep(at, state, earliest(until, endsAt))
  // A cancel waits for no other suspect, but a crash in its clean-up is held against it.
  if (needsIsolation(at)) state = { ...state, isolated: true }
  const allowance = { cause: phase.cause, allowedMs: endsAt - time.now }
  return call(at, state, { reason: 'stopping', stop: allowance })
}

export function afterCleanUp(at: TurnSnapshot, from: State, phase: Stopping, returned: Returned) {
  const { outcome, interruption } = returned
  if (interruption === 'unloaded') return giveBack(at, from)
  if (!outcome) return skipCleanUp(at, from, phase, 'did not finish in time')
  const state = withSaved(from, outcome)
  const changes = remembering(at.task.id, outcome.memo)
  if (outcome.status === 'waiting' && !interruption) {
    const next = wait(at, state, returned, outcome, changes)
    if ('effects' in next) return next
    const events = [{ type: 'note', name: 'tasks/clean-up-failed', data: next }]
    return close(at, from, phase.ending, { changes: [{ do: 'append', task: at.task.id, events }] })
  }
  if (outcome.status !== 'failed' || !outcome.final) {
    return close(at, state, phase.ending, { changes })
  }
  const ending = { ...failure(outcome.error), output: outcome.output ?? null }
  return close(at, state, ending, { final: true, changes })
}

/** A stop that had no turn in which to save must not pass for a clean one. */
function skipCleanUp(at: TurnSnapshot, state: State, { current, ending }: Stopping, why: string) {
  const { workIn } = current
  const message = `The task was stopped, but its changes could not be saved, so they are still in ${workIn}. The executor "${at.task.kind}" ${why}. Mend that, and resume it.`
  const error = workIn ? { code: NOT_SAVED, message, retryable: false } : at.facts.unsavedChild
  if (error === undefined) return find(at, 'unsavedChild')
  return error ? close(at, state, failure(error), { final: true }) : close(at, state, ending)
}

export const fail = (at: TurnSnapshot, state: State, error: TaskError) =>
  close(at, state, failure(error))

/** Decides the attempt. A `final` failure stands, whatever asks for a stop or a retry. */
export function close(
  at: TurnSnapshot,
  state: State,
  ending: Ending,
  { final, changes }: { final?: boolean; changes?: Change[] } = {},
): Decision {
  const next = { ...state, ...UNSUSPECTED, awayQuestion: undefined }
  return whenClosing(at, next, { is: 'closing', ending, final }, changes)
}

export function whenClosing(
  at: TurnSnapshot,
  state: State,
  phase: PhaseOf<'closing'>,
  changes: Change[] = [],
): Decision {
  const { task, time } = at
  const ending = phase.final ? phase.ending : overruled(at, phase.ending)
  if (state.openChildren > 0) return drain(at, state, { ...phase, ending }, changes)
  const { error } = ending
  const delay =
    error && !phase.final ? retryDelay(task.spec.retry, state.attempt, error) : undefined
  if (delay === undefined) return finish(at, state, ending, changes)

  const [attempt, retryAt] = [state.attempt + 1, time.now + delay]
  const events = [{ type: 'retry', attempt, at: retryAt, error }]
  return endTurn(
    at,
    { ...state, attempt, phase: { is: 'pending', retryAt } },
    {
      consumes: () => true,
      dueAt: retryAt,
      changes: [...changes, { do: 'append', task: task.id, events }],
    },
  )
}

/** Asks the unfinished children to stop, and sleeps until one of them has. */
function drain(
  at: TurnSnapshot,
  state: State,
  phase: PhaseOf<'stopping' | 'closing'>,
  changes: Change[] = [],
): Decision {
  const children = phase.told ? [] : at.facts.unfinishedChildren
  if (!children) return find(at, 'unfinishedChildren')
  const stops = children.map((id) => waking(id, { type: 'stop' }))
  return sleep(at, { ...state, phase: { ...phase, told: true } }, null, [...changes, ...stops])
}

function finish(at: TurnSnapshot, from: State, ending: Ending, saved: Change[]): Decision {
  const { id, parent, spec } = at.task
  const state: State = { ...from, phase: { is: 'ended', ending } }
  const task = toTask({ ...at.task, body: bodyOf(state) }, true)
  const changes = [...saved, publishEnded({ ...task, state: ending.state })]
  if (parent !== null) {
    const events = [{ type: 'child', task: id, title: spec.title, state: ending.state }]
    const data = { task: id, usage: state.usage, charges: state.charges, activeMs: state.activeMs }
    changes.push({ do: 'append', task: parent, events }, waking(parent, { type: 'child', data }))
  }
  return endTurn(at, state, { consumes: () => true, changes, end: ending.state })
}
