/** What a caller can really make an endpoint do: its skills, and the actions behind them. */
import type { JsonObject, Tasks } from '@dsh-errand/tasks'
import { z } from 'zod'
import type { Offer, Skill } from '../skills/offer.ts'
import { endpointFields } from '../directory/definitions.ts'
import type { Endpoint } from '../directory/directory.ts'

const level = endpointFields.shape.access.unwrap()

export const shownSkill = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  input: z.custom<JsonObject>().optional().describe('A JSON Schema for its data part.'),
  actions: z.array(z.string()).describe('The kinds of action that it runs, at any depth.'),
  access: level.optional().describe('The widest access of its agents.'),
  tools: z.array(z.string()).describe('What its agents get beyond their access.'),
})

const agentRights = z.object({
  access: z.string().optional(),
  tools: z.array(z.string()).optional(),
})

async function actionsOf(tasks: Tasks, { action }: Skill, cwd: string | null) {
  const own = Object.entries(action)
  const behind = await Promise.all(
    own.map(async ([kind, settings]) => {
      const executor = tasks.executors().find((one) => one.kind === kind)
      return (await executor?.referencedActions?.(settings, cwd)) ?? []
    }),
  )
  const nested = behind.flat(Infinity).flatMap((one) => Object.entries<unknown>(Object(one)))
  return [...own, ...nested].filter(([, settings]) => settings !== undefined && settings !== null)
}

async function showSkill(tasks: Tasks, endpoint: Endpoint, skill: Skill) {
  const { id, name, description, input } = skill
  const actions = await actionsOf(tasks, skill, endpoint.cwd ?? null)
  const agents = actions.flatMap(([kind, settings]) =>
    kind === 'agent' ? (agentRights.safeParse(settings).data ?? {}) : [],
  )
  // An access that an expression computes may turn out to be any.
  const levels = agents.map(({ access = endpoint.access }) => level.catch('full').parse(access))
  return {
    id,
    name,
    description,
    input,
    actions: [...new Set(actions.map(([kind]) => kind))],
    access: level.options.findLast((one) => levels.includes(one)),
    tools: [...new Set(agents.flatMap(({ tools = [] }) => tools))],
  }
}

export function showSkills(tasks: Tasks, endpoint: Endpoint, offer: Offer) {
  return Promise.all(offer.skills.values().map((skill) => showSkill(tasks, endpoint, skill)))
}
