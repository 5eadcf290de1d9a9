import { existsSync, mkdirSync } from 'node:fs'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test, vi } from 'vitest'
import { diskGuard } from '../src/start/disk-space.ts'
import { done, failure, world } from './world.ts'

const titles = ({ tasks }) => tasks.map(({ title }) => title).toSorted()

/** Waits until all that has happened so far is older than `0s`. */
function nextMillisecond() {
  const now = Date.now()
  return vi.waitUntil(() => Date.now() > now + 1, { interval: 2 })
}

async function setUp(options) {
  const core = await world(options)
  core.define('quick', () => done())
  const prune = async (query) => {
    await nextMillisecond()
    return core.tasks.prune({ olderThan: '0s', ...query })
  }
  const left = async () => titles(await core.tasks.list({ limit: 500, unlisted: true }))
  return { ...core, prune, left }
}

test('pruning deletes the old tasks of every owner with their folders, over many pages', async () => {
  const { tasks, run, prune, left } = await setUp()
  const owners = ['operator', 'a2a:main:ann', 'schedule:nightly']
  const all = await Promise.all(
    Array.from({ length: 450 }, (_, n) => run('quick', { owner: owners[n % 3] })),
  )
  mkdirSync(tasks.folder(all[0].id), { recursive: true })
  expect((await prune({ olderThan: '1h' })).deleted.total).toBe(0)
  expect((await prune({ dry: true })).deleted.total).toBe(450)
  expect(await left()).toHaveLength(450)
  expect(await prune()).toMatchObject({ deleted: { total: 450 }, kept: { total: 0 } })
  expect([await left(), existsSync(tasks.folder(all[0].id))]).toEqual([[], false])
})

test('each filter narrows what is pruned', async () => {
  const { tasks, define, run, prune } = await setUp()
  define('fails', () => failure(false))
  await run('quick', { title: 'peer', owner: 'a2a:main:ann' })
  await run('fails', { title: 'broken' })
  await tasks.setArchived((await run('quick', { title: 'put away' })).id, true)
  const due = async (filter) => titles((await prune({ ...filter, dry: true })).deleted)
  expect(await due({ ownerPrefix: 'a2a:' })).toEqual(['peer'])
  expect(await due({ owner: 'operator', archived: false })).toEqual(['broken'])
  expect(await due({ kind: 'quick' })).toEqual(['peer', 'put away'])
  expect(await due({ states: ['failed'] })).toEqual(['broken'])
  expect(await due({ search: 'AWAY' })).toEqual(['put away'])
})

test('what is unfinished, needed or unknown stays, with the reason, and a dry run agrees', async () => {
  const { define, gate, start, run, prune, left } = await setUp({
    whyKeep: async ({ title }) => (title === 'wanted' ? 'A plugin wants it.' : undefined),
  })
  const cleaned = []
  define('careful', () => done(), {
    checkRemove({ title }) {
      if (title === 'unsaved') throw new ErrandError('changes-not-saved', 'It has changes.')
    },
    beforeRemove: ({ title }) => void cleaned.push(title),
  })
  const unregister = define('unloaded', () => done())
  const slow = gate('slow')
  await start('slow', { title: 'busy' })
  await slow.turn(0)
  for (const title of ['unsaved', 'wanted', 'free']) await run('careful', { title })
  await run('unloaded', { title: 'unknown' })
  await unregister()

  const dry = await prune({ dry: true })
  expect(cleaned).toEqual([])
  for (const { deleted, kept } of [dry, await prune()]) {
    expect(titles(deleted)).toEqual(['free'])
    expect(Object.fromEntries(kept.tasks.map((one) => [one.title, one.code]))).toEqual({
      busy: 'task-unfinished',
      unsaved: 'changes-not-saved',
      wanted: 'task-in-use',
      unknown: 'executor-not-found',
    })
    expect(kept.tasks.map(({ reason }) => reason)).toContain('A plugin wants it.')
  }
  expect([cleaned, await left()]).toEqual([['free'], ['busy', 'unknown', 'unsaved', 'wanted']])
})

test('a descendant at any depth keeps its tree, and is cleaned up after when that goes', async () => {
  const { tasks, define, run, prune } = await setUp()
  const cleaned = []
  let isNeeded = true
  const unregister = define(
    'careful',
    () => {
      throw new ErrandError('changes-not-saved', 'It could not save.')
    },
    {
      checkRemove() {
        if (isNeeded) throw new ErrandError('changes-not-saved', 'It has changes.')
      },
      beforeRemove: ({ kind }) => void cleaned.push(kind),
    },
  )
  for (const [kind, child] of Object.entries({ outer: 'inner', inner: 'careful' })) {
    define(kind, ({ reason }) =>
      reason === 'started' ? { status: 'waiting', start: [{ action: { [child]: {} } }] } : done(),
    )
  }
  const { id, state } = await run('outer')
  expect(state).toBe('completed')
  expect((await prune()).kept.tasks).toMatchObject([{ id, reason: 'It has changes.' }])
  await expect(tasks.remove(id)).rejects.toThrow('It has changes.')

  isNeeded = false
  expect([(await prune()).deleted.total, cleaned]).toEqual([1, ['careful']])
  const second = await run('outer')
  await unregister()
  await expect(tasks.remove(second.id)).rejects.toThrow('Load its plugin first.')
})

test('on a nearly full disk new work is refused, while work goes on and can be pruned', async () => {
  let check = () => {}
  const { tasks, define, gate, start, prune } = await setUp({ checkRoom: () => check() })
  const slow = gate('slow')
  define('parent', ({ reason }) =>
    reason === 'started' ? { status: 'waiting', start: [{ action: { slow: {} } }] } : done(),
  )
  const id = await start('parent', { key: 'once' })
  const turn = await slow.turn(0)

  const told = []
  check = diskGuard([scratchDir()], Number.MAX_SAFE_INTEGER, (message) => told.push(message))
  for (let tries = 0; tries < 2; tries++) {
    await expect(start('quick')).rejects.toMatchObject({
      code: 'disk-unavailable',
      retryable: true,
    })
  }
  expect(told).toEqual([expect.stringContaining('errand tasks prune')])
  expect(await start('parent', { key: 'once' })).toBe(id)
  const child = await turn.startChild({ action: { quick: {} } })
  await tasks.settled(child.id)
  turn.end(done())
  expect((await tasks.settled(id)).state).toBe('completed')
  expect((await prune()).deleted.total).toBe(1)
})

test('a search finds a word at the end of a long brief', async () => {
  const { tasks, run } = await setUp()
  await run('quick', { brief: { text: `Begin.\n${'the same words again\n'.repeat(9000)}Wombat` } })
  expect((await tasks.list({ search: 'wombat again', limit: 1 })).total).toBe(1)
})
