import type { AnswerLink } from '@dsh-errand/answer-links'
import { formatDuration } from '@dsh-errand/plugin-kit'
import type { Notification } from './notification.ts'
import { WORDS } from './words.ts'

const LATE_MS = 120_000

export type MessageLink = { url: string; label: string }

/** A notification in a channel's language. Only its links may be used as markup. */
export interface ChatMessage extends Notification {
  /** It starts with "Errand", which a bot that wants a keyword can be given. */
  heading: string
  /** None is empty. */
  paragraphs: string[]
  /** To the task in DSH. */
  link: MessageLink | undefined
  answerLink: MessageLink | undefined
  /** Those two and the pull request's, the most useful first. */
  links: MessageLink[]
}

interface MessageOptions {
  language: 'en' | 'zh'
  dshUrl: string | undefined
  answerLink?: AnswerLink
  now: number
}

function routeOf({ task, facts: { schedule } }: Notification): string {
  if (task !== null) return `tasks/${encodeURIComponent(task)}`
  return schedule === undefined ? 'inbox' : `schedules/${encodeURIComponent(schedule)}`
}

const linkTo = (notification: Notification, dshUrl: string) =>
  new URL(`#errand/${routeOf(notification)}`, dshUrl).href

export function messageFor(notification: Notification, options: MessageOptions): ChatMessage {
  const { event, title, at, text, shown, branch, pullRequest } = notification
  const { language, dshUrl, now } = options
  const words = WORDS[language]
  const late = now - at >= LATE_MS ? words.ago(formatDuration(now - at)) : ''
  const labelled = (url: string | undefined, label: string) => (url ? { url, label } : undefined)
  const link = labelled(dshUrl && linkTo(notification, dshUrl), words.open)
  const { url, mayAnswer } = options.answerLink ?? {}
  const answerLink = labelled(url, mayAnswer ? words.answer : words.review)
  return {
    ...notification,
    heading: `Errand · ${words[event]}${late} · ${title}`,
    paragraphs: [text, shown, branch && words.branch + branch].flatMap((one) => one || []),
    link,
    answerLink,
    links: [answerLink, labelled(pullRequest, words.pullRequest), link].flatMap((one) => one ?? []),
  }
}
