/** How an agent's questions and approvals reach a person. */
import { ErrandError, messageOf, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Audience, Outcome, Question, QuestionRequest, Turn } from '@dsh-errand/tasks'
import type { AgentQuestion, Checkpoint } from './checkpoint.ts'
import type { ApprovalRequest, HostAnswer, HostQuestion } from '../host/types.ts'
import { maskArguments, maskText } from '../access/mask.ts'
import type { AgentSettings } from '../settings.ts'

/** Whoever approves a command must see all of it. */
const APPROVAL_TEXT = 20_000

/** A question as the agent put it, also when it has been asked again. */
export function askedText({ text, detail }: Question): string {
  return typeof detail === 'string' ? detail : text
}

export class Questions {
  readonly #turn: Turn<AgentSettings>
  readonly #timeout: string
  readonly #secrets: string[]

  constructor(turn: Turn<AgentSettings>, defaultTimeout: string, secrets: string[]) {
    this.#secrets = secrets
    this.#turn = turn
    this.#timeout = turn.settings.questionTimeout ?? defaultTimeout
  }

  expired(): ErrandError {
    const message = `Nobody answered the agent's question within ${this.#timeout}. Start the task again, or raise questionTimeout.`
    return new ErrandError('question-expired', message)
  }

  /** Ends the turn with a question, which outlasts a restart. */
  ask(question: AgentQuestion, { state }: Checkpoint): Outcome {
    const audience = this.#turn.settings.ask ?? 'caller'
    return {
      status: 'input-required',
      question: this.#address({ ...question, freeText: true }, audience, 'answer a question'),
      checkpoint: { stage: state.stage, asked: true },
    }
  }

  /** For an answer that the agent cannot take: the question stays open, and says why. */
  askAgain(question: Question, why: unknown, checkpoint: Checkpoint): Outcome {
    const original = askedText(question)
    const again = `That answer was not taken: ${messageOf(why)}\n\n${original}`
    return this.ask({ text: again, choices: question.choices, detail: original }, checkpoint)
  }

  /** Asks for another plugin, which cannot wait longer than the turn. */
  async askInPlace({ id, question, options = [] }: HostQuestion): Promise<HostAnswer> {
    const choices = options.map(({ label }) => label)
    const answer = await this.#wait(
      { text: question, freeText: true, ...(choices.length > 0 && { choices }) },
      this.#turn.settings.ask ?? 'caller',
      'answer a question',
    )
    const selected = answer?.choice === undefined ? [] : [answer.choice]
    return { id, selected, ...(answer?.text && { custom: answer.text }) }
  }

  /** An approval that expires is denied. */
  async approve({ toolName, reason }: ApprovalRequest, written = '{}'): Promise<boolean> {
    const { approvals = 'operator' } = this.#turn.settings
    if (approvals === 'refuse') return false
    const question = {
      topic: 'approval',
      text: `Allow the agent to use ${toolName}? ${maskText(reason ?? '', this.#secrets)}`.trim(),
      choices: ['allow', 'deny'],
      detail: { tool: toolName, arguments: maskArguments(written, this.#secrets, APPROVAL_TEXT) },
    }
    return (await this.#wait(question, approvals, 'approve a tool call'))?.choice === 'allow'
  }

  async #wait(question: QuestionRequest, to: Audience, purpose: string) {
    const answer = await this.#turn.ask(this.#address(question, to, purpose))
    if (to === 'operator') this.#turn.emit({ type: 'status', text: 'Working.' })
    return answer
  }

  /** A caller is not shown the operator's questions, so it is told that there is one. */
  #address(question: QuestionRequest, audience: Audience, purpose: string): QuestionRequest {
    if (audience === 'operator') {
      this.#turn.emit({ type: 'status', text: `Waiting for the operator to ${purpose}.` })
    }
    return { ...question, audience, expiresAt: Date.now() + toMilliseconds(this.#timeout) }
  }
}
