/** A task's state, and how it is stored. A state is never changed, only replaced. */
import type { Saved, StopCause } from '../executor.ts'
import type { Attempt, TaskBody, Ending } from '../stored.ts'
import type { Question, Reply } from '../task.ts'
import { addCharges, type Charges, type Usage } from '../usage.ts'
import type { PendingWake, Settled } from './wakes.ts'

export type TaskPhase =
  /** No attempt is under way: the first has yet to begin, or the next waits for `retryAt`. */
  | { is: 'pending'; retryAt?: number }
  /** The executor is being called, or waits for children or for a time. */
  | { is: 'working'; current: Attempt }
  /** The last turn ended with a question. This lasts until the turn that has the reply is over. */
  | { is: 'asking'; current: Attempt; question: Question; interruptedReply?: Reply }
  /** The descendants are being stopped, and then the executor cleans up until `deadline`. */
  | {
      is: 'stopping'
      current: Attempt
      ending: Ending
      cause: StopCause
      told?: boolean
      deadline?: number
    }
  /** The attempt is decided, and only waits for its children to end. */
  | { is: 'closing'; ending: Ending; told?: boolean; final?: boolean }
  | { is: 'ended'; ending: Ending }

export type PhaseOf<Name extends TaskPhase['is']> = Extract<TaskPhase, { is: Name }>

type InPhase = 'current' | 'retryAt' | 'question' | 'interruptedReply' | 'stop' | 'output' | 'error'

/** What every phase has: totals, and the questions that are not an outcome of the executor. */
type Common = Omit<TaskBody, InPhase>

export type State = Readonly<Common & { phase: TaskPhase }>

function phaseOf({ current, retryAt, question, interruptedReply, stop }: TaskBody): TaskPhase {
  if (stop?.cause && current) return { ...stop, is: 'stopping', cause: stop.cause, current }
  if (stop) return { is: 'closing', ending: stop.ending, told: stop.told, final: stop.final }
  if (!current) return { is: 'pending', retryAt }
  if (question) return { is: 'asking', current, question, interruptedReply }
  return { is: 'working', current }
}

function fieldsOf(phase: TaskPhase): Partial<TaskBody> {
  switch (phase.is) {
    case 'pending':
      return { retryAt: phase.retryAt }
    case 'working':
      return { current: phase.current }
    case 'asking': {
      const { current, question, interruptedReply } = phase
      return { current, question, interruptedReply }
    }
    case 'stopping': {
      const { current, ending, cause, told, deadline } = phase
      return { current, stop: { ending, cause, told, deadline } }
    }
    case 'closing':
      return { stop: { ending: phase.ending, told: phase.told, final: phase.final } }
    case 'ended':
      return { output: phase.ending.output, error: phase.ending.error }
  }
}

const common = (from: Common): Common => ({
  attempt: from.attempt,
  openChildren: from.openChildren,
  counted: from.counted,
  refs: from.refs,
  usage: from.usage,
  charges: from.charges,
  activeMs: from.activeMs,
  startedAt: from.startedAt,
  asked: from.asked,
  awayQuestion: from.awayQuestion,
  isolated: from.isolated,
  earlierCrashes: from.earlierCrashes,
})

export const stateOf = (body: TaskBody): State =>
  Object.assign(common(body), { phase: phaseOf(body) })

export const bodyOf = (state: State): TaskBody =>
  Object.assign(common(state), { output: null, error: null }, fieldsOf(state.phase))

export const attemptOf = ({ phase }: State) => ('current' in phase ? phase.current : undefined)

/** Every question that the state waits for. */
export function questionsOf({ phase, asked = [], awayQuestion }: State): Question[] {
  const all = phase.is === 'asking' ? [...asked, phase.question] : asked
  return awayQuestion ? [...all, awayQuestion] : all
}

export function withAttempt(state: State, change: Partial<Attempt>): State {
  const { phase } = state
  if (!('current' in phase)) return state
  return { ...state, phase: { ...phase, current: { ...phase.current, ...change } } }
}

export function withSaved(state: State, { checkpoint, refs, cleansUp }: Saved): State {
  let next = refs ? { ...state, refs: { ...state.refs, ...refs } } : state
  if (cleansUp) next = withAttempt(next, { cleansUp })
  return checkpoint === undefined ? next : withAttempt(next, { checkpoint })
}

export function withSpent(
  state: State,
  ms: number,
  tokens: Partial<Usage> = {},
  charges?: Charges,
): State {
  const { input = 0, output = 0, cached = 0 } = tokens
  const { usage } = state
  return {
    ...state,
    activeMs: state.activeMs + ms,
    charges: charges ? addCharges(state.charges, charges) : state.charges,
    usage: {
      input: usage.input + input,
      output: usage.output + output,
      cached: usage.cached + cached,
    },
  }
}

export function withChildEnded(state: State, { usage, charges, activeMs }: Settled): State {
  return withSpent({ ...state, openChildren: state.openChildren - 1 }, activeMs, usage, charges)
}

/** Adds each ended child to the totals once, however often its wake-up comes. */
export function tally(state: State, wakes: PendingWake[]): State {
  let next = state
  for (const wake of wakes) {
    if (wake.type !== 'child' || wake.id <= next.counted) continue
    next = withChildEnded({ ...next, counted: wake.id }, wake.data)
  }
  return next
}
