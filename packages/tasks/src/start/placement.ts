/** What ties a task to one host of a cluster. */
import type { Store } from '@dsh-errand/task-store'
import type { ExecutorRegistry } from '../executors/registry.ts'
import { conversationOf, type TaskDraft } from './draft.ts'
import type { TaskError } from '../task.ts'

/** The draft with its place. One host alone names places too, so that its store can be copied. */
export function placed(
  task: TaskDraft,
  around: { store: Store; registry: ExecutorRegistry },
): TaskDraft {
  const { keeps } = around.registry.get(task.kind) ?? {}
  const { cwd, site = task.root } = task.spec
  const usesDirectory = keeps === 'directory' || (cwd !== null && keeps !== 'nothing')
  if (usesDirectory && !around.store.cluster?.sharesFiles) {
    // Whoever names a directory means the one on the host that they are talking to.
    return { ...task, place: site, startsHere: cwd !== null && task.parent === null }
  }
  return keeps === 'conversation' ? { ...task, place: conversationOf(task) ?? task.id } : task
}

/** How the code of an error ends, whoever raises it, if one host may have what another lacks. */
const LACKS = /-(?:not-found|missing)$/u

/** An error's message, which in a cluster also says which host lacks the thing. */
export function namingHost({ cluster }: Store, error: Pick<TaskError, 'code' | 'message'>): string {
  const { code, message } = error
  if (!cluster || !LACKS.test(code) || message.includes(' (On the host ')) return message
  return `${message} (On the host ${cluster.host}.)`
}
