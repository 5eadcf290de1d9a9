/**
 * Text on its way to a forge. Any of it may be a model's, so a word joiner, which has no width, goes
 * into whatever a forge, a bot or Errand would act on.
 */
import { randomUUID } from 'node:crypto'
import { head } from '@dsh-errand/plugin-kit'

const JOINER = '\u2060'

/** GitHub takes the least, 65,536 characters. This leaves room for what Errand adds. */
const MAX_LENGTH = 60_000

const KEYWORD =
  '(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?|reopen(?:s|ed|ing)?)'
const REFERENCE = String.raw`(?:[\w./-]{0,200}(?:[#!]|&#|&num;)|https?:|[a-z][a-z\d]{0,20}-\d|\[issue:|\[[^\]\n]{0,200}\]\()`
/** As it must be written where no Markdown is rendered. Gitee's numbers begin with I. */
const PLAIN_REFERENCE = String.raw`(?:[\w./-]{0,200}(?:[#!]\d|#i\w)|https?://|[a-z]\w{0,20}-\d|\[issue:)`

const closing = (gap: string, reference: string) =>
  String.raw`(?<![a-z])(?=${KEYWORD}${gap}(?:issues?${gap})?${reference})[a-z]`

/**
 * What acts even in code, since it is looked for in the raw text or may end up in the message of a
 * merge. Each matches up to the place where the joiner goes.
 */
const ANYWHERE = [
  // A closing keyword: "Fixes #3".
  new RegExp(closing(String.raw`[\s:]+`, PLAIN_REFERENCE), 'giu'),
  // A quick action or a bot's command.
  /^\/(?=[a-z][\w-]*(?:\s|$))/gimu,
  /^b(?=ors\b)/gimu,
  // What keeps checks from running: "[skip ci]", "***NO_CI***", "skip-checks: true".
  /\[(?=(?:skip[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip|no[ _-]ci)\])|\*(?=NO_CI)|^s(?=kip-checks:)/gimu,
  // Errand's own marker.
  /<!--(?= errand:)/gu,
]

const OUTSIDE_CODE = [
  // A closing keyword in any markup: "**Fixes** \#3".
  new RegExp(closing(String.raw`[\W_]+?`, REFERENCE), 'giu'),
  // A mention, which is also how most bots are called, and how Gitea books time.
  /(?<![a-z\d])(?:@|&#0*64;|&#x0*40;|&commat;)(?=[^\s\u2060])/giu,
  // A command that is loosely written, but not a path.
  /^[^\S\n\u2028\u2029]*\/(?=[a-z][\w-]*(?![\w/-]|\.\w))/gimu,
]

const withJoiners = (text: string, triggers: RegExp[]) =>
  triggers.reduce((done, trigger) => done.replace(trigger, `$&${JOINER}`), text)

/** GitLab drops each carriage return before it looks for commands. */
const normalized = (text: string) => text.replaceAll(/\r\n?/gu, '\n').replaceAll('\0', '')

/** Plain text that reads the same and sets nothing off. Doing it twice changes nothing more. */
export const inert = (text: string) => withJoiners(normalized(text), [...ANYWHERE, ...OUTSIDE_CODE])

/** The parser gives no positions, so each place gets a tag, and the tags are looked for in the code. */
async function joinedOutsideCode(markdown: string): Promise<string> {
  const places = OUTSIDE_CODE.flatMap((trigger) =>
    Array.from(markdown.matchAll(trigger), (match) => match.index + match[0].length),
  ).toSorted((one, other) => one - other)
  if (places.length === 0) return markdown
  const insert = (at: (place: number) => string) =>
    places
      .map((place, index) => markdown.slice(places[index - 1] ?? 0, place) + at(place))
      .join('') + markdown.slice(places.at(-1))
  const tag = randomUUID().slice(0, 8)
  const { default: MarkdownIt } = await import('markdown-it')
  const code = new MarkdownIt({ html: true })
    .parse(
      insert((place) => `${tag}${place}x`),
      {},
    )
    .flatMap((token) => token.children ?? token)
    .flatMap(({ type, content }) => (type === 'fence' || type === 'code_inline' ? content : []))
  const inCode = new Set(code.join().match(new RegExp(String.raw`(?<=${tag})\d+`, 'gu')))
  return insert((place) => (inCode.has(String(place)) ? '' : JOINER))
}

/** Inert Markdown, short enough for a comment or a description. Its code can still be copied. */
export async function inertBody(text: string): Promise<string> {
  // A forge may trim it, and indentation decides what is code.
  const markdown = normalized(head(text, MAX_LENGTH + 1)).trimStart()
  const safe = await joinedOutsideCode(withJoiners(markdown, ANYWHERE))
  if (safe.length > MAX_LENGTH || text.length > MAX_LENGTH)
    return `${inert(head(safe, MAX_LENGTH))}\n\n(The rest was cut off.)`
  // A forge offers to commit a suggestion, and the joiners would go into the code.
  const last = safe.lastIndexOf(JOINER)
  return safe.replaceAll(/(?<=```|~~~) ?suggestion\S*/gu, (word, at: number) =>
    at < last ? '' : word,
  )
}
