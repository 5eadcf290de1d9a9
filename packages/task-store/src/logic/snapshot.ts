/** What a provider gives the logic of a commit, and what it gets back. */
import type { Json } from '@dsh-errand/plugin-kit'
import type { NewTask } from '../batch.ts'
import type { StoredEvent, StoredQuestion, StoredWake } from '../rows.ts'
import type { TaskRow } from './row.ts'

export type OpenQuestion = Omit<StoredQuestion, 'body'>

/**
 * The tables as they were before the commit. The logic changes nothing that it is given. So a
 * provider that must wait for its database may throw for what it has not loaded, and start again.
 */
export interface Snapshot {
  task(id: string): TaskRow | undefined
  /** A task's pending wake-ups, oldest first. */
  wakes(task: string): StoredWake[]
  question(id: string): OpenQuestion | undefined
  /** The open questions that the task itself has asked. */
  questionsOf(task: string): OpenQuestion[]
  hasKey(owner: string, key: string): boolean
  /** 0 for a record that does not exist. */
  recordVersion(namespace: string, key: string): number
  unfinishedRoots(owner: string): number
  /** The ids of a root and of all its descendants. */
  tree(root: string): string[]
  /** The id of the task that holds the lane, and then those `behind` in it, oldest first. */
  lane(name: string): Iterable<string>
}

/** Counts the rows that have a `slot`: of one worker, of one owner, or that name one pool. */
export interface SlotUse {
  taken(by: 'worker' | 'owner' | 'pool', name: string): number
}

/** The `ready` tasks as they were before the commit, for a provider that keeps its own queues. */
export interface Queues extends SlotUse {
  /** The oldest task of each queue. */
  heads(): Iterable<TaskRow>
  /** The oldest task of the queue that comes after this id. */
  next(queue: string, after: string): TaskRow | undefined
}

/** All that a commit does to one record. Its version becomes `puts` more than it was, or than 0. */
export interface RecordWrite {
  namespace: string
  key: string
  /** Whether the stored record goes first. */
  deletes: boolean
  puts: number
  /** From the last put. */
  value: Json
  task: string | null
}

/** A turn that the commit gives to a worker. */
export interface BegunTurn {
  row: TaskRow
  worker: string
  /** Absent for a parked turn that has its slot again. */
  wakes?: StoredWake[]
}

/**
 * What a commit comes to, to be written whole. Maps are by task. The provider refuses it, with the
 * code `invalid-batch`, if it would give two tasks one id or one key, or two questions one id.
 */
export interface Writes {
  now: number
  /** The rows that have changed, or whose body has. A new one has no `was`. */
  rows: { row: TaskRow; was: TaskRow | undefined }[]
  created: Map<string, NewTask>
  /** Those of new tasks too. */
  bodies: Map<string, Json>
  events: Map<string, StoredEvent[]>
  newWakes: Map<string, StoredWake[]>
  spentWakes: Map<string, number[]>
  /** The ids of stored questions. They go before `asked` are added. */
  closed: string[]
  asked: StoredQuestion[]
  records: RecordWrite[]
  published: Json[]
  /** Feed entries up to and with this position go. Mostly 0. */
  trimmed: number
  /** Trees that go with their events and records, after all the rest has been written. */
  removed: { root: TaskRow; tasks: string[] }[]
  begun: BegunTurn[]
  /** Tasks that were woken in the middle of a turn, each with its worker. */
  woken: Map<string, string>
  /** For `Commit.tasks`. */
  touched: Set<string>
}
