/** Orders of events that are rare by chance, brought about by holding up the store's calls. */
import { existsSync, mkdirSync } from 'node:fs'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { expect, test, vi } from 'vitest'
import { done, world } from './world.ts'

/** Runs `meanwhile` once, before the first call of the method that passes the test. */
function before(store, method, isMeant, meanwhile) {
  const real = store[method].bind(store)
  store[method] = async (...args) => {
    if (!isMeant(...args)) return real(...args)
    store[method] = real
    await meanwhile()
    return real(...args)
  }
}

test.each([
  ['is answered and cancelled', true],
  ['is cancelled', false],
])('a task that %s just as its question expires ends as cancelled', async (_name, answers) => {
  const { tasks, store } = await world()
  const withdraws = (batch) => batch.if?.some(({ is }) => is === 'question-open')
  before(store, 'write', withdraws, async () => {
    const [question] = await tasks.questions()
    if (answers) await tasks.answer(question.id, { text: 'yes' })
    await tasks.cancel(question.task)
  })
  const human = { question: 'Ship it?', deadline: '20ms', default: 'no' }
  const { task } = await tasks.start({ action: { human } })
  expect((await tasks.settled(task.id)).state).toBe('canceled')
})

test('a parent ends although it learns of its last child while it is stopping the others', async () => {
  const { tasks, store, gate, start } = await world()
  const [parent, child] = [gate('parent'), gate('child')]
  const id = await start('parent')
  const turn = await parent.turn(0)
  const first = await turn.startChild({ action: { child: {} } })
  const last = await turn.startChild({ action: { child: {} } })
  const [slowRead, reading] = [Promise.withResolvers(), Promise.withResolvers()]
  const isParent = (task) => task === id
  before(store, 'wakes', isParent, () => {
    reading.resolve()
    return slowRead.promise
  })
  before(store, 'children', isParent, async () => {
    ;(await child.turn(1)).end(done())
    await tasks.settled(last.id)
    slowRead.resolve()
    await tasks.setPaused(id, false)
  })
  ;(await child.turn(0)).end(done())
  await Promise.all([tasks.settled(first.id), reading.promise])
  turn.end(done('both'))
  expect(await tasks.settled(id)).toMatchObject({ state: 'completed', output: 'both' })
})

const OUTAGE = new ErrandError('store-unavailable', 'The connection was lost.')

test('a start that is committed needs no read to succeed', async () => {
  const { tasks, store } = await world()
  vi.spyOn(store, 'task').mockRejectedValue(OUTAGE)
  expect(await tasks.start({ action: { later: {} } })).toMatchObject({ created: true })
})

test("a start whose commit is in doubt keeps the task's files, and reports why", async () => {
  const { tasks, store } = await world()
  const id = tasks.newId()
  mkdirSync(tasks.folder(id), { recursive: true })
  const write = store.write.bind(store)
  vi.spyOn(store, 'write').mockImplementationOnce(async (batch) => {
    await write(batch)
    vi.spyOn(store, 'task').mockRejectedValueOnce(new Error('Still away.'))
    throw OUTAGE
  })
  await expect(tasks.start({ action: { later: {} }, id })).rejects.toBe(OUTAGE)
  expect([(await tasks.get(id)).id, existsSync(tasks.folder(id))]).toEqual([id, true])
})

test('a turn that is taken away as it starts over after an outage is reported as no failure', async () => {
  const { store, define, run, close, problems } = await world()
  let last
  const isOfTurn = (batch) => (last = batch).if?.some(({ is }) => is === 'turn')
  define('work', () => {
    if (last) return done('again')
    // Its ending is written twice, so the second write finds that the turn has gone.
    before(store, 'write', isOfTurn, () => store.write(last))
    throw OUTAGE
  })
  expect(await run('work')).toMatchObject({ state: 'completed', output: 'again' })
  await close()
  expect(problems).toEqual([])
})
