import type { Json } from '@dsh-errand/plugin-kit'
import type { NewTask } from '../batch.ts'
import type { EndState, StoredTask, TaskIdentity } from '../rows.ts'
import { fromStatus, type Status } from './status.ts'

/**
 * Where a task stands in getting a turn. One that is woken is `paused` while its tree is, `behind`
 * while another task has its lane, and then `ready` until a worker has a slot and its pools have room.
 */
export type QueuePhase = 'idle' | 'paused' | 'behind' | 'ready' | 'running' | 'parked' | 'done'

/** All that a provider keeps of a task, but for its spec, body and search text. */
export interface TaskRow extends Readonly<TaskIdentity> {
  readonly lane: string | null
  readonly pools: [string, number][]
  readonly place: string | null
  /** The first of the tasks that it continues, at any remove. */
  readonly lineage: string | null
  readonly ignoresPause: boolean
  readonly listed: boolean
  readonly createdAt: number
  archived: boolean
  /** Set on a root, for its tree. */
  paused: boolean
  /** The worker that a root's tree is kept for. A descendant has a copy while it is `ready`. */
  pin: string | null
  status: Status
  started: boolean
  outcome: EndState | null
  changedAt: number
  /** Its open questions. A root counts its whole tree's. */
  callerQuestions: number
  operatorQuestions: number
  phase: QueuePhase
  /** Set while it is `ready`. Whatever holds up the oldest task of a queue holds up the others. */
  queue: string | null
  holdsLane: boolean
  urgent: boolean
  /** Set from the start of a turn to its end, whatever the phase. */
  worker: string | null
  /** Whether it is running with a slot of its worker, and so with a seat in each of its pools. */
  slot: boolean
  epoch: number
  runningSince: number | null
  dueAt: number | null
  /** The id of its newest wake-up, pending or not. */
  lastWake: number
  /** The position of its newest event. */
  seq: number
}

export interface TaskContent {
  spec: Json
  body: Json
}

export function newRow(task: NewTask, lineage: string | null, now: number): TaskRow {
  return {
    id: task.id,
    root: task.root,
    parent: task.parent,
    kind: task.kind,
    owner: task.owner,
    context: task.context,
    key: task.key,
    lane: task.lane,
    pools: task.pools,
    place: task.place ?? null,
    lineage,
    ignoresPause: task.ignoresPause,
    listed: task.listed,
    createdAt: now,
    archived: false,
    paused: false,
    pin: null,
    status: 'queued',
    started: false,
    outcome: null,
    changedAt: now,
    callerQuestions: 0,
    operatorQuestions: 0,
    phase: 'idle',
    queue: null,
    holdsLane: false,
    urgent: false,
    worker: null,
    slot: false,
    epoch: 0,
    runningSince: null,
    dueAt: null,
    lastWake: 0,
    seq: 0,
  }
}

export function statusOf(row: TaskRow): Status {
  if (row.outcome !== null) return row.outcome
  if (row.callerQuestions > 0) return 'asks-caller'
  if (row.operatorQuestions > 0) return 'asks-operator'
  return row.started ? 'working' : 'queued'
}

const TURNS: Record<QueuePhase, StoredTask['turn']> = {
  idle: 'none',
  paused: 'ready',
  behind: 'ready',
  ready: 'ready',
  running: 'running',
  parked: 'parked',
  done: 'none',
}

/** A row as the store's callers see it. `isTreePaused` is its root's `paused`. */
export function toStoredTask(
  row: TaskRow,
  content: TaskContent,
  isTreePaused: boolean,
): StoredTask {
  const { state, waitingOn } = fromStatus(row.status)
  return {
    id: row.id,
    root: row.root,
    parent: row.parent,
    kind: row.kind,
    owner: row.owner,
    context: row.context,
    key: row.key,
    state,
    waitingOn,
    paused: isTreePaused && row.outcome === null,
    archived: row.archived,
    createdAt: row.createdAt,
    changedAt: row.changedAt,
    seq: row.seq,
    epoch: row.epoch,
    turn: TURNS[row.phase],
    runningSince: row.runningSince,
    spec: content.spec,
    body: content.body,
  }
}

/** Ids sort by age. */
export const oldestFirst = (one: { id: string }, other: { id: string }) =>
  one.id < other.id ? -1 : 1
