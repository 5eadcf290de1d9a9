import { ErrandError } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Task, TaskRequest, Tasks } from '@dsh-errand/tasks'
import type { ToolOrigin } from '../executor/settings.ts'
import { isCancelled, type RemoteCall, type CallMessage } from './call.ts'
import { digestOf, type Conversations } from './conversations.ts'
import { remoteReport, stillWorking, type RemoteReport } from './report.ts'

const RECHECK_MS = 250

function requestOf(
  { remote, cwd, session, chatCall }: RemoteCall,
  message: CallMessage,
  id: string,
): TaskRequest {
  const { text, data, files, skill, taskId, contextId } = message
  return {
    id,
    key: `a2a:${id}`,
    action: { a2a: { remote: remote.name, skill } },
    title: oneLine(`${remote.name}: ${text}`),
    brief: { text, data, files },
    cwd,
    labels: { session, ...(chatCall && { chatCall }) },
    origin: { a2aTool: { taskId, contextId } } satisfies ToolOrigin,
  }
}

function reportOf({ id, state, output, error, refs }: Task): RemoteReport {
  const reported = remoteReport.safeParse(output).data
  if (reported) return reported
  if (error) throw new ErrandError(error.code, error.message, error)
  if (state === 'canceled')
    throw new ErrandError('canceled', `The call was cancelled here, as task ${id}.`)
  return stillWorking(refs.remoteTask ?? '', refs.remoteContext)
}

/** The task once it has finished, or once the wait is over and the remote has it. */
async function waitFor(tasks: Tasks, id: string, call: RemoteCall): Promise<Task> {
  const { stopped } = call
  for (let waitMs = call.waitMs; ; waitMs = RECHECK_MS) {
    const over = new AbortController()
    const timer = waitMs === undefined ? undefined : setTimeout(() => over.abort(), waitMs)
    try {
      return await tasks.settled(id, AbortSignal.any([stopped, over.signal]))
    } catch (error) {
      if (stopped.aborted || !over.signal.aborted) throw error
    } finally {
      clearTimeout(timer)
    }
    const task = await tasks.get(id)
    if (task?.refs.remoteTask) return task
  }
}

/**
 * Calls that are tasks: they are listed, and they outlast a restart. DSH ends a tool call that a
 * crash cut short, so when the model makes that call again, it gets the task of the first.
 */
export class DurableCalls {
  readonly #conversations: Conversations
  readonly #awaited = new Set<string>()

  constructor(conversations: Conversations) {
    this.#conversations = conversations
  }

  async send(
    tasks: Tasks,
    call: RemoteCall,
    message: CallMessage,
  ): Promise<RemoteReport & { task: string }> {
    const { session, remote, turn } = call
    const request = digestOf([
      { ...message, contextId: undefined },
      turn?.task.id,
      turn?.task.attempt,
    ])
    const fresh = tasks.newId()
    let id = fresh
    const forget = () =>
      this.#conversations.update(session, remote, ({ pending }) => ({
        pending: pending.filter(({ task }) => task !== id),
      }))
    try {
      await this.#conversations.update(session, remote, ({ pending }) => {
        this.#awaited.delete(id)
        id =
          pending.find((one) => one.request === request && !this.#awaited.has(one.task))?.task ??
          fresh
        this.#awaited.add(id)
        if (id !== fresh) return {}
        // The caller has gone on to something else, so an old call's result must not answer a new one.
        const awaited = pending.filter(({ task }) => this.#awaited.has(task))
        return { pending: [...awaited, { request, task: id }] }
      })
      const start = requestOf(call, message, id)
      await (turn ? turn.startChild(start) : tasks.start(start))
      const waiting = waitFor(tasks, id, call)
      const task = await (turn?.park(waiting) ?? waiting)
      await forget()
      return { ...reportOf(task), task: id }
    } catch (error) {
      if (isCancelled(call)) await Promise.all([forget(), tasks.cancel(id)])
      throw error
    } finally {
      this.#awaited.delete(id)
    }
  }
}
