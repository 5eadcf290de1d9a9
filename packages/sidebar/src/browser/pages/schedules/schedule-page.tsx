import type { HistoryEntry, Schedule } from '@dsh-errand/scheduler'
import { Pencil, Play, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useAction, useOperation } from '../../api/hooks.ts'
import { fieldsOf, textOf } from '../../json.ts'
import { language } from '../../language.ts'
import { link, navigate } from '../../route.ts'
import { Button } from '../../ui/button.tsx'
import { ConfirmButton } from '../../ui/confirm.tsx'
import { formatCount } from '../../ui/count.ts'
import { DeclaredNotice } from '../../ui/declared.tsx'
import { Loaded, Notice, Problem } from '../../ui/feedback.tsx'
import { Facts, Muted, PageBody, PageHeading, Section } from '../../ui/layout.tsx'
import { Pager, usePaging } from '../../ui/pager.tsx'
import { StatusIcon } from '../../ui/status.tsx'
import { RowLink, Table, type Column } from '../../ui/table.tsx'
import { formatInstant, formatSpan } from '../../ui/time.tsx'
import { Fields } from '../../ui/value.tsx'
import { kindName } from '../tasks/source.tsx'
import { ActiveSwitch } from './active-switch.tsx'
import { actionOf } from './draft.ts'
import { ScheduleForm } from './form.tsx'
import { outcomeOf, statusOfEntry } from './outcome.tsx'
import css from './schedules.module.css'
import { t } from './texts.ts'

const ROWS = 25
const LIST = link(['schedules'])

function Slot({ entry, zone }: { entry: HistoryEntry; zone: string | undefined }) {
  const icon = <StatusIcon status={statusOfEntry(entry)} />
  const time = formatInstant(entry.slot, zone)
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

function History({ schedule: { id, zone } }: { schedule: Schedule }) {
  const paging = usePaging()
  const history = useOperation(
    'schedules.history',
    { id, before: Number(paging.cursor) || undefined, limit: ROWS + 1 },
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
      cell: (entry) => <Slot entry={entry} zone={zone ?? undefined} />,
    },
    { title: t('outcome'), cell: outcomeOf },
    { title: t('cause'), width: 96, cell: ({ cause }) => t(`cause.${cause}`) },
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
      {({ entries }) =>
        entries.length === 0 ? (
          <Muted>{t('history.empty')}</Muted>
        ) : (
          <>
            <Table
              label={t('history')}
              columns={columns}
              items={entries.slice(0, ROWS)}
              keyOf={({ n }) => String(n)}
            />
            <Pager
              paging={paging}
              next={entries.length > ROWS ? String(entries[ROWS - 1]?.n) : undefined}
            />
          </>
        )
      }
    </Loaded>
  )
}

function About({
  schedule: { words, zone, next, paused, webhookPath, ...schedule },
}: {
  schedule: Schedule
}) {
  const definition = fieldsOf(schedule.definition)
  const { kind, settings } = actionOf(definition)
  return (
    <Facts
      facts={[
        [t('description'), textOf(definition.description)],
        [t('when'), words?.[language.get()]],
        [t('zone'), zone],
        [t('next'), paused ? t('paused') : next && formatInstant(next, zone ?? undefined)],
        [t('webhookPath'), webhookPath && <code>{webhookPath}</code>],
        [t('workspace'), definition.cwd && <code>{textOf(definition.cwd)}</code>],
        [t('brief'), textOf(definition.brief)],
        [kindName(kind), <Fields value={settings} />],
      ]}
    />
  )
}

function ScheduleView({ schedule }: { schedule: Schedule }) {
  const { id, source, problem, paused } = schedule
  const [editing, setEditing] = useState(false)
  const run = useAction('schedules.run')
  return (
    <PageBody narrow>
      <PageHeading title={id} parent={{ href: LIST, title: t('title') }}>
        <ActiveSwitch schedule={schedule} />
        {source === 'catalog' && (
          <>
            <ConfirmButton
              icon={Trash2}
              label={t('delete')}
              question={t('delete.question')}
              consequence={t('delete.consequence')}
              operation="schedules.delete"
              input={{ id }}
              onDone={() => navigate(LIST, { replace: true })}
            />
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              {t('edit')}
            </Button>
          </>
        )}
        <Button
          variant="primary"
          icon={Play}
          disabled={run.isPending}
          onClick={() => run.mutate({ id })}
        >
          {t('run')}
        </Button>
      </PageHeading>
      <DeclaredNotice source={source} />
      <Problem error={run.error ?? (problem ? { message: problem } : null)} />
      {paused?.failures && (
        <Notice tone="warning">{t('pausedItself', { count: paused.failures })}</Notice>
      )}
      <About schedule={schedule} />
      <Section title={t('history')}>
        <History schedule={schedule} />
      </Section>
      {editing && <ScheduleForm schedule={schedule} onClose={() => setEditing(false)} />}
    </PageBody>
  )
}

export function SchedulePage({ id }: { id: string }) {
  return (
    <Loaded query={useOperation('schedules.get', { id })}>
      {({ schedule }) => <ScheduleView schedule={schedule} />}
    </Loaded>
  )
}
