import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import type { Given, Step } from './workflow.ts'

export type Failure = { code: string; message: string; retryable?: boolean; retryAfterMs?: number }

/** How a child task, a visit or a run ended. */
export type Result =
  | { state: 'completed'; output: Json }
  | { state: 'failed'; error: Failure; output?: Json }
  | { state: 'canceled' }

/** How a run takes up an earlier one. `visit` defaults to the step's latest. */
export type Again =
  /** Keeps all that finished, and runs what failed or never ran. */
  | { mode: 'resume' }
  /** `from` also runs the step again, and all that follows it. `only` runs that step alone. */
  | { mode: 'from' | 'only'; step: string; visit?: number }

/** An event that has been applied already changes nothing. */
export type RunEvent =
  | { type: 'start'; given: Given; again?: Again }
  /** The child that was launched under `key` has ended. */
  | { type: 'settled'; key: string; result: Result }
  /**
   * Launch nothing more but `finally`, and `withFinally` stops that too once it has begun. With
   * `error` the run ends as failed, else as canceled.
   */
  | { type: 'stop'; error?: Failure; withFinally?: boolean }

/** A child task to start. Each one must be answered by a `settled` event, even once cancelled. */
export type Launch = {
  /** Unique in the run: `<step>/<visit>`, or `<step>/<visit>/<item>`. */
  key: string
  step: string
  /** Counts from 1. */
  visit: number
  /** The position in a `forEach`, from 0. */
  item?: number
  title: string
  /** Rendered, as in `{shell: {run: 'ls'}}`. */
  action: JsonObject
  retry?: Step['retry']
  timeout?: string
  /** Launches with the same name, within a run and those that continue it, share a context. */
  conversation?: string
  /** In a run that takes up another: nothing that was done there under this key may be built on. */
  fresh?: true
}

/** Where the interpreter reads what earlier transitions wrote. It asks only for keys it needs. */
export interface Memory {
  read(key: string): Json | undefined | Promise<Json | undefined>
  /** The same for the run that this one takes up. Give it on every call of such a run. */
  earlier?(key: string): Json | undefined | Promise<Json | undefined>
}

/** Commit all of it together, or none. */
export type Transition = {
  state: RunState
  /** To be read back by key. A key may be written again, and the later value wins. */
  writes: Record<string, Json>
  launch: Launch[]
  /** The keys of children to cancel. */
  cancel: string[]
  /** It stopped early so as not to hold the host: commit, then advance again with no events. */
  more: boolean
  /** Present once the run is over. */
  end?: Result
}

/** A step that `arrivals` edges have reached. No earlier result may stand in for a `fresh` one. */
export type Arrival = { step: string; arrivals: number; fresh: boolean }

/** Positions, alone or as the first and the last of several in a row. */
export type Spans = (number | [number, number])[]

/** How far a `forEach` has come. */
export type Items = {
  total: number
  next: number
  running: Spans
  error?: Failure
  /** Every item that has ended has completed. */
  allCompleted?: boolean
  /** The visit is adopted from an earlier run, whose items' results are being copied. */
  adopting?: boolean
}

export type Running = Arrival & { visit: number; items?: Items }

/** All that is under way. Plain data, and no larger for a long run than for a short one. */
export type RunState = {
  version: 1
  phase: 'steps' | 'finally' | 'ended'
  waiting: Arrival[]
  running: Running[]
  /** Steps that have looped back to `head`, and stay under way until it runs again. */
  looping: { step: string; head: string; fresh: boolean }[]
  /** How many visits have ended. */
  ended?: number
  /**
   * The steps that the run does not go on from: they have failed it, or are left unfinished by a halt
   * or by a step that runs alone. What they could lead to never starts.
   */
  failed?: string[]
  /** Set while what is running winds down. */
  halted?: boolean
  /** Why the run will not complete. */
  ending?: Exclude<Result, { state: 'completed' }>
  /** The last step in the file of those that ended a path. */
  last?: string
  again?: Again
}

/** What taking up an earlier run would do. Each list holds step ids in the file's order. */
export type Plan = {
  /** Steps with a result that is adopted. */
  kept: string[]
  /** Steps that start at once. */
  first: string[]
  /** Steps that may follow, depending on the routes taken. */
  later: string[]
  /** Those of `first` and `later` that had finished, and so would run again. */
  repeated: string[]
  /** Set when the run would fail before any step starts, such as on a route. */
  error?: Failure
}

/** The walk of a dry run: each launch in order, with the output that it was said to give. */
export type DryRun = { visits: (Launch & { output: Json })[]; notes: string[]; end: Result }
