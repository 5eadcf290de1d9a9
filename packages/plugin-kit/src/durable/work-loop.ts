import { codeOf } from '../values/error.ts'

/** After a step: take another, wait to be woken or for so many milliseconds, or be done. */
export type NextStep = 'more' | 'idle' | 'over' | number

interface Listeners {
  /** A step threw. It is taken again a little later. */
  onFault(error: unknown): void
  /** A step gave `over`, and no wake-up came meanwhile. */
  onOver?(): void
}

const AFTER_FAULT_MS = 5000
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

/**
 * Drives durable work one step at a time. A step reads from the store what is due, so waking too
 * often is harmless, and a wake-up that comes during a step is never lost.
 */
export class WorkLoop {
  readonly #step: () => Promise<NextStep>
  readonly #listeners: Listeners
  #running: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined
  #again = false
  #stopped = false

  constructor(step: () => Promise<NextStep>, listeners: Listeners) {
    this.#step = step
    this.#listeners = listeners
  }

  /** Whether it waits for a time that a step named. */
  get isWaiting(): boolean {
    return this.#timer !== undefined
  }

  /** Takes a step now, or after the one that is under way. */
  wake(): void {
    if (this.#stopped) return
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#again = true
    this.#running ??= Promise.resolve().then(() => this.#drive())
  }

  /** Takes no more steps. Resolves once the one under way has ended. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    await this.#running
  }

  async #drive(): Promise<void> {
    let next: NextStep = 'more'
    while ((next === 'more' || this.#again) && !this.#stopped) {
      this.#again = false
      next = await this.#step().catch((error: unknown) => {
        // When DSH stops, the store may close first. The work goes on after the next start.
        if (codeOf(error) !== 'store-closed') this.#listeners.onFault(error)
        this.#again = false
        return AFTER_FAULT_MS
      })
    }
    this.#running = undefined
    if (next === 'over') this.#listeners.onOver?.()
    if (typeof next === 'number' && !this.#stopped) {
      this.#timer = setTimeout(() => this.wake(), Math.min(next, MAX_TIMER_MS)).unref()
    }
  }
}
