import type { Turn } from '@dsh-errand/tasks'
import type { AccessGuard } from './host/guard/guard.ts'
import { chooseModel, listModels, takesImages, type AgentModel } from './host/models.ts'
import {
  choosePreset,
  listPresets,
  listSkills,
  type AgentPreset,
  type AgentSkill,
} from './host/presets.ts'
import type { DshServices } from './host/types.ts'
import type { AgentSettings } from './settings.ts'
import type { Specialist, Specialists } from './specialists.ts'

/** What DSH's agents offer, `ctx.errandAgents`. Do not await it while your plugin is starting. */
export interface Agents {
  /** The running turn that a DSH session, or an ancestor of it, works for. */
  turnOf(sessionId: string): Turn<AgentSettings> | undefined
  /** Why the session's access level does not let it read a file, for a tool that would read it. */
  readRefusal(sessionId: string, path: string): string | undefined
  /** Empty in a profile that has no presets. */
  presets(): Promise<AgentPreset[]>
  models(): Promise<AgentModel[]>
  /** The skills that the setting `skill` may name. Refuses with `unknown-preset`. */
  skills(where?: { preset?: string; cwd?: string }): Promise<AgentSkill[]>
  /** Whether a model, by default DSH's default, takes images. */
  takesImages(model?: string): Promise<boolean>
  /**
   * The folders of the sessions that tasks have had, each named by its id. Sessions that are put in
   * `agent/sessions` of a data folder are taken in when DSH next starts on it.
   */
  sessionFolders(): Promise<string[]>
  /**
   * Sets up the agent of each task whose label `specialist` is `name`. Call it in `ctx.effect`: it
   * returns the way to unregister.
   */
  registerSpecialist(name: string, specialist: Specialist): () => void
}

export function createAgents(
  host: DshServices,
  guard: AccessGuard,
  specialists: Specialists,
  sessionFolders: Agents['sessionFolders'],
): Agents {
  return {
    sessionFolders,
    registerSpecialist: (name, specialist) => specialists.register(name, specialist),
    turnOf: (sessionId) => guard.leaseOf(sessionId)?.turn,
    readRefusal: (sessionId, path) => guard.readRefusal(sessionId, path),
    presets: () => listPresets(host),
    models: () => listModels(host),
    skills: async ({ preset, cwd } = {}) => listSkills(host, await choosePreset(host, preset), cwd),
    takesImages: async (model) => takesImages(host, await chooseModel(host, model)),
  }
}
