import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Batch, Change, Condition, Store, WriteResult } from '@dsh-errand/task-store'
import { sendMentioned } from '../files/transfer.ts'
import { bodyOf, type State, stateOf } from '../machine/state.ts'
import { retryWhileUnavailable } from './outage.ts'
import type { CoreTask } from '../stored.ts'
import type { Question, TaskEvent } from '../task.ts'
import type { TurnDeps } from './deps.ts'

/** How long progress waits for a commit to share. */
const PROGRESS_MS = 10

/** The event that does the work of two in a row, if there is one. */
function joined(last: TaskEvent | undefined, next: TaskEvent): TaskEvent | undefined {
  if (last?.type === 'text' && next.type === 'text' && !next.restart) {
    return { ...last, text: last.text + next.text }
  }
  if (last?.type === 'log' && next.type === 'log' && last.stream === next.stream) {
    return { ...last, text: last.text + next.text }
  }
  return undefined
}

export interface TurnWrite extends Batch {
  /** Gives the state to write with it, which becomes the task's if the batch is applied. */
  update?: (state: State) => State
}

/** One turn's writes. They go in order, and only while the turn's epoch stands. */
export class TurnWriter {
  readonly deps: TurnDeps
  /** Aborts when the store is no longer worth waiting for. */
  readonly leaving = new AbortController()
  /** How often it has found the store unavailable. */
  retries = 0
  /** How many of its writes have been answered. */
  answers = 0
  readonly #claimed: CoreTask
  protected readonly onLost: () => void
  #state: State
  #written: State
  #events: TaskEvent[] = []
  #deferred: Change[] = []
  #flushTimer: NodeJS.Timeout | undefined
  /** The last write, while one is under way. It never rejects. */
  #pending: Promise<unknown> | undefined

  constructor(deps: TurnDeps, task: CoreTask, onLost: () => void) {
    this.onLost = onLost
    this.deps = deps
    this.#claimed = task
    this.#state = this.#written = stateOf(task.body)
  }

  get task(): Omit<CoreTask, 'body'> {
    return this.#claimed
  }

  get state(): State {
    return this.#state
  }

  get pending(): Promise<unknown> | undefined {
    return this.#pending
  }

  /** The task with its present state. */
  current(): CoreTask {
    return { ...this.#claimed, body: bodyOf(this.#state) }
  }

  /** Reads the store, and waits for it while it is unavailable. */
  read<T>(attempt: (store: Store) => Promise<T>): Promise<T> {
    return retryWhileUnavailable(
      () => attempt(this.deps.store),
      this.leaving,
      () => (this.retries += 1),
    )
  }

  /** Replaces the state. The next write stores it. */
  update(update: (state: State) => State): void {
    this.#state = update(this.#state)
  }

  log(event: TaskEvent): void {
    const both = joined(this.#events.at(-1), event)
    if (both) this.#events.pop()
    this.#events.push(both ?? event)
    this.flushSoon()
  }

  /** Adds changes to the next write, which also has the present state. */
  defer(changes: Change[]): void {
    this.#deferred.push(...changes)
    this.flushSoon()
  }

  flushSoon(): void {
    // If it fails, the turn's next write meets the same trouble, and deals with it.
    const flush = () => void this.write({ changes: [] }).catch(() => undefined)
    this.#flushTimer ??= setTimeout(flush, PROGRESS_MS)
  }

  cancelFlush(): void {
    clearTimeout(this.#flushTimer)
    this.#flushTimer = undefined
  }

  /** Commits the logged events, the state and the batch. Rejects with `turn-lost` if it is. */
  write(write: TurnWrite): Promise<WriteResult> {
    const result = this.#pending?.then(() => this.#commit(write)) ?? this.#commit(write)
    const forget = () => {
      this.answers += 1
      if (this.#pending === pending) this.#pending = undefined
    }
    const pending = (this.#pending = result.then(forget, forget))
    return result
  }

  /** What is yet to be written, if the task's state is to be `state`. */
  unwritten(state: State): Change[] {
    const { id: task } = this.#claimed
    const changes = [...this.#deferred]
    if (this.#events.length > 0) changes.push({ do: 'append', task, events: this.#events })
    if (state !== this.#written) changes.push({ do: 'save', task, body: bodyOf(state) })
    return changes
  }

  async #commit({ if: conditions = [], changes: more, update }: TurnWrite): Promise<WriteResult> {
    const { store } = this.deps
    const { id: task, root, epoch } = this.#claimed
    const state = update?.(this.#state) ?? this.#state
    const [before, events, deferred] = [this.#state, this.#events, this.#deferred]
    const changes = this.unwritten(state).concat(more)
    this.#events = []
    this.#deferred = []
    this.cancelFlush()
    const own: Condition = { is: 'turn', task, epoch }
    let result: WriteResult | undefined
    try {
      if (store.cluster) await this.read(() => sendMentioned(store, root, changes))
      result = await this.read(() => store.write({ if: [own, ...conditions], changes }))
    } finally {
      if (!result?.applied) {
        this.#events = events.concat(this.#events)
        this.#deferred = deferred.concat(this.#deferred)
      }
    }
    if (result.applied) {
      this.#written = state
      // The executor may have reported usage meanwhile.
      this.#state = this.#state === before ? state : (update?.(this.#state) ?? this.#state)
      for (const change of more) {
        if (change.do === 'ask') this.deps.onQuestion(change.question.body as Question)
      }
    } else if (result.failed.is === 'turn') {
      this.onLost()
      throw new ErrandError(
        'turn-lost',
        `The turn of the task ${task} has passed to another worker.`,
      )
    } else if (events.length + deferred.length > 0) this.flushSoon()
    return result
  }
}
