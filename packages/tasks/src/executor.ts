/** What an executor is given and gives back. Start at {@link Executor}, at the end. */
import type { Duration, Json, JsonObject, Schema } from '@dsh-errand/plugin-kit'
import type { TurnBudget } from './budget/contract.ts'
import type { Labels, Refs } from './labels.ts'
import type {
  Answer,
  Brief,
  Progress,
  QuestionRequest,
  Reply,
  Task,
  TaskError,
  TaskRequest,
} from './task.ts'
import type { ModelUsage } from './usage.ts'

export type TurnReason =
  | 'started'
  | 'reply'
  | 'children'
  | 'budget'
  | 'timer'
  | 'recovered'
  | 'stopping'

export type StopCause = 'canceled' | 'timeout'

/** What a turn makes durable, in the middle with `save` or at its end. What is absent is kept. */
export interface Saved {
  /** Given to the next turn. Keep it small: it is written whole each time. A retry clears it. */
  checkpoint?: Json
  /** Values to read back by key, each stored apart from the others. They outlast a retry and the end. */
  memo?: Record<string, Json>
  /**
   * From now on, this attempt's children are its clean-up. A stop leaves them running, for the
   * `stopping` turns to wait for, unless they are paused.
   */
  cleansUp?: true
  /** Added to `task.refs`. */
  refs?: Refs
}

/**
 * One call of an executor. A reply and settled children are consumed by the turn's outcome, so a
 * turn that is cut short gets them again when it is recovered.
 */
export interface Turn<Settings = unknown> {
  readonly task: Task
  readonly settings: Settings
  /** The first that applies of: stopping, recovered, started, reply, children, budget, timer. */
  readonly reason: TurnReason
  readonly checkpoint: Json | undefined
  /** The answer to the question that the last turn ended with. */
  readonly reply: Reply | undefined
  /** The children that have settled since the last turn, in that order. */
  readonly children: Task[]
  /** Why the task is being stopped, when `reason` is `stopping`. */
  readonly stopCause: StopCause | undefined
  /**
   * Aborts with an error whose `code` is `canceled`, `timeout` or `unloaded`. Throw or fail soon
   * after. The first two are followed by a `stopping` turn, and the last by a `recovered` one, so
   * leave outside work running when it is `unloaded`.
   */
  readonly signal: AbortSignal
  readonly budget: TurnBudget
  /** Never blocks. What is emitted last is committed with the outcome. */
  emit(progress: Progress): void
  /**
   * Reports one request's tokens. They have a price only if it names the model. `memo` is committed
   * with them, so that a recovered turn can tell what has been reported.
   */
  addUsage(usage: Partial<ModelUsage>, memo?: Saved['memo']): void
  /** Resolves once synced. Save an outside handle as soon as there is one. */
  save(saved: Saved): Promise<void>
  memo(key: string): Promise<Json | undefined>
  /** The milliseconds since a `Date.now()`, less those in which this host was frozen or asleep. */
  elapsedSince(time: number): number
  /** Waits in place, without a slot and off the clock, until `work` settles or the turn aborts. */
  park<T>(work: Promise<T>): Promise<T>
  /**
   * Asks in place, for work that cannot end its turn, such as a tool approval. Gives undefined when
   * the question expires. It does not outlast the turn: prefer the outcome `input-required`.
   */
  ask(question: QuestionRequest): Promise<Answer | undefined>
  /** Starts a child now. To wait for it here: `turn.park(tasks.settled(child.id, turn.signal))`. */
  startChild(request: TaskRequest): Promise<Task>
}

/** How a turn ends. Children that are unfinished when the task ends are cancelled first. */
export type Outcome = Saved &
  (
    | { status: 'completed'; output: Json }
    /** A `final` failure is not retried, and stands also when the task was cancelled or timed out. */
    | { status: 'failed'; error: TaskError; output?: Json; final?: boolean }
    /** No turn comes until the reply, or until the question expires, which wakes as `timer`. */
    | { status: 'input-required'; question: QuestionRequest }
    /** Until a child settles or the time `until` comes. `cancel` names children to stop. */
    | {
        status: 'waiting'
        start?: TaskRequest[]
        cancel?: string[]
        until?: number
        /**
         * The next turn will have no effect but its outcome. The core may then take it before a
         * child's end is stored, to commit both at once, and may discard it and take it again.
         */
        decidesOnly?: boolean
      }
  )

/** What an executor is told before a root task exists. */
export interface Proposal<Settings> {
  id: string
  owner: string
  context?: string | null
  origin: Json
  settings: Settings
  brief: Brief
  cwd: string | null
  labels: Labels
  continues: string | null
}

/** What an executor may settle before a root task exists. */
export interface Prepared extends Pick<Saved, 'memo' | 'refs'> {
  /** Used unless the starter gave one. */
  title?: string
  /** More text to find the task by. Give only what people see of it, and no ids. */
  keywords?: string[]
  /** It answers with a direct message: the task is stored, but never listed. */
  direct?: boolean
}

/** What is still known of a task, root or child, that has been deleted. */
export interface RemovedTask extends Pick<
  Task,
  'id' | 'kind' | 'owner' | 'context' | 'labels' | 'attempt' | 'refs'
> {
  /** The tasks that remain in its context, which may use what it did. */
  others(): AsyncIterable<Task>
}

/** What an action with these settings does and takes, for an agent card or a model's tool. */
export interface ActionDescription {
  description?: string
  /** The JSON Schema of the brief's `data`. */
  input?: JsonObject
  /** The keys of that data which name files of the brief. */
  fileInputs?: string[]
}

/**
 * An action that is being saved, as a schedule, a skill or a step. Whatever will be known only when
 * it starts is undefined: a setting that holds an expression keeps its key, but has no value.
 */
export interface SavedAction<Settings = unknown> {
  settings: Partial<Settings>
  /** Null if it will have no directory. */
  cwd: string | null | undefined
  /** The brief's data. */
  data: Json | undefined
}

/** Why a saved action would fail when it starts. */
export interface ActionProblem {
  /** Stable, in kebab case. */
  code: string
  /** What is wrong and what to do about it, in whole sentences. */
  message: string
  /** The keys that lead to the setting at fault. */
  path?: (string | number)[]
}

/**
 * A way of doing tasks. Registering one makes it a step type, a skill and a schedule action.
 *
 * @example
 * ctx.effect(() => ctx.errandTasks.registerExecutor({
 *   kind: 'shout',
 *   description: 'Repeats a text in capitals.',
 *   settings: z.object({ text: z.string() }),
 *   output: z.string(),
 *   sample: 'HELLO',
 *   repeatable: true,
 *   run: ({ settings }) => ({ status: 'completed', output: settings.text.toUpperCase() }),
 * }))
 */
export interface Executor<Settings = unknown> {
  /** The action's key: lower-case letters, digits and hyphens. */
  kind: string
  description: string
  settings: Schema<Settings>
  output: Schema
  /** The output that a dry run pretends it gave, or a function from the settings to that. */
  // Taken from a method, so that executors with different settings fit in one list.
  sample: Json | { of(settings: Settings): Json }['of']
  /**
   * Whether an interrupted turn may simply be run again, because that is harmless or because it
   * reattaches. If not, the operator is asked first, unless the task has a `retry`.
   */
  repeatable: boolean
  /** The top-level settings that take no expressions. */
  literalSettings?: string[]
  /**
   * The top-level settings that name credentials, to read with `tasks.credentials.read`. They take
   * no expressions either. The values are masked in this executor's results, and kept from others.
   */
  credentialSettings?: string[]
  /** It acts with credentials from config, so a workflow that a model could write may not use it. */
  usesCredentials?: boolean
  /**
   * The actions that a saved action leads to, such as the steps in a file that it names, so that their
   * credentials are known before it first runs. `settings` are unchecked. An error counts as none.
   */
  referencedActions?(settings: unknown, cwd: string | null): Promise<unknown[]>
  /**
   * False for turns that only decide and return at once: they wait for no slot of the process, no
   * limit, and no other turn of their conversation. They share one copy of the task's settings and
   * brief, so leave those as they are.
   */
  takesSlot?: boolean
  /**
   * What its turns leave on their host, and so what ties a task to one host of a cluster. Any task
   * with a `cwd` stays with that directory, unless this says `nothing`. `directory` means that a task
   * with none still works among its tree's files, and `conversation` that it keeps one.
   */
  keeps?: 'directory' | 'conversation' | 'nothing'
  /**
   * How long stopping may take once the descendants have ended. Default: 5s. A `stopping` turn may
   * end as `waiting`, to clean up through children; any other outcome lets the core end the task.
   */
  stopTimeout?: Duration
  /**
   * The folder, if any, where the task has work that only a `stopping` turn can save. A stop then
   * waits for that host, and `stopTimeout` bounds each such turn and not their sum. A stop that can
   * have no such turn fails the task with `changes-not-saved`, and names the folder.
   */
  unsavedWorkIn?(task: Task): string | undefined | Promise<string | undefined>
  describe?(settings: Settings, cwd: string | null): ActionDescription | Promise<ActionDescription>
  /**
   * Finds what the schema cannot in an action that is being saved, such as a name that does not
   * exist. An error counts as one problem. Lists call it too, so keep it quick and change nothing.
   */
  check?(
    saved: SavedAction<Settings>,
  ): ActionProblem[] | undefined | Promise<ActionProblem[] | undefined>
  /** Runs before a root task is stored; an error refuses the start. Children do not get it. */
  prepare?(proposal: Proposal<Settings>): Prepared | Promise<Prepared>
  /**
   * Throws if a finished task is still needed, which keeps its whole tree. It must change nothing,
   * since a dry run calls it too. A code that ends in `-in-use` says that this passes with time.
   * `gone` has the later tasks that such a run would have deleted by now.
   */
  checkRemove?(task: Task, gone: ReadonlySet<string>): void | Promise<void>
  /** Runs before a task is deleted with its tree, to delete what it left elsewhere. An error refuses. */
  beforeRemove?(task: Task): void | Promise<void>
  /**
   * Deletes what tasks with `refs` left on this host, once they are gone from the store. It is called
   * on each host that they ran on, and again later for those that it gives back, or if it throws.
   */
  afterRemove?(tasks: RemovedTask[]): RemovedTask[] | Promise<RemovedTask[]>
  /** An error that escapes fails the attempt: by its own code if Errand's, else `executor-error`. */
  run(turn: Turn<Settings>): Outcome | Promise<Outcome>
}
