import type { Schedule } from '@dsh-errand/scheduler'
import { Clock, Plus, SearchX } from 'lucide-react'
import { useState } from 'react'
import type { PageProps } from '../../../service.ts'
import { useOperation } from '../../api/hooks.ts'
import { language } from '../../language.ts'
import { hostText } from '../../messages/translate.ts'
import { link, setQuery } from '../../route.ts'
import { Button } from '../../ui/button.tsx'
import { DeclaredBadge } from '../../ui/declared.tsx'
import { Badge, Empty, Loaded, Notice } from '../../ui/feedback.tsx'
import { useDebounced } from '../../ui/form/debounced.ts'
import { SearchInput } from '../../ui/form/form.tsx'
import { PageBody, PageHeading } from '../../ui/layout.tsx'
import { PagedTable, useCursor } from '../../ui/list/pager.tsx'
import { RowLink, type Column } from '../../ui/list/table.tsx'
import { When } from '../../ui/text/time.tsx'
import { ActiveSwitch } from './active-switch.tsx'
import { ScheduleForm } from './form.tsx'
import { Recent } from './history/outcome.tsx'
import { SchedulePage } from './schedule-page.tsx'
import { t } from './texts.ts'

const ROWS = 50

function Next({ schedule: { problem, paused, next } }: { schedule: Schedule }) {
  if (problem)
    return (
      <Badge tone="danger" title={hostText(problem)}>
        {t('problem')}
      </Badge>
    )
  if (paused) return t('paused')
  return next !== null && <When at={next} />
}

function ScheduleList({ query }: Pick<PageProps, 'query'>) {
  const [creating, setCreating] = useState(false)
  const typed = query.get('q') ?? ''
  const search = useDebounced(typed.trim())
  const list = useOperation(
    'schedules.list',
    { search, after: useCursor(), limit: ROWS + 1 },
    { keepPrevious: true, fresh: true },
  )
  const columns: Column<Schedule>[] = [
    {
      title: t('schedule'),
      wrap: true,
      cell: ({ id, source }) => (
        <RowLink href={link(['schedules', id])} mark={<DeclaredBadge source={source} />}>
          {id}
        </RowLink>
      ),
    },
    { title: t('when'), wrap: true, cell: ({ words }) => words?.[language.get()] },
    { title: t('zone'), width: 160, minor: true, cell: ({ zone }) => zone },
    { title: t('next'), width: 124, cell: (schedule) => <Next schedule={schedule} /> },
    { title: t('recent'), width: 112, cell: ({ recent }) => <Recent entries={recent} /> },
    {
      title: t('active'),
      width: 64,
      end: true,
      cell: (schedule) => <ActiveSwitch schedule={schedule} />,
    },
  ]
  return (
    <PageBody>
      <PageHeading title={t('title')}>
        <SearchInput label={t('search')} value={typed} onChange={(q) => setQuery({ q })} />
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          {t('new')}
        </Button>
      </PageHeading>
      {list.data?.warning && <Notice tone="warning">{hostText(list.data.warning)}</Notice>}
      <Loaded query={list}>
        {({ schedules, total }) => {
          if (total === 0 && search) return <Empty icon={SearchX} title={t('noMatch')} />
          if (total === 0) return <Empty icon={Clock} title={t('empty')} hint={t('empty.hint')} />
          return (
            <PagedTable
              label={t('title')}
              columns={columns}
              items={schedules}
              rows={ROWS}
              keyOf={({ id }) => id}
              summary={t('total', { count: total })}
            />
          )
        }}
      </Loaded>
      {creating && <ScheduleForm onClose={() => setCreating(false)} />}
    </PageBody>
  )
}

export function SchedulesPage({ path: [id], query }: PageProps) {
  return id === undefined ? <ScheduleList query={query} /> : <SchedulePage key={id} id={id} />
}
