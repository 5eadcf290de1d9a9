/** Makes a file's text say other data, and changes only the parts that must change. */
import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { type Alias, isAlias, isCollection, isMap, isScalar, isSeq } from 'yaml'
import { own, type Path, textsIn } from '../../values.ts'
import { entriesOf, keysOf, refusal, same, valueAt } from '../data.ts'
import { withMergedKeysEmptied } from './aliases.ts'
import {
  type Collection,
  isBlock,
  isTextBlock,
  type CollectionItem,
  itemsOf,
  rangeOf,
} from './items.ts'
import { join } from './join.ts'
import { type Match, matchList, matchMap, placeIn } from './match.ts'
import { numeralsKept } from './numerals.ts'
import { type ParsedFile, readFile } from './read.ts'
import { retype } from './retype.ts'
import { innerColumn, spell, spellItem, spellKey, type Spelling } from './spell.ts'

/** A change to an anchor also changes its aliases, which a further pass sets back. */
const PASSES = 5

function matchesOf(
  items: CollectionItem[],
  node: Collection,
  old: Json | undefined,
  next: Json,
  at: Spelling,
): Match[] {
  if (isSeq(node) && Array.isArray(old) && Array.isArray(next))
    return matchList(items, old, next, placeIn(at.path, at.removed))
  return isMap(node) && isObject(old) && isObject(next)
    ? matchMap(items, old, next, at.keepsAliases)
    : []
}

/** The text of a collection's range, unless it is better written afresh. */
function patchCollection(
  text: string,
  node: Collection,
  old: Json | undefined,
  next: Json,
  at: Spelling,
) {
  const items = itemsOf(text, node)
  const [first, last] = [items[0], items.at(-1)]
  const matches = matchesOf(items, node, old, next, at)
  if (!first || !last || matches.length === 0) return undefined
  const [start, end] = rangeOf(text, node) ?? []
  const context = at.context === 'block' && node.flow ? 'flow' : at.context
  const inner: Spelling = { ...at, context, column: first.column }
  const pieces = matches.map((match) => ({ item: match.item, text: patchItem(text, match, inner) }))
  if (!node.flow) return join(items, pieces)
  const opening = text.slice(start, first.start)
  return opening + join(items, pieces, opening) + text.slice(last.end, end)
}

/** A map in brackets that holds nothing but one text makes way for a block, once that has lines. */
function needsLines(node: Collection, old: Json | undefined, next: Json, at: Spelling): boolean {
  const [key = '', other] = keysOf(next)
  const [before, after] = [valueAt(old, [key]), valueAt(next, [key])]
  const isLone = node.items.length === 1 && other === undefined && at.context === 'block'
  const hasLines = (value: Json | undefined) => typeof value === 'string' && value.includes('\n')
  return isLone && typeof before === 'string' && !hasLines(before) && hasLines(after)
}

/** The new text of a value that stays in its place, if it can. */
function patchValue(text: string, node: unknown, old: Json | undefined, next: Json, at: Spelling) {
  const raw = text.slice(...(rangeOf(text, node) ?? [0, 0]))
  if (isCollection(node)) {
    const isOutgrown = node.flow && !/[\n&*]/u.test(raw) && needsLines(node, old, next, at)
    return isOutgrown ? undefined : patchCollection(text, node, old, next, at)
  }
  if (isAlias(node) && at.keepsAliases) return raw
  if (raw === '' || (isScalar(node) && node.tag && typeof next !== 'string')) return undefined
  const isText = isScalar(node) && typeof old === 'string' && typeof next === 'string'
  const retyped = isText ? retype(raw, old, next, at) : undefined
  if (retyped !== undefined || isTextBlock(node)) return retyped
  const spelt = spell(next, at)
  return spelt.includes('\n') ? undefined : spelt
}

/** An alias of a map that differs in some keys is merged in, with those keys beside it. */
function spellMerged({ source }: Alias, old: Json | undefined, next: Json, at: Spelling) {
  if (!isObject(old) || !isObject(next)) return undefined
  const changed = entriesOf(next).filter(([key, value]) => !same(own(old, key), value))
  const losesKey = keysOf(old).some((key) => !Object.hasOwn(next, key))
  if (losesKey || changed.length === keysOf(next).length) return undefined
  const column = innerColumn(at)
  const items = [
    `<<: *${source}`,
    ...changed.map(([key, value = null]) => spellItem(key, value, { ...at, column })),
  ]
  if (at.context !== 'block') return `{ ${items.join(', ')} }`
  return items.map((item) => `\n${' '.repeat(column)}${item}`).join('')
}

/** Writes a value afresh. A comment beside the old one ends up on the new one's first line. */
function replaceValue(text: string, item: CollectionItem, spelt: string, at: Spelling): string {
  const isPair = typeof item.key === 'string'
  const colon = isPair ? ':' : ''
  const [start, end] = rangeOf(text, item.value) ?? [item.mark[1], item.mark[1]]
  if (at.context !== 'block') {
    const before = text.slice(item.mark[1], start)
    return isPair ? `${before.includes(':') ? before : ': '}${spelt}` : spelt
  }

  const header = isBlock(item.value) ? '' : (/^[|>].*/u.exec(text.slice(start, end))?.[0] ?? '')
  const [beside = '', ...below] = text.slice(end, item.end).split('\n')
  const around = [text.slice(item.mark[1], start), header, beside].join('\n')
  const comments = around.match(/\s#.*/gu)?.map((comment) => ` ${comment.trim()}`) ?? []
  const anchor = /^:?\s*(&\S+)/u.exec(around)?.[1]
  const lines = (isPair || comments.length > 0 || anchor ? spelt : spelt.trimStart()).split('\n')
  const opening = [colon, anchor, lines[0]].filter((part, index) => part || index === 0).join(' ')
  return [opening + comments.join(''), ...lines.slice(1), ...below].join('\n')
}

function patchItem(text: string, { key, value, item, old }: Match, within: Spelling): string {
  if (!item) return spellItem(key, value, within)
  const at = { ...within, path: [...within.path, key] }
  const renamed = typeof key === 'string' && key !== item.key
  const head =
    text.slice(item.start, item.mark[0]) + (renamed ? spellKey(key, at) : text.slice(...item.mark))
  if (same(old, value)) return head + text.slice(item.mark[1], item.end)
  const merged = isAlias(item.value) && !at.keepsAliases && spellMerged(item.value, old, value, at)
  const patched = merged ? undefined : patchValue(text, item.value, old, value, at)
  if (patched === undefined) return head + replaceValue(text, item, merged || spell(value, at), at)
  const [start, end] = rangeOf(text, item.value) ?? []
  return head + text.slice(item.mark[1], start) + patched + text.slice(end, item.end)
}

function isJson(text: string): boolean {
  try {
    return isObject(JSON.parse(text))
  } catch {
    return false
  }
}

/** By how much the file indents: as its first map under a key does. */
function indentIn({ text, root }: ParsedFile): number {
  const items = isCollection(root) ? itemsOf(text, root) : []
  for (const { value, column } of items) {
    const [inner] = isMap(value) ? itemsOf(text, value) : []
    const isBelow =
      inner &&
      (isBlock(value) || text.lastIndexOf('\n', inner.start) > (rangeOf(text, value)?.[0] ?? 0))
    if (isBelow && inner.column > column) return inner.column - column
  }
  return 2
}

function patchFile(
  file: ParsedFile,
  next: JsonObject,
  how: Pick<Spelling, 'careful' | 'keepsAliases' | 'numeralAt' | 'removed'>,
): string {
  const { text, root, data } = file
  const context = isJson(text) ? 'json' : 'block'
  const at: Spelling = { path: [], column: 0, indent: indentIn(file), context, ...how }
  const range = rangeOf(text, root)
  const afresh = () =>
    context === 'json'
      ? spell(next, at)
      : entriesOf(next)
          .map(([key, value = null]) => spellItem(key, value, at))
          .join('\n')
  if (!range) return `${text.replace(/(?<=[^\n])$/u, '\n')}${afresh()}\n`
  const patched = isCollection(root) ? patchCollection(text, root, data, next, at) : undefined
  return text.slice(0, range[0]) + (patched ?? afresh()) + text.slice(range[1])
}

/** Whether a new block of text has taken in a comment that was under it. */
function swallowsComment(before: ParsedFile, after: ParsedFile, next: JsonObject): boolean {
  return textsIn(after.data).some(([text, path]) => {
    const wanted = valueAt(next, path)
    if (typeof wanted !== 'string' || text === valueAt(before.data, path)) return false
    return text.startsWith(wanted.trimEnd()) && /\n\s*#/u.test(text.slice(wanted.trimEnd().length))
  })
}

/** Changes what is written out first, and only then the aliases that did not come out right. */
function inPasses(
  original: ParsedFile,
  wanted: JsonObject,
  how: Pick<Spelling, 'careful' | 'removed'>,
): ParsedFile | { fault: string } {
  const numeralAt = numeralsKept(original, wanted, how.removed)
  let [file, next] = [original, wanted]
  for (let pass = 0; pass < PASSES; pass++) {
    const result = readFile(patchFile(file, next, { ...how, keepsAliases: pass === 0, numeralAt }))
    if ('fault' in result) return result
    next = withMergedKeysEmptied(result.data, next)
    if (same(result.data, next)) return result
    if (!how.careful && swallowsComment(file, result, next)) break
    file = result
  }
  return { fault: '' }
}

/** The file that holds `next`. Each result is read back, so a mistake here cannot damage a file. */
export function rewrite(file: ParsedFile, next: JsonObject, removed?: Path): ParsedFile {
  if (same(file.data, next)) return file
  const first = inPasses(file, next, { careful: false, removed })
  const result = 'data' in first ? first : inPasses(file, next, { careful: true, removed })
  if ('data' in result) return result
  throw refusal(
    `This change would break the file. ${result.fault} Make it in the source.`.replace('  ', ' '),
  )
}
