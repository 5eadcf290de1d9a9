/** Spells new values as a person would: short ones on one line, long text as a block. */
import { isObject, type Json } from '@dsh-errand/plugin-kit'
import { stringify } from 'yaml'
import { type Path, textsIn } from '../../values.ts'
import { entriesOf } from '../data.ts'

/** The longest list or map that is written on one line. */
const INLINE_WIDTH = 72
/** What only double quotes can hold on one line. */
const ESCAPED = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u
const PLAINLY = { lineWidth: 0, singleQuote: true, blockQuote: false, flowCollectionPadding: false }

export type Spelling = {
  path: Path
  /** The column of the key or dash that the value belongs to. */
  column: number
  /** By how much the file indents what is under a key. */
  indent: number
  /** `flow` is inside brackets. */
  context: 'block' | 'flow' | 'json'
  /** Uses no block of text, which can swallow a comment that follows it. */
  careful: boolean
  /** Leaves aliases and merged keys alone, since they may follow their anchors. */
  keepsAliases: boolean
  /** How the number at a path was written before the edit, if it was. */
  numeralAt: (path: Path) => string | undefined
  /** The path that the edit removes, if that is what it does. */
  removed: Path | undefined
}

export const needsEscapes = (text: string) => ESCAPED.test(text.replaceAll(/[\n\t]/gu, ''))

/** The column of what is under a key or a dash. */
export const innerColumn = ({ path, column, indent }: Spelling) =>
  column + (typeof path.at(-1) === 'number' ? 2 : indent)

function scalar(value: Json, inFlow: boolean): string {
  if (typeof value !== 'string' || ESCAPED.test(value)) return JSON.stringify(value)
  if (!inFlow) return stringify(value, PLAINLY).slice(0, -1)
  return stringify([value], { ...PLAINLY, collectionStyle: 'flow' }).slice(1, -2)
}

export function spellKey(key: string, { context }: Spelling): string {
  return context === 'json' ? JSON.stringify(key) : scalar(key, true)
}

function inline(value: Json, at: Spelling): string {
  const part = (key: string | number, item: Json = null) =>
    inline(item, { ...at, path: [...at.path, key] })
  if (Array.isArray(value)) return `[${value.map((item, index) => part(index, item)).join(', ')}]`
  if (!isObject(value)) return at.numeralAt(at.path) ?? scalar(value, true)
  const pairs = entriesOf(value).map(([key, item]) => `${scalar(key, true)}: ${part(key, item)}`)
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`
}

const holdsMap = (value: Json | undefined): boolean =>
  Array.isArray(value) ? value.some(holdsMap) : entriesOf(value).length > 0

/** The file's sections and each step get lines of their own, however short they are. */
function isSection(value: Json, path: Path): boolean {
  return holdsMap(value) && path.length <= (path[0] === 'steps' ? 2 : 1)
}

function fitsOneLine(value: Json, at: Spelling): boolean {
  if (isSection(value, at.path) || [...textsIn(value)].some(([text]) => text.includes('\n')))
    return false
  return inline(value, at).length <= INLINE_WIDTH
}

function textBlock(text: string, indent: string): string | undefined {
  const lines = text.replace(/\n$/u, '').split('\n')
  const plain = !needsEscapes(text) && /^\S/u.test(text) && /\S/u.test(lines.at(-1) ?? '')
  if (!plain || !text.includes('\n')) return undefined
  return [text.endsWith('\n') ? '|' : '|-', ...lines.map((line) => line && indent + line)].join(
    '\n',
  )
}

/** One `key: value`, or with no key one item of a list, as it stands at `column`. */
export function spellItem(key: string | number, value: Json, at: Spelling): string {
  const text = spell(value, { ...at, path: [...at.path, key] })
  if (typeof key === 'string')
    return `${spellKey(key, at)}:${text.startsWith('\n') ? '' : ' '}${text}`
  return at.context === 'block' ? `- ${text.trimStart()}` : text
}

/** A value. It begins with a line break when it is a list or a map of several lines. */
export function spell(value: Json, at: Spelling): string {
  if (at.context === 'json') {
    return JSON.stringify(value, null, at.indent).replaceAll('\n', `\n${' '.repeat(at.column)}`)
  }
  if (at.context === 'flow') return inline(value, at)
  const column = innerColumn(at)
  const indent = ' '.repeat(column)
  if (typeof value !== 'object' || value === null) {
    const block = typeof value === 'string' && !at.careful ? textBlock(value, indent) : undefined
    return block ?? at.numeralAt(at.path) ?? scalar(value, false)
  }
  const items = Array.isArray(value) ? [...value.entries()] : entriesOf(value)
  if (!items.some(([, item]) => holdsMap(item)) && fitsOneLine(value, at)) return inline(value, at)
  return items
    .map(([key, item = null]) => `\n${indent}${spellItem(key, item, { ...at, column })}`)
    .join('')
}
