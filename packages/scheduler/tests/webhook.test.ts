import { freePort, startInProcess } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { DELIVERIES } from '../src/engine/state.ts'
import { deliverTo, ON_PUSH, SECRET } from './git-host.ts'
import { schedulesOf } from './host.ts'

let host, schedules, port

const onPush = {
  webhook: ON_PUSH,
  overlap: 'queue',
  brief: '${{ event }}: ${{ payload.head_commit.message }}',
  wait: { for: '0s' },
}

beforeAll(async () => {
  port = await freePort()
  host = await startInProcess({
    env: { HOOK_SECRET: SECRET },
    // With no workflow plugin.
    packages: ['task-store', 'tasks', 'catalog', 'control', 'listener', 'scheduler'],
    config: { 'errand-listener': { listen: { port } } },
  })
  schedules = schedulesOf(host)
})

const deliver = (request) => deliverTo(port, request)
const isListening = () => host.evaluate(async (ctx) => Boolean(await ctx.errandListener.address()))

test('a webhook works with A2A, answer links and metrics left out', async () => {
  await expect.poll(isListening).toBe(true)
  expect(await deliver({})).toEqual([404, 'not-found'])
  const { schedule } = await schedules.call('create', { id: 'push', definition: onPush })
  expect(schedule).toMatchObject({ webhookPath: '/hooks/push', problem: null })
  await schedules.call('create', { id: 'alone', definition: onPush })
  expect(await deliver({ id: 'alone' })).toEqual([202, 'accepted'])
  expect(await schedules.ended('alone', 1)).toMatchObject({ outcome: 'completed' })
})

test('a delivery starts one task, however often it is sent, also across a crash', async () => {
  const again = () => deliver({ 'x-github-delivery': 'once' })
  const replies = await Promise.all([again(), again()])
  expect(new Set(replies.map(([, what]) => what))).toEqual(new Set(['accepted', 'duplicate']))
  await host.crash()
  await host.restart()
  await expect.poll(isListening).toBe(true)
  expect(await again()).toEqual([200, 'duplicate'])
  expect(await schedules.ended('push', 1)).toMatchObject({ outcome: 'completed', delivery: 'once' })
  expect(await schedules.history('push')).toHaveLength(1)
})

describe('a delivery whose task has been deleted', () => {
  const send = (id, delivery) => deliver({ id, 'x-github-delivery': delivery })
  async function runAndDelete(id, ...deliveries) {
    await schedules.call('create', { id, definition: onPush })
    for (const [at, delivery] of deliveries.entries()) {
      await send(id, delivery)
      const { task } = await schedules.ended(id, at + 1)
      await host.evaluate((ctx, root) => ctx.errandTasks.remove(root), task.id)
    }
  }

  test('starts no other, until its schedule is deleted too', async () => {
    await runAndDelete('replayed', 'once')
    expect(await send('replayed', 'once')).toEqual([200, 'duplicate'])
    await schedules.call('delete', { id: 'replayed' })
    await schedules.call('create', { id: 'replayed', definition: onPush })
    expect(await send('replayed', 'once')).toEqual([202, 'accepted'])
  })

  test('is forgotten after 90 days', async () => {
    await runAndDelete('aged', 'within', 'past')
    const agedBy = (key, hours) => DELIVERIES.put(key, { at: Date.now() - hours * 3_600_000 })
    const changes = [agedBy('aged/within', 90 * 24 - 1), agedBy('aged/past', 90 * 24 + 1)]
    await host.evaluate((ctx, batch) => ctx.errandStore.write(batch), { changes })
    await host.update({ disabled: ['errand-scheduler'] })
    await host.update({ disabled: [] })
    await expect.poll(() => send('aged', 'past')).toEqual([202, 'accepted'])
    expect(await send('aged', 'within')).toEqual([200, 'duplicate'])
  })
})

test.each([
  ['a wrong secret', { secret: 'another' }, [401, 'invalid-signature']],
  ['no signature', { 'x-hub-signature-256': '' }, [401, 'invalid-signature']],
  ['an unknown schedule', { id: 'absent' }, [401, 'invalid-signature']],
  ['no delivery id', { 'x-github-delivery': '' }, [400, 'invalid-delivery']],
  ['a body that is not JSON', { body: '{' }, [400, 'invalid-payload']],
  ['a body in GBK', { body: Buffer.from('22d6d0cec422', 'hex') }, [400, 'invalid-payload']],
  ['a form in GBK', { body: 'payload=%22%D6%D0%CE%C4%22' }, [400, 'invalid-payload']],
  ['a body past 1 MiB', { body: `"${'x'.repeat(1024 * 1024 - 1)}"` }, [413, expect.anything()]],
  ['another event', { 'x-github-event': 'ping' }, [200, 'event']],
  ['another branch', { body: '{"ref": "refs/heads/wip"}' }, [200, 'condition']],
])('%s starts nothing', async (_, request, reply) => {
  const before = await schedules.history('push')
  expect(await deliver(request)).toEqual(reply)
  expect(await schedules.history('push')).toEqual(before)
})

test('a webhook whose secret is not set says so, and takes no empty secret', async () => {
  const definition = { ...onPush, webhook: { secretEnv: 'UNSET_SECRET' } }
  const { schedule } = await schedules.call('create', { id: 'unset', definition })
  expect(schedule.problem).toContain('UNSET_SECRET')
  expect(await deliver({ id: 'unset', secret: '' })).toEqual([401, 'invalid-signature'])
})

describe('deliveries that come while a task is under way', () => {
  const held = { webhook: { secretEnv: 'HOOK_SECRET' }, human: { question: '${{ delivery }}' } }
  const outcomes = async (id) => (await schedules.history(id)).map(({ outcome }) => outcome)
  async function answer(id, n) {
    const entry = async () => (await schedules.history(id)).find((one) => one.n === n)
    await expect.poll(async () => (await entry()).outcome).toBe('input-required')
    await schedules.operate('tasks.answer', { id: (await entry()).task, text: 'Done' })
    await schedules.ended(id, n)
  }

  test('all run, in order, and those that were taken outlast a pause', async () => {
    const id = 'quick'
    await schedules.call('create', { id, definition: held })
    for (const _ of [1, 2, 3]) expect(await deliver({ id })).toEqual([202, 'accepted'])
    await schedules.call('pause', { id })
    expect(await deliver({ id })).toEqual([503, 'paused'])
    await answer(id, 1)
    expect(await outcomes(id)).toEqual(['skipped', 'queued', 'queued', 'completed'])
    await schedules.call('resume', { id })
    for (const n of [2, 3]) await answer(id, n)
    expect(await outcomes(id)).toEqual(['skipped', 'completed', 'completed', 'completed'])
  })

  test('get an error past the length of the queue', async () => {
    await schedules.call('create', { id: 'full', definition: held })
    const replies = await Promise.all(Array.from({ length: 102 }, () => deliver({ id: 'full' })))
    expect(replies.filter(([status]) => status !== 202)).toEqual([[429, 'queue-full']])
  })

  test('get an error with overlap: skip, and can be sent again', async () => {
    const id = 'skips'
    await schedules.call('create', { id, definition: { ...held, overlap: 'skip' } })
    const second = () => deliver({ id, 'x-github-delivery': 'second' })
    await deliver({ id })
    expect((await second())[0]).toBe(409)
    await answer(id, 1)
    expect(await second()).toEqual([202, 'accepted'])
  })
})

test('unloading the scheduler removes its route and its operations', async () => {
  await host.update({ disabled: ['errand-scheduler'] })
  expect(await deliver({})).toEqual([404, 'not-found'])
  expect((await schedules.call('list', {})).error.code).toBe('operation-not-found')
})

test("a port on the A2A server's row opens with the first webhook, and closes with the scheduler", async () => {
  const listen = { port: await freePort() }
  const withA2A = await startInProcess({
    env: { HOOK_SECRET: SECRET },
    packages: ['task-store', 'tasks', 'catalog', 'control', 'a2a-server', 'scheduler'],
    config: { 'errand-a2a-server': { listen } },
  })
  const isOpen = () => withA2A.evaluate(async (ctx) => Boolean(await ctx.a2aServer.address()))
  expect(await isOpen()).toBe(false)
  await withA2A.call('schedules.create', { id: 'push', definition: onPush })
  await expect.poll(isOpen).toBe(true)
  expect(await deliverTo(listen.port, {})).toEqual([202, 'accepted'])
  await withA2A.update({ disabled: ['errand-scheduler'] })
  await expect.poll(isOpen).toBe(false)
})
