import { Archive, ListChecks, Plus, SearchX } from 'lucide-react'
import { useOffered, useOperation } from '../../api/hooks.ts'
import type { TaskFilter } from '../../api/operations/tasks.ts'
import { link, setQuery } from '../../route.ts'
import { Button, LinkButton } from '../../ui/button.tsx'
import { Empty, Loaded } from '../../ui/feedback.tsx'
import { useDebounced } from '../../ui/form/debounced.ts'
import { SearchInput, Segments, Select } from '../../ui/form/form.tsx'
import { PageBody, PageHeading, Row, Spacer } from '../../ui/layout.tsx'
import { Pager, useCursor } from '../../ui/list/pager.tsx'
import { Board } from './board.tsx'
import { filterOf, GROUPS, SOURCES } from './filters.ts'
import { TaskTable } from './table.tsx'
import { t } from './texts.ts'

const ROWS = 50

function NewTaskLink() {
  if (!useOffered()('runs.start')) return null
  return (
    <LinkButton variant="primary" icon={Plus} href={link(['tasks', 'new'])}>
      {t('new')}
    </LinkButton>
  )
}

function Toolbar({ query, board }: { query: URLSearchParams; board: boolean }) {
  const offered = useOffered()
  const sources = SOURCES.filter(({ needs }) => offered(needs))
  const archived = query.has('archived')
  return (
    <Row>
      <SearchInput
        label={t('search')}
        value={query.get('q') ?? ''}
        onChange={(q) => setQuery({ q })}
      />
      <Select
        aria-label={t('source')}
        value={query.get('source') ?? ''}
        onChange={(source) => setQuery({ source })}
        blank={t('source.all')}
        options={sources.map(({ id }) => ({ value: id, label: t(`source.${id}`) }))}
      />
      {!board && (
        <Select
          aria-label={t('state')}
          value={query.get('state') ?? ''}
          onChange={(state) => setQuery({ state })}
          blank={t('state.all')}
          options={GROUPS.map(({ id }) => ({ value: id, label: t(`state.${id}`) }))}
        />
      )}
      <Spacer />
      <Button
        variant="ghost"
        icon={Archive}
        aria-pressed={archived}
        onClick={() => setQuery({ archived: archived ? undefined : '1' })}
      >
        {t('archive')}
      </Button>
    </Row>
  )
}

function NoTasks({ filter: { archived, ...narrowing } }: { filter: TaskFilter }) {
  if (Object.values(narrowing).some(Boolean)) {
    return (
      <Empty icon={SearchX} title={t('noMatch')}>
        <Button onClick={() => setQuery({ q: undefined, source: undefined, state: undefined })}>
          {t('clear')}
        </Button>
      </Empty>
    )
  }
  if (archived)
    return <Empty icon={Archive} title={t('emptyArchive')} hint={t('emptyArchive.hint')} />
  return <Empty icon={ListChecks} title={t('empty')} hint={t('empty.hint')} />
}

/** Only one page is ever read or drawn, however many tasks there are. */
function Rows({ filter }: { filter: TaskFilter }) {
  const found = useOperation(
    'tasks.list',
    { ...filter, cursor: useCursor(), limit: ROWS },
    { keepPrevious: true },
  )
  return (
    <Loaded query={found}>
      {({ tasks, total, next }) =>
        total === 0 ? (
          <NoTasks filter={filter} />
        ) : (
          <>
            <TaskTable tasks={tasks} />
            <Pager next={next ?? undefined} summary={t('total', { count: total })} />
          </>
        )
      }
    </Loaded>
  )
}

export function TaskList({ query }: { query: URLSearchParams }) {
  const typed = filterOf(query)
  const filter = { ...typed, search: useDebounced(typed.search ?? '') || undefined }
  const board = query.get('view') === 'board'
  return (
    <PageBody>
      <PageHeading title={t('title')}>
        <Segments
          label={t('view')}
          value={board ? 'board' : ''}
          options={[
            { value: '', label: t('table') },
            { value: 'board', label: t('board') },
          ]}
          onChange={(view) => setQuery({ view, state: undefined })}
        />
        <NewTaskLink />
      </PageHeading>
      <Toolbar query={query} board={board} />
      {board ? <Board filter={filter} /> : <Rows filter={filter} />}
    </PageBody>
  )
}
