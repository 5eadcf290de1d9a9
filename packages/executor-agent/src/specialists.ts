import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Task, Turn } from '@dsh-errand/tasks'
import type { TurnTool } from './tools/tool.ts'

/** What a specialist works with in one turn. */
export interface SpecialistSetup {
  /** They replace the tools that a task usually adds, the one for asking included. */
  tools: TurnTool[]
  /** Called when the agent has answered. A text sends it back to work, so do not give one for ever. */
  review?(): Promise<string | undefined>
}

/** Sets up an agent that works for a plugin. It is called again for a turn that is recovered. */
export type Specialist = (turn: Turn) => Promise<SpecialistSetup>

export const specialistOf = ({ labels }: Pick<Task, 'labels'>) => labels.specialist

export class Specialists {
  readonly #byName = new Map<string, Specialist>()

  register(name: string, specialist: Specialist): () => void {
    if (this.#byName.has(name)) {
      throw new ErrandError('specialist-taken', `There is a specialist "${name}" already.`)
    }
    this.#byName.set(name, specialist)
    return () => void this.#byName.delete(name)
  }

  async setUp(turn: Turn): Promise<SpecialistSetup | undefined> {
    const name = specialistOf(turn.task)
    if (name === undefined) return undefined
    const specialist = this.#byName.get(name)
    if (specialist) return specialist(turn)
    const message = `The plugin that provides the specialist "${name}" is not loaded.`
    throw new ErrandError('specialist-unavailable', message, { retryable: true })
  }
}
