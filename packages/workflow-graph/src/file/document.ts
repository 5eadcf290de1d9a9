import type { Json } from '@dsh-errand/plugin-kit'
import { type Alias, isAlias, isMap, isNode, isScalar, isSeq } from 'yaml'
import type { Node, Pair, Scalar, YAMLMap } from 'yaml'
import { OPEN } from '../expressions/template.ts'
import { LIMITS } from '../limits.ts'
import type { Path } from '../values.ts'
import { type ValueLocation, type Position, type Problems, unlessTooMany } from './problems.ts'
import { type ParsedYaml, parseSyntax, tooDeep } from './syntax.ts'

/** A value, with how large and how deep it is once its aliases are written out. */
type MeasuredValue = { value: Json; size: number; height: number }

const NOTHING: MeasuredValue = { value: null, size: 0, height: 0 }

/** Where `offset` of a scalar's value is in the source, which may quote, fold and indent it. */
function within(raw: string, value: string, offset: number): number {
  const before = value.slice(0, offset)
  const line = before.lastIndexOf('\n') + 1
  const word = Math.max(...[' ', '\n', "'", '"', '\\'].map((mark) => before.lastIndexOf(mark))) + 1
  for (const from of [line, word]) {
    const found = raw.indexOf(value.slice(from, offset + 1), from)
    if (found >= 0) return found + offset - from
  }
  return 0
}

/** Turns a file's nodes into plain data, within the limits, and finds places in it afterwards. */
export class Document {
  /** Undefined if the file is refused. */
  readonly data: Json | undefined
  readonly parsed: ParsedYaml
  readonly #problems: Problems
  readonly #anchors = new Map<string, MeasuredValue & { node: Node }>()
  readonly #targets = new Map<unknown, Node>()
  readonly #pairs = new Map<unknown, Map<string, Pair>>()
  readonly #merged = new Map<unknown, Map<string, Pair>>()
  #aliased = 0
  #refused = false

  constructor(parsed: ParsedYaml, problems: Problems) {
    this.parsed = parsed
    this.#problems = problems
    const { value } = this.#read(parsed.root)
    this.data = this.#refused ? undefined : value
  }

  /** A number as it is written, such as `1.10` or `007`, for where it is meant as text. */
  numeral(path: Path): string | undefined {
    const node = this.nodeAt(path)
    return isScalar(node) && typeof node.value === 'number' ? node.source : undefined
  }

  /** What is written for a path. It is the same for an anchor and for all that use it. */
  nodeAt(path: Path): unknown {
    const { node } = this.#find(path)
    return this.#targets.get(node) ?? node
  }

  /** A path that the file lacks, such as a missing key's, gives the nearest key above it. */
  locate({ path, key, text, offset = 0 }: ValueLocation): Position {
    const { node, label } = this.#find(path)
    if (key || !isScalar(node) || node.source === '') return this.#at(label)
    const [start = 0, end] = node.range ?? []
    const inside = text ? within(this.parsed.text.slice(start, end), text, offset) : 0
    return this.parsed.position(start + inside)
  }

  #find(path: Path): { node: unknown; label: unknown } {
    let node = this.parsed.root
    let label = node
    for (const segment of path) {
      const parent = this.#targets.get(node) ?? node
      const pair = this.#pairOf(parent, String(segment))
      node = isSeq(parent) ? parent.items[Number(segment)] : pair?.value
      label = pair?.key ?? node ?? label
    }
    return { node, label }
  }

  /** A map's own pair, or else the one that it merges in. */
  #pairOf(map: unknown, key: string): Pair | undefined {
    return this.#pairs.get(map)?.get(key) ?? this.#merged.get(map)?.get(key)
  }

  #at(node: unknown): Position {
    return this.parsed.position(isNode(node) ? node.range?.[0] : 0)
  }

  #refuse(node: unknown, code: string, message: string, suggestion: string): MeasuredValue {
    this.#problems.error(this.#at(node), code, message, suggestion)
    this.#refused = true
    return NOTHING
  }

  #read(node: unknown): MeasuredValue {
    if (!isNode(node) || this.#refused) return NOTHING
    if (isAlias(node)) return this.#readAlias(node)
    const parts: MeasuredValue[] = []
    const readPart = (part: unknown) => parts[parts.push(this.#read(part)) - 1]?.value ?? null
    let value: Json
    if (isMap(node)) value = this.#readMap(node, readPart)
    else value = isSeq(node) ? node.items.map(readPart) : this.#readScalar(node)

    const size = parts.reduce(
      (sum, part) => sum + part.size,
      typeof value === 'string' ? value.length + 4 : 4,
    )
    const height = isScalar(node)
      ? 0
      : parts.reduce((most, part) => Math.max(most, part.height), 0) + 1
    if (height > LIMITS.nesting && !this.#refused) {
      tooDeep(this.#at(node), this.#problems)
      this.#refused = true
    }
    if (node.anchor) this.#anchors.set(node.anchor, { value, size, height, node })
    return { value, size, height }
  }

  #readAlias(node: Alias): MeasuredValue {
    const anchor = this.#anchors.get(node.source)
    if (!anchor) {
      const advice = 'Define the anchor above, or put quotes round a value that begins with "*".'
      return this.#refuse(node, 'invalid-syntax', `There is no anchor "${node.source}".`, advice)
    }
    this.#targets.set(node, anchor.node)
    this.#aliased += anchor.size
    if (this.#aliased <= LIMITS.aliasedSize) return anchor
    const message = `The aliases stand for more than ${LIMITS.aliasedSize} characters.`
    return this.#refuse(node, 'too-many-aliases', message, 'Use fewer aliases inside anchors.')
  }

  #readScalar(node: Scalar): Json {
    const { value, source = '', comment, type, tag } = node
    if (tag === '!') {
      const message = 'YAML reads the "!" before this as a tag, and drops it.'
      this.#problems.error(this.#at(node), 'lost-text', message, 'Put quotes round the value.')
    }
    if (type === 'PLAIN' && comment?.startsWith(OPEN)) {
      const message = 'YAML reads " #" as the start of a comment, so the rest of this line is lost.'
      this.#problems.warning(this.#at(node), 'lost-text', message, 'Put quotes round the value.')
    }
    if (value === null || typeof value === 'boolean' || typeof value === 'string') return value
    // What only looks like a number, such as the commit 1234e567 or a 20-digit id, stays text.
    return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : source
  }

  #noteMerge(map: YAMLMap, written: unknown): void {
    const resolve = (node: unknown) => this.#targets.get(node) ?? node
    const value = resolve(written)
    const merged = this.#merged.get(map) ?? new Map<string, Pair>()
    for (const source of (isSeq(value) ? value.items : [value]).map(resolve)) {
      const pairs = [...(this.#pairs.get(source) ?? []), ...(this.#merged.get(source) ?? [])]
      for (const [key, pair] of pairs) if (!merged.has(key)) merged.set(key, pair)
    }
    this.#merged.set(map, merged)
  }

  #readMap(node: YAMLMap, readPart: (part: unknown) => Json): Json {
    const entries = new Map<string, Json | undefined>()
    const pairs = new Map<string, Pair>()
    this.#pairs.set(node, pairs)
    for (const pair of node.items) {
      const [key, value] = [readPart(pair.key), readPart(pair.value)]
      if (this.#refused) break
      if (typeof key === 'object' && key !== null) {
        const advice = `Write an expression as ${OPEN} }}, and put quotes round a value that begins with "{".`
        this.#refuse(pair.key, 'invalid-syntax', 'A key must be text.', advice)
      } else if (key === '<<' && typeof value === 'object') {
        const merged = [value].flat().flatMap((map) => Object.entries(map ?? {}))
        for (const [name, item] of merged) if (!entries.has(name)) entries.set(name, item)
        this.#noteMerge(node, pair.value)
      } else if (pairs.has(String(key))) {
        const { line } = this.#at(pairs.get(String(key))?.key)
        const message = `The key "${key}" is also on line ${line}.`
        this.#problems.error(this.#at(pair.key), 'duplicate-key', message, 'Rename or remove one.')
      } else {
        pairs.set(String(key), pair)
        entries.set(String(key), value)
      }
    }
    return Object.fromEntries(entries)
  }
}

/** Parses a YAML or JSON file within the limits, and has `read` make something of it. */
export function readDocument<Value>(
  source: string | Uint8Array,
  problems: Problems,
  read: (document: Document) => Value,
): Value | undefined {
  try {
    const parsed = parseSyntax(source, problems)
    const document = parsed && new Document(parsed, problems)
    if (document?.data === undefined) return undefined
    problems.locate = (place) => document.locate(place)
    return read(document)
  } catch (error) {
    unlessTooMany(error)
    return undefined
  }
}
