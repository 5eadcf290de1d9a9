import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { TaskFold } from '@dsh-errand/a2a-protocol'
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import {
  moves,
  puppetEndpoint,
  resultOf,
  say,
  shiftClock,
  startWebhook,
  startWorld,
  stateOf,
} from './world.ts'

const push = { allow: ['127.0.0.1'], delay: '10ms', attempts: 1000 }
const DONE = 'TASK_STATE_COMPLETED'
const HOUR = 3_600_000

let world
let alice

beforeAll(async () => {
  world = await startWorld(
    { endpoints: { main: puppetEndpoint({ peers: ['*'] }) }, push },
    { packages: ['control', 'catalog'] },
  )
  alice = world.as('alice')
})

const startWith = (config, ...list) =>
  alice.start(moves(...list), {}, { taskPushNotificationConfig: config })
const create = (config) => alice.rpc('CreateTaskPushNotificationConfig', config)
const statesAt = (hook, path) => hook.delivered(path).flatMap((body) => stateOf(body) ?? [])
const finished = (hook, path) => expect.poll(() => statesAt(hook, path)).toContain(DONE)
const audited = async (kind, task) => (await world.operate('audit.list', { kind, task })).entries
const pending = () => world.host.evaluate((ctx) => ctx.errandStore.records('a2a-push-deliveries'))
const pendingOf = (task, { host } = world) =>
  host.evaluate((ctx, prefix) => ctx.errandStore.records('a2a-push-deliveries', { prefix }), task)

/** Cuts the waits of work loops short, which they must take as any other early wake-up. */
function hurryWorkLoops() {
  const { setTimeout } = globalThis
  const timers = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((run, ms, ...rest) =>
      setTimeout(run, new Error().stack.includes('work-loop.ts') ? 20 : ms, ...rest),
    )
  onTestFinished(() => timers.mockRestore())
}

function told(hook) {
  const fold = new TaskFold()
  for (const body of hook.delivered()) fold.apply(body)
  return fold.task
}

test("a webhook gets the task's stream in order, with its credentials", async () => {
  const hook = await startWebhook()
  const authentication = { scheme: 'Bearer', credentials: 'hook-credential' }
  const config = { url: hook.url, token: 'hook-token', authentication }
  const chunks = { ...say('ab'), times: 300 }
  const { id } = await startWith(config, chunks, { output: 'ab'.repeat(300) })
  await finished(hook)
  expect(statesAt(hook)).toEqual(['TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING', DONE])
  expect(told(hook)).toMatchObject({ id, artifacts: (await alice.get(id)).artifacts })
  expect(hook.posts.length).toBeLessThan(20)
  expect(hook.posts[0].headers).toMatchObject({
    'content-type': 'application/a2a+json',
    authorization: 'Bearer hook-credential',
    'x-a2a-notification-token': 'hook-token',
  })
  await expect.poll(pending).toEqual([])
})

test("a webhook's secrets are in neither the store nor the log", () => {
  const data = join(world.host.home, 'errand')
  const files = readdirSync(data, { recursive: true, withFileTypes: true }).filter((one) =>
    one.isFile(),
  )
  const stored = files
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'))
    .join('')
  expect(stored).toContain('push.created')
  expect(stored + world.host.output).not.toMatch(/hook-credential|hook-token|token-of-alice/u)
})

test('a failed delivery is retried before any later one, and a redirect is not followed', async () => {
  const answers = [200, 500, 307, 404]
  const hook = await startWebhook(() => answers.shift() ?? 200)
  await startWith({ url: hook.url }, { output: 'done' })
  await finished(hook)
  expect(hook.posts.slice(1, 5).map(({ body }) => stateOf(body))).toEqual(
    Array(4).fill('TASK_STATE_WORKING'),
  )
  expect(hook.posts.every(({ path }) => path === '/hook')).toBe(true)
  expect(resultOf(told(hook))).toBe('done')
})

test('the metrics count a webhook as undelivered for as long as it fails', async () => {
  const undelivered = () =>
    world.host.evaluate(async (ctx) => {
      const values = {}
      await ctx.parallel('errand/metrics', { add: ({ name }, _, value) => (values[name] = value) })
      return values.errand_a2a_push_undelivered
    })
  let status = 500
  const hook = await startWebhook(() => status)
  await startWith({ url: hook.url }, { output: 'done' })
  await expect.poll(undelivered).toBe(1)
  status = 200
  await expect.poll(undelivered).toBe(0)
})

test('a webhook that is registered after the end is told the result', async () => {
  const hook = await startWebhook()
  const { id } = await alice.send('late')
  await create({ taskId: id, url: hook.url })
  await finished(hook)
  expect(hook.delivered().map(({ task }) => resultOf(task))).toEqual(['late'])
})

test('a webhook that never answers holds up no other', async () => {
  const hook = await startWebhook(({ path }) => (path === '/silent' ? undefined : 200))
  const { id: taskId } = await startWith(
    { id: 'silent', url: `${hook.origin}/silent` },
    { wait: 'silent' },
  )
  await create({ taskId, url: hook.url })
  await world.open('silent')
  await finished(hook)
  await alice.rpc('DeleteTaskPushNotificationConfig', { taskId, id: 'silent' })
  expect(hook.delivered('/silent')).toEqual([])
})

test('deleting a config drops its retries, and can be repeated', async () => {
  const hook = await startWebhook(() => 500)
  const { id: taskId } = await startWith({ id: 'gone', url: hook.url }, { output: 'done' })
  await expect.poll(() => hook.posts.length).toBeGreaterThan(1)
  const named = { taskId, id: 'gone' }
  expect(await alice.rpc('DeleteTaskPushNotificationConfig', named)).toEqual({})
  expect(await alice.rpc('DeleteTaskPushNotificationConfig', named)).toEqual({})
  expect((await pending()).filter(({ value }) => value.task === taskId)).toEqual([])
  await expect(alice.rpc('GetTaskPushNotificationConfig', named)).rejects.toMatchObject({
    code: -32001,
  })
})

test.each([
  ['url', (url) => ({ url: `${url}?`.padEnd(4097, 'x') })],
  ['token', (url) => ({ url, token: 'x'.repeat(4097) })],
  [
    'credentials',
    (url) => ({ url, authentication: { scheme: 'Bearer', credentials: 'x'.repeat(4097) } }),
  ],
])("a webhook's %s is refused past 4,096 characters", async (field, configAt) => {
  const hook = await startWebhook()
  const { id: taskId } = await alice.send('long')
  await expect(create({ taskId, ...configAt(hook.url) })).rejects.toThrow(
    new RegExp(`${field}.*4096`, 'u'),
  )
})

test('a task has at most ten configs, which are listed in pages', async () => {
  const hook = await startWebhook()
  const { id: taskId } = await alice.send('many')
  const ids = Array.from({ length: 11 }, (_, index) => `hook-${index}`)
  const made = await Promise.allSettled(ids.map((id) => create({ taskId, id, url: hook.url })))
  expect(made.filter(({ status }) => status === 'rejected')).toHaveLength(1)
  const first = await alice.rpc('ListTaskPushNotificationConfigs', { taskId, pageSize: 6 })
  const second = await alice.rpc('ListTaskPushNotificationConfigs', {
    taskId,
    pageToken: first.nextPageToken,
  })
  expect(new Set([...first.configs, ...second.configs].map(({ id }) => id)).size).toBe(10)
  expect([second.configs.length, second.nextPageToken]).toEqual([4, ''])
  await expect.poll(() => hook.posts).toHaveLength(10)
})

test.each([
  ['revoke', {}],
  ['remove', {}],
  ['update', { changes: { enabled: false } }],
])("peers.%s deletes that peer's webhooks, and no other's", async (id, input) => {
  const hook = await startWebhook()
  const { token } = await world.operate('peers.create', { id })
  const taskPushNotificationConfig = { id: 'a/b', url: `${hook.origin}/gone` }
  const gone = await world.as(token).start(moves({ wait: id }), {}, { taskPushNotificationConfig })
  const kept = await startWith({ url: hook.url }, { wait: id })
  await world.operate(`peers.${id}`, { id, ...input })
  await world.open(id)
  await finished(hook)
  // An earlier test's delivery may still be tried, if its webhook closed before it had answered.
  const isOwn = ({ value }) => [gone.id, kept.id].includes(value.task)
  await expect.poll(async () => (await pending()).filter(isOwn)).toEqual([])
  expect(statesAt(hook, '/gone')).not.toContain(DONE)
})

test('deliveries go on after a crash, from where they were, also past a question', async () => {
  let down = false
  const hook = await startWebhook(() => (down ? 503 : 200))
  const { id } = await startWith({ url: hook.url }, { ask: { text: 'Well?', audience: 'caller' } })
  await expect.poll(() => statesAt(hook)).toContain('TASK_STATE_INPUT_REQUIRED')
  down = true
  await alice.send('Yes', { taskId: id })
  await expect.poll(() => hook.posts.at(-1).status).toBe(503)
  await world.host.crash()
  down = false
  await world.host.restart()
  await world.locate()
  await finished(hook)
  expect(statesAt(hook).map((state) => state.slice(11))).toEqual([
    'SUBMITTED',
    'WORKING',
    'INPUT_REQUIRED',
    'WORKING',
    'COMPLETED',
  ])
})

test('a webhook whose task has long been waiting is told when the operator cancels it', async () => {
  const hook = await startWebhook()
  const { id } = await startWith({ url: hook.url }, { ask: { text: 'Well?', audience: 'caller' } })
  const heldUntil = async (ctx, prefix) =>
    (await ctx.errandStore.records('a2a-push-deliveries', { prefix }))[0].value.heldUntil
  await expect.poll(() => world.host.evaluate(heldUntil, id)).toBe(0)
  await world.host.evaluate((ctx, task) => ctx.errandTasks.cancel(task), id)
  await expect.poll(() => statesAt(hook).at(-1)).toBe('TASK_STATE_CANCELED')
})

/** A webhook that answers its first POST when and how the test says. */
async function startSlowWebhook() {
  const [reached, answer] = [Promise.withResolvers(), Promise.withResolvers()]
  const hook = await startWebhook(() => {
    reached.resolve()
    return answer.promise
  })
  return { ...hook, reached: reached.promise, answer: answer.resolve }
}

test.each([200, 504])(
  'a webhook that is deleted and made again stays replaced when a slow POST gets %i',
  async (status) => {
    const [old, hook] = [await startSlowWebhook(), await startWebhook()]
    const { id: taskId } = await alice.send('replaced')
    await create({ taskId, id: 'mine', url: old.url })
    await old.reached
    await alice.rpc('DeleteTaskPushNotificationConfig', { taskId, id: 'mine' })
    await create({ taskId, id: 'mine', url: hook.url })
    old.answer(status)
    await finished(hook)
    expect(old.posts).toHaveLength(1)
  },
)

test("a change to a task's other webhooks does not repeat a delivery that is under way", async () => {
  const [slow, hook] = [await startSlowWebhook(), await startWebhook()]
  const { id: taskId } = await alice.send('beside')
  await create({ taskId, url: slow.url })
  await slow.reached
  await create({ taskId, url: hook.url })
  slow.answer(200)
  await expect.poll(() => pendingOf(taskId)).toEqual([])
  expect(slow.posts).toHaveLength(1)
})

test('a read that fails as the task ends does not lose the last notification', async () => {
  hurryWorkLoops()
  const hook = await startWebhook()
  await startWith({ url: hook.url }, { wait: 'read' }, { output: 'done' })
  await expect.poll(() => statesAt(hook)).toContain('TASK_STATE_WORKING')
  const { errandStore: store } = world.host.ctx
  const read = store.task.bind(store)
  let hasFailed = false
  const reads = vi.spyOn(store, 'task').mockImplementation((id) => {
    if (hasFailed || !new Error().stack.includes('projection.ts')) return read(id)
    hasFailed = true
    return Promise.reject(new Error('The store is away.'))
  })
  onTestFinished(() => reads.mockRestore())
  await world.open('read')
  await finished(hook)
  expect(hasFailed).toBe(true)
  expect(statesAt(hook)).toEqual(['TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING', DONE])
  expect(resultOf(told(hook))).toBe('done')
})

test('a private target is refused at delivery, and at registration by either way', async () => {
  const hook = await startWebhook()
  const { id: taskId } = await startWith({ url: hook.url }, { wait: 'guard' })
  await expect.poll(() => statesAt(hook)).toContain('TASK_STATE_WORKING')
  await world.reconfigure({ push: { ...push, allow: [], attempts: 2 } })
  const sent = hook.posts.length
  await world.open('guard')
  await expect
    .poll(() => audited('push.abandoned', taskId))
    .toMatchObject([{ detail: expect.stringContaining('not a public address') }])

  const before = (await alice.rpc('ListTasks')).totalSize
  for (const url of [hook.url, 'file:///tmp/hook']) {
    await expect(create({ taskId, url })).rejects.toMatchObject({ code: -32602 })
    await expect(startWith({ url })).rejects.toThrow('configuration.taskPushNotificationConfig.url')
  }
  expect((await alice.rpc('ListTasks')).totalSize).toBe(before)
  expect(hook.posts).toHaveLength(sent)
})

test('a peer that is disabled is told nothing more', async () => {
  await world.reconfigure({ push })
  const hook = await startWebhook()
  await startWith({ url: hook.url }, { wait: 'disabled' })
  await expect.poll(() => statesAt(hook)).toContain('TASK_STATE_WORKING')
  await world.reconfigure({ peers: { alice: { enabled: false } } })
  await world.open('disabled')
  await expect.poll(pending).toEqual([])
  expect(statesAt(hook)).not.toContain(DONE)
})

const startOwnWorld = (options) =>
  startWorld({ endpoints: { main: puppetEndpoint() }, push }, options)

test('a delivery that failed while the clock was ahead is retried once it is corrected', async () => {
  hurryWorkLoops()
  let status = 500
  const hook = await startWebhook(() => status)
  const own = await startOwnWorld()
  const { id: taskId } = await own.as('alice').send('ahead')
  const correctClock = shiftClock(24 * HOUR)
  await own.as('alice').rpc('CreateTaskPushNotificationConfig', { taskId, url: hook.url })
  await expect.poll(async () => (await pendingOf(taskId, own))[0].value.failures).toBeGreaterThan(0)
  correctClock()
  const failed = hook.posts.length
  await expect.poll(() => hook.posts.length).toBeGreaterThan(failed)
  status = 200
  await finished(hook)
})

test("a second host of the home takes up a stopped host's retries, but no webhook of a task at work", async () => {
  hurryWorkLoops()
  const env = { ERRAND_PUSH_KEY: 'key-of-the-home' }
  const first = await startOwnWorld({ env })
  const second = await startOwnWorld({ env, home: first.host.home })
  const bob = first.as('bob')
  const { id: taskId } = await bob.send('left')
  const scans = vi.spyOn(second.host.ctx.errandStore, 'records')
  const reads = vi.spyOn(second.host.ctx.errandStore, 'record')
  const scanned = () =>
    scans.mock.calls.filter(
      ([name, { limit, prefix }]) => name === 'a2a-push-deliveries' && limit > 1 && !prefix,
    ).length
  async function scansTwice() {
    const before = scanned()
    await expect.poll(scanned).toBeGreaterThan(before + 1)
  }
  await scansTwice()

  let status = 500
  const hook = await startWebhook(({ path }) => (path === '/hook' ? status : 200))
  const quiet = await bob.start(
    moves({ wait: 'never' }),
    {},
    { taskPushNotificationConfig: { url: `${hook.origin}/quiet` } },
  )
  await expect.poll(() => statesAt(hook, '/quiet')).toContain('TASK_STATE_WORKING')
  await bob.rpc('CreateTaskPushNotificationConfig', { taskId, url: hook.url })
  await expect
    .poll(async () => (await pendingOf(taskId, first))[0].value.failures)
    .toBeGreaterThan(0)
  await first.host.stop()
  status = 200
  shiftClock(HOUR)
  await finished(hook)
  await scansTwice()
  expect(reads.mock.calls.flat()).not.toContain(`${quiet.id}/${quiet.id}`)
})
