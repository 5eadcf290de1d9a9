import { messageOf, parse, toJsonSchema, type Schema } from '@dsh-errand/plugin-kit'
import type { JsonObject } from '@dsh-errand/tasks'

/** A tool that an agent has for one turn. The model reads what `run` gives or throws. */
export interface TurnTool {
  name: string
  description: string
  /** A JSON Schema for an object. DSH sends it to the model, and checks nothing against it. */
  parameters: object
  /** Whether a call that succeeds ends the agent's turn. */
  concludes?: boolean
  /** `directory` is where the agent works now. */
  run(args: unknown, signal: AbortSignal, directory: string): Promise<string>
}

/** Tools are made for each turn, from the same few schemas. */
const converted = new WeakMap<Schema, Record<string, unknown>>()

/** A tool whose arguments are checked against `input`. */
export function defineTool<Input>(
  tool: Omit<TurnTool, 'parameters' | 'run'> & {
    input: Schema<Input>
    run(input: Input, directory: string): Promise<string>
  },
): TurnTool {
  const schema = converted.get(tool.input) ?? toJsonSchema(tool.input, 'input')
  converted.set(tool.input, schema)
  const { $schema: _dialect, ...parameters } = schema
  return {
    ...tool,
    parameters,
    run: async (args, _signal, directory) =>
      tool.run(await readArguments(tool.input, args, tool.name), directory),
  }
}

/** What a model is told when DSH has dropped its call, so that nothing more is known of it. */
export const BROKEN_CALL =
  'The arguments of the tool call were not valid JSON for an object, so it was not run.'

/** DSH hands on arguments that it could not parse as the text that the model wrote. */
export function problemOfArguments(args: unknown): string | undefined {
  if (typeof args !== 'string') return undefined
  try {
    JSON.parse(args)
    return 'The arguments are a string. Write the JSON object itself, with no quotes around it.'
  } catch (error) {
    return `The arguments are not valid JSON: ${messageOf(error)}.`
  }
}

/** Throws what the model should be told, if the arguments of its call of `tool` do not fit. */
export async function readArguments<Input>(input: Schema<Input>, args: unknown, tool: string) {
  const problem = problemOfArguments(args)
  if (problem) throw new Error(problem)
  return parse(input, args, 'invalid-input', tool)
}

/** Parameters that hold a user's schema under `key`. Its definitions move up, where `$ref` looks. */
export function nested(key: string, schema: JsonObject, beside: JsonObject = {}): JsonObject {
  const { $schema: _dialect, $id: _id, $defs, definitions, ...inner } = schema
  return {
    type: 'object',
    properties: { ...beside, [key]: inner },
    required: [...Object.keys(beside), key],
    ...($defs && { $defs }),
    ...(definitions && { definitions }),
  }
}
