import type { IncomingHttpHeaders } from 'node:http'
import type { ChatBody } from './chat-api.ts'
import type { MessagesBody } from './messages-api.ts'
import { scriptedReply, withoutScripts, type Reply } from './script.ts'

export interface ModelMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  text: string
}

export interface ModelTool {
  name: string
  description: string
  parameters: unknown
}

/** What a request says, whichever API it came by. */
export interface Conversation {
  messages: ModelMessage[]
  tools: ModelTool[]
}

/** One request that DSH made of the model. */
export interface ModelRequest {
  sessionId: string | undefined
  model: string
  /** The latest user message that is not context added by DSH, without its script. */
  prompt: string
  system: string
  messages: ModelMessage[]
  /** The names of the tools on offer. */
  tools: string[]
  /** Those tools whole. */
  toolSchemas: ModelTool[]
  /** What tools have returned so far in the conversation, oldest first. */
  toolResults: string[]
  headers: IncomingHttpHeaders
  /** As it was sent, so its form depends on the release of DSH. */
  body: ChatBody | MessagesBody
  /** Whether DSH hung up before the reply was complete. */
  aborted: boolean
}

/** How the user messages begin that DSH appends after the prompt. */
const CONTEXT = /^(Current runtime context|<system-reminder>|Time sampled while preparing)/

function promptOf(messages: ModelMessage[]): string {
  const prompt = messages.findLast(({ role, text }) => role === 'user' && !CONTEXT.test(text))
  return withoutScripts(prompt?.text ?? '')
}

/** What the scripted model says when no handler does: the script's next reply, or an echo. */
export function defaultReply(messages: ModelMessage[]): Reply | string {
  return scriptedReply(messages) ?? `Echo: ${promptOf(messages)}`
}

export function readRequest(
  headers: IncomingHttpHeaders,
  body: ModelRequest['body'],
  { messages, tools }: Conversation,
): ModelRequest {
  const said = (role: ModelMessage['role']) =>
    messages.filter((message) => message.role === role).map((message) => message.text)
  return {
    sessionId: headers['x-deepseek-harness-session-id']?.toString(),
    model: body.model,
    prompt: promptOf(messages),
    system: said('system').join('\n'),
    messages,
    tools: tools.map((tool) => tool.name),
    toolSchemas: tools,
    toolResults: said('tool'),
    headers,
    body,
    aborted: false,
  }
}

/** DSH asks for a title beside a session's first turn, and quotes the prompt in that request. */
export function asksForTitle(request: ModelRequest): boolean {
  return request.prompt.startsWith('Generate the session title from')
}
