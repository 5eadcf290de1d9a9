/** Where credentials are named: by a key that ends in `Env`, or by an executor's declaration. */
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import type { Executor } from '../executor.ts'

export type CredentialLookup = (
  kind: string,
) => Pick<Executor, 'credentialSettings' | 'referencedActions'> | undefined

const fieldsOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : []

/** A setting may hold one name, a list of them, or a map to them. */
function textsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : fieldsOf(value).flatMap(([, item]) => textsIn(item))
}

export function namesInSettings(
  executor: ReturnType<CredentialLookup>,
  settings: unknown,
): string[] {
  const declared = executor?.credentialSettings
  if (!declared) return []
  return fieldsOf(settings).flatMap(([key, value]) =>
    declared.includes(key) ? textsIn(value) : [],
  )
}

/** The names in config or a definition, and in the actions that it holds at any depth. */
export function namesIn(definition: unknown, executors: CredentialLookup): string[] {
  return fieldsOf(definition).flatMap(([key, value]) =>
    key.endsWith('Env')
      ? textsIn(value)
      : [...namesInSettings(executors(key), value), ...namesIn(value, executors)],
  )
}

/** What the actions in a definition lead to. Each is looked up from the nearest `cwd` around it. */
export function referencedActions(
  definition: unknown,
  executors: CredentialLookup,
): Promise<unknown[]> {
  const lookups = new Map<string, Promise<unknown[]>>()
  function visit(holder: unknown, outer: string | null): void {
    if (typeof holder !== 'object' || holder === null) return
    const own: unknown = Reflect.get(holder, 'cwd')
    const cwd = typeof own === 'string' ? resolvePath(own) : outer
    for (const [kind, settings] of fieldsOf(holder)) {
      const executor = executors(kind)
      visit(settings, cwd)
      if (!executor?.referencedActions) continue
      const key = JSON.stringify([kind, settings, cwd])
      if (!lookups.has(key))
        lookups.set(
          key,
          executor.referencedActions(settings, cwd).catch(() => []),
        )
    }
  }
  visit(definition, null)
  return Promise.all(lookups.values())
}
