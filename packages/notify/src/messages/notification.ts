/** What there is to tell, in the same shape whether it comes from a task, a question or a notice. */
import { hash } from 'node:crypto'
import { aboutText, oneLine, printable } from '@dsh-errand/plugin-kit/text'
import { masked } from '@dsh-errand/secrets'
import type { Json, Question, Task } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Notice } from './notice.ts'

/** With these no message passes a limit of any format, even if every character is escaped. */
const MAX_TITLE = 100
const MAX_TEXT = 500

export const event = z.enum(['completed', 'failed', 'canceled', 'input-required'])

export type Notification = {
  /** The same in every try, so that a receiver can ignore a repeat. */
  id: string
  event: z.infer<typeof event> | 'test'
  at: number
  title: string
  text: string
  /** What a question shows. Like the next two, it is absent where there is none. */
  shown?: string
  /** Where the task's work is. */
  branch?: string
  pullRequest?: string
  /** The task to link to. */
  task: string | null
  /** The question that it is about. Once that is closed, there is nothing to tell. */
  question: string | null
  /** What a channel's `only` selects by. */
  facts: Record<string, string>
}

function excerpt(text: string): string {
  const start = text.trimStart().slice(0, 20 * MAX_TEXT)
  const characters = Array.from(printable(start).trim().toWellFormed())
  const isWhole = characters.length <= MAX_TEXT
  return isWhole ? characters.join('') : `${characters.slice(0, MAX_TEXT - 1).join('')}…`
}

/** A secret is masked before the text is cut, or its start would show. */
const titleAndText = (title: string, text: string, secrets: string[]) => ({
  title: oneLine(masked(title, secrets), MAX_TITLE).toWellFormed(),
  text: excerpt(masked(text, secrets)),
})

const commandOutput = z.object({ exitCode: z.number(), stdout: z.string() })

function resultOf({ error, output }: Task, secrets: string[]): string {
  const result: Json =
    error?.message ?? commandOutput.safeParse(output).data?.stdout ?? output ?? ''
  return typeof result === 'string' ? result : JSON.stringify(masked(result, secrets))
}

const factsOf = ({ labels, kind, refs: { workflow } }: Task) => ({
  ...labels,
  kind,
  ...(workflow !== undefined && { workflow }),
})

const workRefs = z.object({
  branch: z
    .string()
    .transform((name) => oneLine(name, MAX_TEXT).toWellFormed())
    .optional(),
  pullRequest: z
    .url({ protocol: /^https?$/u, normalize: true })
    .max(MAX_TEXT)
    .optional()
    .catch(undefined),
})

export function ofEnding(task: Task, secrets: string[]): Notification {
  return {
    id: task.id,
    event: event.parse(task.state),
    at: task.changedAt,
    ...titleAndText(task.title, resultOf(task, secrets), secrets),
    ...workRefs.parse(task.refs),
    task: task.id,
    question: null,
    facts: factsOf(task),
  }
}

export function ofQuestion(question: Question, root: Task, secrets: string[]): Notification {
  const { id, askedAt, text, choices, detail } = question
  // A detail that is text only repeats the question, in the agent's own words.
  const shown = typeof detail === 'string' ? '' : excerpt(aboutText(masked(question, secrets)))
  return {
    id,
    event: 'input-required',
    at: askedAt,
    ...titleAndText(
      root.title,
      choices?.length ? `${text}\n${choices.join(' / ')}` : text,
      secrets,
    ),
    ...(shown && { shown }),
    ...workRefs.parse(root.refs),
    task: root.id,
    question: id,
    facts: factsOf(root),
  }
}

export function ofNotice(
  key: string,
  { at, title, text, task, ...rest }: Notice,
  secrets: string[],
): Notification {
  return {
    id: hash('sha256', `${key} ${at}`).slice(0, 32),
    event: rest.event,
    at,
    ...titleAndText(title, text, secrets),
    task: task ?? null,
    question: null,
    facts: rest.labels,
  }
}
