import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import { ErrandError } from './error.ts'

/** A schema from any copy of zod 4.2 or later, or from another Standard Schema library. */
export type Schema<Output = unknown> = StandardSchemaV1<unknown, Output> &
  StandardJSONSchemaV1<unknown, Output>

function describe({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment))
  return keys.length > 0 ? `${keys.join('.')}: ${message}` : message
}

/** The checked value, or an error with `code` that names `subject` and every bad field. */
export async function parse<Output>(
  schema: Schema<Output>,
  value: unknown,
  code: string,
  subject: string,
): Promise<Output> {
  let result: StandardSchemaV1.Result<Output>
  try {
    result = await schema['~standard'].validate(value)
  } catch (cause) {
    // A model's arguments have no limit on nesting, and a schema of any JSON recurses with them.
    if (!(cause instanceof RangeError && cause.message.includes('call stack'))) throw cause
    throw new ErrandError(code, `${subject}: it is nested too deeply.`, { cause })
  }
  if (!result.issues) return result.value
  throw new ErrandError(code, `${subject}: ${result.issues.map(describe).join('; ')}`)
}

/** Plain JavaScript may bring a schema that only validates, as those of zod before 4.2 do. */
export const hasJsonSchema = (schema: Schema) => 'jsonSchema' in schema['~standard']

/** The JSON Schema of what `schema` accepts, or of what it gives. With none, anything goes. */
export function toJsonSchema(schema: Schema, side: 'input' | 'output'): Record<string, unknown> {
  if (!hasJsonSchema(schema)) return {}
  return schema['~standard'].jsonSchema[side]({
    target: 'draft-2020-12',
    libraryOptions: { unrepresentable: 'any' },
  })
}
