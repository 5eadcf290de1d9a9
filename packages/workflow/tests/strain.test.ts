/** Runs on a host that is short of memory, or that sleeps. */
import { beforeAll, expect, test } from 'vitest'
import { startBench, work } from './bench.ts'

let bench
beforeAll(async () => {
  bench = await startBench({ env: { NODE_OPTIONS: '--max-old-space-size=200' } })
})

test('a run whose outputs outgrow the heap fails at the limit, and can be shown and deleted', async () => {
  const forEach = { in: [...Array(250).keys()], concurrency: 8 }
  const each = work('item', { length: 1_000_000 }, { forEach })
  const { id, error } = await bench.run({ steps: { each } })
  expect(error.code).toBe('output-too-large')
  expect((await bench.call('tasks.get', { id })).tree).toHaveLength(250)
  expect((await bench.call('tasks.children', { id, limit: 1000 })).tasks).toHaveLength(250)
  const { visits } = await bench.call('runs.visits', { id, limit: 500, values: false })
  expect(visits.map(({ state }) => state)).toEqual(Array(250).fill('completed'))
  await bench.tasks('remove', id)
  expect(await bench.tasks('get', id)).toBeFalsy()
})
