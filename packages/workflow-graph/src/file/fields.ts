import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { choose, nearest } from '../suggest.ts'
import { kindOf, own, type Path } from '../values.ts'
import { END } from '../workflow.ts'
import { keyAdvice, synonym } from './hints.ts'
import type { Problems } from './problems.ts'
import { ID } from './shape.ts'
import { NOT_ASCII, USE_ASCII } from './syntax.ts'

/** How a message names the value at a path. */
export function label(path: Path): string {
  const last = path.findLastIndex((segment) => typeof segment === 'string')
  if (last < 0) return 'The file'
  return last === path.length - 1 ? `"${path[last]}"` : `An item of "${path[last]}"`
}

/** Reads the keys of one map. A key that is wrong is reported and left out, and the rest go on. */
export class Fields<Shape extends Record<string, z.ZodType>> {
  readonly path: Path
  /** The keys that the shape does not have. */
  readonly others: string[]
  readonly #shape: Shape
  readonly #values: JsonObject
  readonly #problems: Problems
  /** Misspelt keys, by the key that was meant. Reading them as meant avoids follow-on problems. */
  readonly #misspelt = new Map<string, string>()
  readonly #broken: boolean

  constructor(schema: { shape: Shape }, value: Json | undefined, path: Path, problems: Problems) {
    this.path = path
    this.#shape = schema.shape
    this.#problems = problems
    const map = readMap(
      value,
      path,
      problems,
      `Its keys are: ${Object.keys(this.#shape).join(', ')}.`,
    )
    this.#broken = !map
    this.#values = map ?? {}
    this.others = Object.keys(this.#values).filter((key) => !Object.hasOwn(this.#shape, key))
  }

  /** Reports `keys` as unknown. `also` are further keys that may stand here. */
  refuse(keys = this.others, also: string[] = []): this {
    const known = [...also, ...Object.keys(this.#shape)]
    for (const key of keys) {
      const meant = nearest(key, known)
      if (meant !== undefined) this.#misspelt.set(meant, key)
      const at = { path: [...this.path, key], key: true }
      const suggestion = NOT_ASCII.test(key)
        ? USE_ASCII
        : (keyAdvice(key, known) ?? choose(key, known, 'keys here'))
      this.#problems.error(at, 'unknown-key', `There is no key "${key}".`, suggestion)
    }
    return this
  }

  /** Where a key is, as it was spelt. */
  at(key: keyof Shape & string): Path {
    return [...this.path, this.#spelling(key)]
  }

  /** A key's value, unchecked. One that is left empty counts as absent. */
  raw(key: keyof Shape & string): Json | undefined {
    return own(this.#values, this.#spelling(key)) ?? undefined
  }

  get<Key extends keyof Shape & string>(key: Key): z.output<Shape[Key]> | undefined {
    const schema: Shape[Key] = this.#shape[key]
    const value = this.raw(key)
    const result = z.safeParse(schema, value)
    if (result.success || this.#broken) return result.data
    const path = this.at(key)
    const about = schema.description ?? 'See the reference of the format.'
    if (value === undefined) {
      const message = `${label(this.path)} needs "${key}".`
      this.#problems.error({ path }, 'missing-key', message, `Add "${key}": ${about}`)
      return undefined
    }
    for (const issue of result.error.issues) {
      const inner = [...path, ...issue.path.filter((part) => typeof part === 'number')]
      const message = `${label(inner)} is wrong: ${issue.message.replace(/^Invalid \w+: /u, '')}.`
      const values = issue.code === 'invalid_value' ? issue.values.map(String) : []
      const meant =
        typeof value === 'string' ? (synonym(value, values) ?? nearest(value, values)) : undefined
      const quoted = typeof value === 'string' && z.safeParse(schema, Number(value)).success
      const otherwise = quoted ? 'Remove the quotes round it.' : `Correct it. ${about}`
      const suggestion = meant ? `Did you mean "${meant}"?` : otherwise
      this.#problems.error({ path: inner }, 'invalid-value', message, suggestion)
    }
    return undefined
  }

  /** The fields of the map under a key, if there is one. */
  nested<Inner extends Record<string, z.ZodType>>(
    key: keyof Shape & string,
    schema: { shape: Inner },
  ): Fields<Inner> | undefined {
    const value = this.raw(key)
    if (value === undefined) return undefined
    return new Fields(schema, value, this.at(key), this.#problems).refuse()
  }

  #spelling(key: string): string {
    return Object.hasOwn(this.#values, key) ? key : (this.#misspelt.get(key) ?? key)
  }
}

/** The map at a path; an empty one where the value is left out. */
export function readMap(
  value: Json | undefined,
  path: Path,
  problems: Problems,
  about = '',
): JsonObject | undefined {
  if (value === null || value === undefined) return {}
  if (isObject(value)) return value
  const message = `${label(path)} must be a map, not ${kindOf(value)}.`
  const dashes = Array.isArray(value) ? ', with no "-" before them' : ''
  const suggestion = `Write it as lines of "key: value"${dashes}. ${about}`.trim()
  problems.error({ path }, 'invalid-value', message, suggestion)
  return undefined
}

export const isId = (id: string) => ID.test(id) && id !== END && id !== '__proto__'

export function checkId(id: string, path: Path, problems: Problems): void {
  if (isId(id)) return
  const suggestion =
    'Use at most 64 letters of any script, digits, "-" and "_", beginning with a letter, and not "end".'
  problems.error({ path, key: true }, 'invalid-id', `"${id}" cannot be an id.`, suggestion)
}
