/** What Errand writes on a pull request about a question, and how it reads an answer there. */
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Answer, Question } from '@dsh-errand/tasks'
import { inert, inertBody } from '../text/inert.ts'
import { mentionsOf, paragraphs, sameName } from '../text/markers.ts'

/** Tells a question from others that are open on the same pull request. */
export const tagOf = (question: string) => question.slice(-6)

/** How to answer comes first, since the question's own text could hide what follows it. */
export async function askingText(
  question: Question,
  commit: string | undefined,
  hasOthers: boolean,
) {
  const { id, text, choices = [], approvers, detail, expiresAt } = question
  const command = hasOthers ? `/errand ${tagOf(id)}` : '/errand'
  const forms = (choices.length > 0 ? choices : ['your answer']).map(
    (choice) => `\`${command} ${inert(oneLine(choice)).replaceAll('`', "'")}\``,
  )
  const logins = approvers?.map(loginOf).filter((login) => /^[\w.-]+$/u.test(login))
  const who = logins
    ? mentionsOf(logins) || 'The operator'
    : 'Anyone who can write to this repository'
  const { show } = Object(detail)
  const shown =
    typeof show === 'string' ? show : show && `\`\`\`json\n${JSON.stringify(show, null, 2)}\n\`\`\``
  return paragraphs(
    [
      `**Errand has a question${commit ? ` about ${commit}` : ''}.**`,
      `${who} can answer in a new comment that starts with ${forms.join(' or ')}.`,
      choices.length > 0 && 'What follows the choice is passed on with it.',
      expiresAt !== undefined && `It is open until ${new Date(expiresAt).toISOString()}.`,
    ]
      .filter(Boolean)
      .join(' '),
    await inertBody(paragraphs(text, shown)),
  )
}

export const loginOf = (approver: string) => approver.trim().replace(/^@/u, '')

export function closingText(answer: Answer | null | undefined): string {
  if (!answer) return 'The question was withdrawn, or its time ran out.'
  const { name, via, verified } = answer.by ?? {}
  const who = name ? ` by ${name}${verified ? '' : ' (a name that was typed)'}` : ''
  const parts = [answer.choice && ` "${answer.choice}"`, who, via && `, via ${via}`]
  return inert(oneLine(`The question was answered${parts.filter(Boolean).join('')}.`, 400))
}

/** The answer in what follows `/errand`. It is undefined where it names none of the choices. */
export function answerIn(words: string, { choices = [], freeText }: Question): Answer | undefined {
  const fold = (text: string) => text.normalize('NFKC')
  const choice = choices
    .toSorted((one, other) => other.length - one.length)
    .find(
      (it) =>
        sameName(fold(words.slice(0, it.length)), fold(it)) &&
        /^(?:$|[\s:：,，.。!！])/u.test(words.slice(it.length)),
    )
  if (choice !== undefined)
    return { choice, text: words.slice(choice.length).replace(/^[\s:：,，.。!！]+/u, '') }
  return words && (choices.length === 0 || freeText) ? { text: words } : undefined
}
