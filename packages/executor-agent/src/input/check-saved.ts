import { isErrandError } from '@dsh-errand/plugin-kit'
import type { ActionProblem, SavedAction, Tasks } from '@dsh-errand/tasks'
import { choosePreset, loadSkill } from '../host/presets.ts'
import type { DshServices } from '../host/types.ts'
import { compileSchema } from '../json-schema.ts'
import type { AgentSettings } from '../settings.ts'

const hasGap = (value: unknown): boolean =>
  value === undefined || (typeof value === 'object' && Object.values(value ?? {}).some(hasGap))

/** Looks up what a saved action names: its preset, its skill, its schemas and the actions it offers. */
export async function checkSaved(
  host: DshServices,
  tasks: Tasks,
  { settings, cwd }: SavedAction<AgentSettings>,
): Promise<ActionProblem[]> {
  const { preset, skill, output, actions = {} } = settings
  const problems: ActionProblem[] = []
  const attempt = (path: string[], work: Promise<unknown>) =>
    work.catch((error: unknown) => {
      if (!isErrandError(error)) throw error
      problems.push({ path, code: error.code, message: error.message })
    })

  if (preset !== undefined) await attempt(['preset'], choosePreset(host, preset))
  const isPresetKnown = problems.length === 0 && (preset !== undefined || !('preset' in settings))
  // A project has skills of its own, so they depend on the directory.
  if (skill !== undefined && isPresetKnown && cwd !== undefined) {
    const chosen = await choosePreset(host, preset)
    await attempt(['skill'], loadSkill(host, skill, chosen, cwd ?? undefined))
  }
  if (output) await attempt(['output'], compileSchema(output, 'output'))
  for (const [name, offer] of Object.entries(actions)) {
    // One that an expression has a part in is left for its start.
    if (hasGap(offer)) continue
    const { input, action } = offer
    const at = ['actions', name]
    if (input) await attempt([...at, 'input'], compileSchema(input, `actions.${name}.input`))
    for (const [kind, offered = {}] of Object.entries(action)) {
      for (const { path = [], ...problem } of await tasks.check({ kind, settings: offered, cwd }))
        problems.push({ ...problem, path: [...at, 'action', kind, ...path] })
    }
  }
  return problems
}
