/**
 * When a turn that was cut short may not simply run again. A crash cuts short every turn of its
 * process, and any of them may have caused it. So a task that has met several crashes runs isolated
 * from other such tasks, and only a crash in that run is held against it.
 */
import type { Ending } from '../stored.ts'
import type { QuestionRequest } from '../task.ts'
import type { TurnSnapshot } from './snapshot.ts'

/** The recovery that is isolated, and so the last one for a task that crashes every time. */
const ISOLATED_RECOVERY = 3

export const INTERRUPTED: Ending = {
  state: 'failed',
  output: null,
  error: {
    code: 'interrupted',
    message: 'The task was interrupted, and the operator chose not to run it again.',
    retryable: false,
  },
}

/** Only the end of a turn consumes wake-ups, so they count the crashes since one last got there. */
const crashes = ({ wakes }: TurnSnapshot) =>
  wakes.filter((wake) => wake.type === 'recovered' && !wake.data?.clean).length

/** Since its executor last returned. Asking the operator ends a turn, but clears nobody. */
export const crashesInARow = (at: TurnSnapshot) => (at.state.earlierCrashes ?? 0) + crashes(at)

export const needsIsolation = (at: TurnSnapshot) =>
  at.state.isolated === true || crashesInARow(at) >= ISOLATED_RECOVERY

export const UNSUSPECTED = { isolated: undefined, earlierCrashes: undefined }

export const hasCrashedAlone = (at: TurnSnapshot) => at.state.isolated === true && crashes(at) > 0

export function recoveryQuestion(at: TurnSnapshot): QuestionRequest {
  const { kind, spec } = at.task
  const what = hasCrashedAlone(at)
    ? 'may be crashing DSH, which has died each time that this task ran'
    : 'was interrupted, and may have done part of its work'
  return {
    topic: 'recovery',
    text: `"${spec.title}" ${what}. Run it again?`,
    choices: ['rerun', 'fail'],
    detail: { [kind]: spec.settings },
  }
}
