import { isFinished } from '@dsh-errand/plugin-kit'
import type { TaskState } from '@dsh-errand/tasks'
import { formatSpan, useNow } from '../../ui/text/time.tsx'

type TaskTimes = { state: TaskState; createdAt: number; changedAt: number }

/** From when a task was created until it ended, or until now. */
export function Elapsed({ task }: { task: TaskTimes }) {
  const ended = isFinished(task)
  const now = useNow(ended ? null : 1000)
  return formatSpan(
    ended ? task.changedAt - task.createdAt : Math.round((now - task.createdAt) / 1000) * 1000,
  )
}
