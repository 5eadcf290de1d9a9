/** Lets a file keep its anchors, aliases and merges through an edit. */
import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { STEP } from '../../file/shape.ts'
import { type Path } from '../../values.ts'
import { entriesOf, keysOf, removeAt, same, setAt, valueAt } from '../data.ts'
import type { Edit } from '../edits.ts'
import type { ParsedFile } from './read.ts'

/** The path of each list and each single value. A list comes after what it holds. */
function* pathsIn(value: Json | undefined, path: Path): Generator<Path> {
  for (const [key, item] of Array.isArray(value) ? value.entries() : entriesOf(value)) {
    yield* pathsIn(item, [...path, key])
  }
  if (!isObject(value)) yield path
}

/** Where a value is after an edit that changes every mention of a name, unless it has gone. */
function follower(edit: Edit): ((path: Path) => Path | undefined) | undefined {
  const renamed = (within: string, from: string, to: string) => (path: Path) =>
    path[0] === within && path[1] === from ? path.with(1, to) : path
  if (edit.op === 'rename_step') return renamed('steps', edit.id, edit.to)
  if (edit.op === 'rename_input') return renamed('inputs', edit.name, edit.to)
  if (edit.op !== 'remove_step') return undefined
  // The items of a list move up, so only the whole list can be compared.
  return (path) =>
    (path[0] === 'steps' && path[1] === edit.id) || typeof path.at(-1) === 'number'
      ? undefined
      : path
}

/**
 * Renaming or removing changes the steps, but an anchor under an `x-` key is in none of them. Where
 * all that use one have changed alike, this changes it too.
 */
export function updateAnchors(
  { data, document, text }: ParsedFile,
  next: JsonObject,
  edit: Edit,
): void {
  const follow = follower(edit)
  if (!follow || !text.includes('*')) return
  const isAuthors = ([top]: Path) => String(top).startsWith('x-')
  const byNode = Map.groupBy(pathsIn(data, []), (path) => document.nodeAt(path))
  for (const paths of byNode.values()) {
    const uses = paths.filter((path) => !isAuthors(path)).map(follow)
    const values = uses.filter((path) => path !== undefined).map((path) => valueAt(next, path))
    const [value] = values
    if (values.length === 0 || !values.every((other) => same(other, value))) continue
    for (const path of paths.filter(isAuthors)) {
      if (value === undefined) removeAt(next, path)
      else setAt(next, path, value)
    }
  }
}

/**
 * A step cannot drop a key that it merges in, but it can leave it empty, which means the same.
 * `written` is the file once all that could be removed from it has been.
 */
export function withMergedKeysEmptied(written: JsonObject, next: JsonObject): JsonObject {
  const steps = entriesOf(next.steps).map(([id, step]) => {
    if (!isObject(step)) return [id, step]
    const left = keysOf(valueAt(written, ['steps', id])).filter((key) => !Object.hasOwn(step, key))
    if (!left.every((key) => Object.hasOwn(STEP.shape, key))) return [id, step]
    return [id, { ...Object.fromEntries(left.map((key) => [key, null])), ...step }]
  })
  return steps.length === 0 ? next : { ...next, steps: Object.fromEntries(steps) }
}
