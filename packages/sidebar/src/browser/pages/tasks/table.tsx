import type { TaskSummary } from '../../api/tasks.ts'
import { link } from '../../route.ts'
import { formatCount } from '../../ui/count.ts'
import { statusOf, StatusIcon } from '../../ui/status.tsx'
import { RowLink, Table, type Column } from '../../ui/table.tsx'
import { When } from '../../ui/time.tsx'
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
