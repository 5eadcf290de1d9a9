/** Time zones. A reading is what a zone's clock shows, as the milliseconds of that time in UTC. */
import { invalid } from '../invalid.ts'

const DAY_MS = 86_400_000
const HINT = 'Use a name such as Europe/Berlin, Asia/Shanghai or UTC.'

/** `Intl` takes these, but not as people mean them: its BST is Dhaka, and its EST has no summer. */
const ABBREVIATION = /^(?!gmt|[cew]et)[a-z]{2}t$/iu

const formats = new Map<string, Intl.DateTimeFormat>()

function formatOf(zone: string): Intl.DateTimeFormat {
  let format = formats.get(zone)
  try {
    format ??= new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' })
  } catch {
    throw invalid(`"${zone}" is not a time zone. ${HINT}`)
  }
  formats.set(zone, format)
  return format
}

/** A zone as typed, in the form that is stored. */
export function checkZone(typed: string): string {
  const zone = typed.normalize('NFKC').trim()
  if (ABBREVIATION.test(zone))
    throw invalid(`"${zone}" is an abbreviation, which may stand for several time zones. ${HINT}`)
  const { timeZone } = formatOf(zone).resolvedOptions()
  // Only its capitals are taken: `Intl` would also turn Europe/Kyiv into its older name.
  return timeZone.toLowerCase() === zone.toLowerCase() ? timeZone : zone
}

export function systemZone(): string {
  const name: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone
  if (name && name !== 'Etc/Unknown') return name
  // As with TZ=CST-8, or an empty TZ.
  const year = new Date().getFullYear()
  if ([0, 6].every((month) => new Date(year, month).getTimezoneOffset() === 0)) return 'UTC'
  throw invalid(`This system's time zone has no name, so "zone" must be given. ${HINT}`)
}

function offsetAt(time: number, zone: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?/u.exec(formatOf(zone).format(time)) ?? []
  const ms = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
  return sign === '-' ? -ms : ms
}

export const readingAt = (time: number, zone: string) => time + offsetAt(time, zone)

/** When the clock first reaches a reading. For one that it skips, that is the end of the gap. */
export function timeOf(reading: number, zone: string): number {
  let late = reading - offsetAt(reading - DAY_MS, zone)
  if (readingAt(late, zone) === reading) return late
  let early = reading - offsetAt(reading + DAY_MS, zone)
  if (readingAt(early, zone) === reading) return early
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2)
    if (readingAt(middle, zone) < reading) early = middle
    else late = middle
  }
  return late
}
