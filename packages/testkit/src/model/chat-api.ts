/** Chat completions, which DSH's adapter speaks up to 0.1.5. */
import type { FullReply, Hold } from './reply.ts'
import type { Conversation, ModelMessage } from './request.ts'

export interface ChatBody {
  model: string
  messages: {
    role: ModelMessage['role']
    content: string | null | { type: string; text?: string }[]
  }[]
  tools?: { function: { name: string; description: string; parameters: unknown } }[]
  max_tokens?: number
}

export function read(body: ChatBody): Conversation {
  const messages = body.messages.map(({ role, content }) => ({
    role,
    text: Array.isArray(content)
      ? content.map((part) => part.text ?? '').join('')
      : (content ?? ''),
  }))
  return { messages, tools: body.tools?.map((tool) => tool.function) ?? [] }
}

export async function stream(
  write: (text: string) => void,
  { chunks, calls, usage, reasoning, finish }: FullReply,
  hold: Hold,
): Promise<void> {
  const event = (data: object) => write(`data: ${JSON.stringify(data)}\n\n`)
  const delta = (fields: object) => event({ choices: [{ index: 0, delta: fields }] })

  delta({ role: 'assistant', reasoning_content: reasoning })
  for (const chunk of chunks) {
    if (typeof chunk === 'string') delta({ content: chunk })
    else await hold(chunk.hold)
  }
  for (const [index, { id, ...call }] of calls.entries()) {
    delta({ tool_calls: [{ index, id, type: 'function', function: call }] })
  }
  if (finish === 'cut') return
  const reason = finish ?? (calls.length > 0 ? 'tool_calls' : 'stop')
  event({
    choices: [{ index: 0, delta: {}, finish_reason: reason }],
    usage: {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      prompt_cache_hit_tokens: usage.cached,
    },
  })
  write('data: [DONE]\n\n')
}
