import { expect, test } from 'vitest'
import { done, failure } from '../../tasks/tests/world.ts'
import { addScheduleMetrics } from '../src/metrics.ts'
import { HOUR, T0, startClockedCore } from './clocked-core.ts'

test("a schedule's gauges follow its lateness, its failures and its last success", async () => {
  const { boot, store, clock, slow } = await startClockedCore()
  const scheduler = await boot({ s: { cron: '0 * * * *', overlap: 'queue', slow: {} } })
  async function read() {
    const page = { expected: [] }
    const scrape = {
      add: ({ name }, _labels, value) => (page[name.replace('errand_schedule_', '')] = value),
      expect: (tasks) => page.expected.push(tasks),
    }
    await addScheduleMetrics(scrape, { ...scheduler, store, now: () => clock.now })
    return page
  }
  expect(await read()).toEqual({
    expected: [{ kind: 'slow', schedule: 's' }],
    consecutive_failures: 0,
    last_success_timestamp_seconds: 0,
    next_timestamp_seconds: (T0 + HOUR) / 1000,
    lateness_seconds: 0,
    paused: 0,
    problem: 0,
  })

  await scheduler.pass('3620s')
  expect(await read()).toMatchObject({ lateness_seconds: 20 })
  await scheduler.pass('1h')
  await scheduler.pass('20m')
  expect(await read()).toMatchObject({ lateness_seconds: 1220 })

  const first = await slow.turn(0)
  first.end(failure(false))
  await expect.poll(() => scheduler.engine.update('s', () => slow.turns.length)).toBe(2)
  expect(await read()).toMatchObject({ consecutive_failures: 1, last_success_timestamp_seconds: 0 })
  const second = await slow.turn(1)
  second.end(done())
  await scheduler.finish()
  expect(await read()).toMatchObject({
    consecutive_failures: 0,
    last_success_timestamp_seconds: second.task.createdAt / 1000,
  })
})

test('a late start is shown for half an hour, and not until the next firing', async () => {
  const { boot, store, clock } = await startClockedCore()
  const scheduler = await boot({ s: { every: '7d', slow: {} } })
  async function lateness() {
    const page = {}
    const scrape = { add: ({ name }, _labels, value) => (page[name] = value), expect() {} }
    await addScheduleMetrics(scrape, { ...scheduler, store, now: () => clock.now })
    return page.errand_schedule_lateness_seconds
  }
  const { next } = await scheduler.schedules.get('s')
  await scheduler.pass(`${next - clock.now + 20 * 60_000}ms`)
  await scheduler.pass('29m')
  expect(await lateness()).toBe(1200)
  await scheduler.pass('2m')
  expect(await lateness()).toBe(0)
})
