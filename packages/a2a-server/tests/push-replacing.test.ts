import { freePort } from '@dsh-errand/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { moves, puppetEndpoint, startWebhook, startWorld, stateOf } from './world.ts'

const config = { endpoints: { main: puppetEndpoint() }, push: { allow: ['127.0.0.1'] } }
const ask = { text: 'Well?', audience: 'caller' }
const ASKING = 'TASK_STATE_INPUT_REQUIRED'
const WORKING = 'TASK_STATE_WORKING'
const DONE = 'TASK_STATE_COMPLETED'

const statesAt = (hook, path) => hook.delivered(path).flatMap((body) => stateOf(body) ?? [])
const finished = (hook, path) => expect.poll(() => statesAt(hook, path)).toContain(DONE)

/** A task whose webhook has been told its question. */
async function askingTask(...later) {
  const world = await startWorld(config)
  const alice = world.as('alice')
  const hook = await startWebhook()
  const withHook = { taskPushNotificationConfig: { id: 'mine', url: hook.url } }
  const { id: taskId } = await alice.start(moves({ ask }, ...later), {}, withHook)
  await expect.poll(() => statesAt(hook)).toContain(ASKING)
  return { world, alice, hook, withHook, taskId }
}

test('a webhook that is sent again with an answer is not told the answered question again', async () => {
  const { world, alice, hook, withHook, taskId } = await askingTask({ wait: 'answered' })
  const before = statesAt(hook).length
  await alice.start('Yes', { taskId }, withHook)
  await expect.poll(() => statesAt(hook).at(-1)).toBe(WORKING)
  await world.open('answered')
  await finished(hook)
  expect(statesAt(hook).slice(before)).toEqual([WORKING, DONE])
})

test('a webhook that is registered again as its task ends is told no earlier state', async () => {
  const { world, alice, hook, taskId } = await askingTask()
  const { errandStore: store } = world.host.ctx
  const write = store.write.bind(store)
  const [reached, ended] = [Promise.withResolvers(), Promise.withResolvers()]
  const writes = vi.spyOn(store, 'write').mockImplementation((batch) => {
    if (!JSON.stringify(batch).includes('push.created')) return write(batch)
    reached.resolve()
    return ended.promise.then(() => write(batch))
  })
  onTestFinished(() => writes.mockRestore())
  const creating = alice.rpc('CreateTaskPushNotificationConfig', {
    taskId,
    id: 'mine',
    url: hook.url,
  })
  await reached.promise
  await alice.send('Yes', { taskId })
  await finished(hook)
  const before = statesAt(hook).length
  ended.resolve()
  await creating
  await expect.poll(() => store.records('a2a-push-deliveries')).toEqual([])
  expect(statesAt(hook).slice(before)).toEqual([DONE])
})

test('a webhook that is registered again on another host waits for the POST under way', async () => {
  const env = { ERRAND_PUSH_KEY: 'key-of-the-home' }
  const first = await startWorld(config, { env })
  const second = await startWorld(
    { ...config, listen: { port: await freePort() } },
    { env, home: first.host.home },
  )
  const [reached, slow] = [Promise.withResolvers(), Promise.withResolvers()]
  const hook = await startWebhook(({ body }) => {
    if (stateOf(body) !== ASKING) return 200
    reached.resolve()
    return slow.promise
  })
  const { id: taskId } = await first.as('bob').send(moves({ ask }))
  const register = (on, id) =>
    on
      .as('bob')
      .rpc('CreateTaskPushNotificationConfig', { taskId, id, url: `${hook.origin}/${id}` })
  await register(first, 'hook')
  await reached.promise
  await first.as('bob').send('Yes', { taskId })
  await register(second, 'hook')
  await register(second, 'later')
  await finished(hook, '/later')
  slow.resolve(200)
  await expect.poll(() => statesAt(hook)).toHaveLength(2)
  expect(statesAt(hook)).toEqual([ASKING, DONE])
})
