/** Every operation of the bundle, from the OpenAPI document of a running host. */
import { fieldNames, fieldTable, type FieldSchema } from './fields.ts'

export interface OpenApi {
  paths: Record<string, { post: { operationId: string; description: string } }>
  components: { schemas: Record<string, FieldSchema> }
}

export function operationsReference({ paths, components }: OpenApi): string[] {
  const operations = Object.values(paths)
    .map(({ post }) => post)
    .toSorted((a, b) => (a.operationId < b.operationId ? -1 : 1))
  return [
    '# Operations reference',
    '[Operations](../cli.md#operations) says how to call these. `GET /errand/openapi.json` has the whole schemas.',
    ...operations.flatMap(({ operationId: name, description }) => {
      const shape = (side: string) => components.schemas[`${name}.${side}`] ?? {}
      const output = fieldNames(shape('output'))
      const input = fieldTable(shape('input'), 1) ?? 'It takes no input.'
      return [`## ${name}`, description, input, ...(output ? [`Gives ${output}.`] : [])]
    }),
  ]
}
