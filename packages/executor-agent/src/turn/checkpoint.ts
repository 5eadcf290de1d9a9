import type { Json, Turn } from '@dsh-errand/tasks'
import { z } from 'zod'
import { exchangeIdOf } from '../sessions/ids.ts'

const json: z.ZodType<Json> = z.json()

const question = z.object({
  text: z.string(),
  choices: z.array(z.string()).optional(),
  detail: json.optional(),
})

const state = z.object({
  /** The id of the exchange. */
  stage: z.string(),
  /** The turn ended with a question. */
  asked: z.boolean().optional(),
  /** How the agent concluded, kept from the moment its tool was called. */
  question: question.optional(),
  result: z.object({ data: json }).optional(),
  /** Subagents were at work, so a DSH turn that completed need not have been the last. */
  delegated: z.boolean().optional(),
  /** Children whose results the session may not hold yet. */
  following: z
    .array(z.object({ child: z.string(), action: z.string(), call: z.string() }))
    .optional(),
})

export type AgentQuestion = z.infer<typeof question>

type CheckpointState = z.infer<typeof state>

/** What an exchange must remember across a crash, beyond what its DSH session says. */
export class Checkpoint {
  state: CheckpointState
  /** Whether the last turn asked a question, and this one has no answer to it. */
  readonly unanswered: boolean
  readonly #turn: Turn

  constructor(turn: Turn) {
    const stage = exchangeIdOf(turn)
    const saved = state.optional().parse(turn.checkpoint ?? undefined)
    this.#turn = turn
    this.unanswered = saved?.asked === true && turn.reply === undefined
    this.state = saved?.stage === stage ? saved : { stage }
  }

  get concluded(): boolean {
    return this.state.question !== undefined || this.state.result !== undefined
  }

  async save(change: Partial<CheckpointState>): Promise<void> {
    this.state = { ...this.state, ...change }
    await this.#turn.save({ checkpoint: this.state })
  }
}
