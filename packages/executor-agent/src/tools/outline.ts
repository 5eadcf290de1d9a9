import { isObject } from '@dsh-errand/plugin-kit'
import type { Json } from '@dsh-errand/tasks'

const fieldsOf = (value: Json | undefined) => (isObject(value) ? value : {})

/**
 * A schema as a form to fill in, such as `{"name": <string>}`. Shown only a schema, a small model
 * answers with the schema. The form is not JSON, so a model that repeats it is corrected.
 */
export function outline(schema: Json | undefined): string {
  const { type, properties, items, enum: choices } = fieldsOf(schema)
  if (Array.isArray(choices)) return `<${choices.map((one) => JSON.stringify(one)).join(' or ')}>`
  if (type === 'array') return `[${outline(items)}, ...]`
  const fields = Object.entries(fieldsOf(properties)).map(
    ([name, field]) => `${JSON.stringify(name)}: ${outline(field)}`,
  )
  if (fields.length > 0) return `{${fields.join(', ')}}`
  const types = [type].flat().filter((name) => typeof name === 'string')
  return `<${types.join(' or ') || 'value'}>`
}
