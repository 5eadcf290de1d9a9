import type { PageProps } from '../../../service.ts'
import { lazyComponent } from '../../shell/root.tsx'
import { TaskList } from './list.tsx'

const NewTask = lazyComponent(async () => (await import('../new-task/new-task.tsx')).NewTask)
const TaskPage = lazyComponent(async () => (await import('../task/task-page.tsx')).TaskPage)

export function TasksPage({ path: [id], query }: PageProps) {
  if (id === undefined) return <TaskList query={query} />
  return id === 'new' ? <NewTask query={query} /> : <TaskPage key={id} id={id} query={query} />
}
