import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { TaskPushNotificationConfig } from '../model/operations.ts'
import type { Artifact, Message, Part, StreamResponse, Task, TaskStatus } from '../model/task.ts'

/** A 0.3 data part holds only objects. The official SDKs wrap other values and set this flag. */
const WRAPPED = 'data_part_compat'

/** Undoes the wrapping of a 0.3 data part. */
export function unwrapData(data: Json, metadata: JsonObject | undefined): Part {
  if (metadata === undefined) return { data }
  const { [WRAPPED]: wrapped, ...rest } = metadata
  if (wrapped !== true || !isObject(data) || data.value === undefined) return { data, metadata }
  return { data: data.value, ...(Object.keys(rest).length > 0 && { metadata: rest }) }
}

function toLegacyPart(part: Part): JsonObject {
  const { metadata, filename: name, mediaType: mimeType } = part
  if ('text' in part) return { kind: 'text', text: part.text, metadata }
  if ('raw' in part) return { kind: 'file', file: { bytes: part.raw, name, mimeType }, metadata }
  if ('url' in part) return { kind: 'file', file: { uri: part.url, name, mimeType }, metadata }
  if (isObject(part.data)) return { kind: 'data', data: part.data, metadata }
  return { kind: 'data', data: { value: part.data }, metadata: { ...metadata, [WRAPPED]: true } }
}

export function toLegacyMessage(message: Message): JsonObject {
  const role = message.role === 'ROLE_USER' ? 'user' : 'agent'
  return { kind: 'message', ...message, role, parts: message.parts.map(toLegacyPart) }
}

function toLegacyArtifact(artifact: Artifact): JsonObject {
  return { ...artifact, parts: artifact.parts.map(toLegacyPart) }
}

function toLegacyStatus({ state, message, timestamp }: TaskStatus): JsonObject {
  const name = state.slice('TASK_STATE_'.length).toLowerCase().replace('_', '-')
  return {
    state: name === 'unspecified' ? 'unknown' : name,
    message: message && toLegacyMessage(message),
    timestamp,
  }
}

/** A task in its 0.3 form, which is also the body of a 0.3 push notification. */
export function toLegacyTask(task: Task): JsonObject {
  return {
    kind: 'task',
    ...task,
    contextId: task.contextId ?? '',
    status: toLegacyStatus(task.status),
    artifacts: task.artifacts?.map(toLegacyArtifact),
    history: task.history?.map(toLegacyMessage),
  }
}

/** A stream event in its 0.3 form. `final` marks the status update that ends the stream. */
export function toLegacyEvent(event: StreamResponse, final: boolean): JsonObject {
  if ('task' in event) return toLegacyTask(event.task)
  if ('message' in event) return toLegacyMessage(event.message)
  if ('statusUpdate' in event) {
    const status = toLegacyStatus(event.statusUpdate.status)
    return { kind: 'status-update', ...event.statusUpdate, status, final }
  }
  const artifact = toLegacyArtifact(event.artifactUpdate.artifact)
  return { kind: 'artifact-update', ...event.artifactUpdate, artifact }
}

export function toLegacyPush(config: TaskPushNotificationConfig): JsonObject {
  const { id, url, token, authentication: auth } = config
  const authentication = auth && { schemes: [auth.scheme], credentials: auth.credentials }
  return { id, url, token, authentication }
}

export function toLegacyTaskPush(config: TaskPushNotificationConfig): JsonObject {
  return { taskId: config.taskId, pushNotificationConfig: toLegacyPush(config) }
}
