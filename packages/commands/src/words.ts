/** One argument of a slash command, and where it stands in the line. */
export interface Word {
  /** Without its quotes. */
  text: string
  start: number
  end: number
  /** Whether it began with a quote, which makes it plain text even if it looks like a flag. */
  quoted: boolean
  /** Whether it opened a quote that nothing closes. */
  unclosed: boolean
}

/**
 * The marks that close each opening one, likeliest first. Input methods and autocorrection mix
 * straight and curly quotes, and often turn them the wrong way.
 */
const CLOSERS = new Map(
  Object.entries({
    '"': '"”“',
    '“': '”"“',
    '”': '”“"',
    '„': '“”"',
    '＂': '＂"',
    "'": "'’‘",
    '‘': "’'‘",
    '’': "’‘'",
    '＇': "＇'",
    '「': '」',
    '『': '』',
    '«': '»',
  }),
)

/** A quote opens a word, or follows `name=`. Anywhere else it is an apostrophe or an inch mark. */
const OPENING = new RegExp(
  `((?:[^\\s=${[...CLOSERS.keys()].join('')}]+=){0,2})([${[...CLOSERS.keys()].join('')}])`,
  'uy',
)

/** A closing mark ends its word: before a space, or before the next pair as in `“a”“b”`. */
function closingPatterns(opener: string): RegExp[] {
  return Array.from(CLOSERS.get(opener) ?? '').flatMap((mark) => [
    new RegExp(`(?<!\\\\)${mark}(?=[\\s“‘「『]|$)`, 'gu'),
    // Only then one after a backslash, which ends a Windows path.
    new RegExp(`${mark}(?=\\s|$)`, 'gu'),
  ])
}

function matchFrom(pattern: RegExp, line: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from
  return pattern.exec(line)
}

/** Splits a line at white space, keeping quoted text together. Nothing in it is expanded. */
export function splitWords(line: string): Word[] {
  // A pattern that has failed once is dropped, so that many stray quotes cost no more than one.
  const patterns = new Map<string, RegExp[]>()
  const closingOf = (opener: string, from: number): number | undefined => {
    const remaining = patterns.get(opener) ?? closingPatterns(opener)
    patterns.set(opener, remaining)
    for (; remaining[0]; remaining.shift()) {
      const found = matchFrom(remaining[0], line, from)
      if (found) return found.index
    }
    return undefined
  }

  const words: Word[] = []
  const next = () => matchFrom(/\S/gu, line, words.at(-1)?.end ?? 0)?.index
  for (let start = next(); start !== undefined; start = next()) {
    const [opening = '', prefix = '', opener] = matchFrom(OPENING, line, start) ?? []
    const from = start + opening.length
    const closing = opener === undefined ? undefined : closingOf(opener, from)
    if (closing === undefined) {
      const end = matchFrom(/\s/gu, line, start)?.index ?? line.length
      words.push({ text: line.slice(start, end), start, end, quoted: false, unclosed: !!opener })
    } else {
      const text = prefix + line.slice(from, closing).replaceAll(`\\${opener}`, opener ?? '')
      words.push({ text, start, end: closing + 1, quoted: prefix === '', unclosed: false })
    }
  }
  return words
}
