import type { Audience, EndState, TaskState, TaskStatus } from '../rows.ts'

/** A state with whom it waits for, as one value that an index can order by. */
export type Status = 'queued' | 'working' | 'asks-operator' | 'asks-caller' | EndState

export const UNFINISHED: Status[] = ['queued', 'working', 'asks-operator', 'asks-caller']
const ALL: Status[] = [...UNFINISHED, 'completed', 'failed', 'canceled']

export function fromStatus(status: Status): Pick<TaskStatus, 'state' | 'waitingOn'> {
  if (status === 'asks-caller') return { state: 'input-required', waitingOn: 'caller' }
  if (status === 'asks-operator') return { state: 'input-required', waitingOn: 'operator' }
  return { state: status, waitingOn: null }
}

/** The statuses that look like one of `states` to the viewer. */
export function statusesOf(states: TaskState[] | undefined, viewer?: Audience): Status[] {
  const seen = (status: Status) =>
    viewer === 'caller' && status === 'asks-operator' ? 'working' : fromStatus(status).state
  return states ? ALL.filter((status) => states.includes(seen(status))) : ALL
}
