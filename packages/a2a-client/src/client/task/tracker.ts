import {
  isInterrupted,
  isTerminal,
  TaskFold,
  type Message,
  type StreamResponse,
  type TaskStatus,
} from '@dsh-errand/a2a-protocol'
import { RemoteError, tooLarge } from '../error.ts'
import {
  artifactsText,
  lastAgentMessage,
  resultOfMessage,
  resultOfTask,
  saysSomething,
  STATES,
  statusText,
  textsOf,
  type RemoteState,
  type Result,
} from '../result.ts'

/** A change in a remote task. The first comes as soon as the task has an id. */
export interface Update {
  taskId: string
  contextId: string | undefined
  state: RemoteState
  /** What the agent says that it is doing. */
  status: string
  /** More of the answer. It is provisional: with `restart` it replaces all before it. */
  text: string
  restart: boolean
}

export type OnUpdate = (update: Update) => void | Promise<void>

const identityOf = ({ message, timestamp }: TaskStatus) =>
  JSON.stringify(message ? [message.messageId, message.parts] : [timestamp])

function subjectOf(event: Exclude<StreamResponse, { message: Message }>) {
  if ('task' in event) return { ...event.task, taskId: event.task.id }
  return 'statusUpdate' in event
    ? event.statusUpdate
    : { ...event.artifactUpdate, status: undefined }
}

/** What is known of one remote task, from its events and snapshots. */
export class TaskTracker {
  taskId: string | undefined
  /** Counts the events that changed something. */
  changes = 0
  readonly #fold = new TaskFold()
  readonly #sizes = new Map<string, number>()
  readonly #limit: number
  readonly #onUpdate: OnUpdate
  #size = 0
  #contextId: string | undefined
  #status: TaskStatus | undefined
  #message: Message | undefined
  /** What a snapshot would have at the end of its history. A stream has it only in passing. */
  #said: Message | undefined
  #answered: string | undefined
  #text = ''
  #growing: string | undefined
  #notified: string | undefined

  constructor(taskId: string | undefined, limit: number, onUpdate: OnUpdate) {
    this.taskId = taskId
    this.#limit = limit
    this.#onUpdate = onUpdate
  }

  /** Whether the task has ended, or waits for an answer that it has not had. */
  get settled(): boolean {
    if (this.#message) return true
    const state = this.#status?.state ?? 'TASK_STATE_WORKING'
    return isTerminal(state) || (isInterrupted(state) && !this.behind)
  }

  /** Whether the task still shows the question that was answered. Agents take a moment to go on. */
  get behind(): boolean {
    return this.#status !== undefined && this.#answered === identityOf(this.#status)
  }

  /** Marks the question in this status as answered, or with none, takes any question as new. */
  answered(status: TaskStatus | undefined): void {
    this.#answered = status && isInterrupted(status.state) ? identityOf(status) : undefined
  }

  result(): Result {
    if (this.#message) return resultOfMessage(this.#message)
    const { task } = this.#fold
    if (!task) throw new RemoteError('remote-invalid-reply', 'The agent sent no task.')
    return resultOfTask(task, this.#said)
  }

  async apply(event: StreamResponse): Promise<void> {
    if ('message' in event) {
      // Once there is a task, a message is a stray.
      if (this.changes > 0) return
      this.#message = event.message
      this.changes += 1
      return
    }
    const { taskId, contextId, status } = subjectOf(event)
    if (this.changes > 0 && taskId && taskId !== this.taskId) return
    this.taskId = taskId || this.taskId
    if (!this.taskId) return
    this.#contextId = contextId || this.#contextId
    this.#status = status ?? this.#status
    if ('statusUpdate' in event || (status && !isInterrupted(status.state)))
      this.answered(undefined)
    this.#remember(event, status)
    this.#measure(event)
    this.#fold.apply(event)
    await this.#notify(this.taskId, this.#added(event))
  }

  #remember(event: StreamResponse, status: TaskStatus | undefined): void {
    if ('task' in event) this.#said = lastAgentMessage(event.task) ?? this.#said
    if (!status || isTerminal(status.state)) return
    const { state, message } = status
    if (isInterrupted(state)) this.#said = undefined
    else if (saysSomething(message) && message.role !== 'ROLE_USER') this.#said = message
  }

  /** Each event is within the limit, but a stream could add to the artifacts for ever. */
  #measure(event: StreamResponse): void {
    if (!('artifactUpdate' in event)) return
    const { artifact, append } = event.artifactUpdate
    const before = this.#sizes.get(artifact.artifactId) ?? 0
    const size = Buffer.byteLength(JSON.stringify(artifact.parts)) + (append ? before : 0)
    this.#sizes.set(artifact.artifactId, size)
    this.#size += size - before
    if (this.#size > this.#limit) throw tooLarge("The agent's answer", this.#limit)
  }

  #added(event: StreamResponse): Pick<Update, 'text' | 'restart'> {
    if ('statusUpdate' in event) return { text: '', restart: false }
    const update = 'artifactUpdate' in event ? event.artifactUpdate : undefined
    if (update?.append && update.artifact.artifactId === this.#growing) {
      const text = textsOf(update.artifact.parts).join('')
      this.#text += text
      return { text, restart: false }
    }
    const artifacts = this.#fold.task?.artifacts
    const before = this.#text
    this.#text = artifactsText(artifacts)
    this.#growing = artifacts?.findLast(({ parts }) => textsOf(parts).some(Boolean))?.artifactId
    const restart = !this.#text.startsWith(before)
    return { text: restart ? this.#text : this.#text.slice(before.length), restart }
  }

  async #notify(taskId: string, added: Pick<Update, 'text' | 'restart'>): Promise<void> {
    const shown = this.behind ? undefined : this.#status
    const state = STATES[shown?.state ?? 'TASK_STATE_WORKING']
    const status = statusText(shown)
    const notified = `${state} ${status}`
    if (notified === this.#notified && added.text === '' && !added.restart) return
    this.#notified = notified
    this.changes += 1
    await this.#onUpdate({ taskId, contextId: this.#contextId, state, status, ...added })
  }
}
