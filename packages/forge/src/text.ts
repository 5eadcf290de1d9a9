/**
 * Text on its way to a forge. Any of it may be a model's, so a word joiner, which has no width, goes
 * into whatever a forge, a bot or Errand would act on.
 */
import { head } from '@dsh-errand/plugin-kit/cut'

const JOINER = '\u2060'

/** GitHub takes the least, 65,536 characters. This leaves room for what Errand adds. */
const MAX_LENGTH = 60_000

const KEYWORD =
  '(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?|reopen(?:s|ed|ing)?)'
const REFERENCE = String.raw`(?:[\w./-]{0,200}(?:[#!]|&#|&num;)|https?:|[a-z][a-z\d]{0,20}-\d|\[issue:|\[[^\]\n]{0,200}\]\()`

/** Each matches up to the place where the joiner goes. */
const TRIGGERS = [
  // A closing keyword: "Fixes #3".
  new RegExp(
    String.raw`(?<![a-z])(?=${KEYWORD}[\W_]+?(?:issues?[\W_]+?)?${REFERENCE})[a-z]`,
    'giu',
  ),
  // A mention, which is also how most bots are called, and how Gitea books time.
  /(?<![a-z\d])(?:@|&#0*64;|&#x0*40;|&commat;)(?=[^\s\u2060])/giu,
  // A quick action or a bot's command, but not a path or a comment in code.
  /^[^\S\n\u2028\u2029]*\/(?=[a-z][\w-]*(?![\w/-]|\.\w))/gimu,
  /^b(?=ors\b)/gimu,
  // What keeps checks from running: "[skip ci]", "***NO_CI***", "skip-checks: true".
  /\[(?=(?:skip[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip|no[ _-]ci)\])|\*(?=NO_CI)|^s(?=kip-checks:)/gimu,
  // Errand's own marker.
  /<!--(?= errand:)/gu,
]

/** Text that reads the same and sets nothing off. Doing it twice changes nothing more. */
export function inert(text: string): string {
  // GitLab drops each carriage return before it looks for commands.
  const lines = text.replaceAll(/\r\n?/gu, '\n').replaceAll('\0', '')
  return TRIGGERS.reduce((done, trigger) => done.replace(trigger, `$&${JOINER}`), lines)
}

/** Inert, and short enough for a comment or a description. */
export function inertBody(text: string): string {
  const safe = inert(head(text, MAX_LENGTH + 1))
  if (safe.length > MAX_LENGTH) return `${inert(head(safe, MAX_LENGTH))}\n\n(The rest was cut off.)`
  // A forge offers to commit a suggestion, and the joiners would go into the code.
  const last = safe.lastIndexOf(JOINER)
  return safe.replaceAll(/(?<=```|~~~) ?suggestion\S*/gu, (word, at: number) =>
    at < last ? '' : word,
  )
}

export const mentionsOf = (logins: string[] = []) => logins.map((login) => `@${login}`).join(' ')

/** The parts that are not empty, as paragraphs. */
export const paragraphs = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join('\n\n')

/** The first paragraph of a description, where nothing that a model wrote can hide it. */
export const closingOf = (issues: (number | string)[]) =>
  issues.map((number) => `Closes #${number}.`).join(' ')

/** The issues in such a paragraph, and the rest of the description. */
export function readClosing(body: string): { issues: string[]; rest: string } {
  const [first = ''] = /^(?:Closes #\w+\. ?)+(?=\r?\n|$)/u.exec(body) ?? []
  return { issues: first.match(/(?<=#)\w+/gu) ?? [], rest: body.slice(first.length).trimStart() }
}

const MARKER = /(?:^|\n)<!-- errand:([\w-]+) -->\s*$/u

/** Ends a comment with a marker that readers do not see. Errand knows the comment again by it. */
export const withMarker = (body: string, key: string) => paragraphs(body, `<!-- errand:${key} -->`)

export const markerOf = (body: string): string | undefined => MARKER.exec(body)?.[1]

export const withoutMarker = (body: string) => body.replace(MARKER, '').trimEnd()

/** What follows `/errand`, in a comment that starts with it. */
export function commandIn(body: string): string | undefined {
  return /^\s*\/errand(?:\s+|$)(.*)/isu.exec(body)?.[1]?.trim()
}

/** Forges take a login, a label and a repository's name in either case. */
export const sameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase()
