import { readFile, stat } from 'node:fs/promises'
import type { Answer, Question } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Cli } from '../cli.ts'
import { questionText } from '../task-text.ts'

/** A longer file is only named. */
const SHOWN_BYTES = 64 * 1024

const withFile = z.object({ file: z.string() })

async function contentsOf({ detail }: Question): Promise<string> {
  const file = withFile.safeParse(detail).data?.file
  if (file === undefined) return ''
  try {
    const stats = await stat(file)
    if (!stats.isFile() || stats.size > SHOWN_BYTES) return ''
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)).trimEnd()
  } catch {
    return '(It is missing, or is not text.)'
  }
}

/** A choice by its name or its number, also in the wide characters of a Chinese keyboard. */
function choiceOf(typed: string, choices: string[]): string | undefined {
  const fold = (text: string) => text.normalize('NFKC').toLowerCase()
  return (
    choices.find((choice) => choice === typed) ??
    choices.find((choice) => fold(choice) === fold(typed)) ??
    choices[Number(fold(typed)) - 1]
  )
}

/** Asks the person at the terminal. Undefined if they leave the question, or the signal aborts. */
export async function promptFor(
  cli: Cli,
  question: Question,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  const { choices = [], freeText = false, topic } = question
  for (let prompt = questionText(question, await contentsOf(question)); ;) {
    const typed = (await cli.ask(`${prompt}\n> `, signal))?.trim()
    if (typed === undefined) return undefined
    const choice = choiceOf(typed, choices)
    if (choice !== undefined) {
      if (topic === 'approval' || topic === 'recovery') return { choice }
      const comment = (await cli.ask('Comment (optional): ', signal))?.trim()
      if (comment === undefined) return undefined
      return comment === '' ? { choice } : { choice, text: comment }
    }
    if (typed !== '' && (freeText || choices.length === 0)) return { text: typed }
    const [, opening = '', comment] = /^(.+?)\s*[:：]\s*(.+)$/u.exec(typed) ?? []
    const chosen = choiceOf(opening, choices)
    if (chosen !== undefined) return { choice: chosen, text: comment }
    const wanted = choices.length > 0 ? 'a choice or its number' : 'an answer'
    prompt = `Type ${wanted}, or Ctrl-D to answer later.`
  }
}
