/** When a schedule's slots are. All of it is pure: the time comes in as an argument. */
import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { invalid } from '../invalid.ts'
import { normalizePattern, patternSlots, type NextSlot, splitZone } from './cron.ts'
import { dialectAmbiguity } from './dialects.ts'
import { parseInstant, toIso } from './instant.ts'
import { checkZone, systemZone } from './zone.ts'

/** The keys of a schedule that say when. With none of the first three, it has no slots. */
export type Timing = Partial<Record<'cron' | 'every' | 'at' | 'zone' | 'start' | 'end', string>>

/** A checked timing. It is stored, so that the slots before an edit follow the timing of then. */
export type Trigger = {
  cron?: string
  everyMs?: number
  at?: number
  zone: string
  start?: number
  end?: number
}

const SHORTEST_INTERVAL_MS = 1000
const MAX_INTERVAL = '3650d'

/** Says why a pattern is ambiguous between dialects of cron. Only one that is already in use may stay. */
export const ambiguityOf = (cron: unknown) =>
  typeof cron === 'string' ? dialectAmbiguity(splitZone(cron).pattern) : undefined

export function refuseAmbiguous(cron: unknown): void {
  const ambiguity = ambiguityOf(cron)
  if (ambiguity) throw invalid(ambiguity)
}

function zoneOf(...named: (string | undefined)[]): string {
  const [zone = systemZone(), other] = new Set(
    named.flatMap((name) => (name === undefined ? [] : checkZone(name))),
  )
  if (other === undefined) return zone
  throw invalid(`The pattern names the zone ${zone}, but "zone" is ${other}. Keep one of them.`)
}

export function toTrigger({ cron, every, at, start, end, ...timing }: Timing): Trigger {
  const line = cron === undefined ? undefined : splitZone(cron)
  const zone = zoneOf(line?.zone, timing.zone)
  const trigger: Trigger = {
    ...(line && { cron: normalizePattern(line.pattern) }),
    ...(every !== undefined && { everyMs: toMilliseconds(every) }),
    ...(at !== undefined && { at: parseInstant(at, zone) }),
    zone,
    ...(start !== undefined && { start: parseInstant(start, zone) }),
    ...(end !== undefined && { end: parseInstant(end, zone) }),
  }
  if (trigger.cron !== undefined) patternSlots(trigger.cron, zone)
  if ((trigger.everyMs ?? Infinity) < SHORTEST_INTERVAL_MS)
    throw invalid('"every" must be 1s or more.')
  if ((trigger.everyMs ?? 0) > toMilliseconds(MAX_INTERVAL))
    throw invalid(`"every" must be ${MAX_INTERVAL} or less.`)
  if ((trigger.end ?? Infinity) < (trigger.start ?? 0)) throw invalid('"end" is before "start".')
  return trigger
}

export const isTimed = ({ cron, everyMs, at }: Trigger) => (cron ?? everyMs ?? at) !== undefined

/** @param anchor What an interval counts from when it has no `start`: when it was set. */
export function slotsOf(
  { cron, everyMs, at, zone, start, end }: Trigger,
  anchor: number,
): NextSlot {
  const pattern = cron === undefined ? undefined : patternSlots(cron, zone)
  const unbounded: NextSlot = (after) => {
    if (pattern) return pattern(after)
    if (everyMs === undefined) return at !== undefined && at > after ? at : null
    const first = start ?? anchor + everyMs
    return first + Math.max(Math.floor((after - first) / everyMs) + 1, 0) * everyMs
  }
  return (after) => {
    const slot = unbounded(Math.max(after, (start ?? -Infinity) - 1))
    return slot !== null && slot <= (end ?? Infinity) ? slot : null
  }
}

/** Up to `count` slots that are later than `after` and no later than `until`. */
export function listSlots(
  slots: NextSlot,
  after: number,
  count: number,
  until = Infinity,
): number[] {
  const found: number[] = []
  for (let from = after; found.length < count;) {
    const slot = slots(from)
    if (slot === null || slot > until) break
    found.push((from = slot))
  }
  return found
}

/** The last `count` slots of that span. A long sleep may hold millions, so it does not walk them. */
export function lastSlots(slots: NextSlot, after: number, count: number, until: number): number[] {
  const from = (time: number) => listSlots(slots, time, count + 1, until)
  const all = from(after)
  if (all.length <= count) return all
  // Slots are a second apart or more, so within that the number of them changes by one at most.
  let [tooEarly, lateEnough] = [after, until]
  while (lateEnough - tooEarly > SHORTEST_INTERVAL_MS) {
    const middle = Math.floor((tooEarly + lateEnough) / 2)
    if (from(middle).length > count) tooEarly = middle
    else lateEnough = middle
  }
  return from(lateEnough)
}

/** Refuses a timed trigger that has no slot left, and says why it has none. */
export function checkFires(trigger: Trigger, now: number): void {
  if (!isTimed(trigger) || slotsOf(trigger, now)(now) !== null) return
  const { cron, at, zone } = trigger
  if (at !== undefined && at <= now) throw invalid(`The time ${toIso(at)} is in the past.`)
  if (cron !== undefined && slotsOf({ cron, zone }, now)(now) === null) {
    throw invalid(`The pattern "${cron}" never fires: no date matches it.`)
  }
  throw invalid('It never fires: no slot is left between its "start" and its "end".')
}
