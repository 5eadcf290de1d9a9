import type { WorkClock } from './clock.ts'

const LEAST_MS = 5000
const MAX_MS = 600_000

/** Runs the tasks that are suspected of crashing this process one at a time. */
export class CrashIsolation {
  readonly #clock: WorkClock
  /** Only the first of them runs. */
  readonly #queue: { start(): void }[] = []

  constructor(clock: WorkClock) {
    this.#clock = clock
  }

  /**
   * Joins the queue, until `leave` is called. A suspect that has run for as long as its crashes took,
   * `crashedForMs`, makes way for the next: `clear` then records that it is no longer isolated.
   */
  join(crashedForMs: number, clear: () => Promise<unknown>) {
    const { promise: started, resolve } = Promise.withResolvers<void>()
    let disarm: (() => void) | undefined
    const leave = () => {
      disarm?.()
      const place = this.#queue.indexOf(suspect)
      if (place !== -1) this.#queue.splice(place, 1)
      if (place === 0) this.#queue[0]?.start()
    }
    const makeWay = () => {
      if (this.#queue.length > 1) clear().then(leave, leave)
      else disarm = this.#clock.after(LEAST_MS, makeWay)
    }
    const suspect = {
      start: () => {
        disarm = this.#clock.after(Math.min(Math.max(crashedForMs, LEAST_MS), MAX_MS), makeWay)
        resolve()
      },
    }
    if (this.#queue.push(suspect) === 1) suspect.start()
    return { started, leave }
  }
}
