import { useEffect, useState } from 'react'
import { language } from '../../language.ts'
import { t } from '../texts.ts'

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const

/** The time, renewed every so often. With null it stands still. */
export function useNow(everyMs: number | null): number {
  const [, setTicks] = useState(0)
  useEffect(() => {
    if (everyMs === null) return undefined
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
  return Date.now()
}

export function formatInstant(at: number, timeZone?: string): string {
  return new Date(at).toLocaleString(language.get(), {
    dateStyle: 'medium',
    timeStyle: 'medium',
    timeZone,
  })
}

/** In its two largest units: `1h 5m`, `12s`, `0.4s`. */
export function formatSpan(ms: number): string {
  const amount = (value: number, unit: string) =>
    value.toLocaleString(language.get(), { style: 'unit', unit, unitDisplay: 'narrow' })
  if (ms < 10_000) return amount(Math.max(0, Math.round(ms / 100) / 10), 'second')
  const parts = UNITS.map(([unit, size], index) => ({
    unit,
    value: Math.floor((ms % (UNITS[index - 1]?.[1] ?? Infinity)) / size),
  }))
  const first = parts.findIndex(({ value }) => value > 0)
  return parts
    .slice(first, first + 2)
    .filter(({ value }) => value > 0)
    .map(({ value, unit }) => amount(value, unit))
    .join(' ')
}

function relative(ms: number): string {
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ms) >= length) ?? UNITS[3]
  if (unit === 'second' && ms < 1000) return t('justNow')
  return new Intl.RelativeTimeFormat(language.get(), { style: 'narrow' }).format(
    Math.round(ms / size),
    unit,
  )
}

/** How long ago or how soon, with the exact time as its tooltip. */
export function When({ at }: { at: number }) {
  const now = useNow(15_000)
  return (
    <time dateTime={new Date(at).toISOString()} title={formatInstant(at)}>
      {relative(at - now)}
    </time>
  )
}
