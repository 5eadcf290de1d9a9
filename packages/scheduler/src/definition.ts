/** A schedule as people write it, in config or through an operation. */
import { duration, parse, toMilliseconds, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { retry } from '@dsh-errand/tasks/retry-schema'
import { z } from 'zod'
import { invalid } from './invalid.ts'
import { toTrigger, type Trigger } from './time/trigger.ts'

const text = z.string().min(1)

export const timing = {
  cron: text
    .max(500)
    .optional()
    .describe('Five fields, six with seconds first, or a name such as @daily.'),
  every: duration.optional().describe('A true interval, such as 45m.'),
  at: text.optional().describe('A single time, such as 2027-03-01 09:00.'),
  zone: text.optional().describe("A named time zone. Default: the system's."),
  start: text.optional().describe('No slot is earlier. An interval counts from here.'),
  end: text.optional().describe('No slot is later.'),
}

export const fields = z.object({
  description: z.string().optional(),
  ...timing,
  webhook: z
    .strictObject({
      secretEnv: text.describe('The name of the credential that signs deliveries.'),
      events: z.array(text).min(1).optional().describe('The events to fire on. Default: all.'),
      if: text.optional().describe('A condition on the delivery.'),
      from: z
        .union([z.enum(['writers', 'anyone']), z.array(text).min(1)])
        .optional()
        .describe(
          'Who may start work on a git host: a list of logins can include writers. Default: writers.',
        ),
      repositories: z
        .array(text)
        .min(1)
        .optional()
        .describe(
          "Whose events count, as owner/name. Default: for issues and changes, the directory's.",
        ),
    })
    .optional(),
  missed: z.enum(['skip', 'latest', 'all']).default('latest').describe('Which missed slots run.'),
  window: duration.default('7d').describe('How late a missed slot may still run.'),
  overlap: z
    .enum(['skip', 'queue', 'replace', 'allow'])
    .optional()
    .describe(
      'What a slot does while the last task has not ended. Default: queue for a webhook, else skip.',
    ),
  group: text
    .optional()
    .describe('An expression. Firings overlap only with those of the same value.'),
  jitter: duration
    .optional()
    .describe('Delays each slot by up to this much, but never past the next.'),
  pauseAfter: z.int().min(1).optional().describe('Pauses it after this many failures in a row.'),
  cwd: text.optional().describe('The working directory.'),
  title: text.optional().describe("The task's title. Default: the schedule's id and the slot."),
  brief: z.string().optional(),
  data: z.json().optional().describe("The brief's data."),
  files: z.array(text).max(20).optional().describe('Paths that are read at each firing.'),
  conversation: z.enum(['new', 'continue']).default('new').describe('Whether an agent remembers.'),
  access: z
    .enum(['chat', 'read', 'workspace', 'full'])
    .optional()
    .describe(
      'What its agents may do, unless they state it. Default: read for a webhook, else full.',
    ),
  approvals: z.enum(['refuse', 'ask']).default('refuse').describe('When a tool needs approval.'),
  retry: retry.optional(),
  timeout: duration.optional(),
})

/** Its one other key is the action. */
export const definition = fields.catchall(z.json())

/** A schedule as it was written, not yet checked. */
export type ScheduleDefinition = JsonObject

/** A checked definition. */
export type SchedulePlan = z.output<typeof fields> & {
  overlap: NonNullable<z.output<typeof fields>['overlap']>
  kind: string
  settings: Json
  trigger: Trigger
  windowMs: number
  jitterMs: number
}

/** Whether it would never fire without the forge plugin, which gives events their common names. */
export const needsForge = ({ events = [], repositories }: NonNullable<SchedulePlan['webhook']>) =>
  repositories !== undefined ||
  events.some((name) =>
    /^(?:issue|change)\.(?:opened|reopened|closed|merged|edited|labeled|pushed|commented|reviewed|checks-failed|other)$/u.test(
      name,
    ),
  )

export const isOwnKey = (key: string) => Object.hasOwn(fields.shape, key)

export const TRIGGERS: string[] = ['cron', 'every', 'at', 'webhook']

/** An id is part of a URL and of record keys. */
const ID = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u

export async function toPlan(id: string, written: unknown): Promise<SchedulePlan> {
  if (!ID.test(id)) {
    throw invalid(
      `"${id}" cannot be an id. Use up to 64 letters, digits, hyphens, dots and underscores.`,
    )
  }
  const checked = await parse(definition, written, 'invalid-schedule', 'The schedule is not valid')
  const triggers = TRIGGERS.filter((key) => checked[key] !== undefined)
  if (triggers.length !== 1) {
    throw invalid(`Give one of ${TRIGGERS.join(', ')}. Found: ${triggers.join(', ') || 'none'}.`)
  }
  const actions = Object.keys(checked).filter((key) => !isOwnKey(key))
  const [kind] = actions
  if (kind === undefined || actions.length > 1) {
    throw invalid(
      `Give one action, such as "workflow", "agent", "shell" or "a2a", and no unknown keys. Found: ${actions.join(', ') || 'none'}.`,
    )
  }
  return {
    ...fields.parse(checked),
    // One slot is as good as the next, but each delivery is work of its own.
    overlap: checked.overlap ?? (checked.webhook ? 'queue' : 'skip'),
    kind,
    settings: checked[kind] ?? {},
    trigger: toTrigger(checked),
    windowMs: toMilliseconds(checked.window),
    jitterMs: toMilliseconds(checked.jitter ?? 0),
  }
}
