/** The core's data in the store. Released fields keep their meaning; new ones must be optional. */
import { isFinished, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { EndState, StoredTask, WriteResult } from '@dsh-errand/task-store'
import type { StopCause } from './executor.ts'
import type { Backoff } from './machine/retry.ts'
import type { Brief, Question, Reply, Task, TaskError } from './task.ts'
import type { Charges, Usage } from './usage.ts'

/** Written once, when the task is created. */
export type Spec = {
  /** As the starter gave it. The store's key also says what it belongs to. */
  key: string | null
  title: string
  settings: Json
  brief: Brief
  cwd: string | null
  /** Names the place of its tree's directory. A run that continues another shares it. */
  site?: string
  retry: Backoff | null
  timeoutMs: number | null
  defaults: Record<string, JsonObject>
  limits: Record<string, number>
  labels: Record<string, string>
  origin: Json
  continues: string | null
  caller: boolean
  direct: boolean
  /** Part of the clean-up of a task that is stopping, and so not held by a pause. */
  cleansUp: boolean
}

export type Ending = { state: EndState; output: Json; error: TaskError | null }

/** An attempt that has been decided, but whose descendants or clean-up are still under way. */
export type Stop = {
  ending: Ending
  /** Set while the executor is owed its `stopping` turns. */
  cause?: StopCause
  /** When those must be over. Set with the first of them. */
  deadline?: number
  /** Whether the unfinished children have been asked to stop. */
  told?: boolean
  /** The executor's failure stands, whatever asks for a stop or a retry. */
  final?: boolean
}

/** What lasts for one attempt, from the executor's first turn. */
export type Attempt = {
  beganAt: number
  /** The task's `activeMs` when it began. */
  baseMs: number
  /** It cannot have timed out before this. */
  checkAt?: number
  checkpoint?: Json
  /** Its children are its clean-up. */
  cleansUp?: true
  /** What the executor's `unsavedWorkIn` last gave, for a stop that comes while it is not loaded. */
  workIn?: string
  /** The time that the executor waits for, and since when. */
  wait?: { since: number; until: number }
}

/** Written by each turn. */
export type TaskBody = {
  attempt: number
  current?: Attempt
  retryAt?: number
  /** The question that the last turn ended with. */
  question?: Question
  /** The reply that an interrupted turn had, while the operator is asked whether to repeat it. */
  interruptedReply?: Reply
  /** Questions asked in place by the turn under way, to withdraw if it is cut short. */
  asked?: Question[]
  /** The question about the absent host that it waits for. */
  awayQuestion?: Question
  stop?: Stop
  /** It is suspected of crashing its process, and a crash while this is set is held against it. */
  isolated?: boolean
  /** The crashes that it met before the operator was last asked whether to run it again. */
  earlierCrashes?: number
  openChildren: number
  /** The last wake-up whose child has been added to `usage`, `activeMs` and `openChildren`. */
  counted: number
  refs: Record<string, string>
  usage: Usage
  charges?: Charges
  activeMs: number
  startedAt: number | null
  output: Json
  error: TaskError | null
}

export type CoreTask = Omit<StoredTask, 'spec' | 'body'> & { spec: Spec; body: TaskBody }

export const asCore = (task: StoredTask) => task as CoreTask

/** A task that a batch created or ended a turn of, as the commit left it. */
export const committed = (result: WriteResult, id: string) =>
  result.applied ? result.tasks?.find((task) => task.id === id) : undefined

/** The code of a failure that leaves work in a folder and nowhere else. */
export const NOT_SAVED = 'changes-not-saved'

export const memoNamespace = (task: string) => `memo/${task}`

export function toTask(row: CoreTask, hasExecutor: boolean): Task {
  const { spec, body } = row
  return {
    id: row.id,
    root: row.root,
    parent: row.parent,
    kind: row.kind,
    owner: row.owner,
    context: row.context,
    key: spec.key,
    state: row.state,
    waitingOn: row.waitingOn,
    paused: row.paused,
    archived: row.archived,
    createdAt: row.createdAt,
    changedAt: row.changedAt,
    seq: row.seq,
    title: spec.title,
    settings: spec.settings,
    brief: spec.brief,
    cwd: spec.cwd,
    labels: spec.labels,
    origin: spec.origin,
    continues: spec.continues,
    caller: spec.caller,
    direct: spec.direct,
    attempt: body.attempt,
    refs: { ...body.refs },
    output: body.output,
    error: body.error,
    usage: { ...body.usage },
    ...(body.charges && { charges: body.charges }),
    activeMs: body.activeMs,
    startedAt: body.startedAt,
    hosts: row.hosts ?? [],
    missingExecutor: hasExecutor || isFinished(row) ? null : row.kind,
  }
}
