import type {
  Artifact,
  Json,
  Message,
  Part,
  Task,
  TaskState,
  TaskStatus,
} from '@dsh-errand/a2a-protocol'
import { callsText, isThought } from './adk.ts'
import type { RemoteFile } from './message.ts'

export const STATES = {
  TASK_STATE_UNSPECIFIED: 'working',
  TASK_STATE_SUBMITTED: 'working',
  TASK_STATE_WORKING: 'working',
  TASK_STATE_INPUT_REQUIRED: 'input-required',
  TASK_STATE_AUTH_REQUIRED: 'auth-required',
  TASK_STATE_COMPLETED: 'completed',
  TASK_STATE_FAILED: 'failed',
  TASK_STATE_CANCELED: 'canceled',
  TASK_STATE_REJECTED: 'rejected',
} as const satisfies Record<TaskState, string>

export type RemoteState = (typeof STATES)[TaskState]

/** Where a remote task stands, and what it has given. */
export interface Result {
  /** Absent when the agent answered with a message and made no task. */
  taskId: string | undefined
  contextId: string | undefined
  state: RemoteState
  /** The answer, as far as there is one. */
  text: string
  /** What the agent says of its state: its question, its progress, or why it failed. */
  status: string
  data: Json[]
  files: RemoteFile[]
}

const withoutThoughts = (parts: Part[]) => parts.filter((part) => !isThought(part))

export const textsOf = (parts: Part[]) =>
  withoutThoughts(parts).flatMap((part) => ('text' in part ? part.text : []))

/** Whether there is more to it than reasoning and empty text. */
export const saysSomething = (message: Message | undefined): message is Message =>
  withoutThoughts(message?.parts ?? []).some((part) => !('text' in part) || part.text !== '')

const messageText = (message: Message | undefined) => textsOf(message?.parts ?? []).join('\n')

/** What a status says: a question, progress, or why the task failed. */
export const statusText = (status: TaskStatus | undefined) =>
  [messageText(status?.message), ...callsText(status?.message)].filter(Boolean).join('\n')

/** An artifact's parts are fragments of one text, so nothing goes between them. */
export function artifactsText(artifacts: Artifact[] = []): string {
  const texts = artifacts.map(({ parts }) => textsOf(parts).join(''))
  return texts.filter((text) => text !== '').join('\n\n')
}

function contentOf(sources: { name?: string; parts: Part[] }[]): Pick<Result, 'data' | 'files'> {
  const data: Json[] = []
  const files: RemoteFile[] = []
  for (const source of sources) {
    for (const part of withoutThoughts(source.parts)) {
      const about = { name: part.filename ?? source.name, mediaType: part.mediaType }
      if ('data' in part) data.push(part.data)
      if ('raw' in part) files.push({ ...about, bytes: Buffer.from(part.raw, 'base64') })
      if ('url' in part) files.push({ ...about, url: part.url })
    }
  }
  return { data, files }
}

export function resultOfMessage(message: Message): Result {
  const { contextId } = message
  const said = { text: messageText(message), status: '', ...contentOf([message]) }
  return { taskId: undefined, contextId, state: 'completed', ...said }
}

/** The agent's last message since the caller's last one. */
export function lastAgentMessage({ history = [] }: Task): Message | undefined {
  const turn = history.slice(history.findLastIndex(({ role }) => role !== 'ROLE_AGENT') + 1)
  return turn.findLast(saysSomething)
}

/** Results belong in artifacts, but agents also leave them in the last status or an earlier one. */
export function resultOfTask(task: Task, said = lastAgentMessage(task)): Result {
  const { id, contextId, status, artifacts = [] } = task
  const state = STATES[status.state]
  const silent = state === 'completed' && artifacts.every(({ parts }) => parts.every(isThought))
  const closing = silent && !saysSomething(status.message) ? said : status.message
  return {
    taskId: id,
    contextId,
    state,
    text: artifactsText(artifacts) || (state === 'completed' ? messageText(closing) : ''),
    status: statusText(status),
    ...contentOf([...artifacts, ...(closing ? [closing] : [])]),
  }
}

export const isQuestion = (state: string) => state === 'input-required' || state === 'auth-required'
