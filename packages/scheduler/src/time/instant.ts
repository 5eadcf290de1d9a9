import { z } from 'zod'
import { invalid } from '../invalid.ts'
import { timeOf } from './zone.ts'

const TYPED =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:(?:T|\s+)(\d\d?)(:\d\d)(:\d\d(?:\.\d+)?)?\s*(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/iu
const exact = z.iso.datetime({ offset: true })

const two = (digits = '0') => digits.padStart(2, '0')

/** An ISO date or time, in milliseconds. Without an offset it is on the clock of `zone`. */
export function parseInstant(typed: string, zone: string): number {
  const [, year, month, day, hour, minutes = ':00', seconds = ':00', offset] =
    TYPED.exec(typed.normalize('NFKC').trim()) ?? []
  const [, hoursOff, minutesOff] = /([+-]\d\d):?(\d\d)?/u.exec(offset ?? '') ?? []
  const suffix = hoursOff ? `${hoursOff}:${two(minutesOff)}` : 'Z'
  const iso = `${year}-${two(month)}-${two(day)}T${two(hour)}${minutes}${seconds}${suffix}`
  if (exact.safeParse(iso).success) return offset ? Date.parse(iso) : timeOf(Date.parse(iso), zone)
  throw invalid(
    `"${typed}" is not a time. Write it as 2027-03-01 09:00, or with an offset as 2027-03-01T09:00:00+08:00.`,
  )
}

export const toIso = (time: number) => new Date(time).toISOString()

/** As the clock of `zone` shows it: `2027-03-01 09:00:00`. */
export function toLocal(time: number | string, zone: string): string {
  return new Date(time).toLocaleString('sv-SE', { timeZone: zone })
}
