import { expect, test } from 'vitest'
import { toPlan } from '../src/definition.ts'
import { startClockedCore } from './clocked-core.ts'

const plan = (more, id = 's') => toPlan(id, { quick: {}, ...more })
const hourly = { every: '1h' }

test.each([
  ['an id', (length) => plan(hourly, 'a'.repeat(length)), 64, 65],
  ['a pattern', (length) => plan({ cron: '0 0 * * *'.padEnd(length) }), 500, 501],
  ['a short interval', (ms) => plan({ every: `${ms}ms` }), 1000, 999],
  ['a long interval', (days) => plan({ every: `${days}d` }), 3650, 3651],
  ['the list of files', (count) => plan({ ...hourly, files: Array(count).fill('a') }), 20, 21],
])('%s is taken at its limit, and refused past it', async (_, planWith, within, past) => {
  expect(await planWith(within)).toHaveProperty('trigger')
  await expect(planWith(past)).rejects.toMatchObject({ code: 'invalid-schedule' })
})

test('a hundred firings wait for their turn, and the next is skipped', async () => {
  const { boot } = await startClockedCore()
  const { schedules } = await boot({ s: { ...hourly, overlap: 'queue', human: { question: '?' } } })
  const outcomes = []
  for (let count = 0; count < 102; count += 1) {
    const { outcome, reason } = await schedules.run('s')
    outcomes.push(reason ?? outcome)
  }
  expect(outcomes.slice(1)).toEqual([...Array(100).fill('queued'), 'queue-full'])
})
