import type { Artifact, Message, Part, StreamResponse, Task } from './task.ts'
import type { TaskArtifactUpdateEvent, TaskState } from './task.ts'

function isPlainText(part: Part | undefined): part is Part & { text: string } {
  return part !== undefined && 'text' in part && !part.metadata && !part.filename
}

function appendParts(parts: Part[], more: Part[]): Part[] {
  for (const part of more) {
    const last = parts.at(-1)
    if (isPlainText(last) && isPlainText(part) && last.mediaType === part.mediaType) {
      parts[parts.length - 1] = { ...last, text: last.text + part.text }
    } else {
      parts.push(part)
    }
  }
  return parts
}

/**
 * Builds a task from the events of its stream. An append costs the same at any length, and chunks
 * of plain text are joined. It never changes an event, or a snapshot that it has given out.
 *
 * @example
 * const fold = new TaskFold()
 * for await (const event of stream) fold.apply(event)
 * console.log(fold.task?.artifacts)
 */
export class TaskFold {
  #task: Task | undefined
  #artifacts: Artifact[] = []
  #positions = new Map<string, number>()
  #message: Message | undefined

  /** A `task` event replaces all that came before, as it must after a reconnect. */
  apply(event: StreamResponse): void {
    if ('message' in event) {
      this.#message = event.message
    } else if ('task' in event) {
      const { artifacts = [], ...task } = event.task
      this.#task = task
      this.#artifacts = artifacts.map((artifact) => ({ ...artifact, parts: [...artifact.parts] }))
      this.#positions = new Map(artifacts.map(({ artifactId }, index) => [artifactId, index]))
    } else {
      const update = 'statusUpdate' in event ? event.statusUpdate : event.artifactUpdate
      // Some agents send updates with no task before them.
      const { taskId: id, contextId } = update
      this.#task ??= { id, contextId, status: { state: 'TASK_STATE_WORKING' } }
      if ('status' in update) this.#task.status = update.status
      else this.#addArtifact(update)
    }
  }

  #addArtifact({ artifact, append }: TaskArtifactUpdateEvent): void {
    const position = this.#positions.get(artifact.artifactId) ?? this.#artifacts.length
    const earlier = append ? this.#artifacts[position] : undefined
    const parts = earlier ? appendParts(earlier.parts, artifact.parts) : [...artifact.parts]
    const next = { ...earlier, ...artifact, parts }
    if (earlier?.metadata && artifact.metadata) {
      next.metadata = { ...earlier.metadata, ...artifact.metadata }
    }
    this.#positions.set(artifact.artifactId, position)
    this.#artifacts[position] = next
  }

  get state(): TaskState | undefined {
    return this.#task?.status.state
  }

  /** The last direct message. */
  get message(): Message | undefined {
    return this.#message
  }

  /** A snapshot. Taking one copies the lists of parts, so use `state` to check each event. */
  get task(): Task | undefined {
    const artifacts = this.#artifacts.map((one) => ({ ...one, parts: [...one.parts] }))
    return this.#task && { ...this.#task, ...(artifacts.length > 0 && { artifacts }) }
  }
}
