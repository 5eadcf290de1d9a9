import type { ModelUsage, Turn } from '@dsh-errand/tasks'
import { exchangeIdOf } from '../sessions/ids.ts'

/**
 * Reports each reply's tokens as it comes. How many of the agent's own replies have been reported is
 * stored with them, so a recovered turn adds exactly those that only the session has.
 */
export class UsageMeter {
  /** The input and output that this turn has reported. */
  tokens = 0
  readonly #turn: Turn
  #reported: number | undefined

  constructor(turn: Turn) {
    this.#turn = turn
  }

  /** Takes the replies that the session already holds for this exchange. */
  async catchUp(replies: ModelUsage[]): Promise<void> {
    if (replies.length > 0) this.#reported ??= Number((await this.#turn.memo(this.#key)) ?? 0)
    // A reply that was paid for may have been lost from the session.
    this.#reported = Math.min(this.#reported ?? 0, replies.length)
    for (const usage of replies.slice(this.#reported)) this.add(usage, 'agent')
  }

  add(usage: ModelUsage, from: 'agent' | 'subagent'): void {
    this.tokens += usage.input + usage.output
    if (from === 'subagent') return this.#turn.addUsage(usage)
    this.#reported = (this.#reported ?? 0) + 1
    this.#turn.addUsage(usage, { [this.#key]: this.#reported })
  }

  get #key(): string {
    return `replies/${exchangeIdOf(this.#turn)}`
  }
}
