import type {
  JsonObject,
  Message,
  StreamResponse,
  TaskState,
  TaskStatus,
} from '@dsh-errand/a2a-protocol'
import type { LoggedEvent, Progress, Question, Task, Tasks } from '@dsh-errand/tasks'
import {
  agentMessage,
  askingState,
  ending,
  questionMessage,
  say,
  waitingFor,
  type StatusContent,
} from './messages.ts'
import { contextOf, originOf } from './origin.ts'
import { wireParts } from './parts.ts'
import { ResultArtifact, type ArtifactChunk } from './result.ts'
import { TOOL_CALLS, RecentToolCalls } from './tool-calls.ts'

let formatted = { at: NaN, text: '' }

/** The events of one commit have one time, and formatting it costs more than the rest of a status. */
function timestampOf(at: number): string {
  if (at !== formatted.at) formatted = { at, text: new Date(at).toISOString() }
  return formatted.text
}

/**
 * Turns a task's log into what its caller may see, one event at a time. Streams, snapshots and
 * push notifications are all made of its updates, so they cannot disagree.
 */
export class Projection {
  /** The position in the log that it has reached. */
  seq = 0
  status: TaskStatus
  readonly toolCalls: RecentToolCalls | undefined
  readonly #tasks: Tasks
  readonly #task: Task
  readonly #finished: () => Promise<Task>
  readonly #result = new ResultArtifact()
  #at: number
  /** The open questions for the caller, oldest first. */
  #questions: Question[] = []
  #operatorTopic = ''
  #waitsForOperator = false
  #hasArtifact = false

  /** `finished` reads the task once its log says that it has ended. */
  constructor(tasks: Tasks, task: Task, finished: () => Promise<Task>) {
    this.#tasks = tasks
    this.#task = task
    this.#finished = finished
    this.#at = task.createdAt
    const missing = task.state === 'queued' ? task.missingExecutor : null
    this.status = {
      state: 'TASK_STATE_SUBMITTED',
      message: this.#message(
        missing ? say(`Waiting for a plugin that offers "${missing}".`) : undefined,
      ),
      timestamp: timestampOf(this.#at),
    }
    this.toolCalls = originOf(task).showTools ? new RecentToolCalls() : undefined
  }

  apply({ seq, at, event }: LoggedEvent): StreamResponse[] | Promise<StreamResponse[]> {
    this.seq = seq
    this.#at = at
    switch (event.type) {
      case 'state':
        if (event.state === 'queued') return []
        if (event.state !== 'working' && event.state !== 'input-required') return this.#end()
        if (event.waitingOn !== 'caller') this.#questions = []
        return this.#settle(event.waitingOn === 'operator')
      case 'question':
        if (event.question.audience === 'caller') this.#questions.push(event.question)
        else this.#operatorTopic = event.question.topic
        return this.#settle(this.#waitsForOperator)
      case 'answered':
        this.#questions = this.#questions.filter(({ id }) => id !== event.question)
        return this.#settle(this.#waitsForOperator)
      case 'retry':
        this.#result.restart()
        return this.#working(say(`The attempt failed. Attempt ${event.attempt} follows.`))
      case 'recovered':
      case 'child':
        return []
      default:
        return this.#progress(event)
    }
  }

  async #progress(event: Progress): Promise<StreamResponse[]> {
    switch (event.type) {
      case 'text':
        if (event.restart) this.#result.restart()
        return this.#artifact(this.#result.add(event.text))
      case 'status': {
        const text = event.text === '' ? [] : [{ text: event.text }]
        const parts = [...text, ...(await wireParts(this.#tasks, event.parts ?? []))]
        return parts.length > 0 ? this.#working({ parts }) : []
      }
      case 'artifact': {
        const { id: artifactId, name, append, last: lastChunk } = event
        const parts =
          event.parts.length > 0 ? await wireParts(this.#tasks, event.parts) : [{ text: '' }]
        return this.#artifact({ artifact: { artifactId, name, parts }, append, lastChunk })
      }
      case 'note': {
        const call = event.name === 'agent/tool' && this.toolCalls?.note(event.data, this.#at)
        return call ? [this.#update({ [TOOL_CALLS.uri]: { call } })] : []
      }
      case 'log':
        return []
    }
  }

  /** Brings the status in line with the open questions. */
  #settle(waitsForOperator: boolean): StreamResponse[] {
    const unchanged = waitsForOperator === this.#waitsForOperator
    this.#waitsForOperator = waitsForOperator
    const [question] = this.#questions
    if (question) {
      if (this.status.message?.messageId === question.id) return []
      return [this.#set(askingState(question), questionMessage(this.#task, question))]
    }
    if (unchanged && this.status.state === 'TASK_STATE_WORKING') return []
    return this.#working(waitsForOperator ? say(waitingFor(this.#operatorTopic)) : undefined)
  }

  /** Progress must not take the place of a question that waits for its answer. */
  #working(content: StatusContent | undefined): StreamResponse[] {
    if (this.#questions.length > 0) return []
    return [this.#set('TASK_STATE_WORKING', this.#message(content))]
  }

  async #end(): Promise<StreamResponse[]> {
    const task = await this.#finished()
    const { state, content } = ending(task)
    if (task.state !== 'completed') return [this.#set(state, this.#message(content))]
    const last = this.#artifact(this.#result.finish(task.output, originOf(task).textOnly === true))
    const nothing = this.#hasArtifact
      ? undefined
      : say('The task finished with no output.', { reason: 'no-visible-output' })
    return [...last, this.#set(state, this.#message(nothing))]
  }

  #message(content: StatusContent | undefined): Message | undefined {
    return content && agentMessage(this.#task, `${this.#task.id}-${this.seq}`, content)
  }

  #set(state: TaskState, message: Message | undefined): StreamResponse {
    this.status = { state, message, timestamp: timestampOf(this.#at) }
    return this.#update()
  }

  #update(metadata?: JsonObject): StreamResponse {
    const task = this.#task
    return {
      statusUpdate: { taskId: task.id, contextId: contextOf(task), status: this.status, metadata },
    }
  }

  #artifact(chunk: ArtifactChunk | undefined): StreamResponse[] {
    if (!chunk) return []
    this.#hasArtifact = true
    const task = this.#task
    return [{ artifactUpdate: { taskId: task.id, contextId: contextOf(task), ...chunk } }]
  }
}
