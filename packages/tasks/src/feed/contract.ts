import type { EndState } from '@dsh-errand/task-store'
import type { Alongside } from '../service.ts'
import type { Answerer, Question, Task } from '../task.ts'
import type { ModelUsage } from '../usage.ts'

/** A task has ended, be it a root or a child. */
export type Ended = Pick<
  Task,
  | 'root'
  | 'parent'
  | 'kind'
  | 'owner'
  | 'direct'
  | 'refs'
  | 'usage'
  | 'activeMs'
  | 'createdAt'
  | 'startedAt'
> & { type: 'ended'; task: string; state: EndState; errorCode: string | null }

/** A task has itself used tokens. Its ancestors' `usage` gets them too, but has no entry for that. */
export type Used = Pick<Task, 'root' | 'parent' | 'owner'> & {
  type: 'used'
  task: string
  usage: ModelUsage
  /** Null if the price is unknown. */
  cost: { amount: number; currency: string } | null
}

type AboutQuestion = Pick<Question, 'task' | 'root' | 'audience' | 'topic'> & { question: string }

export type Asked = AboutQuestion & { type: 'asked' }

/** A question was closed. `answered` is false if it expired or was withdrawn. */
export type Answered = AboutQuestion & { type: 'answered'; answered: boolean; by: Answerer | null }

/**
 * An entry holds ids and figures, but nothing that anyone wrote, so it can outlast a task that is
 * deleted. Read the rest from the task or the question, and expect that it may be gone.
 */
export type FeedEntry = (Ended | Used | Asked | Answered) & { position: number; at: number }

/** What a follower makes of some entries. It is written in the batch that moves its position. */
export interface Handled extends Partial<Alongside> {
  /** Called once that batch is synced, in the one process that wrote it. */
  committed?(): void
}

export interface Follower {
  /** Names its position. Processes and hosts that follow under one name share the entries. */
  name: string
  /** Where it begins the first time: with what comes next, or with the oldest entry still kept. */
  from: 'now' | 'oldest'
  /**
   * Gets entries in the order of their commits. What it returns is written exactly once, but the call
   * may be repeated: after a crash, after it throws, or when another host or a condition got in the
   * way. So for an effect outside the store, write a record and act on that.
   */
  handle(entries: FeedEntry[], signal: AbortSignal): Promise<Handled | void> | Handled | void
}

export interface Following {
  /** Resolves once every entry committed so far has been handled. Rejects if `handle` throws. */
  catchUp(): Promise<void>
  /** Aborts the signal of `handle`, and waits for it. The position is kept. */
  stop(): Promise<void>
}
