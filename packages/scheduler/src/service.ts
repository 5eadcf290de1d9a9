import type { Json } from '@dsh-errand/plugin-kit'
import type { Definition } from './definition.ts'
import type { Entry } from './engine/state.ts'
import type { Preview, Timing, Words } from './preview.ts'

/** An entry of a schedule's history. While its task waits for a person, the outcome says so. */
export type HistoryEntry = Omit<Entry, 'outcome'> & { outcome: Entry['outcome'] | 'input-required' }

/** A page of a history, newest first. */
export type HistoryQuery = {
  /** The `n` of the last entry of the page before. */
  before?: number
  limit?: number
  /** In the order of their slots. A pause or an outage gets its entry only when it ends. */
  bySlot?: boolean
}

export type Schedule = {
  id: string
  /** One from `config` can be paused and run, but not edited or deleted. */
  source: 'config' | 'catalog'
  /** As it was written. */
  definition: Json
  /** Changes with the definition. */
  version: string
  /** Why it cannot fire, or why its next firing would fail. */
  problem: string | null
  zone: string | null
  words: Words | null
  /** Where the A2A listener takes its deliveries. */
  webhookPath: string | null
  /** Its next slot. Times are milliseconds since 1970. */
  next: number | null
  /** With `failures`, it paused itself. */
  paused: { at: number; failures?: number } | null
  /** Its last entries, newest first. */
  recent: HistoryEntry[]
}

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
  check(id: string, definition: Definition): Promise<void>
  /**
   * Refuses with `schedule-exists`, `invalid-schedule`, or what the action's executor finds wrong.
   * A webhook's `secret` is kept in DSH's credentials, and its name is put in the definition.
   */
  create(
    id: string,
    definition: Definition,
    options?: { paused?: boolean; secret?: string },
  ): Promise<Schedule>
  /**
   * Replaces the whole definition. Its history, and its tasks that are under way, stay. With a
   * `version` that is outdated, it refuses with `version-conflict`.
   */
  update(
    id: string,
    definition: Definition,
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
