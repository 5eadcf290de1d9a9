import type { Part, TaskArtifactUpdateEvent } from '@dsh-errand/a2a-protocol'
import type { Json } from '@dsh-errand/tasks'

/** The id of the artifact that holds a task's output. */
export const RESULT = 'result'

export type ArtifactChunk = Pick<TaskArtifactUpdateEvent, 'artifact' | 'append' | 'lastChunk'>

const chunk = (part: Part, append: boolean, lastChunk?: true): ArtifactChunk => ({
  artifact: { artifactId: RESULT, name: RESULT, parts: [part] },
  append: append || undefined,
  lastChunk,
})

export const isEmpty = (output: Json) => output === null || output === ''

/** The `result` artifact: provisional text as it comes, and then the output. */
export class ResultArtifact {
  #hasText = false
  #hasChunk = false
  #stale = false

  /** The next text replaces what there is. */
  restart(): void {
    this.#stale = true
  }

  add(text: string): ArtifactChunk | undefined {
    if (text === '' && !(this.#stale && this.#hasText)) return undefined
    const append = this.#hasChunk && !this.#stale
    this.#hasText = text !== ''
    this.#hasChunk = true
    this.#stale = false
    return chunk({ text }, append)
  }

  /** The last chunk is the whole output, since some clients, such as Google's ADK, keep no other. */
  finish(output: Json, textOnly: boolean): ArtifactChunk | undefined {
    if (isEmpty(output)) return this.#hasChunk ? chunk({ text: '' }, false, true) : undefined
    if (typeof output === 'string') return chunk({ text: output }, false, true)
    const data = { data: output, mediaType: 'application/json' }
    return chunk(textOnly ? { text: JSON.stringify(output) } : data, false, true)
  }
}
