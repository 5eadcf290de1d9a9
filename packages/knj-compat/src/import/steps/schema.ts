import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { KEYWORDS, PATH_FORMATS } from '../../mapping.ts'
import { invalid } from '../../knj/document.ts'

const MAX_DEPTH = 20

/** Properties are sorted, so that the order of a file's keys changes nothing. */
function tidy(schema: JsonObject, ignore: (keyword: string) => void, depth: number): JsonObject {
  if (depth > MAX_DEPTH) throw invalid(`An output schema is over ${MAX_DEPTH} levels deep.`)
  for (const key of Object.keys(schema)) if (!KEYWORDS.includes(key)) ignore(key)
  const inner = (value: Json) => (isObject(value) ? tidy(value, ignore, depth + 1) : value)
  const { type, oneOf, items, properties } = schema
  const format = typeof type === 'string' ? PATH_FORMATS.get(type) : undefined
  const fields = Object.entries(isObject(properties) ? properties : {})
    .flatMap(([name, field]) => (isObject(field) ? [[name, inner(field)] as const] : []))
    .sort(([a], [b]) => (a < b ? -1 : 1))
  const whole: JsonObject = {
    ...Object.fromEntries(KEYWORDS.map((key) => [key, schema[key]])),
    ...(format && { type: 'string', format }),
    ...(Array.isArray(oneOf) && { oneOf: oneOf.map(inner) }),
    ...(items && { items: inner(items) }),
    properties: fields.length > 0 ? Object.fromEntries(fields) : undefined,
  }
  return Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== undefined))
}

/** An agent's `output`. With no type at its top there is none, and the agent gives text. */
export function toSchema(output: Json | undefined, ignore: (keyword: string) => void) {
  return isObject(output) && output.type ? tidy(output, ignore, 1) : undefined
}
