/** Puts the items of a list or a map together again, and loses no comment that lay between them. */
import type { CollectionItem } from './items.ts'

export type Piece = { text: string; item?: CollectionItem | undefined }

const hasComment = (gap: string) => gap.includes('#')
const withoutComma = (gap: string) => gap.replaceAll(/(#.*)|,/gu, '$1')

/** What goes before a new item: the same as before its last neighbour, comments aside. */
function usualGap(items: CollectionItem[], opening: string | undefined): string {
  const { gap = '', column = 0 } = items.at(-1) ?? {}
  const indent = ' '.repeat(column)
  if (opening === undefined) return `${/\n\s*\n/u.test(gap) ? '\n' : ''}\n${indent}`
  return (gap || opening).includes('\n') ? `,\n${indent}` : ', '
}

/** `opening` is the text up to the first item of a collection in brackets. A block has none. */
export function join(items: CollectionItem[], pieces: Piece[], opening?: string): string {
  const usual = usualGap(items, opening)
  const inBrackets = opening !== undefined
  const kept = new Set(pieces.map(({ item }) => item))
  const gaps = new Map<CollectionItem | undefined, string>()
  let orphans = ''
  for (const item of items) {
    if (kept.has(item)) {
      gaps.set(item, orphans + (item.gap || usual))
      orphans = ''
    } else if (hasComment(item.gap)) {
      orphans += inBrackets ? withoutComma(item.gap) : item.gap.trimEnd()
    }
  }
  const joined = pieces.map(({ text, item }, index) => {
    const gap = gaps.get(item) ?? usual
    if (index > 0) return gap + text
    if (!hasComment(gap)) return text
    return (inBrackets ? withoutComma(gap) : gap.trimStart()) + text
  })
  return joined.join('') + orphans
}
