import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it } from 'vitest'
import { storeFixture } from '../../testkit/src/store-contract/fixture.ts'
import { APPLICATION_ID } from '../src/sqlite/inspect.ts'
import { MIGRATIONS } from '../src/sqlite/migrations.ts'
import { open } from './processes.ts'

const POOL = '[["pool",1]]'
const RUNNING = {
  phase: 'running',
  worker: 'old',
  slot: 1,
  epoch: 1,
  started: 1,
  status: 'working',
}
const DONE = { phase: 'done', outcome: 'failed', status: 'failed' }

/** Ids sort by age. */
const TASKS = {
  'a-running': { ...RUNNING, lane: 'l' },
  'b-behind': { phase: 'queued', lane: 'l' },
  'c-admitted': { phase: 'admitted', pools: POOL, pin: 'old' },
  'd-queued': { phase: 'queued', pools: POOL },
  'e-paused': { phase: 'queued', paused: 1 },
  'f-root': { status: 'asks-caller', started: 1 },
  'g-child': { root: 'f-root', parent: 'f-root', status: 'asks-caller', started: 1 },
  'h-rejoining': { ...RUNNING, phase: 'queued' },
  'p-agent': { ...DONE, kind: 'agent', settings: { prompt: 'Tidy up.\nThen ÄRGER ＡＢＣ.' } },
  'r-first': DONE,
  's-second': { ...DONE, continues: 'r-first' },
  't-third': { ...DONE, continues: 's-second' },
  'u-after-a-deleted-one': { ...DONE, continues: 'gone', body: '{"refs":{"firstRun":"r-first"}}' },
}

function oldStore(version) {
  const dataRoot = scratchDir()
  using db = new DatabaseSync(join(dataRoot, 'tasks.db'))
  db.exec(`PRAGMA journal_mode = WAL; ${MIGRATIONS.slice(0, version).join('')}
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version}`)
  const insert = (table, values, columns = '') =>
    db
      .prepare(`INSERT INTO ${table} ${columns} VALUES (${values.map(() => '?').join()})`)
      .run(...values)
  for (const [id, { continues = null, settings, ...fields }] of Object.entries(TASKS)) {
    const fixed = {
      id,
      root: id,
      kind: 'job',
      owner: 'ann',
      pools: '[]',
      ignores_pause: 0,
      listed: 1,
    }
    const row = { ...fixed, created_at: 1, changed_at: 1, body: '{}', ...fields }
    insert('tasks', Object.values(row), `(${Object.keys(row).join()})`)
    insert('specs', [
      id,
      `about ${id.slice(2)}\n${id >= 'r' ? 'r-first' : id}`,
      JSON.stringify({ continues, settings }),
    ])
    insert('events', [id, 1, 1, '{"type":"state"}'])
  }
  insert('wakes', [7, 'a-running', 0, '{"type":"child"}'])
  insert('wakes', [41, 'f-root', 0, '{"type":"spent"}'])
  db.exec('DELETE FROM wakes WHERE id = 41')
  insert('questions', ['q1', 'g-child', 'f-root', 'caller', 'null'])
  insert('questions', ['q2', 'f-root', 'f-root', 'operator', 'null'])
  return dataRoot
}

it.each([1, 2])(
  'goes on with each kind of waiting task in a store of format %i',
  async (version) => {
    const dataRoot = oldStore(version)
    const opened = await open(dataRoot)
    const { store, work, write, end } = await storeFixture(async () => ({
      store: opened,
      close: async () => {},
    }))
    const { turn, turnCount } = await work()
    const [running, admitted] = [await turn('a-running'), await turn('c-admitted')]
    expect(running.wakes).toEqual([
      { id: 7, type: 'child' },
      { id: 42, type: 'recovered' },
    ])
    expect((await turn('h-rejoining')).wakes).toMatchObject([{ type: 'recovered' }])
    for (const id of ['b-behind', 'd-queued', 'e-paused', 'f-root'])
      expect(await turnCount(id)).toBe(0)
    await Promise.all([
      end(running),
      end(admitted),
      write({ do: 'pause', root: 'e-paused', paused: false }),
    ])
    await Promise.all(['b-behind', 'd-queued', 'e-paused'].map((id) => turn(id)))

    const waitingOn = () =>
      Promise.all(['f-root', 'g-child'].map(async (id) => (await store.task(id)).waitingOn))
    expect(await waitingOn()).toEqual(['caller', 'caller'])
    await write({ do: 'close', question: 'q1' })
    expect(await waitingOn()).toEqual(['operator', null])

    const found = async (query) =>
      (await store.tasks({ ...query, limit: 9 })).tasks.map(({ id }) => id)
    expect((await found({ lineage: 'r-first' })).toReversed()).toEqual(Object.keys(TASKS).slice(-4))
    expect(await found({ search: 'third' })).toEqual(['t-third'])
    expect(await found({ search: 'ärger abc' })).toEqual(['p-agent'])
    expect(await found({ search: 'r-f' })).toEqual([])
    await opened.close()
    using db = new DatabaseSync(join(dataRoot, 'tasks.db'))
    expect(db.prepare('PRAGMA auto_vacuum').get()).toEqual({ auto_vacuum: 2 })
  },
)

it('waits for an older Errand that still has the store open, and migrates nothing under it', async () => {
  const dataRoot = oldStore(2)
  const older = new DatabaseSync(join(dataRoot, 'tasks.db'))
  older.exec('SELECT * FROM tasks')
  await expect(open(dataRoot)).rejects.toMatchObject({
    code: 'store-unavailable',
    message: expect.stringContaining('an older Errand'),
  })
  expect(older.prepare('PRAGMA user_version').get()).toEqual({ user_version: 2 })
  older.close()
  expect(await (await open(dataRoot)).task('r-first')).toBeDefined()
})
