import type { Message, Part as WirePart } from '@dsh-errand/a2a-protocol'
import type { Part, Task } from '@dsh-errand/tasks'

/** A part as it is stored: an upload is a file in the task's folder, not base64 in the store. */
export type StoredPart = WirePart | Extract<Part, { file: unknown }>

export type StoredMessage = Omit<Message, 'parts'> & { parts: StoredPart[] }

/** What this plugin keeps in the `origin` of a task. */
export type RequestOrigin = {
  message?: StoredMessage
  skill: string
  /** Its caller has no token, and has its context from this server. */
  issuedContext?: boolean
  /** The caller asked which tools run. */
  showTools?: boolean
  /** The caller takes text but not data. */
  textOnly?: boolean
}

/** What it keeps in the `origin` of an answer. */
export type AnswerOrigin = { message: StoredMessage }

/** A peer's run that the operator has resumed is the peer's too, but no message started it. */
export const originOf = ({ kind, origin }: Task): RequestOrigin => ({
  skill: kind,
  ...(origin as Partial<RequestOrigin> | null),
})

/** As its caller knows it. One that a caller with no token chose is not the task's own. */
export const contextOf = (task: Task) =>
  (task.origin as Partial<RequestOrigin> | null)?.message?.contextId ?? task.context ?? task.id
