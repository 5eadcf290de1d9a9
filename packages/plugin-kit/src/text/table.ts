import { eastAsianWidth } from 'get-east-asian-width'
import { oneLine, printable } from './printable.ts'

export type Cell = string | number | boolean | null | undefined

const CELL_LIMIT = 100

/** Columns in a fixed-width font, where a Chinese character takes two and an accent none. */
function widthOf(text: string): number {
  let width = 0
  for (const character of text.replace(/[\p{M}\p{Cf}]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0)
  }
  return width
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(width - widthOf(text))
}

function textOf(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no'
  return String(cell ?? '-')
}

/** Aligned plain text, for a terminal or a slash command's result. A long cell is cut. */
export function table(header: string[], rows: Cell[][]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => oneLine(textOf(cell), CELL_LIMIT)))
  const widths = header.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, widthOf(line[column] ?? '')), 0),
  )
  return lines
    .map((line) => widths.map((width, column) => pad(line[column] ?? '', width)))
    .map((cells) => cells.join('  ').trimEnd())
    .join('\n')
}

/** Labels with their whole values beside them. Null, undefined and empty values are left out. */
export function fields(values: Record<string, Cell>): string {
  const shown = Object.entries(values).filter(([, value]) => (value ?? '') !== '')
  const width = Math.max(0, ...shown.map(([label]) => widthOf(label))) + 2
  return shown
    .map(([label, value]) => {
      const lines = printable(textOf(value)).trimEnd().split('\n')
      return pad(label, width) + lines.join(`\n${' '.repeat(width)}`)
    })
    .join('\n')
}
