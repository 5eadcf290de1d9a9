import { isFinished } from '@dsh-errand/plugin-kit'
import { useOffered, useOperation } from '../../api/hooks.ts'
import type { TaskDetail } from '../../api/operations/tasks.ts'
import { setQuery } from '../../route.ts'
import { lazyComponent } from '../../shell/root.tsx'
import { Loaded, Notice } from '../../ui/feedback.tsx'
import { Segments } from '../../ui/form/form.tsx'
import { Questions } from '../inbox/question.tsx'
import { Changes, Files } from './files.tsx'
import { Header } from './header.tsx'
import { useTask, withTasks } from './queries.ts'
import { TakeTheChange } from './take-the-change.tsx'
import css from './task.module.css'
import { t } from './texts.ts'
import { BriefSection } from './work/brief.tsx'
import { SessionButton, Work } from './work/work.tsx'

const RunOverview = lazyComponent(async () => (await import('./run/overview.tsx')).RunOverview)

function Waiting({ detail: { task, questions, tree } }: { detail: TaskDetail }) {
  return (
    <>
      <Questions
        questions={questions}
        sourceOf={(question) =>
          tree.flatMap(({ id, title }) => (id === question.task ? title : []))
        }
      />
      {task.paused && !isFinished(task) && <Notice>{t('pausedNote')}</Notice>}
      <TakeTheChange task={task} />
    </>
  )
}

function TaskView({ detail, query }: { detail: TaskDetail; query: URLSearchParams }) {
  const { task } = detail
  const { id } = task
  const isRun = useOffered()('runs.get') && task.kind === 'workflow'
  const runQuery = useOperation(
    'runs.get',
    { id },
    { enabled: isRun, fresh: true, follows: (found) => withTasks(id, found?.history) },
  )
  const run = runQuery.data
  const views = [
    { value: '', label: t('overview') },
    ...(task.cwd ? [{ value: 'files', label: t('files') }] : []),
    ...(task.cwd && run ? [{ value: 'changes', label: t('changes') }] : []),
  ]
  const view = views.find(({ value }) => value === query.get('view'))?.value ?? ''

  function content() {
    if (isRun && runQuery.isPending) return null
    if (view === '' && run) {
      return (
        <RunOverview task={task} run={run}>
          <Waiting detail={detail} />
        </RunOverview>
      )
    }
    return (
      <div
        key={view}
        data-scroll={view || 'work'}
        data-view={view || 'work'}
        className={css.column}
      >
        {view === 'changes' && (
          <>
            <TakeTheChange task={task} />
            <Changes task={task} />
          </>
        )}
        {view === 'files' && <Files task={task} run={run} path={query.get('path')} />}
        {view === '' && (
          <>
            <Waiting detail={detail} />
            <BriefSection task={id} brief={task.brief} />
            <Work detail={detail} />
          </>
        )}
      </div>
    )
  }

  return (
    <div className={css.page}>
      <Header task={task} run={run}>
        <SessionButton session={task.refs.session} />
        {views.length > 1 && (
          <Segments
            label={t('view')}
            value={view}
            options={views}
            onChange={(next) => setQuery({ view: next }, { push: true })}
          />
        )}
      </Header>
      {content()}
    </div>
  )
}

export function TaskPage({ id, query }: { id: string; query: URLSearchParams }) {
  return (
    <Loaded query={useTask(id)}>{(detail) => <TaskView detail={detail} query={query} />}</Loaded>
  )
}
