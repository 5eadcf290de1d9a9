import { toMilliseconds } from '@dsh-errand/plugin-kit'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { STATES, SUCCESSES } from '../src/engine/state.ts'
import { HOUR, T0, startClockedCore } from './clocked-core.ts'

const quick = (timing) => ({ s: { ...timing, quick: {} } })

/** A scheduler whose clock, and the core's, can be wrong for a moment. */
async function started(declared) {
  const { boot, clock, store, tasks, slow } = await startClockedCore()
  const now = vi.spyOn(Date, 'now').mockImplementation(() => clock.now)
  onTestFinished(() => now.mockRestore())
  const scheduler = await boot(declared)
  const run = (span, on = scheduler) => on.pass(span).then(() => on.finish())
  async function wrongBy(ms, meanwhile = () => run(0)) {
    clock.now += ms
    await meanwhile()
    clock.now -= ms
  }
  /** The hours of the slots that have had a task, in the order of those. */
  const fired = async () =>
    (await tasks.list({ owner: 'schedule:s', limit: 1000 })).tasks
      .map(({ labels }) => (Date.parse(labels.slot) - T0) / HOUR)
      .sort((a, b) => a - b)
  return { ...scheduler, boot, clock, store, slow, run, wrongBy, fired }
}

describe.each(['365d', '3d', '150m'].map((span) => [span, toMilliseconds(span)]))(
  'a clock that is %s out for a moment',
  (_, ms) => {
    const hoursUpTo = (hours, last) => hours.filter((hour) => hour <= last)

    it.each([{ cron: '0 * * * *' }, { every: '1h' }])(
      'ahead does not silence %j',
      async (timing) => {
        const { run, wrongBy, fired, schedules } = await started(
          quick({ ...timing, missed: 'skip' }),
        )
        await wrongBy(ms)
        await run('3s')
        expect((await schedules.get('s')).next).toBe(T0 + HOUR)
        for (const _hour of [1, 2]) await run('1h')
        expect(hoursUpTo(await fired(), 2)).toEqual([1, 2])
      },
    )

    it('ahead does not silence it through a restart or an edit', async () => {
      const { boot, run, wrongBy, fired } = await started(
        quick({ cron: '0 * * * *', missed: 'skip' }),
      )
      await wrongBy(ms)
      await run('1h', await boot(quick({ cron: '0 * * * *', missed: 'skip' })))
      await wrongBy(ms)
      await run('30m', await boot(quick({ cron: '30 * * * *' })))
      expect(hoursUpTo(await fired(), 1.5)).toEqual([1, 1.5])
    })

    it.each([{ cron: '0 * * * *' }, { every: '30m' }])(
      'ahead does not silence %j if it was set meanwhile',
      async (timing) => {
        const { boot, run, wrongBy, fired } = await started({})
        let made
        await wrongBy(ms, async () => (made = await boot(quick(timing))))
        await run(0, made)
        await run('1h', made)
        expect(await fired()).toEqual([1])
      },
    )

    it('behind neither repeats a slot nor makes one up', async () => {
      const { run, wrongBy, outcomes } = await started(quick({ cron: '0 * * * *', missed: 'all' }))
      for (const _hour of [1, 2]) await run('1h')
      await wrongBy(-ms)
      await run('3s')
      await run('1h')
      expect(await outcomes()).toEqual(['1 completed', '2 completed', '3 completed'])
    })
  },
)

it('a single time that a wrong clock took for missed still runs', async () => {
  const { run, wrongBy, fired } = await started(quick({ at: '2027-01-01 00:00:30' }))
  await wrongBy(toMilliseconds('365d'))
  await run('3s')
  await run('27s')
  expect(await fired()).toEqual([30 / 3600])
})

it('a slot that a wrong clock caught up early runs at its time too', async () => {
  const { run, wrongBy, fired } = await started(quick({ cron: '0 2 * * *' }))
  await wrongBy(24 * HOUR)
  await run(0)
  await run('2h')
  expect(await fired()).toEqual([2, 2])
})

it('a clock that is set back by minutes does not run a slot twice, or replace its task', async () => {
  const { run, pass, clock, fired, outcomes, slow } = await started({
    s: { cron: '0 * * * *', overlap: 'replace', slow: {} },
  })
  async function again() {
    clock.now -= 5 * 60_000
    await pass(0)
    await pass('5m')
  }
  await pass('1h')
  await again()
  expect(await outcomes()).toEqual(['1 running'])
  ;(await slow.turn(0)).end({ status: 'completed', output: null })
  await run(0)
  await again()
  expect(await fired()).toEqual([1])
})

it("a slot that comes again does not replace a later slot's task", async () => {
  const { run, pass, clock, outcomes, slow } = await started({
    s: { cron: '0 * * * *', overlap: 'replace', slow: {} },
  })
  await pass('1h')
  ;(await slow.turn(0)).end({ status: 'completed', output: null })
  await run(0)
  await pass('1h')
  clock.now -= 65 * 60_000
  await pass(0)
  await pass('5m')
  expect(await outcomes()).toEqual(['1 completed', '2 running'])
})

it('a slot that has run both early and at its time does not run a third time', async () => {
  const { run, wrongBy, clock, fired } = await started(quick({ cron: '0 2 * * *' }))
  await wrongBy(24 * HOUR)
  await run(0)
  await run('2h')
  clock.now -= 5 * 60_000
  await run(0)
  await run('5m')
  expect(await fired()).toEqual([2, 2])
})

it('a slot that comes again does not count its failure twice', async () => {
  const { run, clock, schedules, outcomes } = await started({
    s: { cron: '0 * * * *', pauseAfter: 2, quick: { fail: true } },
  })
  await run('1h')
  clock.now -= 5 * 60_000
  await run(0)
  await run('5m')
  expect(await outcomes()).toEqual(['1 failed'])
  expect((await schedules.get('s')).paused).toBeNull()
})

it('a queued slot whose task has ended changes neither the failures nor the last success', async () => {
  const { run, store, slow, pass, outcomes } = await started({ s: { every: '1h', slow: {} } })
  const good = { status: 'completed', output: null }
  const bad = { status: 'failed', error: { code: 'boom', message: 'It broke.', retryable: false } }
  for (const [at, outcome] of [good, good, bad].entries()) {
    await pass('1h')
    ;(await slow.turn(at)).end(outcome)
    await run(0)
  }
  const queue = [{ n: 4, cause: 'time', slot: T0 + HOUR, outcome: 'queued' }]
  const { value } = await STATES.get(store, 's')
  await store.write({ changes: [STATES.put('s', { ...value, entries: 4, queue })] })
  await run(0)
  expect((await STATES.get(store, 's')).value.failures).toBe(1)
  expect(Date.parse((await SUCCESSES.get(store, 's')).value.slot)).toBe(T0 + 2 * HOUR)
  expect(await outcomes()).toEqual(['1 completed', '2 completed', '3 failed', '1 missed'])
})
