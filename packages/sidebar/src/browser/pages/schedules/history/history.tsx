import type { HistoryEntry, Schedule } from '@dsh-errand/scheduler'
import { useOperation } from '../../../api/hooks.ts'
import { link } from '../../../route.ts'
import { Loaded } from '../../../ui/feedback.tsx'
import { Muted } from '../../../ui/layout.tsx'
import { PagedTable, useCursor } from '../../../ui/list/pager.tsx'
import { RowLink, type Column } from '../../../ui/list/table.tsx'
import { StatusIcon } from '../../../ui/status.tsx'
import { formatCount } from '../../../ui/text/count.ts'
import { formatInstant, formatSpan } from '../../../ui/text/time.tsx'
import css from '../schedules.module.css'
import { t } from '../texts.ts'
import { causeOf, outcomeOf, statusOfEntry } from './outcome.tsx'

const ROWS = 25

function Slot({ entry, zone }: { entry: HistoryEntry; zone: string | undefined }) {
  const icon = <StatusIcon status={statusOfEntry(entry)} />
  const from = formatInstant(entry.slot, zone)
  const time = entry.before ? t('span', { from, until: formatInstant(entry.before, zone) }) : from
  if (entry.task)
    return (
      <RowLink href={link(['tasks', entry.task])} icon={icon}>
        {time}
      </RowLink>
    )
  return (
    <span className={css.entry}>
      {icon}
      {time}
    </span>
  )
}

export function History({ schedule: { id, zone } }: { schedule: Schedule }) {
  const history = useOperation(
    'schedules.history',
    { id, before: Number(useCursor()) || undefined, limit: ROWS + 1, bySlot: true },
    {
      keepPrevious: true,
      follows: (found) => ({
        topics: ['schedules'],
        tasks: found?.entries.flatMap(({ task }) => task ?? []),
      }),
    },
  )
  const columns: Column<HistoryEntry>[] = [
    {
      title: t('slot'),
      width: 250,
      wrap: true,
      cell: (entry) => <Slot entry={entry} zone={zone ?? undefined} />,
    },
    { title: t('outcome'), wrap: true, cell: outcomeOf },
    { title: t('cause'), width: 116, wrap: true, cell: causeOf },
    {
      title: t('took'),
      width: 84,
      end: true,
      cell: ({ durationMs }) => durationMs !== undefined && formatSpan(durationMs),
    },
    { title: t('tokens'), width: 72, end: true, cell: ({ tokens = 0 }) => formatCount(tokens) },
  ]
  return (
    <Loaded query={history}>
      {({ entries }) => (
        <PagedTable
          label={t('history')}
          columns={columns}
          items={entries}
          rows={ROWS}
          keyOf={({ n }) => String(n)}
          empty={<Muted>{t('history.empty')}</Muted>}
        />
      )}
    </Loaded>
  )
}
