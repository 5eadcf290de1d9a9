import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { expect } from 'vitest'
import { world as core } from '../../tasks/tests/world.ts'
import { createScheduler } from '../src/scheduler.ts'

export const T0 = Date.parse('2027-01-01T00:00:00Z')
export const HOUR = 3_600_000

/** The real scheduler, core and store, on a clock that moves only when the test moves it. */
export async function startClockedCore({ keep = 1000 } = {}) {
  const base = await core()
  const clock = { now: T0 }
  const reports = []
  const slow = base.gate('slow')
  base.define(
    'quick',
    ({ settings, task, addUsage }) => {
      addUsage({ input: 5, output: 2 })
      return settings.fail
        ? { status: 'failed', error: { code: 'boom', message: 'It broke.', retryable: false } }
        : { status: 'completed', output: settings.say ?? task.brief }
    },
    { literalSettings: ['command'] },
  )

  /** A scheduler as after a start or a reload. `store` and `tasks` may stand between it and the real ones. */
  async function boot(declared, { store = base.store, tasks = base.tasks, fires = true } = {}) {
    const scheduler = createScheduler({
      store,
      tasks,
      keep,
      now: () => clock.now,
      report: (message) => reports.push(message),
      fires,
      mayReturn: () => false,
      recoveredAt: () => 0,
      isReady: () => true,
      setupProblem: async () => undefined,
      onDefined: () => {},
      onChange: () => {},
    })
    const zoned = Object.entries(declared).map(([id, definition]) => [
      id,
      { zone: 'UTC', ...definition },
    ])
    await scheduler.registry.declare(Object.fromEntries(zoned), clock.now)
    if (fires) await scheduler.engine.tick()

    /** Lets `span` pass unseen, as in a sleep, and then wakes the scheduler. */
    const pass = async (span) => {
      clock.now += toMilliseconds(span)
      await scheduler.engine.tick()
    }
    const history = async (id = 's') =>
      (await scheduler.schedules.history(id, { limit: 1000 })).reverse()
    /** Each entry as its hour and its outcome or reason. */
    const outcomes = async (id = 's') =>
      (await history(id)).map(
        ({ slot, outcome, reason }) => `${(slot - T0) / HOUR} ${reason ?? outcome}`,
      )
    /** Waits until the schedule has seen all its tasks end. */
    const finish = (id = 's') =>
      expect
        .poll(() =>
          scheduler.engine.update(
            id,
            ({ machine: { state } }) => state.open.length + state.queue.length,
          ),
        )
        .toBe(0)
    return { ...scheduler, pass, history, outcomes, finish }
  }
  return { ...base, clock, reports, slow, boot }
}
