import type { JsonObject, Message, Part, TaskState } from '@dsh-errand/a2a-protocol'
import type { Question, Task } from '@dsh-errand/tasks'
import { contextOf } from './origin.ts'

/** A status's message, without the ids that tie it to a task. */
export type StatusContent = { parts: Part[]; metadata?: JsonObject }

export const say = (text: string, metadata?: JsonObject): StatusContent => ({
  parts: [{ text }],
  metadata,
})

/** Its id comes from what it stands for, so every stream and snapshot gives the same one. */
export function agentMessage(task: Task, messageId: string, content: StatusContent): Message {
  return { messageId, taskId: task.id, contextId: contextOf(task), role: 'ROLE_AGENT', ...content }
}

export function questionMessage(task: Task, question: Question): Message {
  const { id, text, topic, choices, freeText, detail, expiresAt } = question
  const unnamed = choices?.some((choice) => !text.includes(choice))
  const about = {
    topic,
    choices,
    freeText,
    detail,
    expiresAt: expiresAt === undefined ? undefined : new Date(expiresAt).toISOString(),
  }
  const asked = unnamed ? `${text}\n\nChoices: ${choices?.join(', ')}` : text
  return agentMessage(task, id, say(asked, { 'errand.question': about }))
}

export const askingState = ({ topic }: Question): TaskState =>
  topic === 'auth' ? 'TASK_STATE_AUTH_REQUIRED' : 'TASK_STATE_INPUT_REQUIRED'

/** Why a task waits, without the text of a question that is not for the caller. */
export function waitingFor(topic: string): string {
  if (topic === 'approval') return 'Waiting for the operator to approve a tool call.'
  if (topic === 'host')
    return 'Waiting for the host that has the earlier work, or for the operator.'
  return 'Waiting for an answer from the operator.'
}

/** The code of a failure that A2A shows as a rejection. */
export const REJECTED = 'rejected'

/** A URL, an IPv4 address or an absolute path. */
const LOCATION = /\bhttps?:\/\/\S+|\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<![^\s"'(])(?:\/[^\s"'/]+){2,}/gu

/** An exception's text, and where things are on this side, are for the operator alone. */
function causeOf(code: string, message: string): string {
  if (code === 'executor-error') return 'The task failed. Its operator can see why.'
  return code === REJECTED ? message : message.replaceAll(LOCATION, '…')
}

/** How a finished task ended. */
export function ending(task: Task): { state: TaskState; content?: StatusContent } {
  if (task.state === 'completed') return { state: 'TASK_STATE_COMPLETED' }
  if (task.state === 'canceled') return { state: 'TASK_STATE_CANCELED' }
  const { code = 'executor-error', message = '', retryable = false } = task.error ?? {}
  return {
    state: code === REJECTED ? 'TASK_STATE_REJECTED' : 'TASK_STATE_FAILED',
    content: say(causeOf(code, message), { 'errand.error': { code, retryable } }),
  }
}
