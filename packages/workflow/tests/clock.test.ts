/** A run on a host that sleeps. This sets the clock of its process, so it has a file of its own. */
import { expect, test } from 'vitest'
import { ask, newFlag, startWorkflows, work } from './workflow-host.ts'

const errand = await startWorkflows()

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
