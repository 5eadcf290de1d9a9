/** The messages that a task sends to its agent. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Brief, Reply } from '@dsh-errand/tasks'
import { fenced, MessageAttachments, type AttachmentPolicy } from './attachments.ts'
import type { LoadedSkill } from '../host/presets.ts'
import type { Block } from '../host/types.ts'
import { askedText } from '../turn/questions.ts'

export type Prompt = { paragraphs: string[]; images: Block[]; notices: string[] }

export const CARRY_ON =
  'You were interrupted by a restart, which also ended any subagents and background commands. Continue the task above from where you were, without repeating what is already done. Then give your whole final answer.'

export const CUT_OFF =
  'Your last reply was cut off by a limit on tokens, which has now been raised. Give that reply again, whole.'

async function present(
  texts: string[],
  sent: Partial<Brief>,
  policy: AttachmentPolicy,
): Promise<Prompt> {
  const paragraphs = texts.filter((text) => text.trim())
  const { data = null, files = [] } = sent
  if (data !== null) paragraphs.push(`Data:\n${fenced(JSON.stringify(data, null, 2), 'json')}`)
  const attachments = new MessageAttachments(policy)
  for (const file of files) paragraphs.push(await attachments.describe(file))
  return { paragraphs, images: attachments.images, notices: attachments.notices }
}

/** The first message: the skill to apply, the texts, and the brief's data and files. */
export async function briefPrompt(
  texts: string[],
  brief: Brief,
  skill: LoadedSkill | undefined,
  policy: AttachmentPolicy,
): Promise<Prompt> {
  const prompt = await present([skill ? skillText(skill, policy) : '', ...texts], brief, policy)
  if (prompt.paragraphs.length > 0) return prompt
  throw new ErrandError('empty-prompt', 'The agent has nothing to do. Give it a prompt or a brief.')
}

/** It repeats the question, since other tasks may have had the conversation meanwhile. */
export function answerPrompt(
  { question, answer }: Reply,
  policy: AttachmentPolicy,
): Promise<Prompt> {
  const said = [...new Set([answer.choice ?? '', answer.text ?? ''])]
  return present([`You asked: ${askedText(question)}`, 'The answer:', ...said], answer, policy)
}

function skillText({ name, content, folder }: LoadedSkill, policy: AttachmentPolicy): string {
  const files = folder && !policy.inline ? ` Its relative paths start from ${folder}.` : ''
  return `Follow the skill "${name}" for this task.${files}\n<skill name="${name}">\n${content}\n</skill>`
}
