import type { Json, JsonObject } from '@dsh-errand/plugin-kit'

/** Every state, in the order of its number on the wire. */
export const TASK_STATES = [
  'TASK_STATE_UNSPECIFIED',
  'TASK_STATE_SUBMITTED',
  'TASK_STATE_WORKING',
  'TASK_STATE_COMPLETED',
  'TASK_STATE_FAILED',
  'TASK_STATE_CANCELED',
  'TASK_STATE_INPUT_REQUIRED',
  'TASK_STATE_REJECTED',
  'TASK_STATE_AUTH_REQUIRED',
] as const

export const ROLES = ['ROLE_UNSPECIFIED', 'ROLE_USER', 'ROLE_AGENT'] as const

export type TaskState = (typeof TASK_STATES)[number]
export type Role = Exclude<(typeof ROLES)[number], 'ROLE_UNSPECIFIED'>

/** Test with `'text' in part`: `''`, `0` and `null` are content too. `raw` is padded base64. */
export type Part = ({ text: string } | { raw: string } | { url: string } | { data: Json }) & {
  filename?: string
  mediaType?: string
  metadata?: JsonObject
}

export type Message = {
  messageId: string
  contextId?: string
  taskId?: string
  role: Role
  parts: Part[]
  metadata?: JsonObject
  extensions?: string[]
  referenceTaskIds?: string[]
}

export type Artifact = {
  artifactId: string
  name?: string
  description?: string
  parts: Part[]
  metadata?: JsonObject
  extensions?: string[]
}

/** `timestamp` is ISO 8601, in UTC. */
export type TaskStatus = { state: TaskState; message?: Message; timestamp?: string }

export type Task = {
  id: string
  contextId?: string
  status: TaskStatus
  artifacts?: Artifact[]
  history?: Message[]
  metadata?: JsonObject
}

export type TaskStatusUpdateEvent = {
  taskId: string
  contextId: string
  status: TaskStatus
  metadata?: JsonObject
}

export type TaskArtifactUpdateEvent = {
  taskId: string
  contextId: string
  artifact: Artifact
  /** Adds the parts to the artifact with this id. Without it, that artifact is replaced. */
  append?: boolean
  lastChunk?: boolean
  metadata?: JsonObject
}

export type SendMessageResponse = { task: Task } | { message: Message }

export type StreamResponse =
  | SendMessageResponse
  | { statusUpdate: TaskStatusUpdateEvent }
  | { artifactUpdate: TaskArtifactUpdateEvent }

/** Whether a task in this state will never change again. */
export function isTerminal(state: TaskState): boolean {
  return (
    state === 'TASK_STATE_COMPLETED' ||
    state === 'TASK_STATE_FAILED' ||
    state === 'TASK_STATE_CANCELED' ||
    state === 'TASK_STATE_REJECTED'
  )
}

/** Whether a task in this state waits for its caller. */
export function isInterrupted(state: TaskState): boolean {
  return state === 'TASK_STATE_INPUT_REQUIRED' || state === 'TASK_STATE_AUTH_REQUIRED'
}
