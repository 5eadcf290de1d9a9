import { setImmediate } from 'node:timers/promises'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { KeyedMutex } from '@dsh-errand/plugin-kit/durable'
import { DRIFT_MS } from './set-back.ts'
import type { ScheduleState } from './state.ts'
import { ScheduleTransaction, type RunnableSchedule, type SchedulerDeps } from './transaction.ts'

/** How soon to look again at firings under way, whose end another process may be the one to see. */
const RECHECK_MS = 15_000
/** How soon to try again after a failure of the store. */
const RETRY_MS = 2000
/** How many schedules are worked on at once. Their writes share commits. */
const CONCURRENCY = 64

/** An outage is reported by the store, which also closes first when all of DSH stops. */
export const isStoreAway = (error: unknown) =>
  codeOf(error) === 'store-unavailable' || codeOf(error) === 'store-closed'

export interface ScheduleEngineOptions extends SchedulerDeps {
  /** False in a one-shot process, which takes no slots and starts only what is run by hand. */
  fires: boolean
  /** False until the executors have had their chance to register. Firings queue meanwhile. */
  isReady(): boolean
  /** By when the tasks that the last stop cut short can be expected to say so. */
  recoveredAt(): number
  ids(): string[]
  lookUp(id: string): RunnableSchedule | undefined
  onChange(id: string): void
}

/** Updates each schedule's state, one change at a time, and knows when each is next due. */
export class ScheduleEngine {
  readonly #options: ScheduleEngineOptions
  readonly #dueAt = new Map<string, number>()
  readonly #mutex = new KeyedMutex()
  /** By schedule, the replaced tasks that this process has cancelled. */
  readonly #canceled = new Map<string, string[]>()
  #latest = 0

  constructor(options: ScheduleEngineOptions) {
    this.#options = options
  }

  /** The earliest time at which `tick` has something to do. */
  get nextAt(): number {
    let earliest = Infinity
    for (const time of this.#dueAt.values()) earliest = Math.min(earliest, time)
    return earliest
  }

  /** Has the next `tick` look at a schedule, because it or one of its tasks has changed. */
  touch(id: string): void {
    this.#dueAt.set(id, 0)
  }

  /** Advances every schedule whose time has come. One that fails holds up no other. */
  async tick(signal?: AbortSignal): Promise<void> {
    const now = this.#readClock()
    const due = [...this.#dueAt].filter(([, time]) => time <= now).values()
    const work = async () => {
      for (const [id] of due) {
        if (signal?.aborted) return
        this.#dueAt.delete(id)
        // A schedule with nothing to write never waits, and there may be thousands.
        await setImmediate()
        await this.update(id, () => undefined).catch((error: unknown) => {
          this.#checkAt(id, this.#options.now() + RETRY_MS)
          if (isStoreAway(error)) return
          this.#options.report(`the schedule ${id} could not be advanced: ${messageOf(error)}`)
        })
      }
    }
    await Promise.all(Array.from({ length: CONCURRENCY }, work))
  }

  /**
   * Brings a schedule up to now, lets `change` add to that, commits, and starts what may start.
   * `change` runs again if another process wrote first. Gives undefined for a schedule that cannot run.
   */
  update<T>(
    id: string,
    change: (transaction: ScheduleTransaction) => T | Promise<T>,
  ): Promise<T | undefined> {
    return this.exclusively(id, async () => {
      const schedule = this.#options.lookUp(id)
      if (!schedule) return undefined
      const result = await this.#untilApplied(schedule, async (transaction) => {
        await transaction.settle()
        const isRecovering =
          this.#readClock() < this.#heldUntil(transaction.machine.state, schedule)
        if (this.#options.fires && !isRecovering) await transaction.advance()
        const changed = await change(transaction)
        await transaction.commit()
        return changed
      })
      // From here on the firing is stored, and a later tick can finish what fails.
      await this.#startQueued(schedule).catch(() =>
        this.#checkAt(id, this.#options.now() + RETRY_MS),
      )
      this.#options.onChange(id)
      return result
    })
  }

  /** Runs `work` once nothing else in this process is working on the schedule. */
  exclusively<T>(id: string, work: () => Promise<T>): Promise<T> {
    return this.#mutex.run(id, work)
  }

  idle(): Promise<void> {
    return this.#mutex.idle()
  }

  async #startQueued(schedule: RunnableSchedule): Promise<void> {
    const { fires } = this.#options
    if (!this.#options.isReady()) return this.touch(schedule.id)
    const startOne = async (transaction: ScheduleTransaction) => {
      const { startable, state, dueAt } = transaction.machine
      if (startable && (fires || startable.cause === 'manual')) {
        await transaction.start(startable)
        return true
      }
      await this.#cancelReplaced(schedule.id, state)
      const isUnderWay = state.open.length + state.queue.length > 0
      this.#checkAt(
        schedule.id,
        Math.min(
          Math.max(dueAt ?? Infinity, this.#heldUntil(state, schedule)),
          isUnderWay ? this.#options.now() + RECHECK_MS : Infinity,
        ),
      )
      return false
    }
    while (await this.#untilApplied(schedule, startOne));
  }

  /** Once each, since one that waits for its host may take days to end. */
  async #cancelReplaced(id: string, { open }: ScheduleState): Promise<void> {
    const replaced = open.filter((entry) => entry.replaced).map(({ task }) => task)
    for (const task of replaced) {
      if (!this.#canceled.get(id)?.includes(task)) await this.#options.tasks.cancel(task)
    }
    if (replaced.length > 0) this.#canceled.set(id, replaced)
    else this.#canceled.delete(id)
  }

  async #untilApplied<T>(
    schedule: RunnableSchedule,
    work: (transaction: ScheduleTransaction) => Promise<T>,
  ): Promise<T> {
    for (;;) {
      try {
        return await work(await ScheduleTransaction.open(this.#options, schedule))
      } catch (error) {
        if (codeOf(error) !== 'conflict') throw error
      }
    }
  }

  /** After a start, a slot is not skipped for a task that is about to prove interrupted. */
  #heldUntil({ open }: ScheduleState, { plan }: RunnableSchedule): number {
    const mayOverlap = plan.overlap === 'skip' && open.some(({ interrupted }) => !interrupted)
    return mayOverlap ? this.#options.recoveredAt() : 0
  }

  /** Once the clock has been set back, no schedule can wait for the time that it was waiting for. */
  #readClock(): number {
    const now = this.#options.now()
    const isSetBack = now < this.#latest - DRIFT_MS
    if (isSetBack) for (const id of this.#options.ids()) this.touch(id)
    if (isSetBack || now > this.#latest) this.#latest = now
    return now
  }

  #checkAt(id: string, time: number): void {
    if (time < (this.#dueAt.get(id) ?? Infinity)) this.#dueAt.set(id, time)
  }
}
