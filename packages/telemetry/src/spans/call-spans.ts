/** An agent's model calls and tool calls, read from its task's log. */
import type { ModelCall } from '@dsh-errand/executor-agent'
import { paged } from '@dsh-errand/plugin-kit/durable'
import type { LoggedEvent, Tasks } from '@dsh-errand/tasks'
import { z } from 'zod'
import { spanIdOf, toolSpanIdOf } from '../ids.ts'
import { described, errorType, identifier, type TraceSpan } from './span.ts'

/** The note that holds a `ModelCall`. */
export const MODEL_CALL = 'telemetry/model-call'

const toolNote = z.object({ id: z.string(), tool: z.string(), state: z.string() })

type CallSpan = Omit<TraceSpan, 'traceId' | 'parentId' | 'host'>

/** The conventions' names for the providers that DSH calls otherwise. */
const PROVIDERS = new Map([
  ['amazon-bedrock', 'aws.bedrock'],
  ['azure-openai-responses', 'azure.ai.openai'],
  ['deepseek-account', 'deepseek'],
  ['deepseek-official', 'deepseek'],
  ['google', 'gcp.gemini'],
  ['google-vertex', 'gcp.vertex_ai'],
  ['mistral', 'mistral_ai'],
  ['moonshotai', 'moonshot_ai'],
  ['xai', 'x_ai'],
])

function modelCall(spanId: string, call: ModelCall, parent: TraceSpan): CallSpan {
  const { provider, model, usage, errorCode } = call
  return {
    spanId,
    kind: 'client',
    start: call.startedAt,
    end: call.endedAt,
    error: errorCode === null ? undefined : errorType(errorCode),
    ...described('chat', model, {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': PROVIDERS.get(provider) ?? provider,
      'gen_ai.conversation.id': parent.attributes['gen_ai.conversation.id'],
      'gen_ai.request.model': model,
      // The conventions count cached tokens as input too.
      'gen_ai.usage.input_tokens': usage && usage.input + usage.cached,
      'gen_ai.usage.cache_read.input_tokens': usage?.cached,
      'gen_ai.usage.cache_write.input_tokens': usage?.cacheWrite,
      'gen_ai.usage.output_tokens': usage?.output,
    }),
  }
}

/** Pairs the notes of each tool call. One with no end was cut short by a restart or a stop. */
class ToolCallSpans {
  readonly all: CallSpan[] = []
  readonly #task: string
  readonly #secrets: string[]
  readonly #open = new Map<string, CallSpan>()
  readonly #repeats = new Map<string, number>()

  constructor(task: string, secrets: string[]) {
    this.#task = task
    // A stored value may end in a line break, which is no part of the secret.
    this.#secrets = secrets.map((secret) => secret.trim())
  }

  note({ id, tool, state }: z.infer<typeof toolNote>, at: number): void {
    const open = this.#open.get(id)
    if (state !== 'started') {
      this.#open.delete(id)
      if (open)
        Object.assign(open, { end: at, error: state === 'failed' ? 'tool-error' : undefined })
      return
    }
    const repeats = this.#repeats.get(id) ?? 0
    // A model may call a tool that does not exist, by any name.
    const name = this.#secrets.some((one) => tool.includes(one)) ? undefined : identifier(tool)
    const call: CallSpan = {
      spanId: toolSpanIdOf(this.#task, id, repeats),
      kind: 'internal',
      start: at,
      end: at,
      error: 'interrupted',
      ...described('execute_tool', name, {
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': name ?? 'unknown',
        'gen_ai.tool.call.id': identifier(id),
      }),
    }
    this.#repeats.set(id, repeats + 1)
    this.#open.set(id, call)
    this.all.push(call)
  }

  interrupt(at: number): void {
    for (const call of this.#open.values()) call.end = at
    this.#open.clear()
  }
}

/** The spans under `parent`, which is the task's own. */
export async function callSpans(tasks: Tasks, task: string, parent: TraceSpan, secrets: string[]) {
  const models: CallSpan[] = []
  const tools = new ToolCallSpans(task, secrets)
  const read = (last: LoggedEvent | undefined, limit: number) =>
    tasks.events(task, { after: last?.seq, limit })
  for await (const { seq, at, event } of paged(read)) {
    if (event.type === 'recovered' || event.type === 'retry') tools.interrupt(at)
    if (event.type !== 'note') continue
    if (event.name === MODEL_CALL) {
      models.push(modelCall(spanIdOf(task, seq), event.data as ModelCall, parent))
    }
    const note = event.name === 'agent/tool' ? toolNote.safeParse(event.data).data : undefined
    if (note) tools.note(note, at)
  }
  tools.interrupt(parent.end)
  const { traceId, spanId: parentId, host } = parent
  return [...models, ...tools.all].map((call): TraceSpan => ({ ...call, traceId, parentId, host }))
}
