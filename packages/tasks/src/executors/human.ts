import { resolve } from 'node:path'
import { SOME_PLUGIN } from '@dsh-errand/control/operation'
import { duration, toMilliseconds } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Executor } from '../executor.ts'
import type { Answerer } from '../task.ts'

const settings = z
  .strictObject({
    question: z.string().min(1).describe('What to ask.'),
    choices: z
      .array(z.string().min(1))
      .min(1)
      .optional()
      .describe('Without any, the answer is text.'),
    show: z
      .json()
      .optional()
      .describe("A value to show with the question, such as a step's output."),
    file: z.string().optional().describe("A file to show with it, from the task's directory."),
    ask: z.enum(['operator', 'caller']).default('operator').describe('Who answers.'),
    approvers: z
      .array(z.string().trim().min(1))
      .min(1)
      .optional()
      .describe('The accounts that may answer on a forge or by a link. The operator always may.'),
    deadline: duration.optional().describe('How long to wait for an answer.'),
    default: z
      .string()
      .optional()
      .describe('The answer at the deadline. Without one the task fails.'),
  })
  .refine((human) => human.default === undefined || human.deadline !== undefined, {
    path: ['default'],
    error: 'a default needs a deadline',
  })
  .refine(
    (human) => human.default === undefined || human.choices?.includes(human.default) !== false,
    {
      path: ['default'],
      error: 'the default must be one of the choices',
    },
  )

const answerer = z.object({
  name: z.string().nullable(),
  via: z.string().describe('Such as sidebar, cli, api, chat, a2a, link, forge or deadline.'),
  verified: z.boolean().describe('False where nothing proves the name.'),
})

const DEADLINE: Answerer = { name: null, via: 'deadline', verified: false }

/** Asks a person, and gives their choice and comment, and who they were. */
export const human: Executor<z.infer<typeof settings>> = {
  kind: 'human',
  description: 'Asks a person, and waits for the answer.',
  settings,
  output: z.object({ choice: z.string().nullable(), comment: z.string(), by: answerer }),
  sample: ({ choices, approvers, default: fallback }) => ({
    choice: choices ? (fallback ?? choices[0] ?? null) : null,
    comment: '',
    by: { name: approvers?.[0] ?? 'operator', via: 'sidebar', verified: true },
  }),
  repeatable: true,
  takesSlot: false,
  keeps: 'nothing',
  run({ task, settings: asked, checkpoint, reply }) {
    const { question: text, choices, show, file, deadline, approvers } = asked
    if (reply) {
      const { choice = null, text: comment = '', by = SOME_PLUGIN } = reply.answer
      return { status: 'completed', output: { choice, comment, by } }
    }
    if (checkpoint === undefined) {
      const path = file === undefined ? undefined : resolve(task.cwd ?? '', file)
      const detail = show === undefined && path === undefined ? undefined : { show, file: path }
      const expiresAt = deadline === undefined ? undefined : Date.now() + toMilliseconds(deadline)
      const question = { text, choices, detail, approvers, expiresAt, audience: asked.ask }
      return { status: 'input-required', question, checkpoint: 'asked' }
    }
    if (asked.default === undefined) {
      const message = `Nobody answered "${text}" in time.`
      return { status: 'failed', error: { code: 'question-expired', message, retryable: true } }
    }
    const output = choices
      ? { choice: asked.default, comment: '' }
      : { choice: null, comment: asked.default }
    return { status: 'completed', output: { ...output, by: DEADLINE } }
  },
}
