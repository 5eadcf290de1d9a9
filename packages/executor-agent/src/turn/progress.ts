import type { Json, Turn } from '@dsh-errand/tasks'
import type { AgentEvent } from '../host/events.ts'
import { maskArguments } from '../access/mask.ts'
import type { AgentSettings } from '../settings.ts'
import { specialistOf } from '../specialists.ts'

/** Turns what an agent does into a task's events. Tool results stay in the session. */
export class ProgressFeed {
  readonly #turn: Turn<AgentSettings>
  readonly #unlisted: string[]
  readonly #secrets: string[]
  readonly #calls = new Map<string, { tool: string; arguments: string }>()
  /** Whether text may have been emitted that the next delta does not continue. */
  #stale: boolean
  #hasText = false

  /** `unlisted` are tools that get no notes: a question may be for the operator's eyes only. */
  constructor(turn: Turn<AgentSettings>, unlisted: string[], secrets: string[]) {
    this.#secrets = secrets
    this.#turn = turn
    this.#unlisted = unlisted
    this.#stale = turn.reason !== 'started'
  }

  /** The arguments of a call that is under way, as the model wrote them. */
  argumentsOf(id: string): string | undefined {
    return this.#calls.get(id)?.arguments
  }

  take(event: AgentEvent, from: 'agent' | 'subagent'): void {
    if (event.type === 'tool-call' && !this.#unlisted.includes(event.tool)) {
      const { id, tool } = event
      this.#calls.set(id, event)
      const shown = maskArguments(event.arguments, this.#secrets)
      this.#note({ id, tool, state: 'started', arguments: shown })
    }
    if (event.type === 'tool-result') {
      const { id, failed } = event
      const tool = this.#calls.get(id)?.tool
      this.#calls.delete(id)
      if (tool !== undefined) this.#note({ id, tool, state: failed ? 'failed' : 'completed' })
    }
    if (specialistOf(this.#turn.task) !== undefined) this.#showWorking(event)
    // Where the output is data, no text is a part of it.
    if (from === 'subagent' || this.#turn.settings.output) return
    if (event.type === 'break') this.#stale ||= this.#hasText
    if (event.type === 'delta') {
      this.#turn.emit({ type: 'text', text: event.text, ...(this.#stale && { restart: true }) })
      this.#stale = false
      this.#hasText = true
    }
  }

  /** Someone is watching a specialist. Any other agent's reasoning stays in its session. */
  #showWorking(event: AgentEvent): void {
    if (event.type === 'reasoning')
      this.#turn.emit({ type: 'log', stream: 'reasoning', text: event.text })
    if (event.type === 'reply') {
      const { input, output, cached } = event.usage
      this.#turn.emit({ type: 'note', name: 'agent/usage', data: { input, output, cached } })
    }
  }

  #note(data: { id: string; tool: string; state: string; arguments?: Json }): void {
    this.#turn.emit({ type: 'note', name: 'agent/tool', data })
  }
}
