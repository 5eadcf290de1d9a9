import { ErrandError, head, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { choose } from './suggest.ts'
import { own } from './values.ts'
import type { Input, InputType, Workflow } from './workflow.ts'

const data: z.ZodType<Json> = z.json()
const file = z.union([z.string().min(1), z.record(z.string(), data)])
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/iu
const YES_OR_NO = z.stringbool()

function readJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** For each type: its values, how a message names them, and how one is read from typed text. */
const TYPES: Record<
  InputType,
  { schema: z.ZodType<Json>; expected: string; read?: (text: string) => unknown; json: JsonObject }
> = {
  text: {
    schema: z.union([z.string(), z.union([z.number(), z.boolean()]).transform(String)]),
    expected: 'text',
    json: { type: 'string' },
  },
  number: {
    schema: z.number(),
    expected: 'a number such as 1200.5',
    read: (text) => (NUMBER.test(text) ? Number(text) : undefined),
    json: { type: 'number' },
  },
  boolean: {
    schema: z.boolean(),
    expected: 'true or false',
    read: (text) => YES_OR_NO.safeParse(text).data,
    json: { type: 'boolean' },
  },
  list: {
    schema: z.array(data),
    expected: 'a list such as ["a", "b"]',
    // "a, b" could be one item or two, so only a text with no separator is a list of one.
    read: (text) => (/^$|^[[{]|[,，、;\n]/u.test(text) ? readJson(text) : [text]),
    json: { type: 'array' },
  },
  json: {
    schema: data,
    expected: 'valid JSON',
    // Text is a JSON value too, so only what sets out to be a list or a map has to parse.
    read: (text) => readJson(text) ?? (/^[[{]/u.test(text) ? undefined : text),
    json: {},
  },
  file: { schema: file, expected: "a file's name or path", json: { type: 'string' } },
  files: {
    schema: z.array(file),
    expected: "a file's name or path, or a list of them",
    read: (text) => (text.startsWith('[') ? readJson(text) : [text]),
    json: { type: 'array', items: { type: 'string' } },
  },
}

/** The value that an input takes, or what was expected in its place. */
export function readInput(input: Input, given: unknown): { value: Json } | { expected: string } {
  const { schema, expected, read } = TYPES[input.type]
  const { success, data: value } = schema.safeParse(
    typeof given === 'string' && read ? read(given.trim()) : given,
  )
  if (!success) return { expected }
  if (!input.choices || input.choices.some((choice) => choice === value)) return { value }
  return { expected: `one of ${input.choices.join(', ')}` }
}

/** What is wrong with what was given for `input`. */
type InputFault = { input: string; message: string }

/**
 * A run's inputs, with defaults filled in and text such as `--input n=3` read by its input's type,
 * and what is wrong with them. An optional input that is left out is null.
 */
export function readInputs(
  workflow: Pick<Workflow, 'inputs'>,
  given: Record<string, unknown>,
): { values: JsonObject; faults: InputFault[] } {
  const names = Object.keys(workflow.inputs)
  const faults: InputFault[] = []
  const refuse = (input: string, message: string) => faults.push({ input, message })
  for (const name of Object.keys(given).filter((key) => !names.includes(key)))
    refuse(name, `There is no input "${name}". ${choose(name, names, 'inputs')}`)
  const values = Object.entries(workflow.inputs).map(([name, input]): [string, Json] => {
    const value = own(given, name) ?? input.default ?? null
    if (input.required && (value === null || value === '')) {
      const about = input.description ? ` (${input.description})` : ''
      refuse(name, `The input "${name}"${about} is required.`)
      return [name, null]
    }
    const read = value === null ? { value } : readInput(input, value)
    if ('value' in read) return [name, read.value]
    const shown = typeof value === 'string' ? `, not "${head(value, 60)}"` : ''
    refuse(name, `The input "${name}" must be ${read.expected}${shown}.`)
    return [name, null]
  })
  return { values: Object.fromEntries(values), faults }
}

/** The values of `readInputs`. Refuses with `invalid-inputs`, naming every fault. */
export function resolveInputs(workflow: Workflow, given: Record<string, unknown>): JsonObject {
  const { values, faults } = readInputs(workflow, given)
  if (faults.length === 0) return values
  throw new ErrandError('invalid-inputs', faults.map(({ message }) => message).join(' '))
}

/** The JSON Schema of a workflow's inputs, for a card, a tool or a form. */
export function inputsSchema({ inputs }: Pick<Workflow, 'inputs'>): JsonObject {
  const entries = Object.entries(inputs)
  const properties = entries.map(([name, input]) => [
    name,
    {
      ...TYPES[input.type].json,
      ...(input.description && { description: input.description }),
      ...(input.choices && { enum: input.choices }),
      ...(input.default !== undefined && { default: input.default }),
    },
  ])
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: entries.flatMap(([name, input]) => (input.required ? [name] : [])),
    additionalProperties: false,
  }
}
