/** Executors that misbehave. The host has one slot, so whatever one keeps hold of stops the next task. */
import { startInProcess } from '@dsh-errand/testkit'
import { test, vi } from 'vitest'

async function startCore(slots = 1) {
  const host = await startInProcess({
    packages: ['task-store', 'tasks', 'control'],
    fixtures: { unruly: new URL('fixtures/unruly.ts', import.meta.url) },
    config: { 'errand-tasks': { slots } },
  })
  const start = async (does, more = {}) =>
    (await host.call('tasks.start', { action: { unruly: { does } }, ...more })).task.id
  const settled = (id) => host.evaluate((ctx) => ctx.errandTasks.settled(id))
  const runsNext = async () => (await settled(await start('behave'))).state === 'completed'
  return { host, start, settled, runsNext }
}

const shared = await startCore()

test.for([
  ['throw an error', 'It broke.'],
  ['throw nothing', 'undefined'],
  ['throw a bare object', 'It broke.'],
  ['overflow its stack', 'call stack'],
  ['return nothing', 'no valid outcome'],
  ['return a BigInt', 'BigInt'],
  ['emit nonsense', 'undefined'],
])('an executor can %s, and only its task fails', async ([does, cause], { expect }) => {
  const { start, settled, runsNext } = shared
  expect((await settled(await start(does))).error).toMatchObject({
    code: 'executor-error',
    message: expect.stringContaining(cause),
  })
  expect(await runsNext()).toBe(true)
})

// These wait out the time that an executor has to stop, so they do it together.
test.concurrent('one that hangs, in its clean-up too, is left behind and named', async ({
  expect,
}) => {
  const { host, start, settled, runsNext } = await startCore()
  const id = await start('hang', { timeout: '100ms' })
  expect((await settled(id)).error.code).toBe('timeout')
  expect(host.output).toContain(`"unruly" ignored its signal in the task ${id}`)
  expect(await runsNext()).toBe(true)
})

test.concurrent('one that waits for a slow store is not said to ignore its signal', async ({
  expect,
}) => {
  const { host, start, settled } = await startCore(2)
  const [asked, answer] = [Promise.withResolvers(), Promise.withResolvers()]
  await host.evaluate(({ errandStore: store }) => {
    const write = store.write.bind(store)
    vi.spyOn(store, 'write').mockImplementation(async (batch) => {
      if (JSON.stringify(batch).includes('a slow checkpoint')) {
        asked.resolve()
        await answer.promise
      }
      return write(batch)
    })
  })
  const saving = await start('save')
  await asked.promise
  await host.call('tasks.cancel', { id: saving })
  // This one is told to stop later, so the first one's time is up once it is named.
  const hanging = await start('hang', { timeout: '100ms' })
  await expect.poll(() => host.output).toContain(hanging)
  answer.resolve()
  expect(await settled(saving)).toMatchObject({ state: 'canceled' })
  expect(host.output).not.toContain(saving)
})

test.concurrent('one that carries on after a cancel can no longer change its task', async ({
  expect,
}) => {
  const { host, start, settled, runsNext } = await startCore()
  const id = await start('carry on')
  const log = async () => JSON.stringify(await host.call('tasks.events', { id }))
  await expect.poll(log).toContain('Begun.')
  await host.call('tasks.cancel', { id })
  const ended = await settled(id)
  expect(ended.state).toBe('canceled')

  globalThis.mayGoOn = true
  await expect.poll(() => globalThis.lateSave).toBe('turn-over')
  expect(await settled(id)).toEqual(ended)
  expect(await log()).not.toContain('Too late.')
  expect(await runsNext()).toBe(true)
})
