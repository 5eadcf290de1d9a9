import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import { cache } from '../../api/cache.ts'
import { call } from '../../api/call.ts'
import { useOperation } from '../../api/hooks.ts'
import { EMPTY_LOG, extendLog, type Log } from './work/log.ts'

const EVENTS_AT_ONCE = 2000
const SUBTASKS = 100

/** Follows a task and the tasks that an answer names, since a step's start is no change to its run. */
export function withTasks(id: string, others: { id: string }[] = []) {
  return { tasks: [id, ...others.map((other) => other.id)] }
}

export function useTask(id: string) {
  return useOperation(
    'tasks.get',
    { id, treeLimit: SUBTASKS },
    { follows: (found) => withTasks(id, found?.tree) },
  )
}

/** Each change reads only the events after those that it has. */
export function useLog(id: string): UseQueryResult<Log> {
  const queryKey = ['log', id]
  return useQuery({
    queryKey,
    meta: { dependencies: () => withTasks(id) },
    async queryFn() {
      let log = cache.getQueryData<Log>(queryKey) ?? EMPTY_LOG
      for (;;) {
        const { events } = await call('tasks.events', { id, after: log.seq, limit: EVENTS_AT_ONCE })
        log = extendLog(log, events)
        if (events.length < EVENTS_AT_ONCE) return log
      }
    },
  })
}
