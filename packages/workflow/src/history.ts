import type { Task, Tasks } from '@dsh-errand/tasks'
import type { Snapshot } from './snapshot.ts'

/** No history of resumes and reruns is expected to be longer. */
const HISTORY_LIMIT = 200

/** A first run and those that have resumed or rerun it, at any remove, oldest first. */
export async function historyOf(
  tasks: Tasks,
  { first }: Snapshot,
  states?: Task['state'][],
): Promise<Task[]> {
  const found = await tasks.list({ kind: 'workflow', states, lineage: first, limit: HISTORY_LIMIT })
  return found.tasks.sort((a, b) => a.createdAt - b.createdAt)
}
