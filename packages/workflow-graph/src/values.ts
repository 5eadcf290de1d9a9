import type { Json } from '@dsh-errand/plugin-kit'

/** The keys that lead to a value. */
export type Path = (string | number)[]

/** A map's own field, so that a name such as `constructor` finds nothing inherited. */
export function own<Value>(map: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(map, key) ? map[key] : undefined
}

/** What a value is, as a message says it. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'null'
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'string') return 'text'
  if (typeof value === 'boolean') return String(value)
  return typeof value === 'object' ? 'a map' : 'a number'
}

/** All in a value that is not a list or a map, with the keys that lead to it. */
export function* leavesIn(value: Json | undefined, path: Path): Generator<[unknown, Path]> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* leavesIn(item, [...path, index])
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) yield* leavesIn(item, [...path, key])
  } else yield [value, path]
}

/** Every text in a value, with the keys that lead to it. */
export function* textsIn(value: Json | undefined, path: Path = []): Generator<[string, Path]> {
  for (const [leaf, at] of leavesIn(value, path)) if (typeof leaf === 'string') yield [leaf, at]
}

/** Leaves out what is undefined, so that a workflow equals itself after a trip through JSON. */
export function compact<Value extends object>(value: Value): Value {
  for (const key in value) if (value[key] === undefined) delete value[key]
  return value
}
