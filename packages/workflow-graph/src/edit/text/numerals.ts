/** Lets a number that is written out again keep its spelling, since `3.10` may be meant as text. */
import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Path } from '../../values.ts'
import { type Keyed, type Match, matchList, matchMap, placeIn } from './match.ts'
import type { ParsedFile } from './read.ts'

const keyed = (keys: Path): Keyed[] => keys.map((key) => ({ key }))

function partsOf(old: Json | undefined, next: Json, removed: number | undefined): Match<Keyed>[] {
  if (Array.isArray(old) && Array.isArray(next))
    return matchList(keyed([...old.keys()]), old, next, removed)
  return isObject(old) && isObject(next) ? matchMap(keyed(Object.keys(old)), old, next, false) : []
}

/** Gives how the file spells the number at a path of `wanted`, unless that number is new. */
export function numeralsKept(
  { data, document }: ParsedFile,
  wanted: JsonObject,
  removed: Path | undefined,
) {
  const numerals = new Map<string, string | undefined>()
  function follow(old: Json | undefined, next: Json, from: Path, to: Path): void {
    if (typeof next === 'number' && next === old)
      numerals.set(JSON.stringify(to), document.numeral(from))
    for (const { key, value, item, old: was } of partsOf(old, next, placeIn(to, removed))) {
      if (item) follow(was, value, [...from, item.key], [...to, key])
    }
  }
  follow(data, wanted, [], [])
  return (path: Path) => numerals.get(JSON.stringify(path))
}
