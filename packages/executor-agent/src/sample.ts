import type { Json } from '@dsh-errand/tasks'
import { z } from 'zod'

export const SAMPLE = 'A sample answer.'

const outline = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  const: z.json().optional(),
  enum: z.array(z.json()).optional(),
  examples: z.array(z.json()).optional(),
  minimum: z.number().optional(),
  properties: z.record(z.string(), z.json()).optional(),
  items: z.json().optional(),
  anyOf: z.array(z.json()).optional(),
  oneOf: z.array(z.json()).optional(),
})

/** A value of the schema's shape, for a dry run's expressions to read. */
export function sampleOf(schema: Json | undefined): Json {
  const shape = outline.safeParse(schema).data ?? {}
  const given = shape.const ?? shape.examples?.[0] ?? shape.enum?.[0]
  if (given !== undefined) return given
  const branch = (shape.anyOf ?? shape.oneOf)?.[0]
  switch ([shape.type].flat()[0] ?? (shape.properties && 'object')) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties ?? {}).map(([key, field]) => [key, sampleOf(field)]),
      )
    case 'array':
      return [sampleOf(shape.items)]
    case 'string':
      return SAMPLE
    case 'number':
    case 'integer':
      return shape.minimum ?? 0
    case 'boolean':
      return true
    default:
      return branch === undefined ? null : sampleOf(branch)
  }
}
