/** Runs on a host that is short of memory, or that sleeps. */
import { beforeAll, expect, test } from 'vitest'
import { ask, newFlag, startWorkflowsOnDsh, work } from './workflow-host.ts'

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

test.each([11, 60])('finally goes on after the host has slept for %i minutes', async (minutes) => {
  const [first, second] = [newFlag(), newFlag()]
  const id = await errand.start({
    finally: 'clean',
    steps: {
      ok: ask('Go?'),
      clean: work('clean', {}, { next: ['a', 'b'] }),
      a: work('a', { hold: first }, { next: 'c' }),
      b: work('b', { hold: second }),
      c: work('c'),
    },
  })
  await errand.questions(id)
  await errand.tasks('cancel', id)
  await Promise.all([errand.reached(id, 'a'), errand.reached(id, 'b')])
  await errand.host.evaluate((_ctx, ms) => {
    const { now } = Date
    Date.now = () => now() + ms
  }, minutes * 60_000)
  errand.set(first)
  await errand.reached(id, 'c')
  errand.set(second)
  expect((await errand.settled(id)).state).toBe('canceled')
  const [, ...cleaning] = await errand.visits(id)
  expect(cleaning.map(({ state }) => state)).toEqual(Array(4).fill('completed'))
})
