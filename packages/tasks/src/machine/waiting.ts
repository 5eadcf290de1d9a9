/** An outcome that waits for children or for a time. */
import type { Change } from '@dsh-errand/task-store'
import type { Outcome } from '../executor.ts'
import type { TaskError } from '../task.ts'
import { creating, endTurn, find, keysFree, type TurnEnd } from './decisions.ts'
import type { Decision, Returned, TurnSnapshot } from './snapshot.ts'
import { attemptOf, type State, withAttempt } from './state.ts'
import { earliest } from './time.ts'
import { waking } from './wakes.ts'

/**
 * An outcome has dealt with the wake-ups that the executor was given, and with the replies that it
 * got in place. Whatever else came meanwhile starts the next turn.
 */
export function dealtWith({ given }: Returned): TurnEnd {
  return { consumes: ({ id, type }) => id <= given || type === 'reply', seen: given }
}

/** Gives an error if a request is malformed, or if nothing could ever wake the task again. */
export function wait(
  at: TurnSnapshot,
  from: State,
  returned: Returned,
  { until, cancel = [] }: Extract<Outcome, { status: 'waiting' }>,
  saved: Change[],
): Decision | TaskError {
  const { task, facts } = at
  const { children: wanted = [], given, isOverBudget } = returned
  if (!Array.isArray(wanted)) return wanted
  // Keys are nearly always free, so they are looked up only once the store has refused one.
  if (!facts.takenKeys && at.refused.some(({ is }) => is === 'key-free')) {
    return find(at, 'takenKeys')
  }
  const taken = new Set<string | null>(facts.takenKeys)
  const children = wanted.filter(({ key }) => !taken.has(key))
  const openChildren = from.openChildren + children.length
  const hasNews = at.wakes.some(({ id, type }) => type === 'child' && id > given)
  if (openChildren === 0 && until === undefined && !isOverBudget && !hasNews) {
    const message = `The executor "${task.kind}" is waiting, but for no child and no time.`
    return { code: 'executor-error', message, retryable: false }
  }
  if (cancel.length > 0 && !facts.unfinishedChildren) return find(at, 'unfinishedChildren')
  const own = new Set(facts.unfinishedChildren)
  const stops = cancel.filter((id) => own.has(id)).map((id) => waking(id, { type: 'stop' }))

  let state = { ...from, openChildren }
  if (until !== undefined) state = withAttempt(state, { wait: { since: at.time.now, until } })
  const { phase } = state
  return endTurn(at, state, {
    ...dealtWith(returned),
    dueAt: earliest(until, phase.is === 'stopping' ? phase.deadline : attemptOf(state)?.checkAt),
    if: keysFree(children),
    changes: [...saved, ...creating(task.id, children), ...stops],
  })
}
