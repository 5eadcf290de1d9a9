/** Asking, answering and withdrawing, each as the changes of one batch. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Change } from '@dsh-errand/task-store'
import { z } from 'zod'
import { publishAnswered, publishAsked } from '../feed/entries.ts'
import type { CoreTask } from '../stored.ts'
import type { Answer, Question, QuestionRequest, TaskEvent } from '../task.ts'

export function draftQuestion(
  task: Omit<CoreTask, 'body'>,
  request: QuestionRequest,
  id: string,
  now: number,
): Question {
  return {
    ...request,
    id,
    task: task.id,
    root: task.root,
    audience: task.spec.caller ? (request.audience ?? 'operator') : 'operator',
    topic: request.topic ?? 'question',
    askedAt: now,
  }
}

function logged({ task, root }: Question, event: TaskEvent): Change[] {
  return [...new Set([task, root])].map((id) => ({ do: 'append', task: id, events: [event] }))
}

export function asking(question: Question): Change[] {
  const { id, task, root, audience } = question
  return [
    { do: 'ask', question: { id, task, root, audience, body: question } },
    ...logged(question, { type: 'question', question }),
    publishAsked(question),
  ]
}

/** With no answer, the question is withdrawn. Write it on the condition `question-open`. */
export function closing(question: Question, answer: Answer | null): Change[] {
  const { id, audience } = question
  return [
    { do: 'close', question: id },
    ...logged(question, { type: 'answered', question: id, audience, answer }),
    publishAnswered(question, answer),
  ]
}

const structured = z.object({ choice: z.string(), comment: z.string().optional() })

/** People and other agents type a choice in any case, and often go on to give their reason. */
function readChoice(choices: string[], text: string): Answer | undefined {
  const fold = (word: string) => word.normalize('NFKC').trim().toLowerCase()
  const named = (word: string) =>
    choices.find((choice) => choice === word) ??
    choices.find((choice) => fold(choice) === fold(word))
  const whole = named(text)
  if (whole !== undefined) return { choice: whole, text: '' }
  const cut = text.search(/[:：,，.。!！\n]/u)
  const opening = cut === -1 ? undefined : named(text.slice(0, cut))
  return opening === undefined ? undefined : { choice: opening, text: text.slice(cut + 1).trim() }
}

/** The answer with its choice as the question spells it, or the error `invalid-answer`. */
export function checkAnswer(
  { choices = [], freeText }: Pick<Question, 'choices' | 'freeText'>,
  answer: Answer,
): Answer {
  const { text = '', files = [] } = answer
  if (choices.length === 0) {
    const words = [answer.choice, text].filter(Boolean).join('\n')
    if (words.trim() === '' && answer.data === undefined && files.length === 0) {
      throw new ErrandError('invalid-answer', 'The answer is empty.')
    }
    return { ...answer, choice: undefined, text: words }
  }
  const { data } = structured.safeParse(answer.data)
  const stated = answer.choice ?? data?.choice
  const read = readChoice(choices, stated ?? text)
  if (read && stated !== undefined)
    return { ...answer, ...read, text: text || data?.comment || read.text }
  // Where any text will do, a sentence that happens to open with a choice is left whole.
  if (read) return { ...answer, ...read, ...(freeText && read.text && { choice: undefined, text }) }
  if (freeText) return checkAnswer({ choices: [] }, answer)
  const list = choices.map((choice) => JSON.stringify(choice)).join(', ')
  throw new ErrandError('invalid-answer', `The answer must be one of: ${list}.`)
}
