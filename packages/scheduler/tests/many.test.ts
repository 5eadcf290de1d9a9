import { createHook } from 'node:async_hooks'
import { setImmediate } from 'node:timers/promises'
import { scratchDir, startInProcess } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'

const COUNT = process.env.ERRAND_LONG === '1' ? 10_000 : 500

/** Counts the timers that the host in `cwd` has set and that keep the process alive. */
function watchTimers(cwd) {
  const timers = new Map()
  const hook = createHook({
    init(id, type, _trigger, timer) {
      if (type === 'Timeout' && process.cwd() === cwd) timers.set(id, timer)
    },
    destroy: (id) => timers.delete(id),
  }).enable()
  onTestFinished(() => hook.disable())
  return () => [...timers.values()].filter((timer) => timer.hasRef()).length
}

test(`${COUNT} schedules use one timer, which goes with the plugin`, async () => {
  const yearly = (_, n) => [
    `s${n}`,
    { cron: `${n % 60} 3 29 2 *`, zone: 'UTC', wait: { for: '1s' } },
  ]
  const config = {
    'errand-scheduler': { schedules: Object.fromEntries(Array.from({ length: COUNT }, yearly)) },
  }
  const cwd = scratchDir()
  const timers = watchTimers(cwd)
  const host = await startInProcess({ cwd, packages: ['task-store', 'tasks', 'scheduler'], config })
  await expect
    .poll(() =>
      host.evaluate(async (ctx) => (await ctx.errandStore.records('schedule-states')).length),
    )
    .toBe(COUNT)

  // Other timers come and go, so the fewest of several looks counts.
  const fewest = async () => {
    const counts = []
    for (let look = 0; look < 50; look++) counts.push(await setImmediate().then(timers))
    return Math.min(...counts)
  }
  const loaded = await fewest()
  await host.update({ config, disabled: ['errand-scheduler'] })
  expect(loaded - (await fewest())).toBe(1)
})
