/**
 * The ids that this plugin leaves in DSH's stored sessions. They are all that is needed to find a
 * conversation again, to tell what it has been sent, and to know its access level.
 */
import { hash } from 'node:crypto'
import type { Task, Turn } from '@dsh-errand/tasks'
import { access, type Access } from '../settings.ts'

const PREFIX = 'errand-'

/** A short, stable name for some values, safe in a path or an id whatever they hold. */
export function digest(...values: unknown[]): string {
  return hash('sha256', JSON.stringify(values)).slice(0, 32)
}

type ConversationKey = Pick<Task, 'id' | 'attempt' | 'owner' | 'labels' | 'context'>

/** A task with no context has a conversation of its own, and a new one for each attempt. */
export function conversationOf({ task }: { task: ConversationKey }): string {
  if (task.context === null) return digest(task.id, task.attempt)
  return digest(task.owner, task.labels.endpoint ?? null, task.context)
}

/** A DSH session cannot change its directory. */
export function sessionId(conversation: string, directory: string): string {
  return `${PREFIX}${digest(conversation, directory)}`
}

export function isErrandSession(id: string): boolean {
  return id.startsWith(PREFIX)
}

/** Names what the agent is working on: the brief, or the answer to one of its questions. */
export function exchangeIdOf({ task, reply }: Turn): string {
  return digest(task.id, task.attempt, reply?.question.id ?? null)
}

/** The id of an exchange's first message. The ids of any later ones begin with it. */
export function messageId(level: Access, exchange: string): string {
  return `${PREFIX}${level}-${exchange}`
}

export function accessOfMessage(id: string): Access | undefined {
  return access.options.find((level) => id.startsWith(`${PREFIX}${level}-`))
}
