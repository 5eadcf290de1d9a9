import type { Batch, WriteResult } from './batch.ts'
import type { Cluster } from './cluster.ts'
import type {
  Audience,
  StoredEvent,
  StoredFeedEntry,
  StoredQuestion,
  StoredRecord,
  StoredTask,
  StoredWake,
  TaskState,
} from './rows.ts'

/** Selects root tasks. They come most recently changed first. */
export interface TaskQuery {
  owner?: string
  /** The start of the owner, such as `schedule:` for the tasks of every schedule. */
  ownerPrefix?: string
  /** Needs `owner`, since a context belongs to one. */
  context?: string
  kind?: string
  /** A task, with those that continue it at any remove. Name the first of them. */
  lineage?: string
  states?: TaskState[]
  /** For a `caller`, a task that waits only for the operator counts as `working`. */
  viewer?: Audience
  /** Absent means both. */
  archived?: boolean
  /** Also the tasks that are never listed, which only retention should want. */
  unlisted?: boolean
  /** Inclusive. */
  changedSince?: number
  /** Exclusive. */
  changedBefore?: number
  /** Words that must all appear, in any case. */
  search?: string
  /** The last task of the page before. It need not exist any more. */
  after?: { changedAt: number; id: string }
  limit: number
}

/** Selects a task's children. They come oldest first. */
export interface ChildQuery {
  unfinished?: boolean
  after?: string
  limit?: number
}

/** Selects the tasks of one context that are not roots. They come oldest first. */
export interface ContextQuery {
  owner: string
  context: string
  after?: string
  limit: number
}

/** Selects open questions. They come oldest first. */
export interface QuestionQuery {
  id?: string
  root?: string
  audience?: Audience
  after?: string
  limit?: number
}

/** Selects events by position: `after` is exclusive, `until` inclusive. */
export interface EventRange {
  after?: number
  until?: number
  limit?: number
}

/** Selects a namespace's records. They come in the order of their keys' code points. */
export interface RecordQuery {
  prefix?: string
  /** The last key of the page before. */
  after?: string
  reverse?: boolean
  limit?: number
}

/** Selects entries of the feed, oldest first unless `reverse`. `after` is exclusive. */
export interface FeedQuery {
  after?: number
  reverse?: boolean
  limit: number
}

/** What a commit touched, be it this process's or another's. */
export interface Commit {
  /** The tasks that got events or flags, or were removed. */
  tasks: string[]
  namespaces: string[]
  /** Another process committed and the store cannot say what, so anything may have changed. */
  elsewhere: boolean
}

/** A turn that a worker now holds, with every wake-up that was pending. */
export interface Claim {
  task: StoredTask
  wakes: StoredWake[]
  /**
   * The task's place is on this other host, which is not running. The task is woken with `host` when
   * that is back or the place has moved.
   */
  away?: { host: string; isOccupied: boolean }
}

/** The callbacks come after the commit that caused them. */
export interface WorkerOptions {
  /** How many turns that take a slot this worker runs at once. */
  slots: number
  /** Take only the turns of trees that are pinned to this worker. */
  pinnedOnly: boolean
  onTurn(claim: Claim): void
  /** A turn that this worker holds may have new wake-ups. */
  onWake(task: string): void
  /** A turn that asked to `rejoin` has its slot and pools again. */
  onRejoin(task: string): void
  /** Its lease has lapsed, so any turn that it holds may be running elsewhere. It must stop them. */
  onLapse?(): void
}

export interface Worker {
  readonly id: string
  /** Replaces the kinds of task that it runs. `slot` says whether their turns take one. */
  offer(kinds: { kind: string; slot: boolean }[]): void
  /** Hands out nothing more, urgent turns included. */
  drain(): void
  /** Turns that it still holds wake as `recovered`, as they do when its process dies. */
  close(): Promise<void>
}

/**
 * The store seam, `ctx.errandStore`. A provider takes the rules for turns, lanes and limits from
 * `provider.ts`, and is tested by `storeContract` from `@dsh-errand/testkit`. Reads show only what is
 * synced. A store that cannot be reached rejects with the code `store-unavailable`.
 */
export interface Store {
  /** The folder for the files of Errand's plugins on this host. */
  readonly dataRoot: string
  /** Present if several hosts share the store. */
  readonly cluster?: Cluster
  /**
   * Resolves once the batch is synced or refused. Batches that share a tree or a record apply in the
   * order of the calls.
   */
  write(batch: Batch): Promise<WriteResult>
  task(id: string): Promise<StoredTask | undefined>
  taskByKey(owner: string, key: string): Promise<StoredTask | undefined>
  /** `total` counts every match, on any page. */
  tasks(query: TaskQuery): Promise<{ tasks: StoredTask[]; total: number }>
  children(parent: string, query?: ChildQuery): Promise<StoredTask[]>
  childrenInContext(query: ContextQuery): Promise<StoredTask[]>
  /** The task and its descendants that have not finished, all as they were at one moment. */
  unfinished(task: string): Promise<StoredTask[]>
  events(task: string, range?: EventRange): Promise<StoredEvent[]>
  wakes(task: string): Promise<StoredWake[]>
  questions(query?: QuestionQuery): Promise<StoredQuestion[]>
  record(namespace: string, key: string): Promise<StoredRecord | undefined>
  records(namespace: string, query?: RecordQuery): Promise<StoredRecord[]>
  /** A reader that has seen a position never finds a new entry below it. */
  feed(query: FeedQuery): Promise<StoredFeedEntry[]>
  /** Calls `listener` after each commit, until the returned function is called. */
  onCommit(listener: (commit: Commit) => void): () => void
  work(options: WorkerOptions): Promise<Worker>
  /** An embedded store copies itself, as it is at one moment, into this folder. */
  backUp?(folder: string): Promise<void>
}
