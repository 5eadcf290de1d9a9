import fs, { readFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it, onTestFinished, vi } from 'vitest'
import { newTask } from '../../testkit/src/store-contract/fixture.ts'
import { DatabaseFile } from '../src/sqlite/file.ts'
import { keysIn, open, put } from './processes.ts'

/** The syncs that have begun in the background. Each ends when the test says so. */
const syncs = []

vi.spyOn(fs, 'fdatasync').mockImplementation((_descriptor, end) => syncs.push({ end }))
syncBuiltinESMExports()

async function settle() {
  for (let turns = 0; turns < 5; turns += 1) await nextTurn()
}

/** A store with the tasks `root`, its `child`, and `other`. `told` names what has had its answer. */
async function setUp() {
  const dataRoot = scratchDir()
  const store = await open(dataRoot)
  const [root, other] = [newTask(), newTask()]
  const child = newTask({ root: root.id, parent: root.id })
  await store.write({ changes: [root, other, child].map((task) => ({ do: 'create', task })) })
  onTestFinished(() => syncs.splice(0).forEach((sync) => sync.end(null)))
  const told = []
  async function ask(name, promise) {
    promise.then(
      () => told.push(name),
      ({ code }) => told.push(`${name}: ${code}`),
    )
    await settle()
  }
  /** Enough batches at once for their commit to be synced in the background. */
  const commit = (name, ...changes) =>
    ask(name, Promise.all([{ changes }, put(name), put(name)].map((batch) => store.write(batch))))
  async function end(sync, error = null) {
    syncs[sync].end(error)
    await settle()
  }
  return { dataRoot, store, root, child, other, told, ask, commit, end }
}

it('gives the batches that come during a sync one commit, and tells of each once it is synced', async () => {
  const { told, commit, end } = await setUp()
  for (const name of ['first', 'second', 'third']) await commit(name)
  expect(syncs).toHaveLength(1)
  expect(told).toEqual([])
  await end(0)
  expect(told).toEqual(['first'])
  await end(1)
  expect(told).toEqual(['first', 'second', 'third'])
  expect(syncs).toHaveLength(2)
})

it('counts a commit as kept only once it is synced', async () => {
  const { dataRoot, commit, end } = await setUp()
  const marked = () => Number(readFileSync(join(dataRoot, 'last-commit'), 'utf8').split(' ')[2])
  const before = marked()
  await commit('first')
  await commit('second')
  expect(marked()).toBe(before)
  await end(0)
  expect(marked()).toBe(before + 1)
})

it('holds back the reads that would show a commit before it is synced', async () => {
  const { store, root, child, other, told, ask, commit, end } = await setUp()
  await commit('pause', { do: 'pause', root: root.id, paused: true })
  await ask('child', store.task(child.id))
  await ask('records', store.records('n'))
  await ask('other', store.task(other.id))
  await commit('append', { do: 'append', task: other.id, events: ['news'] })
  expect(told).toEqual(['other'])
  await end(0)
  expect(new Set(told)).toEqual(new Set(['other', 'child', 'records', 'pause']))
  await ask('events', store.events(other.id))
  await ask('root', store.task(root.id))
  expect(told.slice(4)).toEqual(['root'])
  await end(1)
  expect(new Set(told.slice(5))).toEqual(new Set(['events', 'append']))
})

it('lets a reader in between commits that keep coming', async () => {
  const { store, commit, end } = await setUp()
  await commit('first')
  const keys = keysIn(store)
  await commit('second')
  await end(0)
  expect(await keys).toEqual(['first'])
})

it('fails a commit whose sync fails, and takes no more', async () => {
  const { store, told, ask, commit, end } = await setUp()
  await commit('first')
  await commit('second')
  await end(0, new Error('EIO'))
  await ask('third', store.write(put('third')))
  expect(told).toEqual(['first', 'second', 'third'].map((name) => `${name}: store-damaged`))
})

it('refuses only the malformed batch of a commit that follows one being synced', async () => {
  const { store, root, told, ask, commit, end } = await setUp()
  await commit('first')
  const malformed = { changes: [{ do: 'create', task: root }] }
  const writes = [put('a'), malformed, put('b')].map((batch) => store.write(batch))
  await Promise.all(writes.map((write, at) => ask(at, write)))
  await end(0)
  expect(told).toEqual(['first', 0, '1: invalid-batch', 2])
})

it('does not say that it works again for the sync of a commit from before the failure', async () => {
  const reports = []
  const file = new DatabaseFile(join(scratchDir(), 'tasks.db'), 'one', (line) => reports.push(line))
  onTestFinished(() => file.close())
  const write = () => file.commit(() => file.db.run('UPDATE store SET session = ?', 'one'))
  write()
  const synced = file.sync(true)
  file.db.exec('PRAGMA query_only = ON')
  expect(write).toThrow('cannot be used')
  syncs.pop().end(null)
  await synced
  expect(write).toThrow('cannot be used')
  expect(reports).toEqual([expect.stringContaining('cannot be used')])

  file.db.exec('PRAGMA query_only = OFF')
  write()
  await file.sync(false)
  expect(reports.slice(1)).toEqual([expect.stringContaining('works again')])
})
