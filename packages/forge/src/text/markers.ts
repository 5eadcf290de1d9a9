/** The parts of a comment or a description that mean something to a forge or to Errand. */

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

const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\w+)/giu

/** Whether a description, which anyone may have written, says that merging closes the issue. */
export const closesIssue = (body: string, issue: number | string) =>
  body.matchAll(CLOSING).some(([, number = '']) => sameName(number, String(issue)))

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
