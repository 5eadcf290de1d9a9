/** Finds a run by its id, and the runs that a task is part of. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Task, Tasks } from '@dsh-errand/tasks'
import { currentOf, type Checkout } from '../checkout/plan.ts'
import { findSnapshot } from './memo.ts'

/** A run's task and its snapshot. Refuses with `run-not-found`. */
export async function requireRun(tasks: Tasks, id: string) {
  const task = await tasks.get(id)
  const snapshot = task?.kind === 'workflow' ? await findSnapshot(tasks, id) : undefined
  if (task && snapshot) return { task, snapshot }
  throw new ErrandError('run-not-found', `There is no run ${id}.`)
}

/** The task, and then each task above it. */
export async function ancestryOf(tasks: Tasks, task: Task): Promise<Task[]> {
  const parent = task.parent === null ? undefined : await tasks.get(task.parent)
  return [task, ...(parent ? await ancestryOf(tasks, parent) : [])]
}

/** The checkouts of the runs among these tasks, as they are now. */
export async function checkoutsOf(tasks: Tasks, among: Task[]) {
  const found: { run: Task; checkout: Checkout }[] = []
  for (const run of among.filter(({ kind }) => kind === 'workflow')) {
    const planned = (await findSnapshot(tasks, run.id))?.checkout
    if (planned) found.push({ run, checkout: currentOf(planned, run.refs) })
  }
  return found
}
