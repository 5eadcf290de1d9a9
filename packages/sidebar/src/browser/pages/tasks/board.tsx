import { useOperation } from '../../api/hooks.ts'
import type { TaskFilter, TaskSummary } from '../../api/operations/tasks.ts'
import { language } from '../../language.ts'
import { link, setQuery } from '../../route.ts'
import { Button } from '../../ui/button.tsx'
import { Problem } from '../../ui/feedback.tsx'
import { usePointedAt, useStableList } from '../../ui/list/stable-list.ts'
import { StatusIcon } from '../../ui/status.tsx'
import { When } from '../../ui/text/time.tsx'
import { GROUPS, type StateGroup } from './filters.ts'
import { Progress } from './progress.tsx'
import { Source } from './source.tsx'
import { titleOf } from './table.tsx'
import css from './tasks.module.css'
import { t } from './texts.ts'

const CARDS = 15

function TaskCard({ task, gone }: { task: TaskSummary; gone: boolean }) {
  return (
    <a href={link(['tasks', task.id])} data-gone={gone} className={css.card}>
      <span title={titleOf(task)} className={css.title}>
        {titleOf(task)}
      </span>
      {task.state !== 'completed' && <Progress task={task} />}
      <span className={css.foot}>
        <Source task={task} />
        <When at={task.changedAt} />
      </span>
    </a>
  )
}

function BoardColumn({ group: { id, states }, filter }: { group: StateGroup; filter: TaskFilter }) {
  const { data, error } = useOperation(
    'tasks.list',
    { ...filter, states, limit: CARDS },
    { keepPrevious: true },
  )
  const { pointedAt, handlers } = usePointedAt()
  const cards = useStableList(data?.tasks ?? [], (task) => task.id, pointedAt)
  const name = t(`state.${id}`)
  return (
    <div role="group" aria-label={name} className={css.column} {...handlers}>
      <h2>
        <StatusIcon status={states[0]} still />
        {name}
        <span>{data?.total.toLocaleString(language.get())}</span>
      </h2>
      {!data && <Problem error={error} />}
      {cards.map(({ key, item, gone }) => (
        <TaskCard key={key} task={item} gone={gone} />
      ))}
      {data?.next && (
        <Button small variant="ghost" onClick={() => setQuery({ view: undefined, state: id })}>
          {t('seeAll', { count: data.total })}
        </Button>
      )}
    </div>
  )
}

export function Board({ filter }: { filter: TaskFilter }) {
  return (
    <div className={css.board}>
      {GROUPS.map((group) => (
        <BoardColumn key={group.id} group={group} filter={filter} />
      ))}
    </div>
  )
}
