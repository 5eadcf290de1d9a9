import type { Json } from '@dsh-errand/plugin-kit'
import type { EndState, StoredQuestion, StoredTask, TaskIdentity, Wake } from './rows.ts'

/**
 * One write: applied whole if every condition holds, and otherwise not at all. The store may keep its
 * values and give the same objects to readers, so they must be plain JSON that nobody changes.
 */
export interface Batch {
  if?: Condition[]
  changes: Change[]
}

export type WriteResult =
  /** `tasks` are those that the batch created or ended a turn of, if any, as the commit left them. */
  { applied: true; tasks?: StoredTask[] } | { applied: false; failed: Condition }

export type Condition =
  /** The task's turn with this epoch has not ended. */
  | { is: 'turn'; task: string; epoch: number }
  /**
   * The task has had no turn since this epoch, has no wake-up, and is not paused. The batch may then
   * hold a whole turn of it, whose `end-turn` adds 1 to the epoch.
   */
  | { is: 'idle'; task: string; epoch: number }
  | { is: 'finished'; task: string }
  | { is: 'key-free'; owner: string; key: string }
  | { is: 'question-open'; question: string }
  /** The owner has fewer than `count` unfinished root tasks. */
  | { is: 'unfinished-below'; owner: string; count: number }
  /** The record has this version. A missing record has version 0. */
  | { is: 'record'; namespace: string; key: string; version: number }

export interface NewTask extends TaskIdentity {
  /** Turns in one lane run one at a time, oldest task first. */
  lane: string | null
  /** Named limits, as name and size: at most that many turns that name a pool have a slot at once. */
  pools: [string, number][]
  /**
   * Names what its turns need on a host's disk, such as a directory or a conversation. In a cluster,
   * the tasks that name one place run on one host: the first to run one of them.
   */
  place?: string
  /** Gives a place that has no host yet to the host that creates the task. */
  startsHere?: boolean
  /** The task that it takes over from, for `TaskQuery.lineage`. */
  continues?: string
  /** Whether its turns start even while the tree is paused, as clean-up must. */
  ignoresPause: boolean
  /** Whether lists show it. Only a root can be listed. */
  listed: boolean
  /** The text that `TaskQuery.search` looks through. */
  search: string
  spec: Json
  body: Json
}

export interface EndTurn {
  do: 'end-turn'
  task: string
  /** The wake-ups to delete. The others come again with the next turn. */
  consumed: number[]
  /** The newest wake-up that this turn knew of. A newer one starts the next turn at once. */
  seen: number
  /** When to wake it with a `timer`, unless another turn begins first. */
  dueAt: number | null
  /** Whether the next turn is urgent. An urgent wake-up newer than `seen` makes it so too. */
  urgent: boolean
  /** Ends the task, and drops its wake-ups and questions. */
  end?: EndState
}

export type RecordChange =
  /** A record that names a `task` is deleted with that task. */
  | { do: 'put'; namespace: string; key: string; value: Json; task?: string }
  | { do: 'delete'; namespace: string; key: string }

/** Nothing but `archive` and `remove` affects a task that has finished or does not exist. */
export type Change =
  /** Adds a task that is ready for its first turn. */
  | { do: 'create'; task: NewTask }
  | { do: 'append'; task: string; events: Json[] }
  | { do: 'save'; task: string; body: Json }
  | EndTurn
  /** An urgent turn waits for no slot, lane, pool, pause or executor. */
  | { do: 'wake'; task: string; wake: Wake; urgent?: boolean }
  /** `park` gives up a running turn's slot and pools, but not its lane. `rejoin` queues for them. */
  | { do: 'park' | 'rejoin'; task: string }
  | { do: 'ask'; question: StoredQuestion }
  | { do: 'close'; question: string }
  | { do: 'pause'; root: string; paused: boolean }
  | { do: 'archive'; root: string; archived: boolean }
  /** Keeps a tree's new turns for one worker, for as long as that worker lasts. */
  | { do: 'pin'; root: string; worker: string }
  /**
   * For a cluster. `occupy` says that the task's place now holds work that a move would lose. `move`
   * gives the place to this host, unless its own is running.
   */
  | { do: 'occupy' | 'move'; task: string }
  /** Deletes a finished tree with its events and records, after the batch's other changes. */
  | { do: 'remove'; root: string }
  /** Adds an entry to the feed. It belongs to no task, so `remove` leaves it. */
  | { do: 'publish'; entry: Json }
  /** Deletes the feed's entries up to and with this position, which is never the newest. */
  | { do: 'trim-feed'; through: number }
  | RecordChange
