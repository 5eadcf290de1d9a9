import type { Turn } from '@dsh-errand/tasks'
import { z } from 'zod'
import { NO_OUTAGE } from '../client/backoff.ts'
import { taskFile } from '../calls/report.ts'
import { toolCallOf } from './settings.ts'

/** The topic of the question whether to repeat a message whose fate is not known. */
export const RESEND = 'resend'
export const SEND_AGAIN = 'send again'
export const GIVE_UP = 'fail'

const unsent = z.object({
  /** Whether a try has begun whose fate is not known. */
  inDoubt: z.boolean(),
  /** Absent for the first message. */
  answer: z
    .object({ text: z.string(), data: z.json().optional(), files: z.array(taskFile).optional() })
    .optional(),
})

const checkpoint = z.object({
  taskId: z.string().optional(),
  contextId: z.string().optional(),
  /** The message that the remote is not known to have. */
  unsent: unsent.optional(),
  /** The remote's latest question, in its own words. */
  question: z.string().optional(),
  /** The local question whose answer was last taken in. It is part of that answer's message id. */
  answered: z.string().optional(),
  /** The local question about an interrupted send that was last decided. */
  decided: z.string().optional(),
  outage: z.object({ tries: z.number(), waitedMs: z.number() }).default(NO_OUTAGE),
  /** While the remote is quiet: how it looked, and how often it has been checked since. */
  quiet: z.object({ seen: z.string(), checks: z.number() }).optional(),
})

export type RemoteCheckpoint = z.infer<typeof checkpoint>

/** Where the call stands, with the turn's reply taken in. A recovered turn gets its reply again. */
export function restore({ task, checkpoint: saved, reply }: Turn): RemoteCheckpoint {
  const state = checkpoint.parse(saved ?? { ...toolCallOf(task), unsent: { inDoubt: false } })
  if (!reply || [state.answered, state.decided].includes(reply.question.id)) return state
  const { question, answer } = reply
  if (question.topic === RESEND) {
    return {
      ...state,
      decided: question.id,
      unsent: { ...state.unsent, inDoubt: answer.choice !== SEND_AGAIN },
    }
  }
  const text = [answer.choice, answer.text].filter(Boolean).join('\n')
  return {
    ...state,
    answered: question.id,
    unsent: unsent.parse({ inDoubt: false, answer: { ...answer, text } }),
  }
}
