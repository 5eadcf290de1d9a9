import { isObject, toJsonSchema } from '@dsh-errand/plugin-kit'
import { literalsOf } from './checks/variables.ts'
import { ID, STEP, WORKFLOW } from './file/shape.ts'
import type { ExecutorDescription } from './workflow.ts'

type Schema = Record<string, unknown>

const EXPRESSION = { type: 'string', pattern: String.raw`\$\{\{` }

const mapValues = (map: Schema, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]))

/** An executor's schema, moved to `home`, where an expression may stand for any inner value. */
function templated(schema: unknown, home: string, literal: string[] = [], open = true): unknown {
  if (!isObject(schema)) return schema
  const same = (inner: unknown) => templated(inner, home, literal, open)
  const orExpression = (inner: unknown, key = '') => {
    const allowed = open && !literal.includes(key)
    const moved = templated(inner, home, [], allowed)
    if (!allowed || !isObject(moved)) return moved
    return { description: moved.description, anyOf: [moved, EXPRESSION] }
  }
  const { $schema: _, ...rest } = schema
  return mapValues(rest, (value, keyword) => {
    if (keyword === '$ref' && typeof value === 'string') return value.replace(/^#/u, home)
    if (keyword === 'items' || keyword === 'additionalProperties') return orExpression(value)
    if (keyword === 'properties' && isObject(value)) return mapValues(value, orExpression)
    if (keyword === '$defs' && isObject(value)) return mapValues(value, same)
    const nested = ['anyOf', 'oneOf', 'allOf', 'prefixItems'].includes(keyword)
    return nested && Array.isArray(value) ? value.map(same) : value
  })
}

const propertiesOf = ({ properties }: Schema) => (isObject(properties) ? properties : {})

/** The JSON Schema of a workflow file, with a kind of step for each executor, for editors. */
export function editorSchema(executors: ExecutorDescription[]): Record<string, unknown> {
  const [file, step] = [toJsonSchema(WORKFLOW, 'input'), toJsonSchema(STEP, 'input')]
  const home = (kind: string) => `#/$defs/${kind}`
  const actions = executors.map(({ kind, description }) => [
    kind,
    { description, anyOf: [{ $ref: home(kind) }, { type: 'null' }] },
  ])
  const settings = executors.map((executor) => [
    executor.kind,
    templated(executor.settings, home(executor.kind), literalsOf(executor)),
  ])
  const steps = {
    description: WORKFLOW.shape.steps.description,
    type: 'object',
    minProperties: 1,
    propertyNames: { pattern: ID.source },
    additionalProperties: {
      ...step,
      $schema: undefined,
      type: ['object', 'null'],
      properties: { ...Object.fromEntries(actions), ...propertiesOf(step) },
    },
  }
  return JSON.parse(
    JSON.stringify({
      ...file,
      title: 'Errand workflow',
      properties: { ...propertiesOf(file), steps },
      patternProperties: { '^x-': {} },
      $defs: Object.fromEntries(settings),
    }),
  )
}
