import { fork } from 'node:child_process'
import { once } from 'node:events'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { SqliteStore } from '../../task-store/src/sqlite/store.ts'
import { aborted, done, world } from './world.ts'

/**
 * A home whose host can die: its worker goes with its turns still held, as when the process is killed.
 * The executor `culprit` runs until the test does that, and `innocent` until the test ends it.
 */
function home(culpritTraits = {}) {
  const dir = scratchDir()
  const calls = []
  return async function boot() {
    let worker
    const open = async (root, report) => {
      const store = await SqliteStore.open(root, report)
      const work = store.work.bind(store)
      return Object.assign(store, { work: async (options) => (worker = await work(options)) })
    }
    const host = await world({ dir, open })
    const before = calls.length
    const run = ({ reason, signal, settings }) => {
      calls.push(reason)
      return reason === 'started' && settings.waits
        ? { status: 'waiting', until: 0 }
        : aborted(signal)
    }
    host.define('culprit', run, culpritTraits)
    const innocent = host.gate('innocent')
    const running = () => expect.poll(() => calls.length).toBeGreaterThan(before)
    const die = () => worker.close().then(host.close)
    return { ...host, innocent, calls, running, die, crash: () => running().then(die) }
  }
}

async function afterFourCrashes(traits = {}, settings = {}) {
  const boot = home(traits)
  let host = await boot()
  const id = await host.start('culprit', { action: { culprit: settings } })
  if (settings.waits) await expect.poll(() => host.calls).toContain('timer')
  for (let crashes = 0; crashes < 4; crashes++) host = await host.crash().then(boot)
  return { boot, host, id, asked: await host.question(id) }
}

test('a task that crashes its host is recovered three times, and then waits for the operator', async () => {
  const { boot, host, id, asked } = await afterFourCrashes()
  expect(host.calls).toEqual(['started', 'recovered', 'recovered', 'recovered'])
  expect(asked).toMatchObject({ topic: 'recovery', text: expect.stringContaining('crashing DSH') })

  await host.tasks.answer(asked.id, { choice: 'rerun' })
  const next = await host.crash().then(boot)
  await next.tasks.answer((await next.question(id)).id, { choice: 'fail' })
  expect((await next.tasks.settled(id)).error.code).toBe('interrupted')
  expect(next.calls).toHaveLength(5)
})

test('so does one that kills its process at once, before anything can be written', async () => {
  const [dir, ends] = [scratchDir(), []]
  while (ends.length < 5) {
    const child = fork(new URL('fixtures/crashing.ts', import.meta.url), [dir], { execArgv: [] })
    const [code, signal] = await once(child, 'exit')
    ends.push(signal ?? code)
  }
  expect(ends).toEqual(['SIGKILL', 'SIGKILL', 'SIGKILL', 'SIGKILL', 0])
  const { tasks } = await world({ dir })
  await tasks.cancel('culprit')
  expect((await tasks.settled('culprit')).state).toBe('canceled')
})

test('it is cancelled without being called again', async () => {
  const { host, id } = await afterFourCrashes()
  await host.tasks.cancel(id)
  expect((await host.tasks.settled(id)).state).toBe('canceled')
  expect(host.calls).toHaveLength(4)
})

test('if it holds unsaved work, cancelling says where', async () => {
  const { host, id } = await afterFourCrashes({ unsavedWorkIn: () => '/folder' }, { waits: true })
  await host.tasks.cancel(id)
  expect((await host.tasks.settled(id)).error).toMatchObject({
    code: 'changes-not-saved',
    message: expect.stringContaining('/folder'),
  })
})

test('clean restarts are not held against a task', async () => {
  const boot = home()
  let host = await boot()
  await host.start('culprit')
  for (let restarts = 0; restarts < 6; restarts++) {
    await host.running()
    host = await host.close().then(boot)
  }
  await host.running()
  expect(await host.tasks.questions()).toEqual([])
})

test.each([
  ['before', ['innocent', 'culprit']],
  ['after', ['culprit', 'innocent']],
])('a task that was started %s it and ran beside it goes on unasked', async (_name, kinds) => {
  const boot = home()
  let host = await boot()
  const ids = {}
  for (const kind of kinds) {
    ids[kind] = await host.start(kind)
  }
  for (let crashes = 0; crashes < 4; crashes++) {
    // The last crash may come before the innocent task has had its place.
    if (crashes < 3) await host.innocent.turn(0)
    host = await host.crash().then(boot)
  }
  await host.question(ids.culprit)
  ;(await host.innocent.turn(0)).end(done())
  expect((await host.tasks.settled(ids.innocent)).state).toBe('completed')
  expect((await host.log(ids.innocent)).map(({ type }) => type)).not.toContain('question')
})

test('a suspect that lasts makes way for the next, and the crash that follows is not held against it', async () => {
  const boot = home()
  let host = await boot()
  await Promise.all([host.start('innocent'), host.start('innocent')])
  for (let crashes = 0; crashes < 3; crashes++) {
    await host.innocent.turn(1)
    host = await host.die().then(boot)
  }
  const [first, next] = [await host.innocent.turn(0), await host.innocent.turn(1)]
  expect(first.signal.aborted).toBe(false)

  host = await host.die().then(boot)
  await host.question(next.task.id)
  ;(await host.innocent.turn(0)).end(done())
  expect((await host.tasks.settled(first.task.id)).state).toBe('completed')
})
