/** The messages that a task sends to its agent. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Brief, Reply } from '@dsh-errand/tasks'
import { fenced, FilesIn, type Reader } from './files-in.ts'
import type { Skill } from './host/presets.ts'
import type { Block } from './host/shapes.ts'
import { askedText } from './people.ts'

export type Prompt = { paragraphs: string[]; images: Block[]; notices: string[] }

export const CARRY_ON =
  'You were interrupted by a restart, which also ended any subagents and background commands. Continue the task above from where you were, without repeating what is already done. Then give your whole final answer.'

export const CUT_OFF =
  'Your last reply was cut off by a limit on tokens, which has now been raised. Give that reply again, whole.'

async function present(texts: string[], sent: Partial<Brief>, reader: Reader): Promise<Prompt> {
  const paragraphs = texts.filter((text) => text.trim())
  const { data = null, files = [] } = sent
  if (data !== null) paragraphs.push(`Data:\n${fenced(JSON.stringify(data, null, 2), 'json')}`)
  const filesIn = new FilesIn(reader)
  for (const file of files) paragraphs.push(await filesIn.describe(file))
  return { paragraphs, images: filesIn.images, notices: filesIn.notices }
}

/** The first message: the skill to apply, the texts, and the brief's data and files. */
export async function briefPrompt(
  texts: string[],
  brief: Brief,
  skill: Skill | undefined,
  reader: Reader,
): Promise<Prompt> {
  const prompt = await present([skill ? skillText(skill, reader) : '', ...texts], brief, reader)
  if (prompt.paragraphs.length > 0) return prompt
  throw new ErrandError('empty-prompt', 'The agent has nothing to do. Give it a prompt or a brief.')
}

/** It repeats the question, since other tasks may have had the conversation meanwhile. */
export function answerPrompt({ question, answer }: Reply, reader: Reader): Promise<Prompt> {
  const said = [...new Set([answer.choice ?? '', answer.text ?? ''])]
  return present([`You asked: ${askedText(question)}`, 'The answer:', ...said], answer, reader)
}

function skillText({ name, content, folder }: Skill, reader: Reader): string {
  const files = folder && !reader.inline ? ` Its relative paths start from ${folder}.` : ''
  return `Follow the skill "${name}" for this task.${files}\n<skill name="${name}">\n${content}\n</skill>`
}
