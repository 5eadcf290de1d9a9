/** From a task of KNJ's scheduler to a schedule's definition. */
import { join } from 'node:path'
import { parse, type JsonObject } from '@dsh-errand/plugin-kit'
import { safeName } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'
import { invalid } from '../knj/document.ts'
import { list, text } from '../knj/graph.ts'
import { plain } from './steps/cel.ts'

const MINUTES_IN_HOUR = 60

const task = z.object({
  id: text,
  name: text,
  enabled: z.boolean().nullish(),
  type: z.enum(['cron', 'once', 'interval']).nullish(),
  cron: text,
  runAt: text,
  everyMinutes: z.coerce.number().int().nullish(),
  executionKind: z.enum(['prompt-session', 'knj-workflow']).nullish(),
  cwd: text,
  prompt: text,
  workflowId: text,
  workflowTitle: text,
  workflowDescription: text,
  workflowStoryCode: text,
  workflowPathInputs: z.record(z.string(), text).nullish(),
  workflowAttachments: list(z.object({ uploadId: text, name: text })),
})

export type ScheduledTask = z.output<typeof task>

export const readScheduledTask = (entry: unknown) =>
  parse(task, entry, 'invalid-import', 'A scheduled task cannot be read')

/** Its name where that can be an id and is free, so that importing again finds the same schedule. */
export function scheduleIdOf({ id, name }: ScheduledTask, taken: string[]): string {
  const slug = (typed: string, most: number) => {
    const words =
      typed
        .normalize()
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? []
    return Array.from(words.join('-')).slice(0, most).join('')
  }
  const stem = slug(name, 48) || 'schedule'
  return taken.includes(stem) ? `${stem}-${slug(id, 8) || taken.length}` : stem
}

/** KNJ fires on either a day or a weekday. This spells that so that no dialect could mean both. */
function unambiguous(cron: string): string {
  const fields = cron.trim().split(/\s+/u)
  const [day = '*', month = '', weekday = '*'] = fields.length < 5 ? [] : fields.slice(-3)
  if (weekday === '*' || (day === '*' && !weekday.startsWith('*'))) return cron
  const time = fields.length === 6 && fields[0] === '0' ? fields.slice(1, 3) : fields.slice(0, -3)
  const ranged = [day.replace(/^\*(?=\/)/u, '1-31'), month, weekday.replace(/^\*(?=\/)/u, '0-6')]
  return [...time, ...ranged].join(' ')
}

function timingOf(
  { name, type, cron, runAt, everyMinutes: minutes }: ScheduledTask,
  notes: string[],
): JsonObject {
  if (type === 'once') return { at: runAt }
  if (type !== 'interval') {
    if (cron.includes('?'))
      notes.push('Its "?" now means any value. It stood for the time of loading.')
    return { cron: unambiguous(cron.replaceAll('?', '*')) }
  }
  if (!minutes || minutes < 1) throw invalid(`"${name}" needs "everyMinutes" of 1 or more.`)
  if (minutes === MINUTES_IN_HOUR) return { cron: '0 * * * *' }
  if (MINUTES_IN_HOUR % minutes === 0) return { cron: `*/${minutes} * * * *` }
  const before = minutes > MINUTES_IN_HOUR ? 'It never fired before' : 'It started afresh each hour'
  notes.push(`It now fires every ${minutes} minutes. ${before}, so the times change.`)
  return { every: `${minutes}m` }
}

export interface ScheduleOptions {
  zone: string | undefined
  /** The folder of `tasks.json`, where that is known. */
  folder: string | undefined
  /** The settings of the `workflow` action, for a task that runs one. */
  workflow: JsonObject | undefined
}

export function toSchedule(given: ScheduledTask, { zone, folder, workflow }: ScheduleOptions) {
  const notes: string[] = []
  const timing = timingOf(given, notes)
  const files = given.workflowAttachments.map(({ uploadId, name }) =>
    join(folder ?? '', 'attachments', safeName(uploadId), safeName(name)),
  )
  const hasFiles = workflow !== undefined && files.length > 0
  if (timing.cron && !zone)
    notes.push("It follows the system's time zone. Give a zone if the scheduler had one.")
  if (!given.cwd) notes.push("It works in a private directory, not in DSH's. Give it a cwd.")
  if (hasFiles && folder) notes.push(`Its attachments are still read from ${folder}, so keep that.`)
  if (hasFiles && !folder)
    notes.push('Its attachments are left out. Import tasks.json by its path to keep them.')
  const definition: JsonObject = {
    description: given.name || undefined,
    ...timing,
    zone,
    cwd: given.cwd || undefined,
    missed: 'skip',
    overlap: 'allow',
    approvals: 'ask',
    ...(workflow
      ? {
          title: plain(given.workflowTitle) || undefined,
          brief: plain(given.workflowDescription) || undefined,
          files: hasFiles && folder ? files : undefined,
          workflow,
        }
      : { agent: { prompt: plain(given.prompt) } }),
  }
  const defined = Object.entries(definition).filter(([, value]) => value !== undefined)
  return { definition: Object.fromEntries(defined), notes }
}
