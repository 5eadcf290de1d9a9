/** Between a schedule's definition and its form. Keys that have no field are kept as they are. */
import type { ScheduleDefinition } from '@dsh-errand/scheduler'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import { LEVELS, type Access } from '../../actions/access-field.tsx'
import { actionIn, toAction, type ActionDraft } from '../../actions/action-fields.tsx'
import { fieldsOf, itemsIn, textOf, withoutBlanks } from '../../json.ts'

export const TRIGGERS = ['cron', 'every', 'at', 'webhook'] as const
export type TriggerKind = (typeof TRIGGERS)[number]

const TIMING_KEYS: string[] = [...TRIGGERS, 'zone']

/** A definition's one other key is its action. */
const OWN_KEYS = [
  ...TIMING_KEYS,
  ...'description start end missed window overlap group jitter pauseAfter cwd title'.split(' '),
  ...'brief data files conversation access approvals retry timeout'.split(' '),
]

export interface ScheduleDraft {
  trigger: TriggerKind
  /** What is typed for each trigger, so that trying another loses nothing. A webhook's is its events. */
  timings: Record<TriggerKind, string>
  fields: JsonObject
  action: ActionDraft
}

export function draftOf(definition: ScheduleDefinition): ScheduleDraft {
  const { cron = '0 9 * * *', every = '1h', at, webhook } = definition
  return {
    trigger: TRIGGERS.find((key) => key in definition) ?? 'cron',
    timings: {
      cron: textOf(cron),
      every: textOf(every),
      at: textOf(at),
      webhook: [fieldsOf(webhook).events ?? []].flat().map(textOf).join(', '),
    },
    fields: Object.fromEntries(
      Object.entries(definition).filter(([key]) => OWN_KEYS.includes(key)),
    ),
    action: actionIn(definition, OWN_KEYS),
  }
}

export function timingOf({ trigger, timings, fields }: ScheduleDraft): JsonObject {
  const typed = timings[trigger].trim()
  const events = typed ? itemsIn(typed) : undefined
  const value =
    trigger === 'webhook' ? withoutBlanks({ ...fieldsOf(fields.webhook), events }) : typed
  return withoutBlanks({
    [trigger]: value,
    // The form always has a zone, which a pattern with its own would contradict.
    zone: trigger === 'cron' && /^(?:CRON_)?TZ\s*=/iu.test(typed) ? '' : textOf(fields.zone).trim(),
    start: fields.start,
    end: fields.end,
  })
}

export function definitionOf(draft: ScheduleDraft): ScheduleDefinition {
  const fields = Object.entries(draft.fields).filter(([key]) => !TIMING_KEYS.includes(key))
  return {
    ...withoutBlanks(Object.fromEntries(fields)),
    ...timingOf(draft),
    ...toAction(draft.action),
  }
}

/** What its agents may do, or undefined if its action has none. An agent's own setting wins. */
export function accessOf({ trigger, fields, action }: ScheduleDraft): Access | undefined {
  if (action.kind !== 'agent' && action.kind !== 'workflow') return undefined
  const stated = fieldsOf(action.settings).access ?? fields.access
  return LEVELS.find((level) => level === stated) ?? (trigger === 'webhook' ? 'read' : 'full')
}

export function withAccess(draft: ScheduleDraft, access: Access): ScheduleDraft {
  const { fields, action } = draft
  const settings = fieldsOf(action.settings)
  if (settings.access === undefined) return { ...draft, fields: { ...fields, access } }
  return { ...draft, action: { ...action, settings: { ...settings, access } } }
}

/** A webhook's `from` as a list, of logins or of `writers` or `anyone`. */
export const sendersOf = (from: Json = 'writers'): string[] => [from].flat().map(textOf)
