import type { Json } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { ScheduleDefinition } from './definition.ts'
import { storedEntry } from './engine/state.ts'
import { words, type Preview } from './time/preview.ts'
import type { Timing } from './time/trigger.ts'

/** An entry of a schedule's history. While its task waits for a person, the outcome says so. */
export const historyEntry = storedEntry.extend({
  outcome: z.enum([...storedEntry.shape.outcome.options, 'input-required']),
})

export type HistoryEntry = z.infer<typeof historyEntry>

/** A page of a history, newest first. */
export type HistoryQuery = {
  /** The `n` of the last entry of the page before. */
  before?: number
  limit?: number
  /** In the order of their slots. A pause or an outage gets its entry only when it ends. */
  bySlot?: boolean
}

export const scheduleView = z.object({
  id: z.string().min(1),
  /** One from `config` can be paused and run, but not edited or deleted. */
  source: z.enum(['config', 'catalog']),
  /** As it was written. */
  definition: z.custom<Json>(),
  /** Changes with the definition. */
  version: z.string(),
  /** Why it cannot fire, or why its next firing would fail. */
  problem: z.string().nullable(),
  zone: z.string().nullable(),
  words: words.nullable(),
  /** Where the listener takes its deliveries. */
  webhookPath: z.string().nullable(),
  /** Its next slot. Times are milliseconds since 1970. */
  next: z.number().nullable(),
  /** With `failures`, it paused itself. */
  paused: z.object({ at: z.number(), failures: z.int().optional() }).nullable(),
  /** Its last entries, newest first. */
  recent: z.array(historyEntry),
})

export type Schedule = z.infer<typeof scheduleView>

/** `ctx.errandSchedules`. A schedule that does not exist gives the code `schedule-not-found`. */
export interface Schedules {
  /**
   * In the order of their ids. `search` looks in the id and the description. A `warning` says
   * why some may be missing.
   */
  list(query?: {
    search?: string
    after?: string
    limit?: number
  }): Promise<{ schedules: Schedule[]; total: number; warning?: string }>
  get(id: string): Promise<Schedule>
  /** Refuses what `create` would, and saves nothing. */
  check(id: string, definition: ScheduleDefinition): Promise<void>
  /**
   * Refuses with `schedule-exists`, `invalid-schedule`, or what the action's executor finds wrong.
   * A webhook's `secret` is kept in DSH's credentials, and its name is put in the definition.
   */
  create(
    id: string,
    definition: ScheduleDefinition,
    options?: { paused?: boolean; secret?: string },
  ): Promise<Schedule>
  /**
   * Replaces the whole definition. Its history, and its tasks that are under way, stay. With a
   * `version` that is outdated, it refuses with `version-conflict`.
   */
  update(
    id: string,
    definition: ScheduleDefinition,
    options?: { version?: string; secret?: string },
  ): Promise<Schedule>
  /** Deletes it with its history. Its tasks stay, and those under way go on. */
  delete(id: string): Promise<void>
  setPaused(id: string, paused: boolean): Promise<Schedule>
  /** Fires it now, also while it is paused. Its overlap rule applies. */
  run(id: string): Promise<HistoryEntry>
  history(id: string, query?: HistoryQuery): Promise<HistoryEntry[]>
  /** `id` names the schedule that is to get the timing, if it exists already. */
  preview(timing: Timing & { id?: string; from?: string; count?: number }): Promise<Preview>
}
