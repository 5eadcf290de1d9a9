import { expect, test } from 'vitest'
import { done, world } from '../../tasks/tests/world.ts'
import { usageBeforeFeed } from '../src/earlier.ts'

test('a root that changes while the others are being read is counted, and once', async () => {
  const { store, tasks, define, gate, start, run } = await world()
  const slow = gate('slow')
  define('quick', () => done())
  const oldest = await start('slow')
  const turn = await slow.turn(0)
  await Promise.all(Array.from({ length: 250 }, () => run('quick')))
  // An earlier release's tokens have no charges beside them.
  const usage = { input: 1, output: 0, cached: 0 }
  const list = async (query) => {
    const page = await tasks.list(query)
    turn.end(done())
    await tasks.settled(oldest)
    return { tasks: page.tasks.map((task) => ({ ...task, usage })) }
  }
  const { signal } = new AbortController()
  const counted = await Array.fromAsync(usageBeforeFeed(store, { ...tasks, list }, signal))
  expect(counted).toHaveLength(251)
  expect(counted.map(({ root }) => root.id)).toContain(oldest)
})
