import type { ModelUsage } from '@dsh-errand/tasks'
import { accessOfMessage } from '../sessions/ids.ts'
import type { Access } from '../settings.ts'
import { LEAST_INPUT, usageOf } from './tokens.ts'
import type { Block, Chunk, Message, Session, SessionEvent, StreamFrame, TurnEnd } from './types.ts'

/** What happens in a conversation, in one shape for every session format. */
export type AgentEvent =
  | { type: 'turn-start' }
  | { type: 'turn-end'; end: TurnEnd }
  /** A message went to the model. */
  | { type: 'message'; id: string; fromPerson: boolean }
  /** The deltas after this one belong to another try or another step. */
  | { type: 'break' }
  | { type: 'delta'; text: string }
  | { type: 'reasoning'; text: string }
  /** What the model said in one step, as committed. */
  | { type: 'reply'; text: string; usage: ModelUsage }
  | { type: 'tool-call'; id: string; tool: string; arguments: string }
  | { type: 'tool-result'; id: string; failed: boolean }

export function fromMessage({ id, source }: Message): AgentEvent {
  return { type: 'message', id, fromPerson: source.kind === 'user' }
}

function fromChunk({ type, text }: Chunk): AgentEvent | undefined {
  if (type === 'finish') return { type: 'break' }
  if (type === 'reasoning-delta' && text) return { type: 'reasoning', text }
  return type === 'text-delta' && text ? { type: 'delta', text } : undefined
}

/** From session format 2, live text comes in frames and not as events of the session. */
export function fromFrame(frame: StreamFrame): AgentEvent | undefined {
  return frame.type === 'chunk' ? fromChunk(frame.chunk) : { type: 'break' }
}

export function fromSessionEvent(
  event: SessionEvent,
  measureInput = () => LEAST_INPUT,
): AgentEvent | undefined {
  switch (event.type) {
    case 'turn/start':
      return { type: 'turn-start' }
    case 'turn/end':
      return { type: 'turn-end', end: event.data.reason }
    case 'step/start':
      return { type: 'break' }
    case 'user/message':
      return fromMessage(event.data)
    case 'assistant/chunk':
      return fromChunk(event.data.chunk)
    case 'assistant/message': {
      const { content } = event.data.message
      const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('')
      return { type: 'reply', text, usage: usageOf(event.data, measureInput) }
    }
    case 'tool/call': {
      const { callId, name } = event.data
      return { type: 'tool-call', id: callId, tool: name, arguments: event.data.arguments }
    }
    case 'tool/result': {
      const { source, isError, content } = event.data.message
      const failed = isError ?? content[0]?.isError ?? false
      return { type: 'tool-result', id: source.callId ?? '', failed }
    }
    case 'tool/code-dispatch-start':
    case 'tool/ptc-dispatch-start': {
      const { subCallId: id, name: tool } = event.data
      return { type: 'tool-call', id, tool, arguments: JSON.stringify(event.data.arguments) }
    }
    case 'tool/code-dispatch':
    case 'tool/ptc-dispatch':
      return { type: 'tool-result', id: event.data.subCallId, failed: event.data.isError }
    default:
      return undefined
  }
}

function logOf(session: Session): readonly SessionEvent[] {
  return session.snapshotEvents?.() ?? session.events ?? []
}

/** The level of the last task that spoke in a session, or in the one it was forked from. */
export function lastAccess(session: Session): Access | undefined {
  const log = logOf(session)
  for (let at = log.length - 1; at >= 0; at -= 1) {
    const event = log[at]
    const access = event?.type === 'user/message' ? accessOfMessage(event.data.id) : undefined
    if (access) return access
  }
  return undefined
}

/** All that a session has logged, but for the deltas, which its replies repeat. */
export function historyOf(session: Session): AgentEvent[] {
  return logOf(session).flatMap((event) =>
    event.type === 'assistant/chunk' ? [] : (fromSessionEvent(event) ?? []),
  )
}

/**
 * A message from this plugin. Its source is not `user`, which carries a person's authority; and each
 * session format refuses, at once or when it is migrated, the spelling that the other one wants.
 */
export function userMessage(session: Session, id: string, content: Block[]): Message {
  const source =
    session.header.version < 4 ? { kind: 'plugin', plugin: 'errand' } : { kind: 'plugin:errand' }
  return { id, role: 'user', content, source }
}
