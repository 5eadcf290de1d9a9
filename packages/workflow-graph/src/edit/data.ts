/** Changes to a file's data, made in place. The order of a map's keys is their order in the file. */
import { ErrandError, isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { choose } from '../suggest.ts'
import { own, type Path } from '../values.ts'

/** Where new keys go, as people write them. `*` is any other key, such as a step's action. */
const FILE_ORDER = [
  '$schema',
  'version',
  'name',
  'description',
  'inputs',
  '*',
  'start',
  'steps',
  'finally',
  'output',
  'x-layout',
]
const STEP_ORDER = [
  'name',
  'description',
  'forEach',
  '*',
  'conversation',
  'retry',
  'timeout',
  'maxVisits',
  'next',
  'routes',
  'onError',
]
const ROUTE_ORDER = ['if', 'to', '*']

export const refusal = (message: string) => new ErrandError('invalid-edit', message)

export const entriesOf = (value: Json | undefined) => (isObject(value) ? Object.entries(value) : [])

export const keysOf = (value: Json | undefined) => (isObject(value) ? Object.keys(value) : [])

export const listOf = (value: Json | undefined) => (Array.isArray(value) ? value : [])

/** Whether two values are equal, whatever the order of their keys. */
export function same(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]))
  }
  if (!isObject(a) || !isObject(b)) return a === b
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], own(b, key)))
}

export function valueAt(data: Json | undefined, path: Path): Json | undefined {
  return path.reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return value[Number(key)]
    return isObject(value) ? own(value, String(key)) : undefined
  }, data)
}

export function replaceEntries(map: JsonObject, entries: [string, Json | undefined][]): void {
  for (const key of Object.keys(map)) delete map[key]
  Object.assign(map, Object.fromEntries(entries))
}

/** Gives a key another name, in the same place. */
export function renameKey(map: Json | undefined, from: string, to: string): void {
  if (!isObject(map)) return
  replaceEntries(
    map,
    entriesOf(map).map(([key, value]) => [key === from ? to : key, value]),
  )
}

function orderAt(path: Path): string[] {
  if (path.length === 0) return FILE_ORDER
  if (path[0] !== 'steps') return ['*']
  if (path.length === 2) return STEP_ORDER
  return path.length === 4 && path[2] === 'routes' ? ROUTE_ORDER : ['*']
}

function addKey(map: JsonObject, key: string, value: Json, order: string[]): void {
  const rank = (name: string) => order.indexOf(order.includes(name) ? name : '*')
  const entries = entriesOf(map)
  const before = entries.findIndex(([other]) => rank(other) > rank(key))
  replaceEntries(map, entries.toSpliced(before < 0 ? entries.length : before, 0, [key, value]))
}

/** Sets a value, and makes the maps and lists that lead to it. */
export function setAt(data: JsonObject, path: Path, value: Json): void {
  const [above, key = ''] = [path.slice(0, -1), path.at(-1)]
  const parent = valueAt(data, above)
  if (key === '__proto__' || key === '<<') throw refusal(`"${key}" cannot be a key.`)
  if (Array.isArray(parent)) {
    if (!/^\d+$/u.test(String(key)) || Number(key) > parent.length) {
      throw refusal(`${above.join('.')} is a list of ${parent.length}, with no place "${key}".`)
    }
    parent[Number(key)] = value
  } else if (!isObject(parent)) {
    setAt(data, above, typeof key === 'number' ? [] : {})
    setAt(data, path, value)
  } else if (Object.hasOwn(parent, key)) parent[key] = value
  else addKey(parent, String(key), value, orderAt(above))
}

export function removeAt(data: JsonObject, path: Path): void {
  const [parent, key = ''] = [valueAt(data, path.slice(0, -1)), path.at(-1)]
  if (valueAt(data, path) === undefined) return
  if (Array.isArray(parent)) parent.splice(Number(key), 1)
  else if (isObject(parent)) delete parent[key]
}

export function requireKey(data: JsonObject, within: 'steps' | 'inputs', key: string): void {
  const keys = keysOf(data[within])
  if (keys.includes(key)) return
  throw refusal(`There is no ${within.slice(0, -1)} "${key}". ${choose(key, keys, within)}`)
}
