/** A run on a host that is short of memory. */
import { beforeAll, expect, test } from 'vitest'
import { startWorkflowsOnDsh, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflowsOnDsh({ env: { NODE_OPTIONS: '--max-old-space-size=200' } })
})

test('a run whose outputs outgrow the heap fails at the limit, and can be shown and deleted', async () => {
  const forEach = { in: [...Array(250).keys()], concurrency: 8 }
  const each = work('item', { length: 1_000_000 }, { forEach })
  const { id, error } = await errand.run({ steps: { each } })
  expect(error.code).toBe('output-too-large')
  expect((await errand.call('tasks.get', { id })).tree).toHaveLength(250)
  expect((await errand.call('tasks.children', { id, limit: 1000 })).tasks).toHaveLength(250)
  const { visits } = await errand.call('runs.visits', { id, limit: 500, values: false })
  expect(visits.map(({ state }) => state)).toEqual(Array(250).fill('completed'))
  await errand.tasks('remove', id)
  expect(await errand.tasks('get', id)).toBeFalsy()
})
