/** A turn whose directory or conversation is on a host that is not running. */
import type { Change } from '@dsh-errand/task-store'
import { asking, draftQuestion } from './questions.ts'
import type { QuestionRequest, TaskError } from '../task.ts'
import { endTurn, find } from './decisions.ts'
import type { Decision, TurnSnapshot } from './snapshot.ts'
import type { State } from './state.ts'
import { answerTo, waking } from './wakes.ts'

export const ABANDONED: TaskError = {
  code: 'host-gone',
  message: 'The task needs a host that is not running, and the operator chose not to move it.',
  retryable: false,
}

const choiceOf = ({ wakes }: TurnSnapshot, { awayQuestion }: State) =>
  awayQuestion && answerTo(wakes, awayQuestion.id)?.choice

export const isAbandoned = (at: TurnSnapshot, state: State) => choiceOf(at, state) === 'fail'

function hostQuestion({ task, executor }: TurnSnapshot, host: string): QuestionRequest {
  const { cwd, title } = task.spec
  const talks = executor?.keeps === 'conversation'
  const needs = [talks && 'its conversation', cwd !== null && `the directory ${cwd}`]
  const what = needs.filter(Boolean).join(' and ') || 'the files of its earlier steps'
  return {
    topic: 'host',
    text: `"${title}" needs ${what} on the host ${host}, which is not running. It goes on when that host is back. Move it to another host, without what it left there?`,
    choices: ['move', 'fail'],
    detail: { host },
  }
}

/** Ends the turn with all that the executor has yet to see kept. Undefined if the place is here. */
export function awaitPlace(at: TurnSnapshot, state: State): Decision | undefined {
  const { task, cluster } = at
  if (!cluster?.away) return undefined
  const pass = (next: State, changes: Change[]) =>
    endTurn(at, next, { consumes: ({ type }) => type === 'host', changes })
  const moves = choiceOf(at, state) === 'move' || at.facts.isMovable
  if (moves === undefined) return find(at, 'isMovable')
  if (moves) {
    // Another host may be moving the place just now, so the store says where the next turn is.
    const again = waking(task.id, { type: 'again' })
    return pass({ ...state, awayQuestion: undefined }, [{ do: 'move', task: task.id }, again])
  }
  if (state.awayQuestion) return pass(state, [])
  const request = hostQuestion(at, cluster.away.host)
  const awayQuestion = draftQuestion(task, request, at.newId(), at.time.now)
  return pass({ ...state, awayQuestion }, asking(awayQuestion))
}
