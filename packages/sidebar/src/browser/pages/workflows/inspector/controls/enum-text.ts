/** The values of a schema's `enum` as one line with commas between, and back. */
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { listOf } from '../../../../json.ts'

const ITEM = /"(?:\\.|[^"\\])*"(?=\s*(?:[,，]|$))|[^,，\s][^,，]*/gu

function typeOf(value: Json): string {
  return value === null ? 'null' : typeof value
}

function parsed(item: string): Json {
  try {
    return JSON.parse(item)
  } catch {
    return item
  }
}

/** An item is text, unless it spells a value of a type that the schema names or already has. */
export function enumFrom(text: string, schema: JsonObject): Json[] {
  const named = [schema.type].flat().map((type) => (type === 'integer' ? 'number' : type))
  const types = new Set(['string', ...named, ...listOf(schema.enum).map(typeOf)])
  return (text.match(ITEM) ?? []).map((item) => {
    const value = parsed(item.trim())
    return types.has(typeOf(value)) ? value : item.trim()
  })
}

/** A text that would be read back as something else, such as `a, b`, is put in quotes. */
export function enumText(schema: JsonObject): string {
  const isPlain = (text: string) => !/["\n\r]/u.test(text) && enumFrom(text, schema)[0] === text
  return listOf(schema.enum)
    .map((value) => (typeof value === 'string' && isPlain(value) ? value : JSON.stringify(value)))
    .join(', ')
}

/** A list or a map has commas of its own, so it is edited as YAML. */
export function fitsOneLine(schema: JsonObject): boolean {
  return listOf(schema.enum).every((value) => typeOf(value) !== 'object')
}
