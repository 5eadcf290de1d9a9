/** A model can write its project's workflow files, so these must not lead it out of its sandbox. */
import { ErrandError, type Json } from '@dsh-errand/plugin-kit'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import type { Executor, Labels } from '@dsh-errand/tasks'
import type { Definitions } from '../library/loader.ts'

/** The labels of a run that a model chose to start. */
export const BY_MODEL = { startedBy: 'model' }

/** The first setting that widens a sandbox or uses a credential, in an action at any depth. */
function privilegeIn(value: Json | undefined, executors: Executor[]): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  for (const [key, inner] of Object.entries(value)) {
    const executor = executors.find(({ kind }) => kind === key)
    if (executor?.usesCredentials) return key
    const guarded = executor ? ['sandbox', ...(executor.credentialSettings ?? [])] : []
    const used = guarded.find((setting) => Object.hasOwn(Object(inner), setting))
    const found = used ? `${key}.${used}` : privilegeIn(inner, executors)
    if (found) return found
  }
  return undefined
}

/** A file in the directory may be a link, and so may the directory, or a shared folder that is in it. */
const isWritableFrom = (cwd: string, file: string) =>
  contains(cwd, file) || contains(realLocation(cwd), realLocation(file))

function refusal(cause: string): ErrandError {
  const message = `${cause}, so only a person may start it from a project's own files, as with /flow run.`
  return new ErrandError('needs-operator', message)
}

export function checkPrivileges(
  definitions: Definitions,
  { cwd, labels }: { cwd: string | null; labels: Labels },
  executors: Executor[],
): void {
  if (labels.startedBy !== BY_MODEL.startedBy) return
  const all = Object.values(definitions)
  if (cwd === null || !all.some(({ file }) => isWritableFrom(cwd, file))) return
  for (const { id, workflow } of all) {
    if (workflow.checkout?.pullRequest) throw refusal(`The checkout of "${id}" sets pullRequest`)
    const setup = { id: 'setup', action: { kind: 'shell', settings: workflow.checkout?.setup } }
    for (const { id: step, action } of [setup, ...workflow.steps]) {
      const setting = action && privilegeIn({ [action.kind]: action.settings }, executors)
      if (setting) throw refusal(`The step "${step}" of "${id}" sets ${setting}`)
    }
  }
}
