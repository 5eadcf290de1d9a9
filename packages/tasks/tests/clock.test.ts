import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, expect, test, vi } from 'vitest'
import { done, world } from './world.ts'

const YEAR = 365 * 86_400_000
const now = Date.now.bind(Date)

afterEach(() => void vi.restoreAllMocks())

test('a clock that is a year ahead for a moment ends no wait, question or attempt', async () => {
  const { tasks, define, gate, start, run, question, store } = await world()
  define('quick', () => done())
  const child = gate('child')
  const turns = []
  define('parent', ({ reason }) => {
    turns.push(reason)
    const first = [{ action: { child: {} } }, { action: { child: {} } }]
    return { status: 'waiting', start: reason === 'started' ? first : [] }
  })
  const begin = async (action) => (await tasks.start({ action })).task.id
  const waits = await begin({ wait: { for: '1h' } })
  const asks = await begin({ human: { question: 'Ship it?', deadline: '1h' } })
  const works = await start('parent', { timeout: '1h' })
  await Promise.all([question(asks), child.turn(1)])
  await expect.poll(async () => (await store.task(waits)).body.current?.wait).toBeDefined()

  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + YEAR)
  child.turns[0].end(done())
  await expect.poll(() => turns.length).toBe(2)
  expect(turns).toEqual(['started', 'children'])
  await run('quick')
  clock.mockRestore()
  await run('quick')

  const states = [waits, asks, works].map(async (id) => (await tasks.get(id)).state)
  expect(await Promise.all(states)).toEqual(['working', 'input-required', 'working'])
})

/** Moves the wall clock on, and with `both` the monotonic one too, as a process that is frozen sees. */
function skip(ms, both) {
  const [wall, monotonic] = [now, performance.now.bind(performance)]
  vi.spyOn(Date, 'now').mockImplementation(() => wall() + ms)
  if (both) vi.spyOn(performance, 'now').mockImplementation(() => monotonic() + ms)
}

test.each([
  ['frozen', 50_000, true],
  ['asleep, or its clock is set ahead', 50_000, false],
  ['finding its clock set back', -50_000, false],
])('no working time passes while a host is %s', async (_name, ms, both) => {
  const { tasks, store, define, gate, start, run } = await world()
  const child = gate('child')
  define('quick', () => done())
  define('parent', ({ reason, checkpoint = 0, children }) => {
    const first = reason === 'started' ? [{ action: { child: {} } }, { action: { child: {} } }] : []
    const ended = checkpoint + children.length
    return ended === 2 ? done() : { status: 'waiting', start: first, checkpoint: ended }
  })
  const id = await start('parent', { timeout: '40s' })
  await child.turn(1)
  skip(ms, both)
  child.turns[0].end(done())
  await expect.poll(async () => (await store.task(id)).body.openChildren).toBeLessThan(2)
  await run('quick')
  child.turns[1].end(done())
  const { state, activeMs } = await tasks.settled(id)
  expect(state).toBe('completed')
  expect(activeMs).toSatisfy((worked) => worked >= 0 && worked < 40_000)
})

test('a turn does not time out for a freeze that outlasts its timeout', async () => {
  const { define, run } = await world()
  define('frozen', async ({ reason, signal }) => {
    if (reason === 'stopping') return done()
    // It blocks the thread and uses no processor, just as SIGSTOP does.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200)
    await sleep(20, undefined, { signal })
    return done()
  })
  expect(await run('frozen', { timeout: '2s' })).toMatchObject({ state: 'completed' })
})
