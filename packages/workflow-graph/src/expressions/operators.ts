import { head, isObject } from '@dsh-errand/plugin-kit'
import { type BinaryOperator, parse, type ParseResult } from '@marcbachmann/cel-js'
import { kindOf } from '../values.ts'
import type { Meter } from './meter.ts'
import { fieldOf, inFull, plainlyDiffers, Shortened } from './shortened.ts'
import { compare } from './text.ts'

const ORDERINGS = new Set(['<', '<=', '>', '>='])

const isNumber = (value: unknown) => typeof value === 'number' || typeof value === 'bigint'

const isKey = (value: unknown) => typeof value === 'string' || isNumber(value)

export function equal(a: unknown, b: unknown, meter: Meter): boolean {
  meter.spend(1)
  if (plainlyDiffers(a, b) || plainlyDiffers(b, a)) return false
  if (a instanceof Shortened || b instanceof Shortened) return equal(inFull(a), inFull(b), meter)
  if (isNumber(a) && isNumber(b)) return typeof a === typeof b ? a === b : Number(a) === Number(b)
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => equal(item, b[index], meter))
  }
  if (isObject(a) && isObject(b)) {
    const [keys, others] = [Object.keys(a), Object.keys(b)]
    meter.spend(keys.length + others.length)
    const same = (key: string) => equal(fieldOf(a, key), fieldOf(b, key), meter)
    return keys.length === others.length && keys.every(same)
  }
  if (typeof a === 'string') meter.spendOnText(a.length)
  return a === b
}

/** A field or an item. What is not there is null, as is anything read from null. */
export function select(from: unknown, key: unknown): unknown {
  if (from === null || key === null) return null
  if (Array.isArray(from) && isNumber(key)) return from[Number(key)] ?? null
  if (isObject(from) && isKey(key)) {
    return fieldOf(from, String(key)) ?? null
  }
  const what = typeof key === 'string' ? `"${head(key, 80)}"` : 'an item'
  throw new Error(`cannot read ${what} from ${kindOf(from)}`)
}

/** Null counts as false, so that a condition may read a step that has not run. */
export function truth(value: unknown): boolean {
  if (value === null || typeof value === 'boolean') return value === true
  throw new Error(`expected true or false, not ${kindOf(inFull(value))}`)
}

function contains(collection: unknown, value: unknown, meter: Meter): boolean {
  if (collection === null) return false
  if (Array.isArray(collection)) return collection.some((item) => equal(item, value, meter))
  if (isObject(collection)) return isKey(value) && Object.hasOwn(collection, String(value))
  throw new Error(`"in" needs a list or a map, not ${kindOf(collection)}`)
}

const programs = new Map<string, ParseResult>()

function calculate(operator: string, a: unknown, b: unknown): unknown {
  const program = programs.get(operator) ?? parse(`a ${operator} b`)
  programs.set(operator, program)
  return program({ a, b })
}

export function operate(operator: BinaryOperator, a: unknown, b: unknown, meter: Meter): unknown {
  if (operator === '==' || operator === '!=') return equal(a, b, meter) === (operator === '==')
  if (operator === 'in') return contains(inFull(b), inFull(a), meter)
  if (a === null || b === null) return operator === '+' ? (a ?? b) : null
  if (a instanceof Shortened || b instanceof Shortened)
    return operate(operator, inFull(a), inFull(b), meter)
  if (operator === '+' && Array.isArray(a) && Array.isArray(b)) {
    meter.spend(a.length + b.length)
    return [...a, ...b]
  }
  if (typeof a === 'string' && typeof b === 'string') {
    meter.spendOnText(a.length + b.length)
    if (ORDERINGS.has(operator)) return calculate(operator, compare(a, b), 0)
    return calculate(operator, a, b)
  }
  if (!isNumber(a) || !isNumber(b)) {
    throw new Error(`"${operator}" cannot take ${kindOf(a)} and ${kindOf(b)}`)
  }
  // JSON has one kind of number and CEL has two, which it will not mix by itself.
  if (operator === '%') return calculate(operator, BigInt(a), BigInt(b))
  return typeof a === typeof b
    ? calculate(operator, a, b)
    : calculate(operator, Number(a), Number(b))
}
