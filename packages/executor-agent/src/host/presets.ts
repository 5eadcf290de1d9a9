import { ErrandError } from '@dsh-errand/plugin-kit'
import type { DshServices } from './types.ts'

/** A DSH agent preset, by the `id` that the setting `preset` takes. */
export type AgentPreset = { id: string; name: string; description: string; default: boolean }

/** A DSH skill, by the `name` that the setting `skill` takes. */
export type AgentSkill = { name: string; description: string }

export async function listPresets(host: DshServices): Promise<AgentPreset[]> {
  const presets = host.get('agentPresets')
  return ((await presets?.list()) ?? [])
    .filter(({ broken }) => broken === undefined)
    .map(({ id, name = id, description = '' }) => ({
      id,
      name,
      description,
      default: id === presets?.defaultId,
    }))
}

/** DSH renamed this preset, and what people have saved may hold either name. */
const OTHER_NAMES = new Map([
  ['code', 'ptc'],
  ['ptc', 'code'],
])

/** The preset to mount. A profile with no presets gives its agents global tools instead. */
export async function choosePreset(
  host: DshServices,
  wanted: string | undefined,
): Promise<string | undefined> {
  const presets = host.get('agentPresets')
  const id = wanted ?? presets?.defaultId
  if (id === undefined) return undefined
  const all = (await presets?.list()) ?? []
  const named = (name?: string) => all.find((preset) => preset.id === name)
  const found = named(id) ?? named(OTHER_NAMES.get(id))
  if (found === undefined) {
    const advice =
      all.length > 0
        ? `Choose one of: ${all.map((preset) => preset.id).join(', ')}.`
        : 'This DSH profile has no presets: leave "preset" out, or use the web profile.'
    throw new ErrandError('unknown-preset', `There is no agent preset "${id}". ${advice}`)
  }
  if (found.broken !== undefined) {
    throw new ErrandError('broken-preset', `The agent preset "${id}" is broken: ${found.broken}`)
  }
  return found.id
}

/** Skills in files are found only through the scope of a preset, where there are presets. */
async function inScope<T>(
  host: DshServices,
  preset: string | undefined,
  look: (scope: unknown) => Promise<T>,
): Promise<T> {
  const presets = host.get('agentPresets')
  if (presets === undefined || preset === undefined) return look(undefined)
  if (!presets.acquireScope) return look(await presets.standingKeyFor(preset))
  const lease = await presets.acquireScope(preset)
  try {
    return await look(lease.key)
  } finally {
    await lease[Symbol.asyncDispose]()
  }
}

/** Leaves out the skills that only a person may invoke. */
export async function listSkills(
  host: DshServices,
  preset: string | undefined,
  cwd: string | undefined,
): Promise<AgentSkill[]> {
  const skills = await inScope(host, preset, async (scope) => {
    return (await host.get('skills')?.list({ cwd, scope })) ?? []
  })
  return skills
    .filter(({ invocation }) => invocation?.modelInvocable !== false)
    .map(({ name, description }) => ({ name, description }))
}

export type LoadedSkill = { name: string; content: string; folder: string | undefined }

export async function loadSkill(
  host: DshServices,
  name: string,
  preset: string | undefined,
  cwd: string | undefined,
): Promise<LoadedSkill> {
  const skill = await inScope(host, preset, async (scope) => {
    return host.get('skills')?.get(name, { cwd, scope })
  })
  if (skill) return { name, content: skill.content, folder: skill.resourceBase?.path }
  const known = (await listSkills(host, preset, cwd)).map((other) => other.name)
  throw new ErrandError(
    'unknown-skill',
    `There is no skill "${name}". The agent has: ${known.join(', ') || 'none'}.`,
  )
}
