import { ErrandError } from './error.ts'

/** Text such as `500ms`, `10s`, `1h30m` or `7d`. In code, also a number of milliseconds. */
export type Duration = string | number

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const TERM = /(\d{1,12}(?:\.\d{1,6})?) ?(ms|s|m|h|d)/gu

export const DURATION = new RegExp(`^(?:${TERM.source} ?){1,5}$`, 'u')
export const DURATION_HINT = 'a duration with a unit, such as 500ms, 10s, 5m, 1h30m or 7d'

export function toMilliseconds(duration: Duration): number {
  if (typeof duration === 'number' && Number.isFinite(duration) && duration >= 0) return duration
  if (typeof duration === 'number' || !DURATION.test(duration)) {
    throw new ErrandError('invalid-duration', `"${duration}" is not ${DURATION_HINT}.`)
  }
  let total = 0
  // `matchAll` would copy the pattern for each call.
  for (let term = TERM.exec(duration); term; term = TERM.exec(duration)) {
    const [, amount, unit = ''] = term
    total += Number(amount) * (UNITS[unit] ?? 0)
  }
  return Math.round(total)
}

/** The two largest units of a duration, for people: `1h30m`, `2.5s`, `80ms`. */
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`
  if (ms < 60_000) return `${Math.floor(ms / 100) / 10}s`
  const pair = (big: string, bigMs: number, small: string, smallMs: number) => {
    const rest = Math.floor((ms % bigMs) / smallMs)
    return `${Math.floor(ms / bigMs)}${big}${rest > 0 ? `${rest}${small}` : ''}`
  }
  if (ms < 3_600_000) return pair('m', 60_000, 's', 1000)
  return ms < 86_400_000 ? pair('h', 3_600_000, 'm', 60_000) : pair('d', 86_400_000, 'h', 3_600_000)
}
