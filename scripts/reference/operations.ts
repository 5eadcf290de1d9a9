/** Every operation of the bundle, from the OpenAPI document of a running host. */
import { startHost } from '@dsh-errand/testkit'
import { fullBundle } from '../workspace.ts'
import { fieldNames, fieldTable, type FieldSchema } from './fields.ts'

interface OpenApi {
  paths: Record<string, { post: { operationId: string; description: string } }>
  components: { schemas: Record<string, FieldSchema> }
}

export async function operationsReference(): Promise<string[]> {
  const host = await startHost({ profile: 'web', packages: [fullBundle.dir] })
  const response = await host.fetch('/errand/openapi.json')
  const { paths, components } = (await response.json()) as OpenApi
  await host.stop()

  const operations = Object.values(paths)
    .map(({ post }) => post)
    .toSorted((a, b) => (a.operationId < b.operationId ? -1 : 1))
  return [
    '# Operations reference',
    '[Operations](../operations.md) says how to call these. `GET /errand/openapi.json` has the whole schemas.',
    ...operations.flatMap(({ operationId: name, description }) => {
      const shape = (side: string) => components.schemas[`${name}.${side}`] ?? {}
      const output = fieldNames(shape('output'))
      const input = fieldTable(shape('input'), 1) ?? 'It takes no input.'
      return [`## ${name}`, description, input, ...(output ? [`Gives ${output}.`] : [])]
    }),
  ]
}
