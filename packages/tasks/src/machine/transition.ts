/** The task state machine. It does no I/O, and the same snapshot always gives the same decision. */
import type { Outcome, TurnReason } from '../executor.ts'
import { asking, draftQuestion } from './questions.ts'
import type { Attempt } from '../stored.ts'
import type { Reply, TaskError } from '../task.ts'
import { call, commit, endTurn, find, giveBack, remembering, sleep } from './decisions.ts'
import { afterCleanUp, close, fail, stop, whenClosing, whenStopping } from './ending.ts'
import { ABANDONED, awaitPlace, isAbandoned } from './absent-host.ts'
import {
  crashesInARow,
  hasCrashedAlone,
  INTERRUPTED,
  needsIsolation,
  recoveryQuestion,
  UNSUSPECTED,
} from './recovery.ts'
import type { Decision, Returned, TurnSnapshot } from './snapshot.ts'
import { attemptOf, type PhaseOf, type State, tally, withAttempt, withSaved } from './state.ts'
import { earliest, hasCome, NO_WORK, timeLeft, waitedMs } from './time.ts'
import { dealtWith, wait } from './waiting.ts'
import { answerTo, has } from './wakes.ts'

/** Decides what a task does next, given its state, its wake-ups and the time. */
export function transition(at: TurnSnapshot): Decision {
  // No call is under way, so nothing waits for a question that was asked in place.
  const state: State = { ...tally(at.state, at.wakes), asked: undefined }
  if (at.returned) return afterCall(at, { ...state, ...UNSUSPECTED }, at.returned)
  const { phase } = state
  switch (phase.is) {
    case 'pending':
      return whenPending(at, state, phase)
    case 'working':
    case 'asking':
      return whenUnderWay(at, state, phase)
    case 'stopping':
      return whenStopping(at, state, phase)
    case 'closing':
      return whenClosing(at, state, phase)
    case 'ended':
      throw new Error(`The task ${at.task.id} has ended, and so has no turn.`)
  }
}

function whenPending(at: TurnSnapshot, state: State, { retryAt }: PhaseOf<'pending'>): Decision {
  // A retry whose timer has rung stays due, even if the clock is then set back.
  const isDue = at.time.now >= (retryAt ?? 0) || has(at.wakes, 'timer')
  if (isDue && has(at.wakes, 'recovered')) {
    // A first turn that was cut short had no chance to record that it had begun.
    const begun = begin(at, state)
    return whenUnderWay(at, begun, begun.phase)
  }
  if (has(at.wakes, 'stop')) return stop(at, state, 'canceled')
  if (!isDue) return sleep(at, state, earliest(retryAt))
  return whyNotHere(at, state) ?? run(at, begin(at, state), 'started')
}

function begin({ task, time: { now } }: TurnSnapshot, state: State) {
  const { timeoutMs } = task.spec
  const checkAt = timeoutMs === null ? undefined : now + timeoutMs
  const current = { beganAt: now, baseMs: state.activeMs, checkAt }
  return { ...state, startedAt: state.startedAt ?? now, phase: { is: 'working', current } as const }
}

function whenUnderWay(
  at: TurnSnapshot,
  from: State,
  phase: PhaseOf<'working' | 'asking'>,
): Decision {
  const { task, wakes, time, facts } = at
  if (has(wakes, 'stop')) return stop(at, from, 'canceled')

  let state = from
  if (task.spec.timeoutMs !== null && hasCome(time, phase.current.checkAt)) {
    const descendants = state.openChildren > 0 ? facts.descendantsWorked : NO_WORK
    if (!descendants) return find(at, 'descendantsWorked')
    const liveMs = waitedMs(phase.current, state.openChildren, time)
    const own = { recordedMs: state.activeMs, liveMs }
    const leftMs = timeLeft(task.spec.timeoutMs, phase.current, { own, descendants }, time)
    if (leftMs === 0) return stop(at, state, 'timeout')
    state = withAttempt(state, { checkAt: time.now + leftMs })
  }

  const current = attemptOf(state) ?? phase.current
  let reply: Reply | undefined
  if (phase.is === 'asking') {
    const { question } = phase
    const answer = answerTo(wakes, question.id)
    if (!answer) return awaitAnswer(at, state, current, question.expiresAt)
    reply = { question, answer }
  }
  const reason = reasonToCall(at, current, reply)
  if (!reason) return sleep(at, state, earliest(current.wait?.until, current.checkAt))
  const elsewhere = whyNotHere(at, state)
  if (elsewhere) return elsewhere

  const isAboutRecovery = phase.is === 'asking' && phase.question.topic === 'recovery'
  const executorsReply = isAboutRecovery ? phase.interruptedReply : reply
  const isUnsafe = !at.executor?.repeatable && !task.spec.retry
  if (reason === 'recovered' && (isUnsafe || hasCrashedAlone(at))) {
    const question = draftQuestion(task, recoveryQuestion(at), at.newId(), time.now)
    const asks = { is: 'asking', current, question, interruptedReply: executorsReply } as const
    const next = {
      ...state,
      phase: asks,
      awayQuestion: undefined,
      earlierCrashes: crashesInARow(at),
    }
    return sleep(at, next, dueWhileAsking(next), asking(question))
  }
  if (!isAboutRecovery) return run(at, state, reason, reply)
  if (reply?.answer.choice !== 'fail') return run(at, state, 'recovered', executorsReply)
  // Stopping a task that crashes the host calls nothing, but names the work that it leaves unsaved.
  return state.isolated ? stop(at, state, 'canceled', INTERRUPTED) : close(at, state, INTERRUPTED)
}

/** Waiting for a person uses none of a timeout, but children that work meanwhile do. */
function dueWhileAsking(state: State, expiresAt?: number): number | null {
  return earliest(expiresAt, state.openChildren > 0 ? attemptOf(state)?.checkAt : undefined)
}

/** A question that has expired is withdrawn in a commit of its own, which an answer can beat. */
function awaitAnswer(at: TurnSnapshot, state: State, current: Attempt, until?: number): Decision {
  if (until === undefined || !hasCome(at.time, until)) {
    return sleep(at, state, dueWhileAsking(state, until))
  }
  const due = { ...current, wait: { since: until, until } }
  const next: State = { ...state, phase: { is: 'working', current: due } }
  return { state: next, effects: [commit(at, next)] }
}

function reasonToCall({ wakes, time }: TurnSnapshot, current: Attempt, reply?: Reply) {
  if (has(wakes, 'recovered')) return 'recovered'
  if (reply) return 'reply'
  if (has(wakes, 'child')) return 'children'
  if (has(wakes, 'budget')) return 'budget'
  return hasCome(time, current.wait?.until) ? 'timer' : undefined
}

/** What to do instead, if the executor cannot be called in this process. */
function whyNotHere(at: TurnSnapshot, state: State): Decision | undefined {
  if (!at.executor || at.isLeaving) return giveBack(at, state)
  return isAbandoned(at, state) ? fail(at, state, ABANDONED) : awaitPlace(at, state)
}

function run(at: TurnSnapshot, state: State, reason: TurnReason, reply?: Reply): Decision {
  const isolated = needsIsolation(at) || undefined
  if (isolated && !at.facts.isIsolated) return find(at, 'isIsolated')
  return call(at, { ...state, isolated, awayQuestion: undefined }, { reason, reply })
}

function afterCall(at: TurnSnapshot, state: State, returned: Returned): Decision {
  const { phase } = state
  const { outcome, interruption } = returned
  if (phase.is === 'stopping') return afterCleanUp(at, state, phase, returned)
  if (outcome && (!interruption || outcome.status === 'completed')) {
    return conclude(at, state, returned, outcome)
  }
  if (interruption === 'canceled' || interruption === 'timeout') {
    const output = outcome?.status === 'failed' ? outcome.output : undefined
    return stop(at, state, interruption, { output: output ?? null })
  }
  // A failure may be only the abort, so the work is taken up again.
  const isSound = outcome && outcome.status !== 'failed'
  return isSound ? conclude(at, state, returned, outcome) : giveBack(at, state)
}

function conclude(at: TurnSnapshot, from: State, returned: Returned, outcome: Outcome): Decision {
  const { task, time } = at
  const state = withSaved(from, outcome)
  const changes = remembering(task.id, outcome.memo)
  // The executor may have left work on this host.
  if (at.cluster) changes.push({ do: 'occupy', task: task.id })
  const current = attemptOf(state)
  if (outcome.status === 'completed' || outcome.status === 'failed') {
    const error: TaskError | null = outcome.status === 'failed' ? outcome.error : null
    const ending = { state: outcome.status, output: outcome.output ?? null, error }
    return close(at, state, ending, { final: 'final' in outcome && outcome.final, changes })
  }
  if (!current) throw new Error(`The task ${task.id} was called with no attempt under way.`)
  if (outcome.status === 'waiting') {
    const working: State = { ...state, phase: { is: 'working', current } }
    const next = wait(at, working, returned, outcome, changes)
    return 'effects' in next ? next : fail(at, from, next)
  }
  const question = draftQuestion(task, outcome.question, at.newId(), time.now)
  return endTurn(
    at,
    { ...state, phase: { is: 'asking', current, question } },
    {
      ...dealtWith(returned),
      dueAt: dueWhileAsking(state, question.expiresAt),
      changes: [...changes, ...asking(question)],
    },
  )
}
