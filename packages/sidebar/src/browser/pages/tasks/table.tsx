import type { TaskSummary } from '../../api/operations/tasks.ts'
import { link } from '../../route.ts'
import { RowLink, Table, type Column } from '../../ui/list/table.tsx'
import { StatusIcon, statusOf } from '../../ui/status.tsx'
import { formatCount } from '../../ui/text/count.ts'
import { When } from '../../ui/text/time.tsx'
import { modeName } from '../task/resume/history.ts'
import { Elapsed } from './elapsed.tsx'
import { Progress } from './progress.tsx'
import { Source } from './source.tsx'
import { t } from './texts.ts'

export const titleOf = ({ title, continues, refs }: TaskSummary): string =>
  continues ? `${title} · ${modeName(refs.againMode, refs.againStep)}` : title

export function TaskTable({ tasks }: { tasks: TaskSummary[] }) {
  const columns: Column<TaskSummary>[] = [
    {
      title: t('task'),
      cell: (task) => (
        <RowLink href={link(['tasks', task.id])} icon={<StatusIcon status={statusOf(task)} />}>
          {titleOf(task)}
        </RowLink>
      ),
    },
    { title: t('source'), width: 168, minor: 'in-pane', cell: (task) => <Source task={task} /> },
    {
      title: t('progress'),
      width: 184,
      minor: 'in-pane',
      cell: (task) => <Progress task={task} />,
    },
    {
      title: t('took'),
      width: 92,
      end: true,
      minor: true,
      cell: (task) => <Elapsed task={task} />,
    },
    {
      title: t('tokens'),
      width: 76,
      end: true,
      minor: true,
      cell: ({ usage }) => formatCount(usage.input + usage.output),
    },
    { title: t('changed'), width: 92, end: true, cell: (task) => <When at={task.changedAt} /> },
  ]
  return <Table label={t('title')} columns={columns} items={tasks} keyOf={(task) => task.id} />
}
