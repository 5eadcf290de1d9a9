/** Changes a text in the style that it is written in: its quotes, its header, indent and line breaks. */
import { parseDocument } from 'yaml'
import { indentOf, lineEnd } from './items.ts'
import { innerColumn, needsEscapes, type Spelling } from './spell.ts'

/** A text as it is written: `body` between what opens and closes it. */
type ScalarText = { opening: string; body: string; closing: string }

const SPACE = /([ \t\n]+)/u

/** Words and the spaces between them in turn, with a word first and last, which may be empty. */
function tokensOf(body: string, isEscaped = false): string[] {
  if (!isEscaped) return body.split(SPACE)
  const tokens = ['']
  for (const [unit] of body.matchAll(/\\[^]|[^]/gu)) {
    const isSpace = /^(?:\\[nt \n]|[ \t\n])$/u.test(unit)
    const inSpace = tokens.length % 2 === 0
    tokens.push(isSpace === inSpace ? tokens.pop() + unit : unit)
  }
  return tokens.length % 2 === 0 ? [...tokens, ''] : tokens
}

/** `fresh`, with each word and space that has not changed spelt as it is in `body`. */
function keepUnchanged(body: string, fresh: ScalarText, old: string, next: string): string {
  const isEscaped = fresh.opening === '"'
  const [before, after] = [tokensOf(old), tokensOf(next)]
  const [was, now] = [tokensOf(body, isEscaped), tokensOf(fresh.body, isEscaped)]
  if (was.length !== before.length || now.length !== after.length) return fresh.body
  const shift = before.length - after.length
  const head = after.findIndex((token, index) => token !== before[index])
  const tail = after.findLastIndex((token, index) => token !== before[index + shift])
  const tokens = now.map((token, index) => {
    if (index > tail) return was[index + shift]
    const isKept =
      shift === 0 ? before[index] === after[index] : index < head && index <= tail + shift
    return isKept ? was[index] : token
  })
  return tokens.join('')
}

/** Where lines are folded, it takes a blank line to break one. */
const unfolded = (text: string) => text.replaceAll(/(?<=^[^ \t\n].*)\n(?=\n*[^ \t\n])/gmu, '\n\n')

const indented = (text: string, indent: string) => text.replaceAll(/\n(?=[^\n])/gu, `\n${indent}`)

const withoutLastBreaks = (text: string) => text.slice(0, text.search(/(?<!\n)\n*$/u))

function inBlock(raw: string, old: string, next: string, at: Spelling): string[] {
  const header = raw.slice(0, lineEnd(raw, 0))
  const [, style = '', marks = '', comment = ''] = /^(.)([-+\d]*)(.*)$/u.exec(header) ?? []
  const stated = /\d/u.exec(marks)?.[0]
  const column = stated ? at.column + Number(stated) : (indentOf(raw)?.length ?? innerColumn(at))
  const text = withoutLastBreaks(next)
  const breaks = next.length - text.length
  const chomp = breaks === 0 ? '-' : breaks > 1 || marks.includes('+') ? '+' : ''
  const depth = stated ?? (/^\n* /u.test(text) ? column - at.column : '')
  const isSame = marks.replace(/\d/u, '') === chomp && (stated ?? '') === depth
  const fresh = {
    opening: isSame ? header : `${style}${depth}${chomp}${comment}`,
    body: indented(`\n${style === '>' ? unfolded(text) : text}`, ' '.repeat(column)),
    closing: '\n'.repeat(Math.max(0, breaks - 1)),
  }
  const body = withoutLastBreaks(raw.slice(header.length))
  return versionsOf(body, fresh, `\n${withoutLastBreaks(old)}`, `\n${text}`)
}

function inQuotes(quote: string, body: string, old: string, next: string, at: Spelling): string[] {
  const indent = indentOf(body) ?? ' '.repeat(innerColumn(at))
  const escaped = quote === "'" ? next.replaceAll("'", "''") : next
  const spelt =
    quote === '"' ? JSON.stringify(next).slice(1, -1) : indented(unfolded(escaped), indent)
  return versionsOf(body, { opening: quote, body: spelt, closing: quote }, old, next)
}

function versionsOf(body: string, fresh: ScalarText, old: string, next: string): string[] {
  const bodies = [keepUnchanged(body, fresh, old, next), fresh.body]
  return bodies.map((one) => fresh.opening + one + fresh.closing)
}

/** The ways to write `next`, the one that is nearest to `raw` first. Not all of them say it. */
function candidates(raw: string, old: string, next: string, at: Spelling): string[] {
  if (raw.startsWith('"')) return inQuotes('"', raw.slice(1, -1), old, next, at)
  if (needsEscapes(next) || next === '') return []
  if (/^[|>]/u.test(raw)) return at.careful ? [] : inBlock(raw, old, next, at)
  // One line that gets more is better off as a block.
  if (!raw.includes('\n') && next.includes('\n')) return []
  if (raw.startsWith("'")) return inQuotes("'", raw.slice(1, -1), old, next, at)
  if (!raw.includes('\n')) return []
  return [
    ...inQuotes('', raw, old, next, at),
    ...inQuotes("'", raw.replaceAll("'", "''"), old, next, at),
  ]
}

function says(written: string, text: string, { context, column }: Spelling): boolean {
  const source = context === 'block' ? `${' '.repeat(column)}k: ${written}\n` : `{k: ${written}}`
  const document = parseDocument(source, { schema: 'core' })
  return document.errors.length === 0 && document.get('k') === text
}

/** `raw` is how `old` is written. Gives nothing where that style cannot hold `next`. */
export function retype(raw: string, old: string, next: string, at: Spelling): string | undefined {
  return candidates(raw, old, next, at).find((written) => says(written, next, at))
}
