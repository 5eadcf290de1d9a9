/** A question as an elicitation's form, and what comes back as its answer. */
import { aboutText } from '@dsh-errand/plugin-kit/text'
import type { Question } from '@dsh-errand/tasks'
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ElicitRequestFormParams,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { z } from 'zod'
import type { ClientAnswer, TaskBackend, TaskWithQuestions } from '../backend.ts'
import type { ClientConnection } from './connection.ts'

const eliciting = z.object({ elicitation: z.object({ form: z.any(), url: z.any() }).partial() })

const accepted = z.object({
  action: z.literal('accept'),
  content: z.object({ choice: z.string().nullish(), text: z.string().nullish() }).catch({}),
})

/** Whether a client with these capabilities shows forms. One that names no mode does. */
export function showsForms(capabilities: unknown): boolean {
  const modes = eliciting.safeParse(capabilities).data?.elicitation
  return modes !== undefined && (modes.form !== undefined || modes.url === undefined)
}

/** The questions that can be put to the client's user. MCP lets no form ask for credentials. */
export function askable(
  { capabilities }: ClientConnection,
  ctx: ServerContext,
  { questions }: TaskWithQuestions,
) {
  const envelope: Record<string, unknown> = { ...ctx.mcpReq.envelope }
  const stated = envelope[CLIENT_CAPABILITIES_META_KEY] ?? capabilities
  return showsForms(stated) ? questions.filter(({ topic }) => topic !== 'auth') : []
}

export const questionText = (question: Question) =>
  [question.text, aboutText(question)].filter(Boolean).join('\n\n')

export function formOf(question: Question): ElicitRequestFormParams {
  const { choices = [], freeText = false } = question
  const isClosed = choices.length > 0 && !freeText
  const choice = { type: 'string', title: 'Choice', enum: choices } as const
  const text = { type: 'string', title: isClosed ? 'Comment' : 'Answer' } as const
  return {
    message: questionText(question),
    requestedSchema: {
      type: 'object',
      properties: choices.length > 0 ? { choice, text } : { text },
      required: choices.length === 0 ? ['text'] : isClosed ? ['choice'] : [],
    },
  }
}

/** Forms by their questions' ids, as the revision 2026-07-28 sends them. */
export const inputRequestsOf = (questions: Question[]) =>
  Object.fromEntries(
    questions.map((question) => [
      question.id,
      { method: 'elicitation/create' as const, params: formOf(question) },
    ]),
  )

/** Undefined if the person declined the form or closed it. */
function answerIn(response: unknown): ClientAnswer | undefined {
  const content = accepted.safeParse(response).data?.content
  return content && { choice: content.choice || undefined, text: content.text || undefined }
}

/**
 * Gives each response to its question, if that is still open, and says whether any was declined. A
 * declined question stays open, since some clients decline by themselves.
 */
export async function takeResponses(
  backend: TaskBackend,
  { questions }: TaskWithQuestions,
  responses: Record<string, unknown>,
): Promise<{ declined: boolean }> {
  let declined = false
  for (const question of questions.filter(({ id }) => Object.hasOwn(responses, id))) {
    const answer = answerIn(responses[question.id])
    if (answer) await backend.answer(question, answer)
    else declined = true
  }
  return { declined }
}
