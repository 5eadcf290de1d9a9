import type { Json } from '@dsh-errand/plugin-kit'

export type EndState = 'completed' | 'failed' | 'canceled'

/** `queued` lasts until the first turn. `input-required` means that a question is open. */
export type TaskState = 'queued' | 'working' | 'input-required' | EndState

export type Audience = 'operator' | 'caller'

/** What a task is created with. None of it changes. */
export interface TaskIdentity {
  id: string
  /** The task at the top of its tree; a root's own id. */
  root: string
  parent: string | null
  kind: string
  owner: string
  context: string | null
  /** The idempotency key, unique for its owner. */
  key: string | null
}

/** What the store keeps up to date. Times are milliseconds since 1970. */
export interface TaskStatus {
  state: TaskState
  /** Who must answer. A root counts its whole tree's questions, and the caller's come first. */
  waitingOn: Audience | null
  /** Whether its tree is paused. */
  paused: boolean
  archived: boolean
  createdAt: number
  /** When `state` or `waitingOn` last changed. */
  changedAt: number
  /** The position of the last event in its log. */
  seq: number
}

export interface StoredTask extends TaskIdentity, TaskStatus {
  /** Counts its turns. A write that names an older epoch is refused. */
  epoch: number
  /** `ready` is woken and waiting for a turn, or for its slot after being parked. */
  turn: 'none' | 'ready' | 'running' | 'parked'
  /** Since when the current turn has been running; null between turns and while it is parked. */
  runningSince: number | null
  /** In a cluster, the hosts that have had its turns, the latest last. */
  hosts?: string[]
  /** The core's own data: `spec` is written once, `body` by each turn. */
  spec: Json
  body: Json
}

/** A reason for a turn. The store itself adds the types `timer`, `recovered`, `again` and `host`. */
export interface Wake {
  type: string
  data?: Json
}

/** Ids grow in the order that a task's wake-ups were added. */
export interface StoredWake extends Wake {
  id: number
  urgent?: boolean
}

/** The store itself appends `{type: 'state', state, waitingOn}` whenever either changes. */
export interface StoredEvent {
  /** Counts from 1, with no gaps. */
  seq: number
  at: number
  event: Json
}

export interface StoredQuestion {
  id: string
  task: string
  root: string
  audience: Audience
  body: Json
}

export interface StoredFeedEntry {
  /** Above 0, and growing in the order of the commits. There may be gaps. */
  position: number
  at: number
  entry: Json
}

export interface StoredRecord {
  key: string
  value: Json
  /** 1 when created, and one more with each put. */
  version: number
}
