/** What the state machine is given, and what it gives back. */
import type { Change, Claim, Condition } from '@dsh-errand/task-store'
import type { Executor, Outcome, StopCause, TurnReason } from '../executor.ts'
import type { TaskDraft } from '../start/draft.ts'
import type { CoreTask } from '../stored.ts'
import type { Reply, TaskError } from '../task.ts'
import type { State } from './state.ts'
import type { ClockReading, WorkingTime } from './time.ts'
import type { PendingWake } from './wakes.ts'

/** All that one decision rests on. */
export interface TurnSnapshot {
  task: Omit<CoreTask, 'body'>
  state: State
  /** Oldest first. No others are consumed or marked as seen, so a later one is never lost. */
  wakes: PendingWake[]
  time: ClockReading
  /** Absent if it is not loaded here. */
  executor?: Pick<Executor, 'repeatable' | 'keeps' | 'stopTimeout'> & { loadedAt: number }
  /** The turn must be given back: a plugin is unloading, or this host's lease has lapsed. */
  isLeaving: boolean
  /** Present if several hosts share the store. */
  cluster?: Pick<Claim, 'away'>
  /** The call that has just ended, until what came of it is committed. */
  returned?: Returned
  /** The conditions for which the store has refused this turn's commits. */
  refused: Condition[]
  facts: Partial<Facts>
  /** Gives the id of a new question. */
  newId(): string
}

/** What takes I/O to learn, and so is found only when a decision asks for it. */
export interface Facts {
  descendantsWorked: WorkingTime
  unfinishedChildren: string[]
  /** Of the children that the call wants started, the keys that already have a task. */
  takenKeys: string[]
  /** The error of a child whose changes could not be saved. */
  unsavedChild: TaskError | null
  /** Where the attempt has unsaved work; `true` if the executor cannot tell. */
  unsavedWork: string | boolean
  /** Whether the task would lose nothing by leaving its absent host. */
  isMovable: boolean
  /** These two are waits. The first is over once the executor has had time to load. */
  awaitedExecutor: boolean
  /** True once no other task that is suspected of a crash runs in this process. */
  isIsolated: boolean
}

export type Interruption = StopCause | 'unloaded'

export interface Returned {
  /** The newest wake-up that the executor was given. */
  given: number
  /** Absent when the executor ignored its signal and was left behind. */
  outcome?: Outcome
  interruption?: Interruption
  /** The tasks that a `waiting` outcome starts, or what is wrong with its requests. */
  children?: TaskDraft[] | TaskError
  /** It waits for a budget above it to be renewed, which will wake it. */
  isOverBudget?: boolean
}

/** Writes the next state with `changes`. If a condition fails, the decision is made again. */
export interface CommitEffect {
  do: 'commit'
  if: Condition[]
  changes: Change[]
  endsTurn: boolean
}

export interface CallEffect {
  do: 'call'
  reason: TurnReason
  /** The wake-ups that the executor is given. */
  wakes: PendingWake[]
  reply?: Reply
  /** For a `stopping` turn: why, and how long it may take. */
  stop?: { cause: StopCause; allowedMs: number }
}

export type Effect = CommitEffect | CallEffect | { do: 'find'; fact: keyof Facts }

export interface Decision {
  state: State
  /** In order. Unless one of them ends the turn, another decision follows. */
  effects: Effect[]
}
