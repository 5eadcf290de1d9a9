import type { AgentCard } from '@dsh-errand/a2a-protocol'
import { versionOf } from '@dsh-errand/control/operation'
import { z } from 'zod'
import { skillsWithTools } from '../tools/definitions.ts'
import { toolName } from '../tools/names.ts'
import type { InvalidRemote } from './registry.ts'
import { Remote } from './remote.ts'
import { remoteSettings } from './settings.ts'

export const agentCard = z.custom<AgentCard>().describe('An A2A 1.0 agent card.')

export const remoteView = z.object({
  name: z.string(),
  source: z.enum(['config', 'catalog']).describe('A remote from config is read-only.'),
  state: z.enum(['connecting', 'connected', 'failed', 'disabled', 'invalid']),
  description: z.string(),
  settings: remoteSettings.nullable(),
  version: z.string().describe('An update that sends it is refused if it is outdated.'),
  agent: z.object({ name: z.string(), version: z.string(), cardFetchedAt: z.number() }).nullable(),
  skills: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      enabled: z.boolean(),
      tool: z.string().nullable(),
    }),
  ),
  lastError: z
    .object({ code: z.string(), message: z.string(), at: z.number().optional() })
    .nullable(),
})

/** A remote as people and other plugins see it. It holds no credential's value. */
export type RemoteView = z.infer<typeof remoteView>

function stateOf({ enabled, lastError, fetched, isUnchecked }: Remote): RemoteView['state'] {
  if (!enabled) return 'disabled'
  if (lastError) return 'failed'
  return fetched && !isUnchecked ? 'connected' : 'connecting'
}

export function viewOf(remote: Remote | InvalidRemote): RemoteView {
  const { name, source } = remote
  if (!(remote instanceof Remote)) {
    const lastError = { code: 'invalid-remote', message: remote.problem }
    const empty = { description: '', settings: null, agent: null, skills: [] }
    return { ...empty, name, source, state: 'invalid', version: versionOf(undefined), lastError }
  }
  const { fetched, description, settings, lastError = null } = remote
  const withTools = new Set(skillsWithTools(remote).map(({ id }) => id))
  return {
    name,
    source,
    state: stateOf(remote),
    description,
    settings,
    version: versionOf(settings),
    agent: fetched
      ? { name: fetched.card.name, version: fetched.card.version, cardFetchedAt: fetched.fetchedAt }
      : null,
    skills: remote.skills.map((skill) => ({
      id: skill.id,
      name: skill.name,
      description: skill.description,
      enabled: skill.enabled,
      tool: withTools.has(skill.id) ? toolName(name, skill.id) : null,
    })),
    lastError,
  }
}
