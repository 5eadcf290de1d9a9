import { toolRefusal, type Grant } from '../../access/levels.ts'
import { DIRECTORY_CONTEXT, disclosedMessages, disclosedPrompt } from './disclosure.ts'
import type { Agent, Assembly, Dispose, DshServices, StepDecision } from '../types.ts'
import { directoryOf } from '../working-directory.ts'

/** What holds for one agent at the moment. */
export interface Permissions {
  grant: Grant
  /** The tools that it was given for this work, which no level refuses. */
  ownTools: string[]
}

/** Keeps from an agent's model the tools that the guard would refuse, and what it may not be told. */
export class Confinement {
  readonly #host: DshServices
  readonly #agent: Agent
  readonly #permissions: () => Permissions | undefined
  readonly #listeners: Dispose[]
  #nativeTools: Dispose | undefined
  #noDirectory: Dispose | undefined

  constructor(host: DshServices, agent: Agent, permissions: () => Permissions | undefined) {
    this.#host = host
    this.#agent = agent
    this.#permissions = permissions
    // The first listener has the last word.
    const first = { prepend: true } as const
    const { ctx } = agent
    this.#listeners = [
      ctx.on('system-prompt/assemble', async (_a, _b, next) => this.#prompt(await next()), first),
      ctx.on('agent/pre-step', async (_at, next) => this.#step(await next()), first),
    ]
    this.update()
  }

  /** Call it when the level may have changed. */
  update(): void {
    const { ctx } = this.#agent
    const access = this.#permissions()?.grant.access ?? 'full'
    // Code is not held by the guard, so a preset that has only `run_code` gets ordinary tools.
    this.#nativeTools = keep(this.#nativeTools, access !== 'full', () =>
      ctx.tools.presentAs('native'),
    )
    // DSH puts this context back into a prompt that lacks it, unless the agent has one of its own.
    this.#noDirectory = keep(this.#noDirectory, access === 'chat', () =>
      ctx.systemPrompt.context({ name: DIRECTORY_CONTEXT, order: 0, text: '' }),
    )
  }

  dispose(): void {
    for (const dispose of [...this.#listeners, this.#nativeTools, this.#noDirectory]) dispose?.()
  }

  #prompt(assembly: Assembly): Assembly {
    const permissions = this.#permissions()
    if (permissions === undefined) return assembly
    const { grant, ownTools } = permissions
    const tools = assembly.tools.filter(
      ({ name }) => ownTools.includes(name) || !toolRefusal(grant, name),
    )
    const names = tools.map(({ name }) => name)
    const told = grant.access === 'full' ? assembly : disclosedPrompt(grant, assembly, names)
    return { ...told, tools }
  }

  #step(decision: StepDecision): StepDecision {
    const grant = this.#permissions()?.grant
    if (decision.kind === 'reject' || !grant || grant.access === 'full') return decision
    const directory = directoryOf(this.#host, this.#agent)
    return { ...decision, messages: disclosedMessages(grant, decision.messages, directory) }
  }
}

/** Has a registration in place for as long as it is wanted. */
function keep(present: Dispose | undefined, isWanted: boolean, register: () => Dispose) {
  if (isWanted) return present ?? register()
  present?.()
  return undefined
}
