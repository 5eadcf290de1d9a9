/** `text`, which has LF, with the BOM of `original` and the ending that each line has there. */
export function withEndingsOf(original: string, text: string): string {
  const bom = original.startsWith('\uFEFF') ? '\uFEFF' : ''
  const parts = original.slice(bom.length).split(/(\r\n?|\n)/u)
  const lines = parts.flatMap((line, index) =>
    index % 2 === 0 ? { line, ending: parts[index + 1] } : [],
  )
  const known = Map.groupBy(lines.toReversed(), ({ line }) => line)
  let ending = parts[1] ?? '\n'
  const ended = text.split('\n').map((line, index, all) => {
    // A new line ends as the one above it does.
    ending = known.get(line)?.pop()?.ending ?? ending
    return index === all.length - 1 ? line : line + ending
  })
  return bom + ended.join('')
}
