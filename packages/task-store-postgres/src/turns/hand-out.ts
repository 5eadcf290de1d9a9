/** This process's workers take what they can, of a commit's own ready turns and of pg-boss's. */
import { randomUUID } from 'node:crypto'
import {
  type Candidate,
  choose,
  HAND_OUT_LIMIT,
  SlotCounts,
  type Transaction,
} from '@dsh-errand/task-store/provider'
import { BatchedLookup } from '../commit/lookup.ts'
import { poolLimit } from '../commit/seats.ts'
import { rowOf } from '../commit/steps.ts'
import type { LockedTables } from '../commit/tables.ts'
import type { Row } from '../database/rows.ts'
import type { DatabaseSession } from '../database/session.ts'
import { groupOf, waitsAlike } from './enqueue.ts'
import { DEPTH, type QueueGroup, type Jobs } from './jobs.ts'
import type { HostRouting } from './routes.ts'
import type { LocalWorker } from './workers.ts'

export interface HandOutDeps {
  db: DatabaseSession
  jobs: Jobs
  tables: LockedTables
  routes: HostRouting
  tx: Transaction
  workers: LocalWorker[]
  backlog: QueueGroup[]
  /** When a seat was first left to each turn that only another host can take. */
  yieldedAt: Map<string, number>
}

/** `waitsIn` is absent from a turn that this commit has made ready. */
type Waiting = Candidate & { route: string; group: string; waitsIn?: QueueGroup }
type Assignment = { task: Waiting; slot: boolean; worker: LocalWorker }

/** How long a seat is left to another host, and how long until it is again if that did not take it. */
const YIELD_MS = 500
const YIELD_AGAIN_MS = 5000

async function waitingTurns({ tx, tables, routes, backlog }: HandOutDeps): Promise<Waiting[]> {
  for (const was of tables.rows()) {
    const row = rowOf(tx, was.id)
    if (row && !waitsAlike(row, was)) row.job = null
  }
  const queued = backlog.flatMap((waitsIn) => {
    const shared = { ...JSON.parse(waitsIn.name), group: waitsIn.name, waitsIn }
    return waitsIn.tasks.map((id): Waiting => ({ ...shared, id }))
  })
  const arrivals = (tx.ready() as Row[]).filter(({ job }) => job === null)
  await routes.load(arrivals, [...new Set(queued.map(({ route }) => route))])
  const own = arrivals.map((row) => {
    return { ...row, route: routes.routeOf(row), group: groupOf(row, routes) }
  })
  return [...queued, ...own].sort((one, other) => (one.id < other.id ? -1 : 1))
}

/** A host that kept every seat that it frees would starve the turns that are tied to other hosts. */
function rivalsOf(own: Waiting[], all: Waiting[], { workers, routes, yieldedAt }: HandOutDeps) {
  const now = performance.now()
  for (const [id, at] of yieldedAt) if (now - at > YIELD_AGAIN_MS) yieldedAt.delete(id)
  const pools = new Set(own.flatMap((turn) => turn.pools.map(([name]) => name)))
  return all.filter(
    ({ id, waitsIn, route, ...turn }) =>
      id === waitsIn?.tasks[0] &&
      now - (yieldedAt.get(id) ?? now) < YIELD_MS &&
      turn.pools.some(([name]) => pools.has(name)) &&
      !workers.some((worker) => routes.mayTake(worker, route)),
  )
}

/** Reserves as many seats as these turns could take, and counts those that are taken. */
async function countSlots(turns: Waiting[], deps: HandOutDeps): Promise<SlotCounts> {
  const { db, tables, tx, workers } = deps
  const { seats } = tables
  const owners = new BatchedLookup<number>(
    'SELECT count(*) FROM errand.task_rows WHERE owner = a AND worker IS NOT NULL AND slot',
  )
  // A worker forgets its turns at a lapse. Their rows must count here, since `update` takes them off.
  const slotsOf = ({ id, turns: held }: LocalWorker) => {
    const rows = [...held.values(), ...tables.rows()].filter((row) => row.slot && row.worker === id)
    return new Set(rows.map((row) => row.id)).size
  }
  const running = new Map(workers.map((worker) => [worker.id, slotsOf(worker)]))
  const counts = new SlotCounts({
    taken(by, name) {
      if (by === 'pool') return seats.taken(poolLimit(name))
      return (by === 'owner' ? owners.peek(name) : running.get(name)) ?? 0
    },
  })
  for (const was of tables.rows()) counts.update(tx.task(was.id) ?? was, was)
  const free = workers.reduce((sum, one) => sum + one.slots - counts.taken('worker', one.id), 0)
  if (free <= 0) return counts
  const byPool = Map.groupBy(
    turns.flatMap(({ pools }) => pools),
    ([name]) => name,
  )
  for (const [name, uses] of byPool) {
    const size = uses.reduce((most, [, one]) => Math.max(most, one), 0)
    seats.want(poolLimit(name), size, Math.min(uses.length, free))
  }
  const isShared = turns.some(({ owner }) => owner !== turns[0]?.owner)
  if (isShared) for (const { owner } of turns) owners.want(owner)
  await Promise.all([seats.load(db), owners.load(db)])
  return counts
}

function pick(
  own: Waiting[],
  rivals: Waiting[],
  counts: SlotCounts,
  deps: HandOutDeps,
): Assignment[] {
  const picks = new Map<Waiting, Assignment>()
  for (const worker of deps.workers) {
    const open = own.filter((turn) => !picks.has(turn) && deps.routes.mayTake(worker, turn.route))
    const queues = Map.groupBy([...open, ...rivals].reverse(), ({ group }) => group)
    const heads = [...queues.values()].flatMap((queue) => queue.pop() ?? [])
    // Between hosts the older turn wins a tie, so that no two leave a seat to each other.
    const offer = rivals.length > 0 ? { ...worker, servedAt: undefined } : worker
    for (const { task, slot } of choose(
      heads,
      (one) => queues.get(one.group)?.pop(),
      offer,
      counts,
    )) {
      if (slot) counts.add(task, worker.id, 1)
      if (!rivals.includes(task)) picks.set(task, { task, slot, worker })
      else if (!deps.yieldedAt.has(task.id)) deps.yieldedAt.set(task.id, performance.now())
    }
  }
  return [...picks.values()]
}

function begin(
  row: Row,
  job: string,
  { worker, slot }: Assignment,
  { tx, routes }: HandOutDeps,
): void {
  if (row.worker === null) routes.recordHost(row)
  Object.assign(row, { job: null, lease: job })
  tx.begin(row.id, worker.id, slot)
}

/** Fetches as many jobs of each group as were picked. pg-boss decides which. Gives how many began. */
async function takeQueued(picks: Assignment[], deps: HandOutDeps): Promise<number> {
  const { db, jobs, tables, routes, tx, backlog } = deps
  const fetches = backlog.map(async (group) => {
    const wanted = picks.filter(({ task }) => task.waitsIn === group)
    const turns = wanted.length > 0 ? await jobs.take(db, group, backlog, wanted.length) : []
    return turns.map((turn, index) => ({ turn, picked: wanted[index] as Assignment }))
  })
  const fetched = (await Promise.all(fetches)).flat()
  for (const { turn } of fetched) tables.want(turn.task)
  await tables.load()
  const lockedOut = fetched.flatMap(({ turn }) => (tables.isLockedOut(turn.task) ? turn : []))
  const open = fetched.filter(({ turn }) => !lockedOut.includes(turn))
  await routes.load(open.flatMap(({ turn }) => tx.task(turn.task) ?? []))
  const spent = new Set(fetched.map(({ turn }) => turn.job))
  for (const { turn, picked } of open) {
    const row = rowOf(tx, turn.task)
    if (row?.job !== turn.job) continue
    row.job = null
    // Its place may have found a host while it waited, or its worker have given it up.
    const isStillDue =
      turn.group === picked.task.group &&
      routes.mayTake(picked.worker, routes.routeOf(row)) &&
      (row.worker === null || picked.worker.turns.has(row.id))
    if (!isStillDue) continue
    begin(row, turn.job, picked, deps)
    spent.delete(turn.job)
  }
  jobs.drop(db, 'turns', [...spent])
  db.sendChanges()
  await jobs.send(db, lockedOut)
  return fetched.length - spent.size
}

/** Gives the jobs to enqueue for the turns that have begun without one, and what was left over. */
export async function handOut(deps: HandOutDeps) {
  const { workers, routes, tx } = deps
  const all = await waitingTurns(deps)
  const own = all.filter(({ route, kind, urgent }) =>
    workers.some(
      (one) => routes.mayTake(one, route) && (urgent || one.kinds.some((has) => has.kind === kind)),
    ),
  )
  const rivals = rivalsOf(own, all, deps)
  const picks = pick(own, rivals, await countSlots([...own, ...rivals], deps), deps)
  const direct = picks.flatMap((picked) => {
    if (picked.task.waitsIn) return []
    const [row, job] = [rowOf(tx, picked.task.id) as Row, randomUUID()]
    begin(row, job, picked, deps)
    return { task: row.id, job, createdAt: row.createdAt }
  })
  const taken = await takeQueued(picks, deps)
  const picked = new Set(picks.map(({ task }) => task))
  const left = own.filter((turn) => !picked.has(turn))
  return {
    direct,
    /** Whether it has reached a bound of one commit. */
    hasMore: taken >= DEPTH || direct.length + taken >= HAND_OUT_LIMIT,
    /** Whether another host was in the way of a turn that could have begun. */
    isContended:
      direct.length + taken < picks.length || (left.length > 0 && deps.tables.seats.isContended),
    wantsSeat: left.some(({ pools }) => pools.length > 0),
  }
}
