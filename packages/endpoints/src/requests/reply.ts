import {
  isInterrupted,
  isTerminal,
  type SendMessageResponse,
  type TaskState,
} from '@dsh-errand/a2a-protocol'
import type { Tasks } from '@dsh-errand/tasks'
import { RESULT } from '../view/result.ts'
import type { TaskView } from '../view/task-view.ts'
import { interrupted } from './faults.ts'

export const stopsOrAsks = (state: TaskState) => isTerminal(state) || isInterrupted(state)

/** Waits until the task has stopped or asks. One that answers directly gives its message. */
export async function waitForReply(
  tasks: Tasks,
  view: TaskView,
  { signal, historyLength }: { signal: AbortSignal; historyLength?: number },
): Promise<SendMessageResponse> {
  const { id, direct } = view.task
  if (!stopsOrAsks(view.state)) {
    const { events } = await tasks.watch(id, { after: view.seq, signal })
    for await (const logged of events) {
      await view.apply(logged)
      if (stopsOrAsks(view.state)) break
    }
    if (!stopsOrAsks(view.state)) throw interrupted(id)
  }
  const task = await view.snapshot(historyLength)
  if (!direct || view.state !== 'TASK_STATE_COMPLETED') return { task }

  const parts = (task.artifacts ?? [])
    .toSorted(
      (one, other) => Number(other.artifactId === RESULT) - Number(one.artifactId === RESULT),
    )
    .flatMap((artifact) => artifact.parts)
  return {
    message: {
      messageId: `${id}-reply`,
      contextId: task.contextId,
      role: 'ROLE_AGENT',
      parts: parts.length > 0 ? parts : [{ text: '' }],
    },
  }
}
