import { inspect } from 'node:util'
import { ErrandError, head, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { explainDiskError } from '@dsh-errand/plugin-kit/files'
import { masked } from '@dsh-errand/secrets'
import { z } from 'zod'
import type { Outcome } from '../executor.ts'
import type { Progress, TaskError } from '../task.ts'
import { jsonCopy } from '../json-copy.ts'

/** Only what the core itself relies on. Requests for children are checked as they are drafted. */
const shape = z.discriminatedUnion('status', [
  z.object({ status: z.literal('completed') }),
  z.object({
    status: z.literal('failed'),
    error: z.object({
      code: z.string(),
      message: z.string(),
      retryable: z.boolean(),
      retryAfterMs: z.number().optional(),
    }),
  }),
  z.object({
    status: z.literal('input-required'),
    question: z.object({
      text: z.string(),
      topic: z
        .string()
        .refine((topic) => topic !== 'recovery', '"recovery" is for the core')
        .optional(),
      audience: z.enum(['operator', 'caller']).optional(),
      choices: z.array(z.string()).optional(),
      expiresAt: z.number().optional(),
    }),
  }),
  z.object({
    status: z.literal('waiting'),
    start: z.array(z.object({})).optional(),
    cancel: z.array(z.string()).optional(),
    until: z.number().optional(),
  }),
])

const SHOWN = ['output', 'error', 'question']

/** An executor may be plain JavaScript, and its mistakes must fail its task, not the core. */
export function checkOutcome(kind: string, outcome: Outcome): Outcome {
  const { error } = shape.safeParse(outcome)
  if (!error) return jsonCopy(outcome)
  throw new ErrandError(
    'executor-error',
    `The executor "${kind}" ended its turn with no valid outcome: ${z.prettifyError(error)}`,
  )
}

export function checkProgress(kind: string, progress: Progress | undefined): Progress {
  if (typeof progress?.type === 'string') return jsonCopy(progress)
  const message = `The executor "${kind}" emitted progress that has no type: ${inspect(progress)}`
  throw new ErrandError('executor-error', head(message, 300))
}

/** Masks what others are shown. What the executor keeps or starts must stay as it is. */
export function maskedOutcome(outcome: Outcome, secrets: string[]): Outcome {
  if (secrets.length === 0) return outcome
  const shown = Object.entries(outcome).filter(([key]) => SHOWN.includes(key))
  return { ...outcome, ...masked(Object.fromEntries(shown), secrets) }
}

export function toTaskError(thrown: unknown): TaskError {
  const error = explainDiskError(thrown)
  const { code, retryable, retryAfterMs } = isErrandError(error)
    ? error
    : { code: 'executor-error', retryable: true, retryAfterMs: undefined }
  // Anything can be thrown, and `String` itself throws for some objects.
  const isPlain = typeof error === 'object' && !(error instanceof Error)
  const message = isPlain ? inspect(error) : messageOf(error)
  return { code, message, retryable, ...(retryAfterMs && { retryAfterMs }) }
}
