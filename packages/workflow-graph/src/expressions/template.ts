import type { Json } from '@dsh-errand/plugin-kit'
import { LIMITS } from '../limits.ts'
import type { Given } from '../workflow.ts'
import { evaluate, type Scope } from './evaluate.ts'
import { toData, toText } from './functions.ts'
import { Meter } from './meter.ts'
import { QUOTED, SyntaxFault } from './syntax.ts'

export const OPEN = '${{'
const CLOSE = '}}'
const TOKEN = new RegExp(`${QUOTED.source}|[{}]`, 'gu')

/** An expression's source, which begins `offset` characters into the text that holds it. */
export type Hole = { source: string; offset: number }

/** The expression that begins at `offset`. Its own braces and quoted text do not close it. */
function holeAt(text: string, offset: number): Hole {
  const rest = text.slice(offset, offset + LIMITS.expressionLength + CLOSE.length)
  let depth = 0
  for (const { 0: token, index } of rest.matchAll(TOKEN)) {
    if (depth <= 0 && rest.startsWith(CLOSE, index)) return { source: rest.slice(0, index), offset }
    if (token === '{') depth += 1
    if (token === '}') depth -= 1
  }
  const within =
    offset + rest.length < text.length ? ` in ${LIMITS.expressionLength} characters` : ''
  throw new SyntaxFault(`no ${CLOSE} closes it${within}`, offset - OPEN.length)
}

/** A text as its plain parts and its expressions, in order. */
export function splitTemplate(text: string): (string | Hole)[] {
  const parts: (string | Hole)[] = []
  let done = 0
  for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, done)) {
    const hole = holeAt(text, open + OPEN.length)
    parts.push(text.slice(done, open), hole)
    done = hole.offset + hole.source.length + CLOSE.length
  }
  return [...parts, text.slice(done)].filter((part) => part !== '')
}

/** The one expression that a text of these parts consists of, if it does. */
function soleHole([only, second]: (string | Hole)[]): Hole | undefined {
  return typeof only === 'object' && second === undefined ? only : undefined
}

/** The expression of an `if` or an `in`, which may be written with or without `${{ }}`. */
export function bareExpression(text: string): Hole {
  const trimmed = text.trim()
  const hole = trimmed.startsWith(OPEN) ? soleHole(splitTemplate(trimmed)) : undefined
  if (!hole) return { source: text, offset: 0 }
  return { source: hole.source, offset: hole.offset + text.indexOf(OPEN) }
}

export function hasExpressions(value: Json | undefined): boolean {
  if (typeof value === 'string') return value.includes(OPEN)
  return typeof value === 'object' && value !== null && Object.values(value).some(hasExpressions)
}

/** The source of every expression in a value. */
export function expressionsIn(value: Json | undefined): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(expressionsIn)
  if (typeof value !== 'string' || !value.includes(OPEN)) return []
  return splitTemplate(value).flatMap((part) => (typeof part === 'string' ? [] : part.source))
}

/**
 * Fills in the author's expressions in one pass: what they give is never searched for more. `shown`
 * says that a person or a model reads the value, or names its settings that they read.
 */
export function fill(
  value: Json,
  scope: Scope,
  meter: Meter,
  shown: boolean | string[] = false,
): Json {
  if (Array.isArray(value)) return value.map((item) => fill(item, scope, meter, shown === true))
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).map(([key, item]) => {
      const isShown = Array.isArray(shown) ? shown.includes(key) : shown
      return [key, fill(item ?? null, scope, meter, isShown)]
    })
    return Object.fromEntries(entries)
  }
  if (typeof value !== 'string' || !value.includes(OPEN)) return value
  const parts = splitTemplate(value)
  const hole = soleHole(parts)
  if (hole) return evaluate(hole.source, scope, meter, (got) => toData(got, meter, shown === true))
  const asText = (got: unknown) => toText(got, meter, shown === true)
  return parts
    .map((part) => (typeof part === 'string' ? part : evaluate(part.source, scope, meter, asText)))
    .join('')
}

/** Fills in a value that reads only what a run is given, such as `checkout.base`. */
export function render(value: Json, given: Given): Json {
  return fill(value, { files: [], ...given }, new Meter())
}
