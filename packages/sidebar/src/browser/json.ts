import { isObject } from '@dsh-errand/plugin-kit'
import type { Json, JsonObject } from '@dsh-errand/tasks'

/** The fields of a value that is a map, and no fields for any other. */
export const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? value : {})

export const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [])

/** A value as a form's field shows it. */
export function textOf(value: Json | undefined): string {
  if (value === undefined || value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** Leaves out what a form's user left empty. */
export function withoutBlanks(fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''),
  )
}

export function isEqual(one: Json | undefined, other: Json | undefined): boolean {
  if (!isObject(one) || !isObject(other)) return JSON.stringify(one) === JSON.stringify(other)
  return Object.keys(changesBetween(one, other)).length === 0
}

/** The fields of `after` that differ, with null for one that it no longer has. */
export function changesBetween(before: JsonObject, after: JsonObject): JsonObject {
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !isEqual(before[key], after[key]),
  )
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]))
}

/** Two edits of `base` as one, lists item by item. Where both changed a value, `mine` wins. */
export function merged(
  base: Json | undefined,
  mine: Json | undefined,
  theirs: Json | undefined,
): Json | undefined {
  if (isEqual(base, mine)) return theirs
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    const has = (list: Json[], item: Json) => list.some((other) => isEqual(other, item))
    const added = mine.filter((item) => !has(base, item) && !has(theirs, item))
    return [...theirs.filter((item) => has(mine, item) || !has(base, item)), ...added]
  }
  if (!isObject(mine) || !isObject(theirs)) return mine
  const was = fieldsOf(base)
  const fields = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    merged(was[key], mine[key], theirs[key]),
  ])
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}

/** The items of a list that is typed with commas, or on several lines. */
export function itemsIn(text: string): string[] {
  return text.split(/[,，\n]/u).flatMap((item) => item.trim() || [])
}
