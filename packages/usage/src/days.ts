/** Days, as `YYYY-MM-DD`. */
import { ErrandError } from '@dsh-errand/plugin-kit'

const DAY_MS = 86_400_000

function formatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    // Sweden writes dates as ISO 8601 does.
    return new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' })
  } catch {
    const message = `timeZone: "${timeZone}" is not a time zone. Use a name such as Europe/Paris.`
    throw new ErrandError('invalid-config', message)
  }
}

/** Gives the day of a time. The default zone needs no zone data, which is slow to load. */
export function daysIn(timeZone: string): (at: number) => string {
  if (timeZone === 'UTC') return (at) => new Date(at).toISOString().slice(0, 10)
  const format = formatIn(timeZone)
  return (at) => format.format(at)
}

export const daysBefore = (day: string, count: number) =>
  daysIn('UTC')(Date.parse(day) - count * DAY_MS)
