/** A list or a map as a row of items, each with the comments that belong to it. */
import { isCollection, isMap, isNode, isScalar, type YAMLMap, type YAMLSeq } from 'yaml'

export type Collection = YAMLMap | YAMLSeq

export type CollectionItem = {
  key: string | number
  value: unknown
  /** With the comments directly above it. */
  start: number
  /** Its key, or its dash. In brackets a list's items have neither. */
  mark: [start: number, end: number]
  /** With the comment on its last line, and those indented under it. */
  end: number
  column: number
  /** What lies between it and the item before. */
  gap: string
}

const lineStart = (text: string, at: number) => text.lastIndexOf('\n', at - 1) + 1

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at)
  return end < 0 ? text.length : end
}

export const isBlock = (node: unknown): node is Collection => isCollection(node) && !node.flow

export const isTextBlock = (node: unknown) =>
  isScalar(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED')

/** The spaces before each line of a `|` or `>` block, if it has a line. */
export const indentOf = (block: string) => /\n( *)[^ \n]/u.exec(block)?.[1]

/** A block without the blank lines after it, unless they are part of its text. */
function blockOf(written: string): string {
  if (/^.\d?\+/u.test(written)) return written.replace(/\n$/u, '')
  const indent = indentOf(written)?.length ?? Infinity
  const lines = written.split('\n')
  const last = lines.findLastIndex((line) => /[^ ]/u.test(line) || line.length > indent)
  return lines.slice(0, last + 1).join('\n')
}

/** Where a value is written. The parser's range for a block runs on over what follows it. */
export function rangeOf(text: string, node: unknown): [start: number, end: number] | undefined {
  if (!isNode(node) || !node.range) return undefined
  if (isBlock(node)) {
    const items = itemsOf(text, node)
    return [items[0]?.start ?? 0, items.at(-1)?.end ?? 0]
  }
  const [start, end] = node.range
  const written = text.slice(start, end)
  const { length } = isTextBlock(node)
    ? blockOf(written)
    : written.replace(/[ \t\n]*\n[ \t\n]*$/u, '')
  return length === 0 ? undefined : [start, start + length]
}

function marksOf(text: string, node: Collection): Pick<CollectionItem, 'key' | 'value' | 'mark'>[] {
  if (isMap(node)) {
    return node.items.map(({ key, value }) => ({
      key: isScalar(key) ? String(key.value) : '',
      value,
      mark: rangeOf(text, key) ?? [0, 0],
    }))
  }
  const tokens = node.srcToken?.type === 'block-seq' ? node.srcToken.items : []
  const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'))
  return node.items.map((value, key) => {
    const start = dashes[key]?.offset ?? rangeOf(text, value)?.[0] ?? 0
    return { key, value, mark: [start, node.flow ? start : start + 1] }
  })
}

/** The column of a line's `#`, or -1 unless the line is a comment. */
const commentColumn = (line: string) => (/^ *#/u.test(line) ? line.indexOf('#') : -1)

function withCommentsAbove(text: string, at: number, column: number, limit: number): number {
  const line = lineStart(text, at)
  if (line <= limit + 1 || text.slice(line, at).trim() !== '') return at
  const above = lineStart(text, line - 1)
  if (commentColumn(text.slice(above, line)) !== column) return at
  return withCommentsAbove(text, above + column, column, limit)
}

function withCommentsBelow(text: string, at: number, column: number): number {
  const end = lineEnd(text, at)
  const below = text.slice(end + 1, lineEnd(text, end + 1))
  return commentColumn(below) > column ? withCommentsBelow(text, end + 1, column) : end
}

export function itemsOf(text: string, node: Collection): CollectionItem[] {
  const items: CollectionItem[] = []
  for (const item of marksOf(text, node)) {
    let [start, end] = [item.mark[0], rangeOf(text, item.value)?.[1]]
    const column = start - lineStart(text, start)
    const previous = items.at(-1)?.end
    if (node.flow) end ??= item.mark[1] + (text[item.mark[1]] === ':' ? 1 : 0)
    else {
      // What stands above the file's first key is about the file.
      const limit = previous ?? (column === 0 && isMap(node) ? start : 0)
      start = withCommentsAbove(text, start, column, limit)
      end = withCommentsBelow(text, end ?? item.mark[1], column)
    }
    items.push({ ...item, start, end, column, gap: text.slice(previous ?? start, start) })
  }
  return items
}
