/** Reads a JSON Schema, as far as a form needs it. */
import { isObject } from '@dsh-errand/plugin-kit'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { fieldsOf, listOf, textOf } from '../../../json.ts'

/**
 * The schema without its `null` or empty text, which mean the same as leaving the key out. One that
 * takes a value or a list of them is the list.
 */
export function withoutNull(given: unknown): JsonObject {
  const { anyOf, ...schema } = fieldsOf(given)
  const branches = listOf(anyOf)
    .map(fieldsOf)
    .filter((branch) => branch.type !== 'null' && branch.const !== '')
  const [first, second] = branches
  const isOneOrMore = branches.length === 2 && textOf(first?.items) === textOf(second)
  return branches.length === 1 || isOneOrMore
    ? { ...withoutNull(first), ...schema }
    : fieldsOf(given)
}

/**
 * Where one setting says what an action does, its `x-keys` lists the settings for each of its values.
 * Gives those to offer: the `usual` ones for the value, then those for any value, and any that is set.
 */
export function variantOf(schema: JsonObject, settings: JsonObject) {
  const properties = Object.entries(fieldsOf(schema.properties))
  const [choice, about] = properties.find(([, it]) => fieldsOf(it)['x-keys']) ?? []
  if (choice === undefined) return undefined
  const lists = new Map(Object.entries(fieldsOf(fieldsOf(about)['x-keys'])))
  const value = textOf(settings[choice])
  const usual = [choice, ...listOf(lists.get(value)).map(textOf)]
  const listed = [...lists.values()].flat()
  const others = properties
    .map(([key]) => key)
    .filter((key) => !listed.includes(key) || key in settings)
  return { value, usual, keys: [...new Set([...usual, ...others])] }
}

export type ControlKind =
  | 'choice'
  | 'boolean'
  | 'number'
  | 'text'
  | 'list'
  | 'group'
  | 'map'
  | 'any'

function controlOf(schema: JsonObject): ControlKind {
  const types = [schema.type].flat().filter((type) => type !== 'null')
  if (Array.isArray(schema.enum)) return 'choice'
  if (types.includes('object') && types.length === 1) return schema.properties ? 'group' : 'map'
  if (types.includes('array') && types.length === 1) return 'list'
  if (types.includes('object') || types.includes('array')) return 'any'
  if (types.includes('string')) return 'text'
  if (types.includes('boolean')) return 'boolean'
  return types.includes('number') || types.includes('integer') ? 'number' : 'any'
}

/** The schema's own control, unless that could not show the value, as with an expression for a list. */
export function controlFor(schema: JsonObject, value: Json | undefined = null): ControlKind {
  const control = controlOf(schema)
  if (value === null) return control
  if (control === 'list') return Array.isArray(value) ? control : 'any'
  if (control === 'group' || control === 'map') return isObject(value) ? control : 'any'
  return typeof value === 'object' ? 'any' : control
}
