import type { Agents, OfferedAction } from '@dsh-errand/executor-agent'
import { ErrandError, messageOf, parse } from '@dsh-errand/plugin-kit'
import type {
  Action,
  ActionDescription,
  Executor,
  JsonObject,
  RetryPolicy,
  Tasks,
} from '@dsh-errand/tasks'
import { ANONYMOUS, CHAT, actionKeys, type SkillDefinition } from '../directory/definitions.ts'
import type { Endpoint } from '../directory/directory.ts'

const TEXT_AND_DATA = ['text/plain', 'application/json']
const FILES = ['text/*', 'application/*']
const IMAGES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif']

export interface Skill {
  id: string
  name: string
  description: string
  tags: string[]
  examples?: string[]
  inputModes: string[]
  outputModes: string[]
  private?: boolean
  /** A JSON Schema for the data part. */
  input?: JsonObject
  /** What its executor says of that part, also where that is that there is none. */
  described?: Pick<ActionDescription, 'input' | 'fileInputs'>
  action: Action
  retry?: RetryPolicy & { delay?: string; maxDelay?: string }
  timeout?: string
}

/** What an endpoint can do. */
export interface Offer {
  skills: Map<string, Skill>
  /** For a message that names no skill. */
  defaultSkill: string
  /** What could not be read. */
  warnings: string[]
}

export const isOfferedTo = ({ peer }: { peer: string }, skill: Skill) =>
  !skill.private || peer !== ANONYMOUS

export const skillsFor = (caller: { peer: string }, { skills }: Offer) =>
  [...skills.values()].filter((skill) => isOfferedTo(caller, skill))

/** Works out an endpoint's skills: its agent, those of its config, and those of its preset. */
export class OfferBuilder {
  readonly #endpoint: Endpoint
  readonly #tasks: Tasks
  readonly #agents: Agents | undefined
  readonly #warnings = new Set<string>()

  constructor(endpoint: Endpoint, tasks: Tasks, agents: Agents | undefined) {
    this.#endpoint = endpoint
    this.#tasks = tasks
    this.#agents = agents
  }

  async offer(): Promise<Offer> {
    const endpoint = this.#endpoint
    const own: Skill[] = []
    for (const [id, definition] of Object.entries(endpoint.skills)) {
      own.push(await this.#configured(id, definition))
    }
    const { defaultSkill, presetSkills = defaultSkill === undefined } = endpoint
    const skills = new Map<string, Skill>()
    const { instructions, tools, preset, cwd } = endpoint
    const agent = { instructions, tools, actions: asTools(own, endpoint) }
    const agentSkill = async (id: string, description: string, skill?: string): Promise<Skill> => ({
      id,
      name: id,
      description,
      tags: [skill === undefined ? CHAT : 'skill'],
      inputModes: endpoint.inputModes ?? (await this.#agentModes(endpoint.model)),
      outputModes: TEXT_AND_DATA,
      action: { agent: { ...agent, skill } },
    })

    if (defaultSkill === undefined) {
      await this.#try('its agent', async () => this.#executor('agent'))
      skills.set(CHAT, await agentSkill(CHAT, endpoint.description ?? 'Talks with the agent.'))
    }
    for (const skill of own) skills.set(skill.id, skill)
    if (presetSkills) {
      const found = await this.#try("its preset's skills", () =>
        this.#agents?.skills({ preset, cwd }),
      )
      for (const { name, description } of found ?? []) {
        if (skills.has(name) || (presetSkills !== true && !presetSkills.includes(name))) continue
        skills.set(name, await agentSkill(name, description || name, name))
      }
    }
    return { skills, defaultSkill: defaultSkill ?? CHAT, warnings: [...this.#warnings] }
  }

  async #configured(id: string, definition: SkillDefinition): Promise<Skill> {
    const endpoint = this.#endpoint
    const [kind = ''] = actionKeys(definition)
    const settings = definition[kind] ?? {}
    const about = await this.#try(`the skill "${id}"`, async () => {
      const executor = this.#executor(kind)
      const checked = await parse(executor.settings, settings, 'invalid-settings', kind)
      return executor.describe?.(checked, endpoint.cwd ?? null)
    })
    const { model = endpoint.model } = Object(settings) as { model?: string }
    const { name = id, tags = [kind], examples, retry, timeout } = definition
    return {
      id,
      name,
      description: definition.description ?? (about?.description || name),
      tags,
      examples,
      inputModes:
        definition.inputModes ??
        endpoint.inputModes ??
        (kind === 'agent' ? await this.#agentModes(model) : [...TEXT_AND_DATA, '*/*']),
      outputModes: definition.outputModes ?? TEXT_AND_DATA,
      private: definition.private,
      input: asksNothing(about?.input) ? undefined : about?.input,
      described: about,
      action: { [kind]: settings },
      retry,
      timeout,
    }
  }

  #executor(kind: string): Executor {
    const executor = this.#tasks.executors().find((one) => one.kind === kind)
    if (executor) return executor
    const message = `no plugin offers the action "${kind}". Its tasks wait until one does.`
    throw new ErrandError('executor-missing', message)
  }

  async #agentModes(model: string | undefined): Promise<string[]> {
    const images = await this.#try('its model', () => this.#agents?.takesImages(model))
    return [...TEXT_AND_DATA, ...FILES, ...(images ? IMAGES : [])]
  }

  /** The endpoint is served without what cannot be read. */
  async #try<T>(what: string, read: () => Promise<T> | undefined) {
    try {
      return await read()
    } catch (error) {
      this.#warnings.add(`Cannot describe ${what}: ${messageOf(error)}`)
      return undefined
    }
  }
}

const asksNothing = (input: JsonObject | undefined) => JSON.stringify(input?.properties) === '{}'

/**
 * Stock clients cannot name a skill, so the agent starts them as tools. Any caller can talk it into
 * that, so it gets no private skill where callers need no token.
 */
function asTools(skills: Skill[], { anonymous }: Endpoint): JsonObject | undefined {
  const tools = skills
    .filter((skill) => !(skill.private && anonymous))
    .map(({ id, description, action, input, retry, timeout }) => [
      id,
      { description, action, input, retry, timeout } satisfies Record<keyof OfferedAction, unknown>,
    ])
  return tools.length > 0 ? Object.fromEntries(tools) : undefined
}
