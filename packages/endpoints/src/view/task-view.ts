import {
  TaskFold,
  isTerminal,
  type JsonObject,
  type StreamResponse,
  type Task as WireTask,
} from '@dsh-errand/a2a-protocol'
import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { LoggedEvent, Task, Tasks } from '@dsh-errand/tasks'
import { questionMessage } from './messages.ts'
import { contextOf, originOf, type AnswerOrigin, type StoredMessage } from './origin.ts'
import { wireParts } from './parts.ts'
import { Projection } from './projection.ts'
import { TOOL_CALLS } from './tool-calls.ts'

export const LOG_PAGE = 500

/** A task as its caller sees it, at one position in its log. */
export class TaskView {
  readonly task: Task
  readonly #tasks: Tasks
  readonly #projection: Projection
  #gathered: { fold: TaskFold; history: StoredMessage[] } | undefined

  /** Starts before the first event. */
  constructor(tasks: Tasks, task: Task) {
    this.task = task
    this.#tasks = tasks
    const { message } = originOf(task)
    this.#gathered = { fold: new TaskFold(), history: message ? [message] : [] }
    this.#projection = new Projection(tasks, task, async () => {
      const finished = isFinished(task) ? task : await tasks.get(task.id)
      if (finished) return finished
      throw new ErrandError('task-not-found', `The task ${task.id} has been removed.`)
    })
  }

  static async at(tasks: Tasks, task: Task, seq = task.seq): Promise<TaskView> {
    const view = new TaskView(tasks, task)
    while (view.seq < seq) {
      const page = await tasks.events(task.id, { after: view.seq, until: seq, limit: LOG_PAGE })
      if (page.length === 0) break
      for (const logged of page) await view.apply(logged)
    }
    return view
  }

  get seq(): number {
    return this.#projection.seq
  }

  get state() {
    return this.#projection.status.state
  }

  async apply(logged: LoggedEvent): Promise<StreamResponse[]> {
    const updates = await this.#projection.apply(logged)
    if (!this.#gathered) return updates
    const { fold, history } = this.#gathered
    for (const update of updates) fold.apply(update)
    const { event } = logged
    if (event.type === 'question' && event.question.audience === 'caller') {
      history.push(questionMessage(this.task, event.question))
    } else if (event.type === 'answered' && event.audience === 'caller') {
      // The operator may answer a caller's question too, and leaves no message.
      const message = (event.answer?.origin as Partial<AnswerOrigin> | undefined)?.message
      if (message) history.push(message)
    }
    return updates
  }

  /** Stops gathering artifacts and history, so that a stream's memory does not grow. */
  forget(): void {
    this.#gathered = undefined
  }

  async snapshot(historyLength = Infinity): Promise<WireTask> {
    const { task } = this
    const { status, toolCalls } = this.#projection
    const metadata: JsonObject = { skill: originOf(task).skill }
    if (toolCalls) metadata[TOOL_CALLS.uri] = toolCalls.summary(isTerminal(status.state))
    const contextId = contextOf(task)
    const snapshot: WireTask = { id: task.id, contextId, status, metadata }
    const { fold, history = [] } = this.#gathered ?? {}
    const artifacts = fold?.task?.artifacts
    if (artifacts) snapshot.artifacts = artifacts
    if (historyLength > 0) {
      snapshot.history = []
      for (const message of history.slice(-historyLength)) {
        const parts = await wireParts(this.#tasks, message.parts)
        snapshot.history.push({ ...message, taskId: task.id, contextId, parts })
      }
    }
    return snapshot
  }
}
