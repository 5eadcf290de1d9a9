import { isObject, type Json } from '@dsh-errand/plugin-kit'
import { evaluate as cel } from '@marcbachmann/cel-js'
import { RE2JS } from 're2js'
import { LIMITS } from '../limits.ts'
import { kindOf } from '../values.ts'
import type { Meter } from './meter.ts'
import { fieldOf, Shortened } from './shortened.ts'
import * as texts from './text.ts'

/** Plain data again, from a value that may hold CEL's integers. What is `shown` may be short. */
export function toData(value: unknown, meter: Meter, shown = false): Json {
  if (value instanceof Shortened) return toData(shown ? value.short : value.whole(), meter)
  meter.spend(1)
  if (typeof value === 'string') meter.spendOnText(value.length)
  if (typeof value === 'string' || typeof value === 'boolean') return value
  // CEL's rule for JSON, whose numbers have too few digits for a long id.
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  if (typeof value === 'number') {
    if (Number.isFinite(value)) return value
    throw new Error(`it gives ${value}, as a division by zero does`)
  }
  if (Array.isArray(value)) return value.map((item) => toData(item, meter, shown))
  if (!isObject(value)) return null
  const keys = Object.keys(value)
  for (const key of keys) meter.spendOnText(key.length)
  return Object.fromEntries(keys.map((key) => [key, toData(fieldOf(value, key), meter, shown)]))
}

/** A value as part of a text: null is empty, and lists and maps are JSON. */
export function toText(value: unknown, meter: Meter, shown = false): string {
  const data = toData(value, meter, shown)
  return data === null ? '' : typeof data === 'string' ? data : JSON.stringify(data)
}

const compiled = new WeakMap<Meter, Map<string, RE2JS>>()

/** CEL's patterns are RE2's, which take linear time. JavaScript's own can take years. */
export function compilePattern(source: string, meter: Meter): RE2JS {
  const patterns = compiled.get(meter) ?? new Map<string, RE2JS>()
  compiled.set(meter, patterns)
  let pattern = patterns.get(source)
  if (!pattern && source.length <= LIMITS.patternLength) {
    // Folding case over a wide range of characters makes compiling slow.
    meter.spend(200 * source.length)
    pattern = RE2JS.compile(source)
    patterns.set(source, pattern)
  }
  if (pattern && pattern.programSize() <= LIMITS.patternSize) return pattern
  throw new Error('the pattern is too large')
}

function text(value: unknown): string {
  if (typeof value === 'string') return value
  throw new Error(`expected text, not ${kindOf(value)}`)
}

type Builtin = {
  /** The least and most arguments, counting the value before the dot as the first. */
  takes: [number, number]
  /** With `shown`, long text inside a list or a map may be short. */
  call(args: unknown[], meter: Meter, shown?: boolean): unknown
}

/** Half a character in an argument must not match half of one in the text. */
const part = (value: unknown) => text(value).toWellFormed()

function index(value: unknown): number {
  if (typeof value === 'bigint' || Number.isInteger(value)) return Number(value)
  throw new Error(
    `expected a whole number, not ${typeof value === 'number' ? value : kindOf(value)}`,
  )
}

const optionalIndex = (value: unknown) => (value === undefined ? undefined : index(value))

/** A method of text, which gives null for null. */
function ofText(
  takes: Builtin['takes'],
  method: (receiver: string, rest: unknown[], meter: Meter) => unknown,
): Builtin {
  const call = ([receiver, ...rest]: unknown[], meter: Meter) => {
    if (receiver === null) return null
    meter.spendOnText(text(receiver).length)
    return method(text(receiver), rest, meter)
  }
  return { takes, call }
}

/** A method that looks for one text in another, at the cost of its worst case. */
function search(most: number, method: (within: string, sought: string, n?: number) => unknown) {
  return ofText([2, most], (receiver, [given, n], meter) => {
    const sought = part(given)
    meter.spendOnText(receiver.length * Math.max(0, sought.length / 8 - 1))
    if (method === texts.split && sought === '') meter.spend(receiver.length)
    return method(receiver, sought, optionalIndex(n))
  })
}

function conversion(name: string): [string, Builtin] {
  const call = ([value]: unknown[], meter: Meter) => {
    if (typeof value === 'string') meter.spendOnText(value.length)
    if (typeof value === 'object' && value) throw new Error(`${name}() got ${kindOf(value)}`)
    // A command's output ends in a line break.
    const a = typeof value === 'string' ? value.trim() : value
    // CEL's library gives 0, so a command that printed nothing would pass for one that counted none.
    if (name === 'int' && a === '') throw new Error('int() cannot convert an empty text')
    return a === null ? null : cel(`${name}(a)`, { a })
  }
  return [name, { takes: [1, 1], call }]
}

function size([value]: unknown[], meter: Meter): bigint {
  if (value === null) return 0n
  if (Array.isArray(value)) return BigInt(value.length)
  if (isObject(value)) {
    const { length } = Object.keys(value)
    meter.spend(length)
    return BigInt(length)
  }
  meter.spendOnText(text(value).length)
  return BigInt(texts.count(text(value)))
}

function matches([value, pattern]: unknown[], meter: Meter): boolean | null {
  if (value === null) return null
  const program = compilePattern(text(pattern), meter)
  meter.spend((program.programSize() * text(value).length) / 100)
  return program.test(text(value))
}

function lines([value]: unknown[], meter: Meter): string[] {
  const all = text(value ?? '')
  meter.spendOnText(all.length * 4)
  return all.split(/\r?\n/u).filter((line) => line.trim() !== '')
}

function join([list, separator = '']: unknown[], meter: Meter, shown?: boolean): string | null {
  if (list === null) return null
  if (!Array.isArray(list)) throw new Error(`join() needs a list, not ${kindOf(list)}`)
  meter.spendOnText(text(separator).length * list.length)
  return list.map((item) => toText(item, meter, shown)).join(text(separator))
}

function fromJson([value]: unknown[], meter: Meter): unknown {
  if (value === null) return null
  meter.spendOnText(text(value).length * 4)
  // A file that a command has printed may start with a byte-order mark.
  return JSON.parse(text(value).trimStart())
}

/** Each may be written `f(a, b)` or `a.f(b)`. */
export const FUNCTIONS = new Map<string, Builtin>([
  ['size', { takes: [1, 1], call: size }],
  ['matches', { takes: [2, 2], call: matches }],
  ['lines', { takes: [1, 1], call: lines }],
  ['join', { takes: [1, 2], call: join }],
  ['string', { takes: [1, 1], call: ([value], meter, shown) => toText(value, meter, shown) }],
  [
    'toJson',
    { takes: [1, 1], call: ([value], meter, shown) => JSON.stringify(toData(value, meter, shown)) },
  ],
  ['fromJson', { takes: [1, 1], call: fromJson }],
  ['coalesce', { takes: [2, 32], call: (values) => values.find((v) => v !== null) ?? null }],
  ...['int', 'double', 'bool'].map(conversion),
  ['trim', ofText([1, 1], texts.trim)],
  ['lowerAscii', ofText([1, 1], texts.lowerAscii)],
  ['upperAscii', ofText([1, 1], texts.upperAscii)],
  ['startsWith', ofText([2, 2], (whole, [start]) => whole.startsWith(part(start)))],
  ['endsWith', ofText([2, 2], (whole, [end]) => whole.endsWith(part(end)))],
  [
    'substring',
    ofText([2, 3], (whole, [from, to]) => texts.substring(whole, index(from), optionalIndex(to))),
  ],
  ['contains', search(2, (whole, sought) => whole.includes(sought))],
  ['indexOf', search(3, texts.indexOf)],
  ['lastIndexOf', search(3, texts.lastIndexOf)],
  ['split', search(3, texts.split)],
])

/** Methods of a list or map whose first argument names a variable, by the most they take. */
export const COMPREHENSIONS = new Map([
  ['all', 2],
  ['exists', 2],
  ['exists_one', 2],
  ['filter', 2],
  ['map', 3],
])
