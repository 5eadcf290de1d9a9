/**
 * A wall clock that leaps ahead may be wrong, or the machine may have slept. Only time tells which,
 * so what cannot be undone waits until a leap has lasted.
 */

/** A smaller change is a clock being kept in step. */
const LEAP_MS = 60_000
/** How long a leap must last before timers go by it. */
const FOR_TIMERS_MS = 15_000
/** The same for deleting, which is in no hurry. */
const FOR_DELETING_MS = 600_000

/** The times that the clock never showed. */
type Span = { from: number; to: number }

interface Readings {
  wall: number
  /** From the monotonic clock, as is `seenAt`. */
  elapsed: number
  leaps: (Span & { seenAt: number })[]
}

// Each plugin has its own copy of this file, and all must believe a leap at the same moment.
const READINGS: unique symbol = Symbol.for('dsh-errand.clock')
const shared: typeof globalThis & { [READINGS]?: Readings } = globalThis

function read(lastingMs: number): Span & { now: number } {
  const [now, elapsed] = [Date.now(), performance.now()]
  const last = shared[READINGS] ?? { wall: now, elapsed, leaps: [] }
  const gained = now - last.wall - (elapsed - last.elapsed)
  const leaps = last.leaps.filter(
    ({ to, seenAt }) => now > to - LEAP_MS && elapsed - seenAt < FOR_DELETING_MS,
  )
  if (gained > LEAP_MS) leaps.push({ from: last.wall, to: last.wall + gained, seenAt: elapsed })
  shared[READINGS] = { wall: now, elapsed, leaps }
  const recent = leaps.filter(({ seenAt }) => elapsed - seenAt < lastingMs)
  return { now, from: recent[0]?.from ?? now, to: recent.at(-1)?.to ?? now }
}

/** The times after `from` and before `to` are not to be acted on yet. Mostly there are none. */
export const leaptOver = (): Span => read(FOR_TIMERS_MS)

/** Whether a timer that is set for this time may fire. */
export function hasCome(time: number): boolean {
  const { now, from, to } = read(FOR_TIMERS_MS)
  return time <= now && (time <= from || time >= to)
}

/** The time before which a thing is surely this old, and so may be deleted. */
export const olderThan = (ageMs: number) => read(FOR_DELETING_MS).from - ageMs
