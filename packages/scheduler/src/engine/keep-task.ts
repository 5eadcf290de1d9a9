import { scheduleOwner } from '@dsh-errand/owners'
import type { Store } from '@dsh-errand/task-store'
import type { Task } from '@dsh-errand/tasks'
import { toIso } from '../time/instant.ts'
import { STATES, SUCCESSES } from './state.ts'

/** Why a schedule still needs a finished task. The output in `last` may name that task's files. */
export async function whyKeep(store: Store, task: Task): Promise<string | undefined> {
  const { schedule } = task.labels
  if (schedule === undefined || task.owner !== scheduleOwner(schedule)) return undefined
  // In this order, since a task leaves `open` in the commit that makes it the last success.
  const state = (await STATES.get(store, schedule))?.value
  if (state?.open.some((firing) => firing.task === task.id))
    return `The schedule ${schedule} has yet to record how it ended.`
  const last = (await SUCCESSES.get(store, schedule))?.value
  const isLast = task.state === 'completed' && last?.time === toIso(task.createdAt)
  return isLast ? `It is the last success of the schedule ${schedule}.` : undefined
}
