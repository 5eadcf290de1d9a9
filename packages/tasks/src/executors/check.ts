/** Checks an action that is being saved, to be started later. */
import { codeOf, isObject, messageOf, type Json } from '@dsh-errand/plugin-kit'
import type { ActionProblem, Executor, SavedAction } from '../executor.ts'
import { type ExecutorRegistry, parseSettings } from './registry.ts'
import type { CheckRequest } from '../service.ts'

type IsComputed = (value: Json) => boolean

/** `value`, with undefined wherever `written` holds something that is computed. */
function knownOf(value: unknown, written: Json | undefined, isComputed: IsComputed): unknown {
  if (written === undefined || !isComputed(written)) return value
  if (!isObject(value) || !isObject(written)) return undefined
  const keys = new Set([...Object.keys(value), ...Object.keys(written)])
  return Object.fromEntries(
    Array.from(keys, (key) => [key, knownOf(value[key], written[key], isComputed)]),
  )
}

/** The parsed settings, less those that are computed. Undefined if there is no parsing without them. */
async function knownSettings(executor: Executor, written: Json, isComputed: IsComputed) {
  const { validate } = executor.settings['~standard']
  const computed = new Set(
    Object.entries(isObject(written) ? written : {}).flatMap(([key, value]) =>
      value !== undefined && isComputed(value) ? key : [],
    ),
  )
  const atFault = ((await validate(written)).issues ?? []).map(({ path: [first] = [] }) =>
    String(typeof first === 'object' ? first.key : first),
  )
  if (atFault.length > 0 && atFault.every((key) => computed.has(key))) {
    const rest = Object.entries(written ?? {}).filter(([key]) => !atFault.includes(key))
    const parsed = await validate(Object.fromEntries(rest))
    return parsed.issues ? undefined : knownOf(parsed.value, written, isComputed)
  }
  return knownOf(await parseSettings(executor, written), written, isComputed)
}

/** For an executor with no check of its own: the inputs that it describes as required. */
async function missingInputs(executor: Executor, saved: SavedAction): Promise<ActionProblem[]> {
  const { settings, data, cwd } = saved
  if (!isObject(data) || cwd === undefined) return []
  const required = (await executor.describe?.(settings, cwd))?.input?.required
  return (Array.isArray(required) ? required : [])
    .filter((name) => typeof name === 'string' && !Object.hasOwn(data, name))
    .map((name) => ({
      code: 'invalid-inputs',
      message: `The input ${JSON.stringify(name)} is required.`,
    }))
}

export async function checkAction(
  registry: ExecutorRegistry,
  { kind, settings: written, cwd, data, isComputed = () => false }: CheckRequest,
): Promise<ActionProblem[]> {
  const executor = registry.get(kind)
  if (!executor) {
    const kinds = registry.all().map((other) => other.kind)
    const message = `There is no executor for "${kind}". Install its plugin, or use one of: ${kinds.join(', ')}.`
    return [{ code: 'executor-not-found', message }]
  }
  try {
    const settings = await knownSettings(executor, written, isComputed)
    if (settings === undefined) return []
    const saved = { settings, cwd, data: knownOf(data, data, isComputed) } as SavedAction
    if (executor.check) return (await executor.check(saved)) ?? []
    return isComputed(written) ? [] : await missingInputs(executor, saved)
  } catch (error) {
    return [{ code: codeOf(error) ?? 'invalid-action', message: messageOf(error) }]
  }
}
