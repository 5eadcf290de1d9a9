import { isDeepStrictEqual } from 'node:util'
import type { Json, Tasks } from '@dsh-errand/tasks'
import { actionKeys } from './definitions.ts'
import type { Endpoint } from './directory.ts'

/** Each action that the endpoint's tasks can have, by what a message calls it. */
function actionsOf({ skills, preset, cwd }: Endpoint) {
  const action = (kind: string, settings: Json) => ({ kind, settings, cwd: cwd ?? null })
  const actions = new Map(preset === undefined ? [] : [['Its agent', action('agent', { preset })]])
  for (const [id, skill] of Object.entries(skills)) {
    const [kind = ''] = actionKeys(skill)
    const settings = skill[kind] ?? {}
    const inherits = kind === 'agent' && preset !== undefined
    actions.set(
      `The skill "${id}"`,
      action(kind, inherits ? { preset, ...Object(settings) } : settings),
    )
  }
  return actions
}

/**
 * What would make the endpoint's tasks fail each time. An action that is as it was `before` is left
 * out, so that an endpoint which has gone wrong can still be switched off or mended bit by bit.
 */
export async function problemsOf(tasks: Tasks, endpoint: Endpoint, before?: Endpoint) {
  const earlier = before && actionsOf(before)
  const found: { subject: string; message: string }[] = []
  for (const [subject, action] of actionsOf(endpoint)) {
    if (isDeepStrictEqual(action, earlier?.get(subject))) continue
    for (const { message } of await tasks.check(action)) found.push({ subject, message })
  }
  return found
}
