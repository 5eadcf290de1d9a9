import { toJsonSchema } from '@dsh-errand/plugin-kit'
import type { Operation } from '../operation.ts'

export const API_PATH = '/errand/api'

const FAILURE = {
  type: 'object',
  required: ['error'],
  properties: {
    error: {
      type: 'object',
      required: ['code', 'message', 'retryable'],
      properties: {
        code: { type: 'string', description: 'Stable, in kebab case.' },
        message: { type: 'string' },
        retryable: { type: 'boolean', description: 'Whether the same request may succeed later.' },
      },
    },
  },
}

const pointer = (component: string) => `#/components/schemas/${component}`
const content = (component: string) => ({
  'application/json': { schema: { $ref: pointer(component) } },
})

/** A schema refers to its own parts from its own root, which moves when it joins the document. */
function componentOf(operation: Operation, side: 'input' | 'output'): [string, unknown] {
  const name = `${operation.name}.${side}`
  const { $schema: _, ...schema } = toJsonSchema(operation[side], side)
  const moved = JSON.stringify(schema, (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? value.replace(/^#/u, pointer(name)) : value,
  )
  return [name, JSON.parse(moved)]
}

function pathOf({ name, description }: Operation): [string, unknown] {
  const post = {
    operationId: name,
    description,
    tags: name.split('.', 1),
    requestBody: { required: true, content: content(`${name}.input`) },
    responses: {
      200: { description: 'The output.', content: content(`${name}.output`) },
      default: { description: 'Why it was refused.', content: content('Failure') },
    },
  }
  return [`${API_PATH}/${name}`, { post }]
}

/** The OpenAPI 3.1 document of these operations. */
export function openApi(operations: Operation[]): object {
  const schemas = operations.flatMap((operation) => [
    componentOf(operation, 'input'),
    componentOf(operation, 'output'),
  ])
  return {
    openapi: '3.1.0',
    info: { title: 'Errand operations', version: '1' },
    paths: Object.fromEntries(operations.map(pathOf)),
    components: { schemas: { Failure: FAILURE, ...Object.fromEntries(schemas) } },
  }
}
