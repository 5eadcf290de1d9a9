/** From KNJ's conditions, with their loose equality, to Errand's strict ones. */
import type { Json } from '@dsh-errand/plugin-kit'
import { numberPattern } from '../../mapping.ts'
import type { Condition } from '../../knj/graph.ts'
import { literal, type TemplatePart, type Scalar } from './cel.ts'
import type { PlannedNode, ImportPlan } from './plan.ts'
import { References, type TypedExpression } from './references.ts'

export const NEVER = 'false'
export const ALWAYS = 'true'

const isScalar = (value: Json | undefined): value is Scalar =>
  value === null || (value !== undefined && typeof value !== 'object')

/** A value, and what else KNJ takes to be equal to it. */
function spellings(value: Scalar): Scalar[] {
  if (typeof value !== 'string') return value === null ? [null] : [value, String(value)]
  if (value === 'true' || value === 'false') return [value, value === 'true']
  return value !== '' && Number.isFinite(Number(value)) ? [value, Number(value)] : [value]
}

/** An output is checked against its schema, so only the spellings that it allows need a test. */
function isOneOf({ cel, shape }: TypedExpression, wanted: Scalar[], negated: boolean): string {
  const { type, enum: allowed } = shape
  const fits = (value: Scalar) =>
    typeof type !== 'string' || value === null || typeof value === type.replace('integer', 'number')
  const isWanted = (value: Scalar) =>
    wanted.some((one) => spellings(value).includes(one) || spellings(one).includes(value))
  const anyText = !Array.isArray(allowed) && fits('')
  const numbers = wanted.flatMap((one) => (anyText && typeof one === 'number' ? one : []))
  const values = Array.isArray(allowed)
    ? allowed.filter(isScalar).filter(isWanted)
    : wanted.flatMap((one) => (numbers.some((n) => n === one) ? [] : spellings(one))).filter(fits)

  const written = [...new Set(values)].map(literal)
  const tests = numbers.map((one) => `string(${cel}).matches(${literal(numberPattern(one))})`)
  if (tests.length === 0 && written.length === 1)
    return `${cel} ${negated ? '!=' : '=='} ${written[0]}`
  if (written.length > 0) tests.unshift(`${cel} in [${written.join(', ')}]`)
  if (tests.length === 0) return negated ? ALWAYS : NEVER
  return negated ? `!(${tests.join(' || ')})` : tests.join(' || ')
}

/** KNJ fills the references in, and compares with the text. What is missing equals no text. */
function isText({ cel }: TypedExpression, parts: TemplatePart[], negated: boolean): string {
  const text = parts.map((part) =>
    typeof part === 'string' ? literal(part) : `string(${part.cel})`,
  )
  const test = `${cel} != null && string(${cel}) == ${text.join(' + ')}`
  return negated ? `!(${test})` : test
}

function fieldOf(plan: ImportPlan, references: References, { node }: PlannedNode, field: string) {
  const path = /^\$\{(.*)\}$/su.exec(field)?.[1]
  if (path !== undefined || field.includes('.')) return references.lookUp(path ?? field)
  const source = node.type === 'gateway-xor' ? plan.flow.entering(node.id)[0]?.from : node.id
  return references.read(references.output(source ?? ''), [field], field)
}

/** The `if` of an edge that leaves `planned`. It may be {@link NEVER} or {@link ALWAYS}. */
export function toCondition(
  plan: ImportPlan,
  planned: PlannedNode,
  { field, op, value }: Condition,
): string {
  if (field === '' || !['eq', 'neq', 'in'].includes(op)) return NEVER
  const references = new References(plan, planned.id)
  const left = fieldOf(plan, references, planned, field)
  const negated = op === 'neq'
  if (!left) return negated ? ALWAYS : NEVER
  if (op === 'in') return isOneOf(left, Array.isArray(value) ? value.filter(isScalar) : [], false)
  if (typeof value === 'object' && value !== null) return negated ? ALWAYS : NEVER
  if (typeof value !== 'string') return isOneOf(left, [value ?? null], negated)
  const parts = references.parts(value)
  if (parts.every((part) => typeof part === 'string'))
    return isOneOf(left, [parts.join('')], negated)
  return isText(left, parts, negated)
}
