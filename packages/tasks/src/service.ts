import type { Json } from '@dsh-errand/plugin-kit'
import type {
  Batch,
  ChildQuery,
  Condition,
  EventRange,
  QuestionQuery,
  RecordChange,
  TaskQuery,
} from '@dsh-errand/task-store'
import type { Credentials } from './credentials/known.ts'
import type { ActionProblem, Executor } from './executor.ts'
import type { Follower, Following } from './feed/contract.ts'
import type { Pruned, PruneQuery } from './removal/prune.ts'
import type { Answer, LoggedEvent, Question, Task, TaskFile, TaskRequest } from './task.ts'

/** A plugin's own records, written in the same batch. A failed condition gives `conflict`. */
export interface Alongside extends Batch {
  if?: Extract<Condition, { is: 'record' }>[]
  changes: RecordChange[]
}

export interface StartRequest extends TaskRequest {
  /** Whose task it is. Default: `operator`. */
  owner?: string
  /** Whether the starter will answer the questions that are meant for the caller. */
  caller?: boolean
  /** Creates it without starting it. */
  paused?: boolean
  /** The task to take over from. Its directory, defaults, limits, labels and timeout carry over. */
  continues?: string
  /** Refuses with `too-many-tasks` when the owner has this many unfinished root tasks. */
  maxUnfinished?: number
  /** Not written when the key is already taken. */
  alongside?: Alongside
}

/** An action to be started later. Leave out what is not known until then. */
export interface CheckRequest {
  kind: string
  settings: Json
  /** Null if it will have no directory. */
  cwd?: string | null
  /** The brief's data, which is `{}` if it will have none. */
  data?: Json
  /** Whether a value holds an expression, at any depth. Such values are not judged. */
  isComputed?: (value: Json) => boolean
}

export interface Watch {
  task: Task
  /**
   * The events after `task.seq`, or after the position asked for. They are read from the store as
   * fast as they are taken, so a slow reader queues nothing. It ends after the task's last event,
   * or when the signal aborts or this plugin unloads.
   */
  events: AsyncIterable<LoggedEvent>
}

/** The core, `ctx.errandTasks`. A task that does not exist gives the code `task-not-found`. */
export interface Tasks {
  /** The folder for the files of Errand's plugins on this host. */
  readonly dataRoot: string
  readonly credentials: Credentials
  /** Rejects while the store cannot be read or written, as when its disk is full. */
  checkHealth(): Promise<void>
  /**
   * Refuses with `executor-taken` or `invalid-executor`, and prints why. The returned function
   * unregisters it and waits for its turns to stop; they wake as `recovered` when the kind is back.
   * Call it in `ctx.effect`.
   */
  registerExecutor<Settings>(executor: Executor<Settings>): () => Promise<void>
  executors(): Executor[]
  /** What would make an action fail at its start, by its executor's schema and its `check`. */
  check(request: CheckRequest): Promise<ActionProblem[]>
  newId(): string
  /** A root task's own folder, which is deleted with it. Whoever needs it creates it. */
  folder(root: string): string
  /**
   * A file of a brief, an answer or an artifact, with its path on this host. In a cluster that may
   * mean fetching it. A turn's own brief and reply come with their files fetched.
   */
  localFile(file: TaskFile): Promise<TaskFile>
  /**
   * Resolves once the task is synced. With a key that is taken, gives that task and `created:
   * false`. Refuses with `invalid-action`, `invalid-settings`, `disk-unavailable` while the disk is
   * nearly full, or what the executor's `prepare` throws.
   */
  start(request: StartRequest): Promise<{ task: Task; created: boolean }>
  get(id: string): Promise<Task | undefined>
  getByKey(owner: string, key: string): Promise<Task | undefined>
  list(query: TaskQuery): Promise<{ tasks: Task[]; total: number }>
  children(id: string, query?: ChildQuery): Promise<Task[]>
  events(id: string, range?: EventRange): Promise<LoggedEvent[]>
  memo(id: string, key: string): Promise<Json | undefined>
  /** A task's output, for one who keeps its id in a memo and not a copy. Paths are as in a memo. */
  outputOf(id: string): Promise<Json>
  watch(id: string, options?: { after?: number; signal?: AbortSignal }): Promise<Watch>
  /** The task once it has finished. Rejects if the signal aborts or this plugin unloads first. */
  settled(id: string, signal?: AbortSignal): Promise<Task>
  /**
   * Whether the task and its descendants will stay as they are until someone acts: each has
   * finished, is paused, lacks its executor, or waits for an answer or for such a child.
   */
  idle(id: string): Promise<boolean>
  /** Follows the durable feed of endings, tokens and questions. Call it, and `stop`, in `ctx.effect`. */
  follow(follower: Follower): Following
  questions(query?: QuestionQuery): Promise<Question[]>
  /** Refuses with `question-not-found` (unknown or closed) or `invalid-answer`. */
  answer(question: string, answer: Answer, alongside?: Alongside): Promise<void>
  /** Resolves once the request is synced; `settled` gives the result. A finished task is left. */
  cancel(id: string): Promise<void>
  /** Pauses or continues the task's whole tree. Turns that are running go on to their end. */
  setPaused(id: string, paused: boolean): Promise<void>
  /** These two take a finished root; anything else gives `task-unfinished` or `not-a-root`. */
  setArchived(id: string, archived: boolean): Promise<void>
  remove(id: string): Promise<void>
  /** Deletes the old root tasks that nothing needs any more, and says why it kept the others. */
  prune(query: PruneQuery, signal?: AbortSignal): Promise<Pruned>
  /** How long the core keeps every owner's finished tasks. Undefined if that is for ever. */
  readonly retention: PruneQuery['olderThan'] | undefined
  /** Prunes each hour, until the returned function is called. Call it in `ctx.effect`. */
  pruneRegularly(query: PruneQuery): () => Promise<void>
  /** Makes this process run the task's tree. A one-shot process runs only what it starts or adopts. */
  adopt(id: string): Promise<void>
}
