/** The kinds of decision that every phase makes. */
import type { Change, Condition, EndTurn } from '@dsh-errand/task-store'
import type { Saved } from '../executor.ts'
import { closing } from './questions.ts'
import type { TaskDraft } from '../start/draft.ts'
import { memoNamespace } from '../stored.ts'
import type { CallEffect, CommitEffect, Decision, Facts, TurnSnapshot } from './snapshot.ts'
import { attemptOf, questionsOf, type State, withAttempt, withSpent } from './state.ts'
import { waitedMs } from './time.ts'
import { answerTo, has, newest, type PendingWake, waking } from './wakes.ts'

export function find(at: TurnSnapshot, fact: keyof Facts): Decision {
  return { state: at.state, effects: [{ do: 'find', fact }] }
}

/** Withdraws each open question that `next` no longer waits for, unless an answer gets in first. */
export function commit(at: TurnSnapshot, next: State): CommitEffect {
  const effect: CommitEffect = { do: 'commit', if: [], changes: [], endsTurn: false }
  for (const question of questionsOf(at.state)) {
    const { id } = question
    if (questionsOf(next).some((kept) => kept.id === id) || answerTo(at.wakes, id)) continue
    if (at.refused.some((was) => was.is === 'question-open' && was.question === id)) continue
    effect.if.push({ is: 'question-open', question: id })
    effect.changes.push(...closing(question, null))
  }
  return effect
}

export interface TurnEnd extends Partial<Pick<EndTurn, 'seen' | 'dueAt' | 'end'>> {
  /** Which wake-ups have been dealt with. The others come again with the next turn. */
  consumes(wake: PendingWake): boolean
  if?: Condition[]
  changes?: Change[]
}

export function endTurn(at: TurnSnapshot, state: State, turn: TurnEnd): Decision {
  const { seen = newest(at.wakes), dueAt = null, end } = turn
  const { id: task } = at.task
  const consumed = at.wakes.filter((wake) => turn.consumes(wake)).map(({ id }) => id)
  const urgent = state.phase.is === 'stopping' || state.phase.is === 'closing'
  const keepsStop = at.wakes.some((wake) => wake.type === 'stop' && !turn.consumes(wake))
  const withdrawals = commit(at, state)
  const changes = withdrawals.changes.concat(turn.changes ?? [])
  changes.push({ do: 'end-turn', task, consumed, seen, dueAt, urgent: urgent || keepsStop, end })
  const conditions = withdrawals.if.concat(turn.if ?? [])
  return { state, effects: [{ do: 'commit', if: conditions, changes, endsTurn: true }] }
}

/** Ends the turn, and keeps the children that have ended for the executor to see. */
export function sleep(at: TurnSnapshot, state: State, dueAt: number | null, changes?: Change[]) {
  return endTurn(at, state, { consumes: ({ type }) => type !== 'child', dueAt, changes })
}

/** Ends the turn with nothing consumed, to be taken up again by whoever can. */
export function giveBack(at: TurnSnapshot, state: State): Decision {
  const wake = at.returned
    ? waking(at.task.id, { type: 'recovered', data: { clean: true } })
    : waking(at.task.id, { type: 'again' })
  return endTurn(at, state, { consumes: () => false, changes: [wake] })
}

export function call(
  at: TurnSnapshot,
  from: State,
  why: Omit<CallEffect, 'do' | 'wakes'>,
): Decision {
  const { wakes, time } = at
  const ms = has(wakes, 'child') ? 0 : waitedMs(attemptOf(from), from.openChildren, time)
  const state = attemptOf(from)?.wait ? withAttempt(withSpent(from, ms), { wait: undefined }) : from
  const first = commit(at, state)
  const effect: CallEffect = { do: 'call', wakes, ...why }
  // That it runs isolated must be on record before it can crash.
  return { state, effects: state.isolated || first.if.length > 0 ? [first, effect] : [effect] }
}

export function remembering(task: string, memo: Saved['memo'] = {}): Change[] {
  const namespace = memoNamespace(task)
  return Object.entries(memo).map(([key, value]) => ({ do: 'put', namespace, key, value, task }))
}

export function creating(parent: string, children: TaskDraft[]): Change[] {
  if (children.length === 0) return []
  const changes = children.map((task): Change => ({ do: 'create', task }))
  const events = children.map(({ id, spec }) => {
    return { type: 'child', task: id, title: spec.title, state: 'queued' }
  })
  return [...changes, { do: 'append', task: parent, events }]
}

export function keysFree(children: TaskDraft[]): Condition[] {
  return children.flatMap(({ owner, key }) => (key === null ? [] : { is: 'key-free', owner, key }))
}
