/** Time as this process lives it: none passes while it is frozen or asleep, or the clock is set. */
import { hasCome, leaptOver } from '@dsh-errand/plugin-kit/durable'
import type { ClockReading, Stall } from '../machine/time.ts'

const TICK_MS = 100
/** How late a tick may be, beyond the processor time that was used, and still count in full. */
const SLACK_MS = 250
const MAX_STALLS = 1000
/** Timers overflow past 24.8 days and stand still while a laptop sleeps, so long ones are cut up. */
const MAX_TIMER_MS = 60_000
/** Between looks at a time that the wall clock has leapt over. */
const AGAIN_MS = 20

/** Calls `ring` once `leftMs` gives nothing more, unless the returned function is called first. */
function countDown(leftMs: () => number, ring: () => void): () => void {
  const arm = () => setTimeout(look, Math.min(Math.max(leftMs(), 0), MAX_TIMER_MS))
  const look = () => (leftMs() > 0 ? void (timer = arm()) : ring())
  let timer = arm()
  return () => clearTimeout(timer)
}

/** Rings when the wall clock reaches `time`. */
export function alarm(time: number, ring: () => void): () => void {
  return countDown(() => (hasCome(time) ? 0 : Math.max(time - Date.now(), AGAIN_MS)), ring)
}

export class WorkClock {
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref()
  #cpu = process.cpuUsage()
  #monotonic = performance.now()
  #wall = Date.now()
  #ms = 0
  #stalls: Stall[] = []

  /** How many milliseconds this process has been running for. */
  read(): number {
    const [monotonic, wall] = [performance.now(), Date.now()]
    let ranMs = monotonic - this.#monotonic
    if (ranMs > SLACK_MS) {
      const { user, system } = process.cpuUsage(this.#cpu)
      ranMs = Math.min(ranMs, SLACK_MS + (user + system) / 1000)
    }
    const lostMs = wall - this.#wall - ranMs
    if (Math.abs(lostMs) > TICK_MS) this.#noteStall({ at: wall - lostMs / 2, ms: lostMs })
    this.#monotonic = monotonic
    this.#wall = wall
    return Math.round((this.#ms += ranMs))
  }

  moment(): ClockReading {
    this.read()
    return { leap: leaptOver(), now: Date.now(), stalls: this.#stalls }
  }

  /** Rings once this process has run for `ms` more. */
  after(ms: number, ring: () => void): () => void {
    const end = this.read() + ms
    return countDown(() => end - this.read(), ring)
  }

  close(): void {
    clearInterval(this.#ticker)
  }

  #tick(): void {
    this.read()
    this.#cpu = process.cpuUsage()
  }

  #noteStall(stall: Stall): void {
    if (stall.ms > 0) this.#stalls = [...this.#stalls.slice(-MAX_STALLS), stall]
    // A clock that is set back takes back the leaps that now lie ahead of it.
    else this.#stalls = this.#stalls.filter(({ at }) => at < Date.now())
  }
}

/** The working time of one call, which stands still while the call waits in place. */
export class Stopwatch {
  readonly #clock: WorkClock
  #since: number | undefined
  #stoppedMs = 0

  constructor(clock: WorkClock) {
    this.#clock = clock
  }

  /** Since it was last started. */
  get liveMs(): number {
    return this.#since === undefined ? 0 : this.#clock.read() - this.#since
  }

  get totalMs(): number {
    return this.#stoppedMs + this.liveMs
  }

  start(): void {
    this.#since ??= this.#clock.read()
  }

  /** Gives the time since it was started. */
  stop(): number {
    const { liveMs } = this
    this.#stoppedMs += liveMs
    this.#since = undefined
    return liveMs
  }
}
