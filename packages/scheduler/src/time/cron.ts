import { messageOf } from '@dsh-errand/plugin-kit'
import { Cron } from 'croner'
import { invalid } from '../invalid.ts'
import { readingAt, timeOf } from './zone.ts'

/** The first slot that is later than a time, or null if there is none. */
export type NextSlot = (after: number) => number | null

const EVERY_HOUR = /^(?:\*|0-23|0(?=\/))(?:\/1)?$/u

/** A pattern as typed, and the zone that `CRON_TZ=` or `TZ=` before it names. */
export function splitZone(typed: string): { pattern: string; zone: string | undefined } {
  const line = typed.normalize('NFKC').trim().split(/\s+/u).join(' ')
  const [, zone, pattern = line] = /^(?:CRON_)?TZ ?= ?["']?([^ "']+)["']? (.*)$/iu.exec(line) ?? []
  return { pattern, zone }
}

/** A pattern in the form that is stored. Quartz's `?` means any value, as `*` does. */
export function normalizePattern(pattern: string): string {
  return pattern.startsWith('@') ? pattern.toLowerCase() : pattern.replaceAll('?', '*')
}

/** Croner only computes times here; with no function to call, it sets no timer. */
function parsePattern(pattern: string, clock: { timezone: string } | { utcOffset: 0 }): NextSlot {
  const fields = pattern.split(' ').length
  // Croner would read a text with a colon as a date, and a seventh field as a year.
  if (pattern.includes(':') || (pattern.startsWith('@') ? fields > 1 : fields < 5 || fields > 6)) {
    throw invalid(
      `"${pattern}" is not a cron pattern. Give five fields (minute hour day month weekday), six with seconds first, or a name such as @daily.`,
    )
  }
  try {
    // A "sloppy" range is Quartz's `5/15`.
    const cron = new Cron(pattern, { ...clock, sloppyRanges: true })
    return (after) => cron.nextRun(new Date(after))?.getTime() ?? null
  } catch (error) {
    throw invalid(
      `"${pattern}" is not a cron pattern: ${messageOf(error).replace('CronPattern: ', '')}`,
    )
  }
}

/** Each time of day once, whether the clock skips it or repeats it. */
function onceEach(pattern: string, zone: string): NextSlot {
  const nextReading = parsePattern(pattern, { utcOffset: 0 })
  return (after) => {
    let reading = nextReading(readingAt(after, zone))
    while (reading !== null && timeOf(reading, zone) <= after) reading = nextReading(reading)
    return reading === null ? null : timeOf(reading, zone)
  }
}

/** Croner's own rule would lose `30 2,14 * * *` in spring, and double `30 1,13 * * *` in autumn. */
export function patternSlots(pattern: string, zone: string): NextSlot {
  const [minute = '', hour = ''] = pattern.split(' ').slice(-5)
  const wheneverShown = () => parsePattern(pattern, { timezone: zone })
  if (pattern === '@hourly' || EVERY_HOUR.test(hour)) return wheneverShown()
  if (!/[*/]/u.test(minute)) return onceEach(pattern, zone)
  // It is frequent in some hours: it goes on through one that repeats, and makes up for a gap.
  const both = [wheneverShown(), onceEach(pattern, zone)]
  return (after) => {
    const slots = both.flatMap((next) => next(after) ?? [])
    return slots.length > 0 ? Math.min(...slots) : null
  }
}
