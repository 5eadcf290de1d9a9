/** Keeps pg-boss's jobs in step with the rows of a commit. */
import { randomUUID } from 'node:crypto'
import type { Row, RowChange } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import type { Jobs, NewAlarm, TurnJob } from './jobs.ts'
import type { HostRouting } from './routes.ts'

/** The name of the group in which a ready task's job waits. */
export function groupOf(row: Row, routes: HostRouting): string {
  const { kind, owner, pools, urgent } = row
  return JSON.stringify({ route: routes.routeOf(row), kind, owner, pools, urgent })
}

/** Whether the job that a task had is still the right one. */
export function waitsAlike(row: Row, was: Row): boolean {
  const isKeptAlike = row.pin === was.pin && row.worker === was.worker
  return row.phase === 'ready' && row.urgent === was.urgent && isKeptAlike
}

/** `begun` are the turns that became ready and began in this commit. Gives how many were left to wait. */
export async function enqueue(
  changes: RowChange[],
  begun: TurnJob[],
  { db, jobs, routes }: { db: DatabaseSession; jobs: Jobs; routes: HostRouting },
): Promise<number> {
  const waiting: TurnJob[] = []
  const timers: NewAlarm[] = []
  const spent = { turns: new Array<string>(), timers: new Array<string>() }
  for (const { row, was } of changes) {
    const { id: task, createdAt, dueAt } = row
    if (row.worker === null) row.lease = null
    if (row.outcome !== null) row.away = null
    if (dueAt !== was?.dueAt) row.timer = null
    if (row.phase === 'ready' && row.job === null) {
      row.job = randomUUID()
      waiting.push({ task, job: row.job, createdAt, group: groupOf(row, routes) })
    }
    if (dueAt !== null && row.timer === null) {
      row.timer = randomUUID()
      timers.push({ task, timer: row.timer, dueAt })
    }
    for (const id of [was?.job, was?.lease])
      if (id && id !== row.job && id !== row.lease) spent.turns.push(id)
    if (was?.timer && was.timer !== row.timer) spent.timers.push(was.timer)
  }
  jobs.drop(db, 'turns', spent.turns)
  jobs.drop(db, 'alarms', spent.timers)
  await jobs.send(db, [...begun, ...waiting.sort((one, other) => (one.task < other.task ? -1 : 1))])
  await jobs.setAlarms(db, timers)
  return waiting.length
}
