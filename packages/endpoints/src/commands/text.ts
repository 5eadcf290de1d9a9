import { formatDuration } from '@dsh-errand/plugin-kit'
import { table, type Cell } from '@dsh-errand/plugin-kit/text'

export const ago = (at: number | undefined) =>
  at === undefined ? undefined : `${formatDuration(Math.max(0, Date.now() - at))} ago`

/** A table, or `empty` if it has no rows, followed by whatever was left out of it. */
export function listing(
  header: string[],
  rows: Cell[][],
  empty: string,
  problems: { message: string }[] = [],
): string {
  const left = problems.map(({ message }) => `Left out: ${message}`)
  return [rows.length > 0 ? table(header, rows) : empty, ...left].join('\n')
}
