import type { HistoryEntry } from '@dsh-errand/scheduler'
import { errorText } from '../../../messages/translate.ts'
import { statusName, toneOf, type Status } from '../../../ui/status.tsx'
import { formatInstant, formatSpan } from '../../../ui/text/time.tsx'
import css from '../schedules.module.css'
import { t } from '../texts.ts'

export function statusOfEntry({ outcome }: HistoryEntry): Status {
  if (outcome === 'running') return 'working'
  return outcome === 'skipped' ? 'canceled' : outcome
}

export function outcomeOf(entry: HistoryEntry): string {
  if (entry.outcome === 'skipped' && entry.reason) return t(`skipped.${entry.reason}`)
  if (entry.reason === 'replaced') return t('replaced')
  return entry.error ? errorText(entry.error) : statusName(statusOfEntry(entry))
}

/** A firing that starts within this is on time. */
const PUNCTUAL_MS = 5000

/** What set it off, and for a time that has started, how late. */
export function causeOf({ cause, lateMs }: HistoryEntry): string {
  if (cause !== 'time' || lateMs === undefined) return t(`cause.${cause}`)
  return lateMs < PUNCTUAL_MS ? t('onTime') : t('late', { span: formatSpan(lateMs) })
}

/** The times of a pause or an outage get their entry when that ends, after any run by hand. */
const newestFirst = (entries: HistoryEntry[]): HistoryEntry[] =>
  entries.toSorted((a, b) => b.slot - a.slot || b.n - a.n)

/** A mark for each of the last firings, the newest last. */
export function Recent({ entries }: { entries: HistoryEntry[] }) {
  return (
    <span className={css.recent}>
      {newestFirst(entries)
        .toReversed()
        .map((entry) => {
          const words = `${formatInstant(entry.slot)}: ${outcomeOf(entry)}`
          return (
            <i
              key={entry.n}
              role="img"
              aria-label={words}
              title={words}
              data-tone={toneOf(statusOfEntry(entry))}
            />
          )
        })}
    </span>
  )
}
