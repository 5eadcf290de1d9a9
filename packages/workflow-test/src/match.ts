/** Compares a value with what a case expects of it. */
import { isDeepStrictEqual } from 'node:util'
import { head, isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'

const MAX_SHOWN = 2000

function show(value: Json | undefined): string {
  if (value === undefined) return 'not set'
  const isLines = typeof value === 'string' && value.trimEnd().includes('\n')
  const text = isLines ? `\n${value.trimEnd()}`.replaceAll('\n', '\n  | ') : JSON.stringify(value)
  return text.length > MAX_SHOWN ? `${head(text, MAX_SHOWN)}…` : text
}

function isPattern(value: JsonObject): boolean {
  const keys = Object.keys(value)
  return keys.length > 0 && keys.every((key) => key === '$contains' || key === '$lacks')
}

function textMismatch(name: string, pattern: JsonObject, actual: Json | undefined) {
  if (actual === undefined) return `${name} is not set.`
  const textOf = (value: Json) => (typeof value === 'string' ? value : JSON.stringify(value))
  const pieces = (given: Json = []) => (Array.isArray(given) ? given : [given]).map(textOf)
  const text = textOf(actual)
  // JSON escapes the quotes and line breaks of the texts in it.
  const has = (piece: string) =>
    text.includes(piece) || (text !== actual && text.includes(JSON.stringify(piece).slice(1, -1)))
  const missing = pieces(pattern.$contains).find((piece) => !has(piece))
  const present = pieces(pattern.$lacks).find(has)
  if (missing === undefined && present === undefined) return undefined
  const should = missing === undefined ? 'not contain' : 'contain'
  return `${name} should ${should} ${JSON.stringify(missing ?? present)}, and is ${show(actual)}`
}

/** The first difference, in words. `$contains` and `$lacks` stand for text, at any depth. */
export function mismatch(
  name: string,
  expected: Json | undefined,
  actual: Json | undefined,
): string | undefined {
  if (isObject(expected) && isPattern(expected)) return textMismatch(name, expected, actual)
  if (isDeepStrictEqual(expected, actual)) return undefined
  let parts: [string, Json | undefined, Json | undefined][] | undefined
  if (isObject(expected) && isObject(actual)) {
    const keys = [...new Set([...Object.keys(expected), ...Object.keys(actual)])]
    parts = keys.map((key) => [`${name}.${key}`, expected[key], actual[key]])
  } else if (
    Array.isArray(expected) &&
    Array.isArray(actual) &&
    expected.length === actual.length
  ) {
    parts = expected.map((item, index) => [`${name}[${index}]`, item, actual[index]])
  }
  if (!parts) return `${name} should be ${show(expected)}\nbut is ${show(actual)}`
  return parts
    .values()
    .map((part) => mismatch(...part))
    .find((found) => found !== undefined)
}
