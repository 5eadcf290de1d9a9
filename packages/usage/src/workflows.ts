import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Store, StoredFeedEntry } from '@dsh-errand/task-store'
import type { Ended, FeedEntry, Task, Tasks, Used } from '@dsh-errand/tasks'
import type {} from '@dsh-errand/workflow'

type Ancestor = Pick<Task, 'parent' | 'refs'>

/** Finds the workflow of the outermost run above a task. It reads each ancestor once. */
export function workflowFinder(store: Store, tasks: Tasks) {
  const ancestors = new Map<string, Ancestor>()

  /** A task that has been deleted had ended, and so is further on in the feed. */
  async function readEndings({ position, root }: FeedEntry): Promise<void> {
    const later = paged((last: StoredFeedEntry | undefined, limit) =>
      store.feed({ after: last?.position ?? position, limit }),
    )
    for await (const stored of later) {
      const entry = stored.entry as Ended | Used
      if (entry.type !== 'ended') continue
      ancestors.set(entry.task, entry)
      if (entry.task === root) return
    }
  }

  return async (entry: FeedEntry & Used): Promise<string | null> => {
    let workflow: string | null = null
    for (let id = entry.parent; id !== null; id = ancestors.get(id)?.parent ?? null) {
      if (!ancestors.has(id)) {
        const task = await tasks.get(id)
        if (task) ancestors.set(id, { parent: task.parent, refs: task.refs })
        else await readEndings(entry)
      }
      workflow = ancestors.get(id)?.refs.workflow ?? workflow
    }
    return workflow
  }
}
