import { beforeAll, expect, test, vi } from 'vitest'
import { moves, puppetEndpoint, shiftClock, startWebhook, startWorld } from './world.ts'

const DAY = 86_400_000

let world, alice
beforeAll(async () => {
  const endpoints = { main: puppetEndpoint({ limits: { tokensPerDay: 100 } }) }
  world = await startWorld({ endpoints }, { packages: ['control'] })
  alice = world.as('alice')
})

const logged = async (kind) => (await world.operate('audit.list', { kind })).entries

/** Has a task use 40 tokens, and crashes the host in the very commit that `when` names. */
async function killedAt(when) {
  const { id } = await alice.start(moves({ wait: when }, { usage: { input: 40 } }))
  const crashed = Promise.withResolvers()
  let crashing
  const crash = () => crashed.resolve((crashing ??= world.host.crash()))
  await world.host.evaluate((ctx) => {
    if (when === 'ending') ctx.on('errand/task-settled', crash)
    else ctx.errandStore.onCommit(({ namespaces }) => namespaces.includes(when) && crash())
  })
  await world.open(when)
  await crashed.promise
  await world.host.restart()
  await world.locate()
  return id
}

test('a kill as a task ends, or as it is counted, neither loses nor doubles its entry and tokens', async () => {
  const ids = [await killedAt('ending'), await killedAt('a2a-tokens')]
  expect(await logged('task.completed')).toMatchObject(
    ids.toReversed().map((task) => ({ task, endpoint: 'main', peer: 'alice' })),
  )
  await alice.send(moves({ usage: { output: 19 } }))
  await alice.send(moves({ usage: { output: 1 } }))
  await expect(alice.send('one more')).rejects.toMatchObject({ status: 429 })
})

test('a task that is deleted at once still counts', async () => {
  await world.host.evaluate((ctx) => {
    const undo = ctx.on('errand/task-settled', ({ id }) =>
      Promise.all([undo(), ctx.errandTasks.remove(id)]),
    )
  })
  const bob = world.as('bob')
  const { id } = await bob.start(moves({ wait: 'doomed' }, { usage: { input: 100 } }))
  await world.open('doomed')
  await expect
    .poll(() => world.host.evaluate((ctx, task) => ctx.errandTasks.get(task), id))
    .toBeFalsy()
  await expect(bob.send('one more')).rejects.toMatchObject({ status: 429 })
  expect((await logged('task.completed'))[0]).toMatchObject({ task: id, peer: 'bob' })
})

test("says who answered, once, be it the operator's task or a peer's", async () => {
  await world.reconfigure({ endpoints: { main: puppetEndpoint() } })
  const asked = await alice.send(moves({ ask: { text: 'Which?', audience: 'caller' } }))
  await alice.send('That one', { taskId: asked.id })
  const by = { name: 'Ann', via: 'link', verified: false }
  const own = await world.host.evaluate(async ({ errandTasks: tasks }, answerer) => {
    const { task } = await tasks.start({ action: { human: { question: 'Go?' } } })
    for await (const { event } of (await tasks.watch(task.id, { after: 0 })).events) {
      if (event.type === 'question')
        await tasks.answer(event.question.id, { text: 'Go', by: answerer })
    }
    return task.id
  }, by)
  expect(await logged('task.answered')).toMatchObject([
    { task: own, by },
    { task: asked.id, peer: 'alice', by: { name: 'alice', via: 'a2a', verified: true } },
  ])
})

test("a day's tokens still count after tasks have ended under six other dates, but not seven", async () => {
  const endpoints = { main: puppetEndpoint({ limits: { tokensPerDay: 100 } }) }
  const bob = (await startWorld({ endpoints })).as('bob')
  const toNoon = DAY / 2 - (Date.now() % DAY)
  async function spend(day, input) {
    const correctClock = shiftClock(toNoon + day * DAY)
    await bob.send(moves({ usage: { input } })).finally(correctClock)
  }
  await spend(1, 60)
  await spend(2, 1)
  await spend(1, 40)
  for (const day of [2, 0, 3, 4, 5, 6]) await spend(day, 1)
  await expect(spend(1, 1)).rejects.toMatchObject({ status: 429 })
  await spend(7, 1)
  await spend(1, 1)
})

/** A world whose audit log has room for little more than the entries of its one task. */
async function startWithShortLog() {
  const config = { endpoints: { main: puppetEndpoint() }, push: { allow: ['127.0.0.1'] } }
  const own = await startWorld({ ...config, auditEntries: 5 }, { packages: ['control'] })
  const { id: taskId } = await own.as('bob').send('first', { messageId: 'first' })
  const kinds = async () =>
    (await own.operate('audit.list')).entries.map(({ kind }) => kind).toSorted()
  return { store: own.host.ctx.errandStore, bob: own.as('bob'), taskId, kinds }
}

test('repeats of a message with a webhook push no entry out of the audit log', async () => {
  const [{ bob, kinds }, { url }] = [await startWithShortLog(), await startWebhook()]
  for (let sent = 0; sent < 6; sent += 1) {
    await bob.send('first', { messageId: 'first' }, { taskPushNotificationConfig: { url } })
  }
  expect(await kinds()).toEqual(['task.completed', 'task.created'])
})

test.each(['push.created', 'push.deleted'])(
  'a write of %s that loses races pushes no entry out of the audit log',
  async (kind) => {
    const [{ store, bob, taskId, kinds }, { url }] = [
      await startWithShortLog(),
      await startWebhook(),
    ]
    const write = store.write.bind(store)
    let lost = 0
    vi.spyOn(store, 'write').mockImplementation(async (batch) =>
      JSON.stringify(batch).includes(kind) && lost++ < 6
        ? { applied: false, failed: batch.if[0] }
        : write(batch),
    )
    await bob.rpc('CreateTaskPushNotificationConfig', { taskId, id: 'raced', url })
    await bob.rpc('DeleteTaskPushNotificationConfig', { taskId, id: 'raced' })
    expect(await kinds()).toEqual([
      'push.created',
      'push.deleted',
      'task.completed',
      'task.created',
    ])
  },
)
