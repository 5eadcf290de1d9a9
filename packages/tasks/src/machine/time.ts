/** Which times have come, and how much of its timeout an attempt has used. */
import type { Attempt } from '../stored.ts'

/** For `ms` around the time `at` the wall clock went on without this process, or was set ahead. */
export type Stall = { at: number; ms: number }

export interface ClockReading {
  now: number
  /** The times that the clock has just leapt over. It may be wrong, so they have not come yet. */
  leap: { from: number; to: number }
  stalls: Stall[]
}

export function hasCome({ now, leap }: ClockReading, time: number | undefined): boolean {
  return time !== undefined && time <= now && (time <= leap.from || time >= leap.to)
}

/** How much of the wall clock's time since then has passed without this process. */
export function lostSince({ stalls }: ClockReading, since: number): number {
  return stalls.reduce((sum, { at, ms }) => (at > since ? sum + ms : sum), 0)
}

/** How long this process has been running since a time on the wall clock. */
export function elapsedSince(time: ClockReading, since: number): number {
  return Math.max(time.now - since - lostSince(time, since), 0)
}

/** The earlier of two times, as a `dueAt`. */
export function earliest(one: number | undefined, other?: number): number | null {
  return one !== undefined && other !== undefined ? Math.min(one, other) : (one ?? other ?? null)
}

/** A wait for a time counts as work, unless the task's children are doing the work meanwhile. */
export function waitedMs(
  current: Attempt | undefined,
  openChildren: number,
  time: ClockReading,
): number {
  if (!current?.wait || openChildren > 0) return 0
  const { since, until } = current.wait
  return Math.min(elapsedSince(time, since), Math.max(until - since, 0))
}

/** Working time: what is recorded, and what turns and waits under way have added since. */
export type WorkingTime = { recordedMs: number; liveMs: number }

export const NO_WORK: WorkingTime = { recordedMs: 0, liveMs: 0 }

/**
 * How long until the attempt can be out of time; 0 if it is. That takes both the clock and the
 * working time of the task and its descendants to pass the timeout. The first keeps parallel work
 * from counting twice, and the second leaves out queueing, waiting for a person and downtime.
 */
export function timeLeft(
  timeoutMs: number,
  { beganAt, baseMs }: Attempt,
  { own, descendants }: { own: WorkingTime; descendants: WorkingTime },
  time: ClockReading,
): number {
  const liveMs = own.liveMs + descendants.liveMs
  const workedMs = own.recordedMs - baseMs + descendants.recordedMs + liveMs
  // A clock that was set back must not give a running turn more time.
  const clockMs = Math.max(elapsedSince(time, beganAt), own.liveMs)
  const leftMs = timeoutMs - Math.min(workedMs, clockMs)
  if (leftMs <= 0) return 0
  // While all of it waits, looking again at the earliest possible moment could mean polling.
  return liveMs > 0 ? leftMs : Math.max(leftMs, timeoutMs / 10)
}
