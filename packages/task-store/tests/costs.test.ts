import { statSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, it, onTestFinished, vi } from 'vitest'
import { newTask } from '../../testkit/src/store-contract/fixture.ts'
import { backUpStore } from '../src/sqlite/backup.ts'
import { SqliteConnection } from '../src/sqlite/connection.ts'
import { open } from './processes.ts'

const ENDING = { do: 'end-turn', consumed: [], seen: 0, dueAt: null, urgent: false }
const end = (task) => ({ ...ENDING, task, end: 'completed' })

/** The statements from now on, but for the poll for timers, with the rows that they read. */
function meter() {
  const spies = [
    vi.spyOn(SqliteConnection.prototype, 'run'),
    vi.spyOn(SqliteConnection.prototype, 'rows'),
  ]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  return () => {
    const statements = spies
      .flatMap(({ mock }) => mock.calls)
      .filter(([sql]) => !/due_at <=/u.test(sql))
    const rows = spies[1].mock.results.reduce((sum, { value }) => sum + value.length, 0)
    for (const spy of spies) spy.mockRestore()
    return { statements: statements.length, rows }
  }
}

/** Runs `count` tasks that all wait from the start. Gives what one costs. */
async function costOfEach(count, fieldsOf) {
  // Or the store's cache would age during the longer run only, on a machine that is slow enough.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => vi.useRealTimers())
  const store = await open(scratchDir())
  const tasks = Array.from({ length: count }, (_, n) => newTask(fieldsOf(n)))
  await store.write({ changes: tasks.map((task) => ({ do: 'create', task })) })
  // The tasks leave the cache.
  vi.advanceTimersByTime(3000)
  const read = meter()
  const running = []
  const onTurn = ({ task }) => running.push(task.id)
  const worker = await store.work({
    slots: 32,
    pinnedOnly: false,
    onTurn,
    onWake() {},
    onRejoin() {},
  })
  worker.offer([{ kind: 'job', slot: true }])
  await store.write({ changes: [] })
  for (const _ of tasks) await store.write({ changes: [end(running.shift())] })
  const { statements, rows } = read()
  return { statements: statements / count, rows: rows / count }
}

it.each([
  [
    'a narrow limit inside a wide one',
    () => ({
      pools: [
        ['steps', 8],
        ['run', 2],
      ],
    }),
  ],
  [
    'narrow limits that fill a wide one',
    (n) => ({
      pools: [
        ['steps', 3],
        [`run ${n % 2}`, 2],
      ],
    }),
  ],
  ['a lane', () => ({ lane: 'l' })],
  ['slots that five owners share', (n) => ({ owner: `owner ${n % 5}` })],
])(
  'admits a task at a cost that does not grow with those that wait: %s',
  async (_name, fieldsOf) => {
    const [few, many] = [await costOfEach(60, fieldsOf), await costOfEach(400, fieldsOf)]
    expect(many.statements).toBeLessThan(20)
    expect(many.statements).toBeLessThan(few.statements * 1.3)
    expect(many.rows).toBeLessThan(few.rows * 1.3 + 2)
  },
)

it('serves owners in turn where there is only one slot', async () => {
  const store = await open(scratchDir())
  const tasks = 'aaabbbccc'.split('').map((owner) => newTask({ owner }))
  await store.write({ changes: tasks.map((task) => ({ do: 'create', task })) })
  const served = []
  const onTurn = ({ task }) => {
    served.push(task.owner)
    store.write({ changes: [end(task.id)] }).catch(expect.unreachable)
  }
  const worker = await store.work({
    slots: 1,
    pinnedOnly: false,
    onTurn,
    onWake() {},
    onRejoin() {},
  })
  worker.offer([{ kind: 'job', slot: true }])
  await expect.poll(() => served.join('')).toBe('abcabcabc')
})

it('reads nothing back for those who follow a commit', async () => {
  const store = await open(scratchDir())
  const task = newTask({ spec: { inputs: [] } })
  await store.write({ changes: [{ do: 'create', task }] })
  const read = meter()
  const [found, events] = await Promise.all([store.task(task.id), store.events(task.id)])
  expect(found.spec).toBe(task.spec)
  expect([events.length, read().statements]).toEqual([1, 0])
})

it('finds tasks by its index and beyond it, and gives back the space of what is removed', async () => {
  const dataRoot = scratchDir()
  const store = await open(dataRoot)
  const texts = ['Fix the 登录页面', 'say "hi" AND bye*', '页 😀 écran', 'plain']
  const make = () =>
    Array.from({ length: 240 }, (_, n) => newTask({ search: texts[n % 4], body: 'x'.repeat(9000) }))
  const add = (tasks) =>
    store.write({ changes: tasks.flatMap((task) => [{ do: 'create', task }, end(task.id)]) })
  const searches = {
    登录: 1,
    页: 2,
    '"hi" and e*': 1,
    '😀': 1,
    CRAN: 1,
    'ix he': 1,
    登页: 0,
    nialp: 0,
  }
  const expectEach = async (times) => {
    for (const [search, hits] of Object.entries(searches)) {
      expect((await store.tasks({ search, limit: 5 })).total, search).toBe(hits * times)
    }
  }
  const run = vi.spyOn(SqliteConnection.prototype, 'run')
  onTestFinished(() => run.mockRestore())
  const isIndexed = () => run.mock.calls.some(([sql]) => sql.includes('INTO trigrams'))

  const tasks = make()
  await add(tasks)
  expect(isIndexed()).toBe(false)
  await expect.poll(isIndexed).toBe(true)
  await expectEach(60)

  await store.write({ changes: tasks.splice(0, 40).map(({ id }) => ({ do: 'remove', root: id })) })
  await expectEach(50)
  // Opening a copy checks all of it, the index too.
  await backUpStore(store, scratchDir(), async () => {})

  await store.write({ changes: tasks.map(({ id }) => ({ do: 'remove', root: id })) })
  const sizeOf = (name) => statSync(join(dataRoot, name)).size
  await expect.poll(() => sizeOf('tasks.db') + sizeOf('tasks.db-wal')).toBeLessThan(200_000)
  // These take the numbers of the rows that were indexed.
  await add(make().slice(0, 8))
  await expectEach(2)
})
