/** Works out which item of a changed list or map was which. */
import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import { own, type Path } from '../../values.ts'
import { same } from '../data.ts'
import type { CollectionItem } from './items.ts'

export type Keyed = Pick<CollectionItem, 'key'>

/** An item of the new text. `item` is where it was written, and `old` what it held. */
export type Match<Item = CollectionItem> = {
  key: string | number
  value: Json
  item?: Item
  old?: Json
}

/** The place in the list at `path` that the path `removed` names, if it names one. */
export const placeIn = (path: Path, removed: Path | undefined) =>
  removed && same(removed.slice(0, -1).map(String), path.map(String))
    ? Number(removed.at(-1))
    : undefined

/**
 * Equal items find each other, so that one that moves takes its comments along. Only `removed` can
 * tell which of two equal ones has gone, and they may be spelt differently, as 3.1 and 3.10 are.
 */
export function matchList<Item>(
  items: Item[],
  old: Json[],
  next: Json[],
  removed: number | undefined,
): Match<Item>[] {
  const unused = new Set(old.keys())
  if (removed !== undefined && old.length > next.length) unused.delete(removed)
  const take = (index: number | undefined) =>
    index !== undefined && unused.delete(index) ? index : undefined
  const unmoved = next.map((value, index) =>
    old.length === next.length && same(old[index], value) ? take(index) : undefined,
  )
  const equal = next.map(
    (value, key) => unmoved[key] ?? take(unused.values().find((index) => same(old[index], value))),
  )
  return next.map((value, key) => {
    const index = equal[key] ?? take(unused.values().next().value) ?? -1
    return { key, value, item: items[index], old: old[index] }
  })
}

/**
 * Keys keep the file's order. A new key in the place of one that has gone is that one, renamed.
 * With `keepsAliases`, what the map merges in is left as it is.
 */
export function matchMap<Item extends Keyed>(
  items: Item[],
  old: JsonObject,
  next: JsonObject,
  keepsAliases: boolean,
): Match<Item>[] {
  const [before, after] = [Object.keys(old), Object.keys(next)]
  const written = new Set(items.map(({ key }) => key))
  // Only by doing without `<<` can a map lose a key that it merges in.
  const merges = keepsAliases || before.every((key) => written.has(key) || Object.hasOwn(next, key))

  const matches = items.flatMap((item): Match<Item>[] => {
    const was = String(item.key)
    if (was === '<<') return merges ? [{ key: was, value: null, item, old: null }] : []
    const successor = after[before.indexOf(was)]
    const renamed =
      successor !== undefined && !Object.hasOwn(old, successor) && before.length === after.length
    const key = Object.hasOwn(next, was) ? was : renamed ? successor : undefined
    return key === undefined ? [] : [{ key, value: next[key] ?? null, item, old: old[was] }]
  })
  const places = new Set(matches.map(({ key }) => key))
  for (const [index, key] of after.entries()) {
    const isMerged = keepsAliases ? Object.hasOwn(old, key) : same(own(old, key), next[key])
    if (places.has(key) || (merges && isMerged)) continue
    const previous = after.slice(0, index).findLast((other) => places.has(other))
    const place = matches.findIndex((match) => match.key === (previous ?? '<<')) + 1
    matches.splice(place, 0, { key, value: next[key] ?? null })
    places.add(key)
  }
  return matches
}
