import type { ScheduleEngine } from './engine.ts'

/** A timer stands still while a laptop sleeps, and overflows at 24.8 days, so none is longer. */
const MAX_MS = 1000

/** The one timer of all schedules. It wakes often, and compares with the wall clock. */
export function startTimer(engine: ScheduleEngine, background: (work: Promise<void>) => void) {
  const stopping = new AbortController()
  let timer: NodeJS.Timeout | undefined
  let ticking: Promise<void> | undefined

  const arm = () => {
    clearTimeout(timer)
    if (ticking || stopping.signal.aborted) return
    timer = setTimeout(tick, Math.min(Math.max(engine.nextAt - Date.now(), 0), MAX_MS))
  }
  const tick = () => {
    ticking = engine.tick(stopping.signal).finally(() => {
      ticking = undefined
      arm()
    })
    background(ticking)
  }
  arm()

  return {
    /** Call it when a schedule may be due sooner than the timer knows. */
    arm,
    async stop() {
      stopping.abort()
      clearTimeout(timer)
      await ticking
    },
  }
}
