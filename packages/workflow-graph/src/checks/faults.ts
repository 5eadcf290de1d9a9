import { codeOf, isObject, messageOf } from '@dsh-errand/plugin-kit'
import { COMPREHENSIONS, compilePattern, FUNCTIONS } from '../expressions/functions.ts'
import type { Meter } from '../expressions/meter.ts'
import type { FunctionCall, SourceName, Reference } from '../expressions/references.ts'
import { SyntaxFault } from '../expressions/syntax.ts'
import { OPEN } from '../expressions/template.ts'
import { choose } from '../suggest.ts'
import { own } from '../values.ts'
import { lookUp, type Shape, TYPE_NAMES } from './variables.ts'

export type VariableShapes = Record<string, Shape>

/** What is wrong, `offset` characters into an expression. */
export type Fault = { offset: number; code: string; message: string; suggestion: string }

const fault = (offset: number, code: string, message: string, suggestion: string): Fault => ({
  offset,
  code,
  message,
  suggestion,
})

const ELSEWHERE: Record<string, string> = {
  item: 'Only the action of a step with "forEach" has "item".',
  index: 'Only the action of a step with "forEach" has "index".',
  output: 'Only routes have "output". Write steps.<id>.output here.',
  steps: 'No step has run when this is read.',
}

function unknownName({ name, offset }: SourceName, variables: VariableShapes): Fault {
  const home = ['steps', 'inputs'].find(
    (root) => root in variables && 'shape' in lookUp(variables[root], name),
  )
  const suggestion = home
    ? `Did you mean "${home}.${name}"?`
    : `${choose(name, Object.keys(variables), 'names here')} Text goes in quotes.`
  return fault(
    offset,
    'unknown-name',
    `There is no "${name}" here.`,
    own(ELSEWHERE, name) ?? suggestion,
  )
}

function unknownField(
  from: string,
  { name, offset }: SourceName,
  type: string,
  fields: string[],
): Fault {
  if (from === 'steps' || from === 'inputs') {
    const noun = from.slice(0, -1)
    const subtracts = fields.includes(name.split('-')[0] ?? '')
    const suggestion = subtracts
      ? 'To subtract, put spaces round the "-".'
      : choose(name, fields, from)
    return fault(offset, `unknown-${noun}`, `There is no ${noun} "${name}".`, suggestion)
  }
  let suggestion =
    type === 'object' ? choose(name, fields, 'fields') : `It is ${own(TYPE_NAMES, type) ?? type}.`
  if (name === 'length' && type !== 'object') suggestion += ` Write size(${from}).`
  else if (type === 'string' && from.endsWith('output')) {
    suggestion += ' An agent gives fields when it has an "output" schema.'
  }
  return fault(offset, 'unknown-field', `${from} has no field "${name}".`, suggestion)
}

/** `wanted` is the JSON Schema type that its value must have, where only one will do. */
export function referenceFault(reference: Reference, variables: VariableShapes, wanted?: string) {
  const { variable, fields, comparedWith } = reference
  let shape = own(variables, variable.name)
  let read = variable.name
  if (shape === undefined) return unknownName(variable, variables)
  if (read === 'steps' && !fields[0]) {
    const message = '"steps" must be followed by the id of a step.'
    return fault(variable.offset, 'invalid-expression', message, 'Write steps.<id>.output.')
  }
  for (const field of fields) {
    const found = lookUp(shape, field?.name ?? null)
    if (!('shape' in found)) return unknownField(read, field ?? variable, found.type, found.fields)
    shape = found.shape
    read += field ? `.${field.name}` : '[]'
  }
  const { type, enum: values } = isObject(shape) ? shape : { type: undefined, enum: undefined }
  if (wanted && typeof type === 'string' && type !== wanted) {
    const message = `${read} is ${own(TYPE_NAMES, type) ?? type}, and this takes ${TYPE_NAMES[wanted]}.`
    const suggestion =
      wanted === 'array'
        ? 'Make a list of a text with lines() or fromJson().'
        : 'Compare it with a value.'
    return fault(variable.offset, 'wrong-type', message, suggestion)
  }
  if (!comparedWith || !Array.isArray(values) || values.includes(comparedWith.name))
    return undefined
  const { name, offset } = comparedWith
  return fault(
    offset,
    'unknown-value',
    `${read} is never "${name}".`,
    choose(name, values.map(String), 'values'),
  )
}

function argumentsOf({ name, method }: FunctionCall): [number, number] | undefined {
  const most = COMPREHENSIONS.get(name)
  if (method && most) return [3, most + 1]
  return !method && name === 'has' ? [1, 1] : FUNCTIONS.get(name)?.takes
}

export function callFault(call: FunctionCall, meter: Meter): Fault | undefined {
  const { name, offset, args, method } = call
  const takes = argumentsOf(call)
  if (!takes) {
    const suggestion = COMPREHENSIONS.has(name)
      ? `Write list.${name}(x, an expression of x).`
      : choose(name, [...FUNCTIONS.keys(), ...COMPREHENSIONS.keys(), 'has'], 'functions')
    return fault(offset, 'unknown-function', `There is no function "${name}".`, suggestion)
  }
  const [given, least, most] = [args.length, ...takes].map((count) => count - Number(method))
  if (args.length < takes[0] || args.length > takes[1]) {
    const suggestion = `Give it ${least === most ? least : `${least} to ${most}`}.`
    return fault(
      offset,
      'invalid-expression',
      `${name}() does not take ${given} arguments.`,
      suggestion,
    )
  }
  const [, pattern] = args
  if (name !== 'matches' || pattern?.op !== 'value') return undefined
  try {
    if (typeof pattern.args === 'string') compilePattern(pattern.args, meter)
    return undefined
  } catch (error) {
    // The meter is the whole file's, so patterns past its limit are left for their steps to try.
    if (codeOf(error) === 'expression-too-costly') return undefined
    const suggestion = "Keep it small, and to RE2's syntax: no lookaround, no backreferences."
    const message = `This pattern is not valid: ${messageOf(error)}.`
    return fault(pattern.start, 'invalid-expression', message, suggestion)
  }
}

function syntaxAdvice(source: string, offset: number): string {
  const near = source.charAt(offset)
  if (near === '=') return 'Compare with "==".'
  if (near === '$') return `Write all of it inside one ${OPEN} }}.`
  if (/[‘’“”\uff01-\uff5e\u3000\u00a0]/u.test(near))
    return 'Use ASCII quotes, spaces and punctuation.'
  if (/\s(?:and|or)\s/u.test(source)) return 'Write "&&" for and, and "||" for or.'
  if (/(?:^|[\s(])not\s/u.test(source)) return 'Write "!" for not, and quote the whole value.'
  if (near === '|') return 'There are no filters. Call a function, as in brief.trim().'
  return `Write CEL, such as steps.test.output.exitCode == 0. For a plain "${OPEN}", write ${OPEN} '${OPEN}' }}.`
}

export function syntaxFault(error: unknown, source: string): Fault {
  if (!(error instanceof SyntaxFault)) throw error
  const message = `This expression is not valid: ${error.message}.`
  return fault(error.offset, 'invalid-expression', message, syntaxAdvice(source, error.offset))
}
