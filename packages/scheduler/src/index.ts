/** Starts any action on time, once per slot, and follows it to its end: `ctx.errandSchedules`. */
import type { Context } from '@deepseek-ai/cordis'
import { needs, reportUnknownKeys, type ConfigEntries } from '@dsh-errand/plugin-kit/plugin'
import type { Config } from './config.ts'
import { definition, toPlan } from './definition.ts'
import { mount, NAME } from './mount.ts'
import type { Schedules } from './service.ts'
import { refuseAmbiguous } from './time/trigger.ts'

export { Config } from './config.ts'
export type { Deliveries } from './webhooks/deliveries.ts'
export type { ScheduleDefinition } from './definition.ts'
export type { Preview, Words } from './time/preview.ts'
export type { HistoryEntry, HistoryQuery, Schedule, Schedules } from './service.ts'
export type { Timing } from './time/trigger.ts'

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** The schedule that fired it, and the time of that firing's slot. */
    schedule: string
    slot: string
  }
  interface Context {
    errandSchedules: Schedules
  }
}

export const name = NAME

/** For `errand doctor`: checks an entry that `Config` lets through. */
export const configEntries: ConfigEntries = {
  schedules: {
    schema: () => definition,
    check: async (entry, id) => refuseAmbiguous((await toPlan(id, entry)).cron),
  },
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  needs(ctx, name, { errandStore: 'task-store', errandTasks: 'tasks' }, (inner) =>
    mount(inner, config),
  )
}
