/** Past this many characters, prompts get a brief's opening and the path of the whole text. */
const LONG_BRIEF = 8000
const OPENING = 6000

/** Counts code points without making an array of them, since a brief may be megabytes long. */
function lengthOf(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0)
}

export function isLong(brief: string): boolean {
  return lengthOf(brief) > LONG_BRIEF
}

/** What prompts get of a long brief whose whole text is in the file at `path`. */
export function abridge(brief: string, path: string): string {
  const opening = Array.from(brief.slice(0, 2 * OPENING)).slice(0, OPENING)
  const rest = lengthOf(brief) - OPENING
  return `${opening.join('')}\n\n[${rest} more characters. Read the whole brief in ${path}]`
}
