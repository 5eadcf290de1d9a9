import type { ModelUsage } from '@dsh-errand/tasks'
import type { AgentEvent } from '../host/events.ts'
import type { TurnEnd } from '../host/types.ts'
import { accessOfMessage } from '../sessions/ids.ts'

/**
 * What a conversation says about one exchange of a task. It reads the stored log after a crash and
 * the live events after that in the same way, so recovery has no rules of its own.
 *
 * The exchange's DSH turns are those that hold its messages, and those that follow by themselves, as
 * when a subagent reports back. Turns that a person or another task begins are not.
 */
export class Transcript {
  /** Whether the exchange's first message has reached the model. */
  delivered = false
  /** What the model said last. */
  answer = ''
  /** How the exchange's last DSH turn ended; undefined while one is awaited or under way. */
  end: TurnEnd | undefined
  /** The tokens of each of the agent's own replies. */
  readonly usages: ModelUsage[] = []
  readonly #firstId: string
  #whose: 'ours' | 'unclaimed' | 'theirs' = 'theirs'
  /** Whether the last task to speak was this one. */
  #latest = false

  constructor(firstId: string) {
    this.#firstId = firstId
  }

  /** Whether the DSH turn under way is somebody else's. */
  get interjected(): boolean {
    return this.#whose === 'theirs'
  }

  /** Forgets the last ending, because another message is on its way. */
  expect(): void {
    this.answer = ''
    this.end = undefined
    this.#latest = false
  }

  /** Gives whether the event concerns this exchange. */
  apply(event: AgentEvent): boolean {
    if (event.type === 'turn-start') this.#whose = this.#latest ? 'unclaimed' : 'theirs'
    if (event.type === 'message') this.#attribute(event.id, event.fromPerson)
    if (this.#whose === 'theirs') return false
    if (event.type === 'reply') {
      // From here on, what a person adds only steers this turn.
      this.#whose = 'ours'
      this.answer = event.text
      this.usages.push(event.usage)
    }
    if (event.type === 'turn-end') this.end = event.end
    return true
  }

  #attribute(id: string, fromPerson: boolean): void {
    if (id.startsWith(this.#firstId)) {
      this.expect()
      this.delivered = true
      this.#latest = true
      this.#whose = 'ours'
    } else if (accessOfMessage(id) !== undefined) {
      this.#latest = false
      this.#whose = 'theirs'
    } else if (fromPerson && this.#whose === 'unclaimed') {
      this.#whose = 'theirs'
    }
  }
}
