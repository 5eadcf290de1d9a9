import type { ModelUsage } from '@dsh-errand/tasks'
import type { AgentEvent } from '../events.ts'
import type { ModelChoice } from '../types.ts'

/** One request to a model, with DSH's own retries of it. Times are milliseconds since 1970. */
export type ModelCall = {
  provider: string
  model: string
  startedAt: number
  endedAt: number
  /** Null if no reply came, or if it reported none. */
  usage: ModelUsage | null
  errorCode: string | null
}

/** Pairs one agent's requests with their replies. */
export class ModelCalls {
  readonly #onEnded: (call: ModelCall) => void
  #open: Pick<ModelCall, 'provider' | 'model' | 'startedAt'> | undefined

  constructor(onEnded: (call: ModelCall) => void) {
    this.#onEnded = onEnded
  }

  requested({ provider, model }: ModelChoice): void {
    this.#open = { provider, model, startedAt: this.#open?.startedAt ?? Date.now() }
  }

  onEvent(event: AgentEvent | undefined): void {
    if (event?.type === 'reply') this.#end(event.usage.model ? event.usage : null, null)
    if (event?.type === 'turn-end') this.#end(null, event.end.error?.code ?? event.end.kind)
  }

  #end(usage: ModelUsage | null, errorCode: string | null): void {
    if (this.#open) this.#onEnded({ ...this.#open, endedAt: Date.now(), usage, errorCode })
    this.#open = undefined
  }
}
