import {
  TaskFold,
  isInterrupted,
  isTerminal,
  toLegacyTask,
  type JsonObject,
  type StreamResponse,
} from '@dsh-errand/a2a-protocol'
import type { Task, Tasks } from '@dsh-errand/tasks'
import { LOG_PAGE, TaskView } from '@dsh-errand/endpoints/internal'
import type { PushDelivery } from './records.ts'

export interface PushNotification {
  body: StreamResponse | JsonObject
  /** The position to record once it has been delivered. */
  after: number
  last: boolean
}

/** The two updates as one, if the second only adds to the first's artifact. */
function joined(
  first: PushNotification['body'],
  second: StreamResponse,
): StreamResponse | undefined {
  if (!('artifactUpdate' in first && 'artifactUpdate' in second)) return undefined
  const { artifactUpdate: earlier } = first as Extract<StreamResponse, { artifactUpdate: unknown }>
  const { artifact, append, lastChunk } = second.artifactUpdate
  if (!append || artifact.artifactId !== earlier.artifact.artifactId) return undefined
  const fold = new TaskFold()
  fold.apply({ artifactUpdate: earlier })
  fold.apply(second)
  const [whole = artifact] = fold.task?.artifacts ?? []
  return { artifactUpdate: { ...earlier, artifact: whole, lastChunk } }
}

/** What one webhook has yet to be told: a task's stream, with the chunks that are ready joined. */
export class UpdateQueue {
  readonly #tasks: Tasks
  readonly #view: TaskView
  readonly #legacy: boolean
  readonly #queue: PushNotification[] = []

  private constructor(tasks: Tasks, view: TaskView, legacy: boolean) {
    this.#tasks = tasks
    this.#view = view
    this.#legacy = legacy
  }

  static async open(
    tasks: Tasks,
    task: Task,
    { after, begun, legacy }: PushDelivery,
  ): Promise<UpdateQueue> {
    // A registration's position was read before its commit, which may have answered a question. So
    // only a webhook that came with its task begins in the past.
    const view = await TaskView.at(tasks, task, begun || after === 0 ? after : task.seq)
    const queue = new UpdateQueue(tasks, view, legacy)
    if (!begun) await queue.#addSnapshot()
    if (!legacy) view.forget()
    return queue
  }

  /** How far the log has been read, if the task waits for its caller. Otherwise undefined. */
  get restsAt(): number | undefined {
    return isInterrupted(this.#view.state) ? this.#view.seq : undefined
  }

  /** The next notification. It stays the next until `shift`. */
  async peek(): Promise<PushNotification | undefined> {
    const view = this.#view
    while (this.#queue.length === 0) {
      const page = await this.#tasks.events(view.task.id, { after: view.seq, limit: LOG_PAGE })
      if (page.length === 0) break
      for (const logged of page) {
        const before = view.seq
        const updates = await view.apply(logged)
        if (!this.#legacy) {
          for (const update of updates) this.#add(update, update === updates.at(-1), before)
        } else if (updates.some((update) => 'statusUpdate' in update)) {
          await this.#addSnapshot()
        }
      }
    }
    return this.#queue[0]
  }

  shift(): void {
    this.#queue.shift()
  }

  #add(update: StreamResponse, endsEvent: boolean, before: number): void {
    const previous = this.#queue.at(-1)
    const both = previous && joined(previous.body, update)
    if (both) this.#queue.pop()
    const after = endsEvent ? this.#view.seq : before
    this.#queue.push({
      body: both ?? update,
      after,
      last: endsEvent && isTerminal(this.#view.state),
    })
  }

  /** In 0.3 every notification is the whole task. */
  async #addSnapshot(): Promise<void> {
    const task = await this.#view.snapshot(0)
    const body = this.#legacy ? toLegacyTask(task) : { task }
    this.#queue.push({ body, after: this.#view.seq, last: isTerminal(this.#view.state) })
  }
}
