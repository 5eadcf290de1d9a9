import type { StoredTask } from '@dsh-errand/task-store'
import { returnedBy, type Writes } from '@dsh-errand/task-store/provider'
import { commitWith, type CommitNotice } from '../news.ts'
import type { Row, RowChange } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { type Sql, statementOf } from '../database/sql.ts'
import { Housekeeping } from '../turns/housekeeping.ts'
import { enqueue } from '../turns/enqueue.ts'
import { handOut } from '../turns/hand-out.ts'
import type { Jobs } from '../turns/jobs.ts'
import { HostRouting } from '../turns/routes.ts'
import type { WorkerRegistry } from '../turns/workers.ts'
import type { CommitAttempt, PendingWrite } from './committer.ts'
import type { ContentCache } from './contents.ts'
import type { LastCommit } from './last-commit.ts'
import { decide, rowOf, type CommitStep, stepOf } from './steps.ts'
import { LockedTables } from './tables.ts'
import { deleteFirst, partsOf, removeTrees } from './writes.ts'

/** How soon to look again when another host was in the way. */
const CONTENDED_MS = 50

/** What outlasts a commit. */
export interface CommitDeps {
  host: string
  jobs: Jobs
  workers: WorkerRegistry
  contents: ContentCache
  recent: LastCommit
  yieldedAt: Map<string, number>
  onNews(news: CommitNotice): void
}

export interface CommitPlan extends CommitAttempt {
  writer: number
  /** Whether to look for alarms, and for turns that wait in pg-boss. */
  looksFor: { alarms: boolean; turns: boolean }
  /** Whether the database has only just come back. */
  isRecovering: boolean
}

/** One transaction, from its locks to its COMMIT. With no backlog, that is two round trips. */
export async function sendCommit(db: DatabaseSession, plan: CommitPlan, deps: CommitDeps) {
  const { jobs, workers } = deps
  deps.recent.clear()
  const tables = new LockedTables(db)
  const routes = new HostRouting(db, deps.host, plan.isRecovering)
  const housekeeping = new Housekeeping(db, jobs, tables, workers.that('leaving'))
  const takers = workers.that('working')
  const steps = plan.writes.map((write) => ({ ...write, ...stepOf(write.batch, tables) }))
  const changes = steps.flatMap(({ batch }) => batch.changes)

  const [renewed, backlog, , , , now] = await Promise.all([
    workers.renew(db, performance.now()),
    plan.looksFor.turns && takers.length > 0 ? jobs.groups(db) : [],
    tables.load(),
    routes.load(changes.flatMap((change) => (change.do === 'create' ? change.task : []))),
    plan.looksFor.alarms && housekeeping.load(),
    plan.start(),
  ])
  const tx = await decide([...steps, ...housekeeping.steps], tables, now)
  for (const [index, write] of plan.writes.entries()) write.isDeferred = !steps[index]?.outcome
  const applied = steps.filter(({ outcome }) => outcome && 'applied' in outcome && outcome.applied)
  for (const { batch } of applied) routes.apply(tx, batch.changes)
  const turnDeps = { ...deps, db, tables, routes, tx, backlog, workers: takers }
  const handed = await handOut(turnDeps)

  const writes = tx.finish()
  const rows = writes.rows as RowChange[]
  const left = await housekeeping.finish()
  deleteFirst(db, writes)
  const queued = await enqueue(rows, handed.direct, turnDeps)
  const seated = tables.seats.settle(rows)
  const parts = [...partsOf(writes, tables, plan.writer), ...seated.parts]
  if (applied.length + rows.length > 0) {
    for (const part of parts) if (part[2].length > 0) db.change(...statementOf(part))
    plan.mark(now)
  }
  if (handed.direct.length > 0) await jobs.takeOwn(db)
  const ids = [...applied.flatMap(({ batch }) => returnedBy(batch)), ...beginners(writes)]
  const handedOn = [...new Set(ids)].flatMap((id) => rowOf(tx, id) ?? [])
  const read = (sql: Sql) => deps.contents.tasksOf(handedOn, sql, tx, writes)
  const reading = read(db).catch(() => undefined)
  const news: CommitNotice = {
    ...newsOf(writes, await removeTrees(db, writes)),
    hasQueued: queued > 0 || left.length > 0,
    hasFreed: seated.hasFreed,
  }
  const answer = db.all(commitWith(news))

  /** `sql` is for reading again what was lost with the answer. */
  async function announce(sql: Sql): Promise<void> {
    const tasks = (await reading) ?? (await read(sql))
    renewed()
    deps.recent.keep(tasks, writes.events)
    workers.follow(rows, new Set(beginners(writes)), left)
    for (const step of steps) settle(step, tasks)
    deps.onNews(news)
    for (const { row, worker, wakes } of writes.begun) {
      const [member, task, host] = [
        workers.members.get(worker),
        tasks.get(row.id),
        (row as Row).away,
      ]
      const away = host === null ? undefined : { host, isOccupied: routes.isOccupied(row as Row) }
      if (task && wakes) member?.onTurn({ task, wakes, away })
      else member?.onRejoin(row.id)
      // News that came before the answer to this commit found no turn to wake.
      if (deps.recent.isOvertaken(row.id)) member?.onWake(row.id)
    }
  }
  const timers = rows.flatMap(({ row, was }) => (row.timer === was?.timer ? [] : (row.dueAt ?? [])))
  return {
    answer,
    announce,
    hasBacklog: backlog.length + queued > 0,
    wantsSeat: handed.wantsSeat,
    /** When it is worth looking again. */
    dueInMs: {
      alarms: [delayOf(housekeeping), ...timers.map((dueAt) => dueAt - now + 1)],
      turns: [delayOf(handed)],
    },
  }
}

function delayOf({ isContended, hasMore }: { isContended: boolean; hasMore: boolean }): number {
  if (hasMore) return 0
  return isContended ? CONTENDED_MS : Infinity
}

const beginners = ({ begun }: Writes) => begun.map(({ row }) => row.id)

function newsOf(writes: Writes, emptied: string[]) {
  const moved = (writes.rows as RowChange[]).filter(({ row, was }) => row.hosts !== was?.hosts)
  return {
    tasks: [...new Set([...writes.touched, ...moved.map(({ row }) => row.id)])],
    namespaces: [...new Set([...writes.records.map(({ namespace }) => namespace), ...emptied])],
    woken: [...writes.woken],
    removed: writes.removed.map(({ root }) => root.id),
  }
}

function settle(write: PendingWrite & CommitStep, tasks: Map<string, StoredTask>): void {
  const { batch, outcome } = write
  if (!outcome) return
  const ids = 'applied' in outcome && outcome.applied ? returnedBy(batch) : []
  const returned = ids.flatMap((id) => tasks.get(id) ?? [])
  write.settle(returned.length > 0 ? { applied: true, tasks: returned } : outcome)
}
