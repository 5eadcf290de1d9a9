/**
 * Rewrites the host's messages, which are English and are stored as they were written. A table maps
 * each sentence, with `{blanks}` for its particulars, to what is shown in its place.
 */

/** A sentence ends at a stop outside quotes, or with its line. */
const SENTENCE = /(?=\S)(?:"[^"\n]*"|.)+?(?:[.?](?= +[A-Z"/])|$)/gmu
const BLANK = /\{(\w+)\}/gu

/** Nothing in a table is this long, and matching several blanks grows faster than the text. */
const LONGEST = 1200

export interface Wording {
  /** Without their last stop. `{why}` is rewritten in its turn, and `{faults}` field by field. */
  sentences: Record<string, string>
  /** What a form calls a field. */
  labelOf: (field: string) => string | undefined
  punctuation: { stop: string; colon: string; semicolon: string }
}

function compile(english: string, shown: string) {
  const pieces = english.split(BLANK)
  const literals = pieces.filter((_, index) => index % 2 === 0)
  const names = pieces.filter((_, index) => index % 2 === 1)
  const escaped = literals.map((literal) => literal.replaceAll(/[$()*+.?[\\\]^{|}]/gu, '\\$&'))
  return { literals, names, shown, pattern: new RegExp(`^${escaped.join('(.+?)')}$`, 'u') }
}

export function rewriter({ sentences, labelOf, punctuation }: Wording) {
  const rules = Object.entries(sentences)
    .map(([english, shown]) => compile(english, shown))
    .toSorted((a, b) => b.literals.join('').length - a.literals.join('').length)

  function phrase(text: string): string | undefined {
    if (text.length > LONGEST) return undefined
    for (const { literals, names, shown, pattern } of rules) {
      const match = literals.every((literal) => text.includes(literal)) && pattern.exec(text)
      if (!match) continue
      return shown.replaceAll(BLANK, (_, name: string) => {
        const value = match[names.indexOf(name) + 1] ?? ''
        if (name === 'faults') return faults(value)
        return name.startsWith('why') ? (phrase(value) ?? value) : value
      })
    }
    return undefined
  }

  /** A schema's complaints: `path.to.field: what is wrong; …`. */
  function faults(list: string): string {
    const each = list.split('; ').map((fault) => {
      const [, path, what = fault] = /^([a-z]\w*(?:\.[^:]+)?): (.+)$/u.exec(fault) ?? []
      const fields = path?.split('.') ?? []
      const label = fields.map(labelOf).findLast(Boolean) ?? fields.at(-1)
      return [label, phrase(what) ?? what].filter(Boolean).join(punctuation.colon)
    })
    return each.join(punctuation.semicolon)
  }

  /** A sentence that the table lacks stays as it is, and the message is then not `whole`. */
  function message(original: string): { text: string; whole: boolean } {
    let whole = true
    const text = original.replaceAll(SENTENCE, (sentence) => {
      const shown = phrase(sentence.replace(/\.$/u, ''))
      whole &&= shown !== undefined
      if (shown === undefined) return sentence
      return shown && sentence.endsWith('.') ? shown + punctuation.stop : shown
    })
    return { text: text.replaceAll(/(?<=[。？]) +/gu, '').trim(), whole }
  }

  return { message, faults }
}
