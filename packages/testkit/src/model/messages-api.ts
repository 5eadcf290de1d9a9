/** The Messages API, which DSH's adapter speaks in 0.2. */
import type { FullReply, Hold } from './reply.ts'
import type { Conversation, ModelMessage } from './request.ts'

interface Block {
  type: string
  text?: string
  /** Of a tool's result. */
  content?: Block[]
}

export interface MessagesBody {
  model: string
  system?: string
  messages: { role: 'system' | 'user' | 'assistant'; content: Block[] }[]
  tools?: { name: string; description: string; input_schema: unknown }[]
  max_tokens?: number
}

const STOP_REASONS = { length: 'max_tokens', content_filter: 'refusal' }

const textOf = (blocks: Block[] = []) => blocks.map((block) => block.text ?? '').join('')

/** DSH sends neighbouring prompts, context and tool results as the blocks of one user message. */
function split({ role, content }: MessagesBody['messages'][number]): ModelMessage[] {
  if (role !== 'user') return [{ role, text: textOf(content) }]
  return content.flatMap((block): ModelMessage[] => {
    if (block.type === 'tool_result') return [{ role: 'tool', text: textOf(block.content) }]
    return block.text === undefined ? [] : [{ role, text: block.text }]
  })
}

export function read({ system, messages, tools = [] }: MessagesBody): Conversation {
  const first: ModelMessage[] = system === undefined ? [] : [{ role: 'system', text: system }]
  return {
    messages: [...first, ...messages.flatMap(split)],
    tools: tools.map(({ input_schema: parameters, ...tool }) => ({ ...tool, parameters })),
  }
}

export async function stream(
  write: (text: string) => void,
  { chunks, calls, usage, reasoning, finish }: FullReply,
  hold: Hold,
): Promise<void> {
  let index = -1
  const event = (type: string, fields?: object) =>
    write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
  const start = (block: object) =>
    event('content_block_start', { index: ++index, content_block: block })
  const delta = (fields: object) => event('content_block_delta', { index, delta: fields })
  const stop = () => event('content_block_stop', { index })

  event('message_start', { message: { role: 'assistant', content: [], usage: {} } })
  if (reasoning) {
    start({ type: 'thinking', thinking: '' })
    delta({ type: 'thinking_delta', thinking: reasoning })
    stop()
  }
  const hasText = chunks.some((chunk) => typeof chunk === 'string' && chunk !== '')
  if (hasText) start({ type: 'text', text: '' })
  for (const chunk of chunks) {
    if (typeof chunk !== 'string') await hold(chunk.hold)
    else if (chunk !== '') delta({ type: 'text_delta', text: chunk })
  }
  if (hasText) stop()
  for (const { id, name, arguments: json } of calls) {
    start({ type: 'tool_use', id, name, input: {} })
    delta({ type: 'input_json_delta', partial_json: json })
    stop()
  }
  if (finish === 'cut') return
  const usual = calls.length > 0 ? 'tool_use' : 'end_turn'
  event('message_delta', {
    delta: { stop_reason: finish ? STOP_REASONS[finish] : usual },
    usage: {
      input_tokens: usage.input - (usage.cached ?? 0),
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cached,
    },
  })
  event('message_stop')
}
