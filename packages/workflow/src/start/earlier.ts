import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { Task, Tasks } from '@dsh-errand/tasks'
import type { Again } from '@dsh-errand/workflow-graph'
import { requireRun } from '../runs/lookup.ts'
import { keys } from '../runs/memo.ts'
import type { RunSnapshot, TakesUp } from './snapshot.ts'

/** A finished run that a new one resumes or reruns. */
export interface EarlierRun {
  takesUp: TakesUp
  snapshot: RunSnapshot
  task: Task
  /** Whether it, or a run that it continues, got as far as its steps. */
  hasSteps: boolean
}

export async function earlierRun(tasks: Tasks, id: string, again: Again): Promise<EarlierRun> {
  const { task, snapshot } = await requireRun(tasks, id)
  if (!isFinished(task)) {
    throw new ErrandError('run-unfinished', `Run ${id} has not ended. Wait for it, or cancel it.`)
  }
  // A run that ended before its steps began has no results, but the run that it continued may have.
  const inherited = (await tasks.memo(id, keys.started(task.attempt))) ? null : snapshot.takesUp
  const takesUp = inherited
    ? { ...inherited, again: again.mode === 'resume' ? inherited.again : again }
    : { run: id, attempt: task.attempt, again }
  const hasSteps = Boolean(await tasks.memo(takesUp.run, keys.started(takesUp.attempt)))
  return { takesUp, snapshot, task, hasSteps }
}
