import { PEERS, SCHEDULES } from '@dsh-errand/owners'
import type { TaskState } from '@dsh-errand/tasks'
import type { TaskFilter } from '../../api/operations/tasks.ts'

/** Each is offered while the operation that it `needs` is. */
export const SOURCES = [
  { id: 'runs', needs: 'runs.list', filter: { kind: 'workflow' } },
  { id: 'inbound', needs: 'endpoints.list', filter: { ownerPrefix: PEERS } },
  { id: 'remote', needs: 'remotes.list', filter: { kind: 'a2a' } },
  { id: 'scheduled', needs: 'schedules.list', filter: { ownerPrefix: SCHEDULES } },
] as const

export interface StateGroup {
  id: 'waiting' | 'active' | 'completed' | 'stopped'
  states: [TaskState, ...TaskState[]]
}

/** The board's columns, and the choices of the state filter. */
export const GROUPS: StateGroup[] = [
  { id: 'active', states: ['working', 'queued'] },
  { id: 'waiting', states: ['input-required'] },
  { id: 'completed', states: ['completed'] },
  { id: 'stopped', states: ['failed', 'canceled'] },
]

export function filterOf(query: URLSearchParams): TaskFilter {
  return {
    ...SOURCES.find(({ id }) => id === query.get('source'))?.filter,
    states: GROUPS.find(({ id }) => id === query.get('state'))?.states,
    search: query.get('q')?.trim() || undefined,
    archived: query.has('archived'),
  }
}
