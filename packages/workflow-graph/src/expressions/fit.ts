import { isObject, type Json } from '@dsh-errand/plugin-kit'
import { own } from '../values.ts'
import type { Action } from '../workflow.ts'
import { toText } from './functions.ts'
import type { Meter } from './meter.ts'
import { hasExpressions } from './template.ts'

/** Notes which of an action's expressions stand where the executor's schema takes only one type. */
export function withFits(
  action: Action,
  { properties, required }: Record<string, unknown>,
): Action {
  const { settings } = action
  if (!isObject(properties) || !isObject(settings)) return action
  const fits = Object.entries(settings).flatMap(([key, value]) => {
    const schema = own(properties, key)
    if (typeof value !== 'string' || !hasExpressions(value)) return []
    if (!isObject(schema) || typeof schema.type !== 'string') return []
    const text = schema.type === 'string'
    const takesEmpty = text && !['minLength', 'pattern', 'enum'].some((rule) => rule in schema)
    const needed = Array.isArray(required) && required.includes(key)
    return [[key, { text, unsetIfNull: !needed && !takesEmpty }] as const]
  })
  return fits.length > 0 ? { ...action, fits: Object.fromEntries(fits) } : action
}

/** Filled-in settings, with text where only text will do, and without what null leaves unset. */
export function fit(settings: Json, { fits }: Action, meter: Meter): Json {
  if (!fits || !isObject(settings)) return settings
  const entries = Object.entries(settings).flatMap(([key, value]) => {
    const { text, unsetIfNull } = own(fits, key) ?? {}
    if (value === null && unsetIfNull) return []
    return [[key, text && typeof value !== 'string' ? toText(value, meter) : value]]
  })
  return Object.fromEntries(entries)
}
