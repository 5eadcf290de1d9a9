import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { FieldViolation } from '../model/error.ts'

/** How deep the lists and objects in a `data` or `metadata` value may go. */
export const MAX_DEPTH = 64

const MAX_VIOLATIONS = 20

function isJson(input: unknown, depth: number): boolean {
  if (typeof input === 'string' || typeof input === 'boolean' || input === null) return true
  // JSON.parse reads 1e999 as Infinity, which would be stored as null.
  if (typeof input !== 'object') return Number.isFinite(input)
  if (depth === 0) return false
  const members = Array.isArray(input) ? input : Object.values(input)
  return members.every((member) => member === undefined || isJson(member, depth - 1))
}

const BOUNDS = `nested at most ${MAX_DEPTH} deep, with finite numbers`

// These two check in place and copy nothing, so a key such as `__proto__` stays a plain key.
export const value = z.custom<Json>((input) => isJson(input, MAX_DEPTH), `expected JSON ${BOUNDS}`)
export const struct = z.custom<JsonObject>(
  (input) => isObject(input) && isJson(input, MAX_DEPTH),
  `expected an object ${BOUNDS}`,
)

export const expecting = (what: string) => ({
  error: ({ input }: { input: unknown }) => (input === undefined ? 'required' : `expected ${what}`),
})

export const string = z.string(expecting('a string'))
export const boolean = z.boolean(expecting('true or false'))

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/u

/** An `int32` within bounds. ProtoJSON also writes numbers as strings. */
export function integer(min: number, max = 2 ** 31 - 1) {
  return z.preprocess(
    (input) => (typeof input === 'string' && NUMBER.test(input) ? Number(input) : input),
    z.custom<number>(
      (input) => Number.isInteger(input) && Number(input) >= min && Number(input) <= max,
      `expected a whole number from ${min} to ${max}`,
    ),
  )
}

/** Turns an enum's number into its name, for `z.preprocess`. */
export function byNumber(names: readonly string[]): (input: unknown) => unknown {
  return (input) => (typeof input === 'number' ? (names[input] ?? input) : input)
}

function isBase64(text: string): boolean {
  const padding = text.endsWith('==') ? 2 : Number(text.endsWith('='))
  if (padding > 0 ? text.length % 4 !== 0 : text.length % 4 === 1) return false
  return !/[^\w+/-]/u.test(text.slice(0, text.length - padding))
}

/** Base64 in either alphabet, padded or not. Gives the standard, padded form. */
export const bytes = string.refine(isBase64, 'expected base64').transform((text) =>
  text
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .padEnd(Math.ceil(text.length / 4) * 4, '='),
)

export const snakeCase = (name: string) =>
  name.replace(/[A-Z]/gu, (letter) => `_${letter.toLowerCase()}`)

function isString(schema: z.core.$ZodType): boolean {
  const isWrapper = schema instanceof z.ZodOptional || schema instanceof z.ZodCatch
  return isWrapper ? isString(schema.unwrap()) : schema instanceof z.ZodString
}

/**
 * A protobuf message. It takes each field by its camelCase or snake_case name, ignores unknown
 * fields, and reads `null` and an empty string as absent, except in the members of its `oneof`.
 */
export function message<Shape extends z.ZodRawShape>(shape: Shape, oneof: string[] = []) {
  const fields = new Map(
    Object.entries(shape).flatMap(([name, schema]) => {
      const keepsEmpty = oneof.includes(name) || !isString(schema)
      const field = { name, keepsEmpty, keepsNull: name === 'data' }
      return [name, snakeCase(name)].map((spelling) => [spelling, field] as const)
    }),
  )
  return z.preprocess(
    (input, context) => {
      if (!isObject(input)) return input
      const known: Record<string, unknown> = {}
      for (const key in input) {
        const field = fields.get(key)
        const given = input[key]
        if (field === undefined || given === undefined) continue
        if ((given === null && !field.keepsNull) || (given === '' && !field.keepsEmpty)) continue
        if (field.name in known) {
          context.addIssue({ code: 'custom', path: [field.name], message: 'given twice' })
        }
        known[field.name] = given
      }
      return known
    },
    z.object(shape, expecting('an object')),
  )
}

/** A repeated field. The length is checked first, so a huge list costs nothing to refuse. */
export function list<Item extends z.ZodType>(item: Item, max: number) {
  return z
    .custom<unknown[]>(Array.isArray, expecting('a list'))
    .refine((items) => items.length <= max, `expected at most ${max} items`)
    .pipe(z.array(item))
}

/** Names each bad field by its path. `root` stands for the value as a whole. */
export function violationsOf(error: z.ZodError, root: string): FieldViolation[] {
  return error.issues.slice(0, MAX_VIOLATIONS).map((issue) => ({
    field: z.core.toDotPath(issue.path) || root,
    description: issue.message,
  }))
}
