import type { Context } from '@deepseek-ai/cordis'
import { parse, toJsonSchema, type Schema } from '@dsh-errand/plugin-kit'
import { currentDirectory, type HostSession } from './session.ts'

/** Who calls a tool. A call made with no agent has no session. */
export interface ToolCall {
  callId: string
  sessionId: string | undefined
  /** The session's workspace. */
  cwd: string | undefined
  /** Where the session is now. The model can choose that, so it must grant nothing. */
  directory: string | undefined
  signal: AbortSignal
}

/** A tool for models. It gives text, and the model reads the message of what it throws. */
export interface Tool<Input = unknown> {
  name: string
  description: string
  input: Schema<Input>
  run(input: Input, call: ToolCall): string | Promise<string>
}

interface HostToolCall {
  callId: string
  signal: AbortSignal
  agent?: { session: HostSession }
}

/** The part of DSH's `ctx.tools` that is used here. */
interface HostTools {
  register(definition: {
    name: string
    description: string
    parameters: object
    output: { schema: object; render(args: unknown, text: string): object[] }
    execute(args: unknown, call: HostToolCall): Promise<string>
  }): () => void
}

/** Infers the type of what `run` gets from the schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool
}

/** Offers a tool to every agent for as long as `ctx` lasts. It needs DSH's service `tools`. */
export function addTool(ctx: Context, tool: Tool): void {
  const { $schema: _, ...parameters } = toJsonSchema(tool.input, 'input')
  ctx.effect(() =>
    (ctx.get('tools') as HostTools).register({
      name: tool.name,
      description: tool.description,
      parameters,
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute(args, { callId, signal, agent }) {
        const input = await parse(tool.input, args, 'invalid-input', tool.name)
        const { id: sessionId, header } = agent?.session ?? {}
        const directory = agent && currentDirectory(ctx, agent.session)
        return tool.run(input, { callId, signal, sessionId, cwd: header?.cwd, directory })
      },
    }),
  )
}
