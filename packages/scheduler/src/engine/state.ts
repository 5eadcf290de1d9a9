/** The scheduler's data in the store. Released fields keep their meaning; new ones are optional. */
import type { Json } from '@dsh-errand/plugin-kit'
import { recordsIn } from '@dsh-errand/task-store/records'
import { z } from 'zod'
import type { Trigger } from '../time/trigger.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** By schedule id. Every write for a schedule is on the condition of this record's version. */
    'schedule-states': ScheduleState
    /** By `entryKey`. */
    'schedule-history': StoredEntry
    /** A delivery's payload while its firing is queued, by `entryKey`. */
    'schedule-payloads': Json
    /** The common `issue` and `change` of such a delivery, if it has either. */
    'schedule-subjects': { issue: Json; change: Json }
    /** When a delivery started its task, by `<schedule id>/<delivery id>`. It outlasts that task. */
    'schedule-deliveries': { at: number }
    /** The last success, by schedule id. */
    'schedule-successes': { slot: string; time: string; output: Json }
    /** One record, written at each resumption to wake the hosts: a commit names only namespaces. */
    'schedule-resumptions': null
  }
}

export const STATES = recordsIn('schedule-states')
export const HISTORY = recordsIn('schedule-history')
export const PAYLOADS = recordsIn('schedule-payloads')
export const SUBJECTS = recordsIn('schedule-subjects')
export const DELIVERIES = recordsIn('schedule-deliveries')
export const SUCCESSES = recordsIn('schedule-successes')
export const RESUMPTIONS = recordsIn('schedule-resumptions')
export const NOTICES = recordsIn('notices')

export const entryKey = (schedule: string, n: number) =>
  `${schedule}/${String(n).padStart(12, '0')}`

/** One slot, delivery or run by hand, in a schedule's history. */
export const storedEntry = z.object({
  /** Counts a schedule's entries from 1. */
  n: z.int(),
  cause: z.enum(['time', 'webhook', 'manual']),
  /** When it was meant to start, before jitter. */
  slot: z.number(),
  /** In an entry that stands for many skipped slots: they end before this time. */
  before: z.number().optional(),
  outcome: z.enum(['queued', 'running', 'completed', 'failed', 'canceled', 'skipped']),
  reason: z
    .enum(['missed', 'overlap', 'waiting-for-person', 'replaced', 'queue-full', 'paused'])
    .optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  event: z.string().optional(),
  delivery: z.string().optional(),
  /** It overlaps only with firings that have the same group, or that also have none. */
  group: z.string().optional(),
  task: z.string().optional(),
  /** From its slot, jitter included, until its task was created. */
  lateMs: z.number().optional(),
  /** From its task's creation to its end. */
  durationMs: z.number().optional(),
  tokens: z.number().optional(),
})

export type StoredEntry = z.infer<typeof storedEntry>
export type SkipReason = NonNullable<StoredEntry['reason']>

export type ScheduleState = {
  trigger: Trigger
  /** When that trigger was set. */
  anchor: number
  /** The first slot that has no entry yet. */
  next: number | null
  /** No slot up to this time is taken again: it has an entry, or was in a pause. */
  handled?: number
  /** What the clock showed when slots were last taken. */
  takenAt?: number
  /** The clock was set back, and the slots before this one were opened again. */
  reopenedBefore?: number
  /** The trigger had no slot even when it was set, which only config lets through. */
  isBarren?: boolean
  paused: { at: number; failures?: number } | null
  /** Failures in a row. */
  failures: number
  /** The `n` of the newest entry. */
  entries: number
  /** Firings that have no task yet, oldest first. */
  queue: StoredEntry[]
  /**
   * Firings whose task has not ended. `replaced` ones are to be cancelled. `interrupted` ones do
   * nothing but ask whether to repeat work that a restart cut short. `away` ones wait for a
   * host that is not running, and go on by themselves when it is back.
   */
  open: (StoredEntry & {
    task: string
    replaced?: boolean
    interrupted?: boolean
    away?: boolean
  })[]
  /** The last task that a notice said was holding slots up. */
  blockedBy?: string
}
