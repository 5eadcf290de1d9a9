import type { Task, Tasks, Turn, Usage } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Checkpoint } from '../turn/checkpoint.ts'
import { compileSchema } from '../json-schema.ts'
import { digest } from '../sessions/ids.ts'
import type { AgentSettings, OfferedAction } from '../settings.ts'
import { nested, readArguments, type TurnTool } from './tool.ts'

const input = z.object({ brief: z.string().default(''), data: z.json().optional() })
const BRIEF = { type: 'string', description: 'What to do, with all that it needs to know.' }

/** Providers take 64 letters, digits, `_` and `-`. A name that had to change gets a suffix of its own. */
function toolName(action: string): string {
  const plain = action.replaceAll(/[^\w-]+/gu, '_').slice(0, 48)
  return plain === action ? `start_${plain}` : `start_${plain}_${digest(action).slice(0, 8)}`
}

function resultOf({ state, output, error }: Task): string {
  if (state === 'canceled') return 'It was cancelled.'
  if (error) return `It failed (${error.code}): ${error.message}`
  return typeof output === 'string' ? output || 'It completed.' : JSON.stringify(output)
}

/**
 * The setting `actions`, as tools that start a child task and follow it. A child is noted in the
 * checkpoint before it starts, and stays there until its result is safe in the session.
 */
export class ActionTools {
  readonly #turn: Turn<AgentSettings>
  readonly #tasks: Tasks
  readonly #checkpoint: Checkpoint
  /** By call: the children from before a crash, for a model that makes the same call again. */
  readonly #recovered = new Map<string, string>()
  readonly #settled = new Map<string, Usage>()

  constructor(turn: Turn<AgentSettings>, tasks: Tasks, checkpoint: Checkpoint) {
    this.#turn = turn
    this.#tasks = tasks
    this.#checkpoint = checkpoint
  }

  /** The tokens of the children that have settled since the turn began. */
  get usage(): Usage[] {
    return [...this.#settled.values()]
  }

  tools(): Promise<TurnTool[]> {
    const offered = Object.entries(this.#turn.settings.actions ?? {})
    return Promise.all(offered.map(([name, action]) => this.#tool(name, action)))
  }

  /** Follows the children of calls that a crash cut short, and says how they ended. */
  async recover(): Promise<string[]> {
    const told: string[] = []
    for (const { child, action, call } of this.#checkpoint.state.following ?? []) {
      if ((await this.#tasks.get(child)) === undefined) continue
      this.#recovered.set(call, child)
      const result = resultOf(await this.#follow(child, this.#turn.signal))
      told.push(
        `Your call of ${toolName(action)} ran to its end. Do not repeat it. It gave:\n${result}`,
      )
    }
    return told
  }

  async #tool(name: string, offered: OfferedAction): Promise<TurnTool> {
    const schema = offered.input
    const check = schema && (await compileSchema(schema, `actions.${name}.input`))
    return {
      name: toolName(name),
      description: `${offered.description}\nStarts "${name}", waits for it and gives its result.`,
      parameters: schema
        ? nested('data', schema, { brief: BRIEF })
        : { type: 'object', properties: { brief: BRIEF }, required: ['brief'] },
      run: async (args, signal) => {
        const given = await readArguments(input, args, toolName(name))
        const problems = check?.(given.data ?? {})
        if (problems) throw new Error(`"data" does not fit its schema: ${problems}.`)
        const child = await this.#follow(await this.#start(name, offered, given), signal)
        if (child.state !== 'completed') throw new Error(resultOf(child))
        return resultOf(child)
      },
    }
  }

  async #start(name: string, offered: OfferedAction, given: z.infer<typeof input>) {
    const call = digest(name, given)
    const earlier = this.#recovered.get(call)
    this.#recovered.delete(call)
    if (earlier !== undefined) return earlier

    const id = this.#tasks.newId()
    const { following = [] } = this.#checkpoint.state
    await this.#checkpoint.save({ following: [...following, { child: id, action: name, call }] })
    const { action, retry, timeout } = offered
    const { task, reply } = this.#turn
    const files = [...(task.brief.files ?? []), ...(reply?.answer.files ?? [])]
    const brief = { text: given.brief, data: given.data, ...(files.length > 0 && { files }) }
    await this.#turn.startChild({ id, key: id, title: name, action, brief, retry, timeout })
    return id
  }

  async #follow(id: string, signal: AbortSignal): Promise<Task> {
    const child = await this.#turn.park(this.#tasks.settled(id, signal))
    if (!this.#turn.children.some((earlier) => earlier.id === id))
      this.#settled.set(id, child.usage)
    return child
  }
}
