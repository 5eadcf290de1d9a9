import { scheduleOf } from '@dsh-errand/owners'
import type { Ended, FeedEntry, Task, Tasks } from '@dsh-errand/tasks'
import type {} from '@dsh-errand/workflow'

/** What tasks are counted by. One that does not apply is empty, which Prometheus takes for absent. */
export type TaskLabels = {
  kind: string
  /** A run's own workflow, or that of the nearest run above the task. */
  workflow: string
  schedule: string
  level: 'root' | 'child'
}

type Ancestor = Pick<Task, 'parent' | 'refs'>

/** Gives the labels of the tasks in a page of the feed, and reads each ancestor at most once. */
export function labeller(tasks: Tasks, entries: FeedEntry[]) {
  const ancestors = new Map<string, Ancestor | undefined>()
  for (const entry of entries) if (entry.type === 'ended') ancestors.set(entry.task, entry)

  async function workflowOf({ parent, refs }: Ancestor): Promise<string> {
    if (refs.workflow !== undefined || parent === null) return refs.workflow ?? ''
    if (!ancestors.has(parent)) ancestors.set(parent, await tasks.get(parent))
    const above = ancestors.get(parent)
    return above ? workflowOf(above) : ''
  }

  return async (entry: Ended): Promise<TaskLabels> => ({
    kind: entry.kind,
    workflow: await workflowOf(entry),
    schedule: scheduleOf(entry.owner) ?? '',
    level: entry.parent === null ? 'root' : 'child',
  })
}
