import { expect, onTestFinished, test, vi } from 'vitest'
import { trimFeed } from '../src/feed/trim.ts'
import { done, failure, world } from './world.ts'

/** A follower that keeps a record for each entry, and so would show one that came twice. */
function copier(tasks, name, from = 'oldest') {
  const seen = []
  const following = tasks.follow({
    name,
    from,
    handle: (entries) => ({
      changes: entries.map((entry) => ({
        do: 'put',
        namespace: name,
        key: String(entry.position),
        value: entry.task ?? null,
      })),
      committed: () => seen.push(...entries),
    }),
  })
  return { seen, ...following }
}

const positions = async (store) => (await store.feed({ limit: 20_000 })).map((row) => row.position)

test('tells of questions, answers and endings in the order of their commits', async () => {
  const { tasks, question, define, run } = await world()
  const { seen } = copier(tasks, 'all')
  const { task } = await tasks.start({ action: { human: { question: 'Go?' } }, owner: 'ann' })
  const { id } = await question(task.id)
  const by = { name: 'Ann', via: 'link', verified: false }
  await tasks.answer(id, { text: 'Yes', by })
  await tasks.settled(task.id)
  const dropped = (await tasks.start({ action: { human: { question: 'Go?' } } })).task.id
  await question(dropped)
  await tasks.cancel(dropped)
  await tasks.settled(dropped)
  define('broken', () => failure(false))
  await run('broken')

  await expect.poll(() => seen.length).toBe(7)
  expect(seen).toMatchObject([
    { type: 'asked', question: id, root: task.id, audience: 'operator' },
    { type: 'answered', question: id, answered: true, by },
    { type: 'ended', task: task.id, state: 'completed', owner: 'ann', errorCode: null },
    { type: 'asked', root: dropped },
    { type: 'answered', root: dropped, answered: false, by: null },
    { type: 'ended', task: dropped, state: 'canceled' },
    { type: 'ended', kind: 'broken', state: 'failed', errorCode: 'boom' },
  ])
})

test('a follower goes on where it stopped, and a new one can leave out the past', async () => {
  const { tasks, define, run } = await world()
  define('quick', () => done())
  const first = copier(tasks, 'one')
  const early = await run('quick')
  await first.catchUp()
  await first.stop()
  const missed = await run('quick')
  const [again, late] = [copier(tasks, 'one', 'now'), copier(tasks, 'late', 'now')]
  await late.catchUp()
  const last = await run('quick')
  await Promise.all([again.catchUp(), late.catchUp()])
  expect([first, again, late].map(({ seen }) => seen.map(({ task }) => task))).toEqual([
    [early.id],
    [missed.id, last.id],
    [last.id],
  ])
})

test('followers of one name write each entry once between them', async () => {
  const { tasks, store, define, run } = await world()
  define('quick', () => done())
  const rivals = [copier(tasks, 'shared'), copier(tasks, 'shared')]
  const catchUp = () => Promise.all(rivals.map((rival) => rival.catchUp()))
  await Promise.all(Array.from({ length: 20 }, () => run('quick').then(catchUp)))
  expect((await store.records('shared')).map(({ version }) => version)).toEqual(Array(20).fill(1))
  expect(rivals.flatMap(({ seen }) => seen)).toHaveLength(20)
})

test('one that throws or hangs holds up no other, and loses nothing', async () => {
  const { tasks, define, run } = await world()
  define('quick', () => done())
  const got = []
  let isBroken = true
  const failing = tasks.follow({
    name: 'failing',
    from: 'oldest',
    handle(entries) {
      if (isBroken) throw new Error('Not now.')
      got.push(...entries)
    },
  })
  tasks.follow({
    name: 'hanging',
    from: 'oldest',
    handle: (_entries, signal) =>
      new Promise((_resolve, reject) => signal.addEventListener('abort', reject)),
  })
  const { seen } = copier(tasks, 'sound')
  const ids = [(await run('quick')).id, (await run('quick')).id]
  await expect.poll(() => seen.map(({ task }) => task)).toEqual(ids)
  await expect(failing.catchUp()).rejects.toThrow('Not now.')
  isBroken = false
  await failing.catchUp()
  expect(got.map(({ task }) => task)).toEqual(ids)
})

test('an entry outlasts its task, and holds nothing that anyone wrote', async () => {
  const { tasks, store, question } = await world()
  const request = { action: { human: { question: 'SECRET?' } }, brief: { text: 'SECRET' } }
  const { task } = await tasks.start(request)
  await tasks.answer((await question(task.id)).id, { text: 'SECRET' })
  await tasks.settled(task.id)
  await tasks.remove(task.id)
  const follower = copier(tasks, 'late')
  await follower.catchUp()
  expect(follower.seen.map(({ type }) => type)).toEqual(['asked', 'answered', 'ended'])
  expect(JSON.stringify(await store.feed({ limit: 10 }))).not.toContain('SECRET')
})

test('keeps an entry until every follower has it, or one is a week and 10,000 behind', async () => {
  const { tasks, store } = await world()
  const publish = (length) =>
    store.write({ changes: Array.from({ length }, () => ({ do: 'publish', entry: {} })) })
  const absent = copier(tasks, 'absent')
  const present = tasks.follow({ name: 'present', from: 'oldest', handle() {} })
  await publish(5)
  await Promise.all([absent.catchUp(), present.catchUp()])
  await absent.stop()
  await publish(10_600)
  await present.catchUp()
  await trimFeed(store)
  expect(await positions(store)).toHaveLength(10_600)

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * 86_400_000 })
  onTestFinished(() => vi.useRealTimers())
  await trimFeed(store)
  expect(await positions(store)).toHaveLength(10_600)
  await publish(1)
  await present.catchUp()
  await trimFeed(store)
  const kept = await positions(store)
  expect(kept).toHaveLength(10_000)

  const seen = []
  const handle = (entries) => void seen.push(...entries.map(({ position }) => position))
  await tasks.follow({ name: 'absent', from: 'now', handle }).catchUp()
  expect(seen).toEqual(kept)
  await trimFeed(store)
  expect(await positions(store)).toEqual([kept.at(-1)])
})
