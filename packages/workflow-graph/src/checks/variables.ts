import { isObject, type Json } from '@dsh-errand/plugin-kit'
import { hasExpressions } from '../expressions/template.ts'
import { inputsSchema } from '../inputs.ts'
import { own } from '../values.ts'
import type { ExecutorDescription, Installed, Step, Workflow } from '../workflow.ts'

/** A JSON Schema, as far as it tells which fields a value has. */
export type Shape = unknown

/** JSON Schema's types, as a message says them. */
export const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  object: 'a map',
  array: 'a list',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
}

export const ANY = {}
const TEXT = { type: 'string' }
export const NUMBER = { type: 'number' }
const record = (properties: Record<string, Shape>) => ({ type: 'object', properties })
const ENDINGS = ['completed', 'failed', 'canceled']
const ERROR = { code: TEXT, message: TEXT, retryable: { type: 'boolean' } }

/** The settings that take no expressions. */
export function literalsOf(executor: ExecutorDescription | undefined): string[] {
  return [...(executor?.literalSettings ?? []), ...(executor?.credentialSettings ?? [])]
}

/** One top-level setting of a step's action. */
export function settingOf({ action }: Step, name: string): Json | undefined {
  return isObject(action?.settings) ? own(action.settings, name) : undefined
}

/** The JSON Schema that the author gave for an agent's answer. */
export function authorsSchema(step: Step): Json | undefined {
  return step.action?.kind === 'agent' ? settingOf(step, 'output') : undefined
}

/** What an action gives. For an agent and a person, its settings say more than its executor does. */
function actionShape(step: Step, kind: string, known: Installed): Shape {
  const declared = known.executors.find((executor) => executor.kind === kind)?.output ?? ANY
  const choices = kind === 'human' ? settingOf(step, 'choices') : undefined
  if (
    Array.isArray(choices) &&
    !hasExpressions(choices) &&
    isObject(declared) &&
    isObject(declared.properties)
  ) {
    return record({ ...declared.properties, choice: { ...TEXT, enum: choices } })
  }
  return kind === 'agent' ? (authorsSchema(step) ?? TEXT) : declared
}

export function outputShape(step: Step, known: Installed): Shape {
  const one = step.action ? actionShape(step, step.action.kind, known) : { type: 'null' }
  return step.forEach ? { type: 'array', items: one } : one
}

/** The variables that every expression may read, and `steps`, which needs a run under way. */
export function variablesOf(workflow: Workflow, known: Installed) {
  const steps = workflow.steps.map((step) => [
    step.id,
    record({
      output: outputShape(step, known),
      state: { ...TEXT, enum: ENDINGS },
      error: record(ERROR),
      errors: { type: 'array', items: record({ ...ERROR, index: NUMBER }) },
      visits: NUMBER,
      order: NUMBER,
    }),
  ])
  const given = {
    brief: TEXT,
    inputs: inputsSchema(workflow),
    files: { type: 'array', items: TEXT },
    run: record({
      id: TEXT,
      first: TEXT,
      title: TEXT,
      cwd: TEXT,
      branch: TEXT,
      state: { ...TEXT, enum: ['running', ...ENDINGS] },
      error: record(ERROR),
    }),
  }
  return { given, steps: record(Object.fromEntries(steps)) }
}

/** What reading a field (or, for `null`, any item) gives: its shape, or the fields that exist. */
export function lookUp(
  shape: Shape,
  field: string | null,
): { shape: Shape } | { fields: string[]; type: string } {
  if (!isObject(shape)) return { shape: ANY }
  const { type, properties, items, additionalProperties } = shape
  if (field === null) return { shape: type === 'array' ? items : ANY }
  if (typeof type === 'string' && type !== 'object') return { fields: [], type }
  if (!isObject(properties)) return { shape: ANY }
  const found = own(properties, field)
  if (found !== undefined) return { shape: found }
  const open =
    additionalProperties ||
    ['anyOf', 'oneOf', 'allOf', '$ref', 'patternProperties'].some((key) => key in shape)
  return open ? { shape: ANY } : { fields: Object.keys(properties), type: 'object' }
}
