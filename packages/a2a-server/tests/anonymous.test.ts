import { randomUUID } from 'node:crypto'
import { beforeAll, describe, expect, test } from 'vitest'
import { moves, puppetEndpoint, resultOf, startWorld, stateOf } from './world.ts'

let world
let nobody
const question = moves({ ask: { text: 'Secret?', audience: 'caller' } })
const own = (task) => world.host.evaluate((ctx, id) => ctx.errandTasks.get(id), task.id)

beforeAll(async () => {
  const endpoints = {
    main: puppetEndpoint({ anonymous: true }),
    shared: puppetEndpoint({ anonymous: true, listAnonymous: true }),
  }
  world = await startWorld({ endpoints }, { packages: ['control', 'catalog'] })
  nobody = world.as(undefined)
})

describe('a caller with no token', () => {
  test('lists only a context that the server gave it, over either binding', async () => {
    const { id, contextId } = await nobody.send('mine')
    await nobody.send("a stranger's", { contextId: 'listed' })
    const none = { tasks: [], totalSize: 0 }
    for (const query of [{}, { contextId: 'listed' }, { status: 'TASK_STATE_COMPLETED' }]) {
      expect(await nobody.rpc('ListTasks', query)).toMatchObject(none)
      const url = `${nobody.url}/tasks?${new URLSearchParams(query)}`
      expect(await (await fetch(url, { headers: nobody.headers() })).json()).toMatchObject(none)
    }
    expect(await nobody.rpc('ListTasks', { contextId })).toMatchObject({
      tasks: [{ id }],
      totalSize: 1,
    })
  })

  test.each([
    ['"1", with other text', '1', 'other'],
    ['"2", with the same text', '2', 'same'],
    ['a UUID, with other text', randomUUID(), 'other'],
  ])("gets its own task for a stranger's message id: %s", async (_what, messageId, text) => {
    const first = await nobody.send('same', { messageId })
    const second = await nobody.send(text, { messageId })
    expect(resultOf(second)).toBe(text)
    expect(new Set([first.id, second.id, first.contextId, second.contextId]).size).toBe(4)
  })

  test('gets its own task for a message id in 0.3 too', async () => {
    const send = (text) =>
      nobody.rpc(
        'message/send',
        { message: { messageId: 'old', role: 'user', parts: [{ kind: 'text', text }] } },
        { 'a2a-version': '0.3' },
      )
    expect((await send('one')).id).not.toBe((await send('two')).id)
  })

  test('may repeat a message under a UUID, or under any id in a context or task of its own', async () => {
    const twice = async (parts, more) => {
      const [one, other] = await Promise.all([nobody.send(parts, more), nobody.send(parts, more)])
      expect(other.id).toBe(one.id)
      return one
    }
    await twice('chosen', { messageId: randomUUID(), contextId: 'repeated' })
    for (const name of ['Ada', 'Grace']) {
      const { contextId } = await twice('hello', { messageId: randomUUID() })
      const { id } = await twice(question, { messageId: '1', contextId })
      expect(resultOf(await twice(name, { messageId: '2', taskId: id }))).toBe(name)
    }
  })

  test('neither answers in nor goes on with a context that a stranger chose', async () => {
    const asked = await nobody.send(question, { contextId: '1' })
    expect(asked.contextId).toBe('1')
    await expect(nobody.send('stolen', { contextId: '1' })).rejects.toThrow('that the server made')
    expect(stateOf(await nobody.get(asked.id))).toBe('TASK_STATE_INPUT_REQUIRED')
    expect(resultOf(await nobody.send('mine', { taskId: asked.id, contextId: '1' }))).toBe('mine')

    const { context } = await own(asked)
    await world.host.evaluate((ctx, id) => ctx.errandTasks.remove(id), asked.id)
    expect((await own(await nobody.send('later', { contextId: '1' }))).context).not.toBe(context)
  })

  test('answers in and goes on with a context from the server, also once its first task is gone', async () => {
    const { id, contextId } = await nobody.send(question)
    expect(await nobody.send('answer', { contextId })).toMatchObject({ id })
    await nobody.send('second', { contextId })
    await world.host.evaluate((ctx, first) => ctx.errandTasks.remove(first), id)
    expect((await own(await nobody.send('third', { contextId }))).context).toBe(contextId)
  })

  test('keeps a stored context that the server made, and does not get one that was chosen', async () => {
    const store = (context, message) =>
      world.host.evaluate(async (ctx, request) => (await ctx.errandTasks.start(request)).task.id, {
        action: { puppet: {} },
        owner: 'a2a:main:anonymous',
        caller: true,
        key: `key of ${context}`,
        context,
        origin: { skill: 'puppet', message: { parts: [{ text: 'Old' }], ...message } },
      })
    const made = await store('made', {})
    const chosen = await store('chosen', { contextId: 'chosen' })
    expect((await nobody.rpc('ListTasks', { contextId: 'made' })).tasks).toMatchObject([
      { id: made },
    ])
    expect((await own(await nobody.send('more', { contextId: 'made' }))).context).toBe('made')
    expect(await nobody.get(chosen)).toMatchObject({ contextId: 'chosen' })
    const guess = await nobody.send('more', { contextId: 'chosen', messageId: 'key of chosen' })
    expect((await own(guess)).context).not.toBe('chosen')
  })
})

test('such callers share their tasks only where the operator has said so', async () => {
  const stored = puppetEndpoint({ anonymous: true, listAnonymous: true })
  await world.host.evaluate((ctx, old) => ctx.errandCatalog.put('endpoints', 'old', old), stored)
  await world.operate('endpoints.update', { id: 'old', changes: { name: 'Renamed' } })
  const listed = async (endpoint) =>
    (await world.as(undefined, endpoint).rpc('ListTasks')).totalSize
  for (const endpoint of ['old', 'shared']) await world.as(undefined, endpoint).send('hi')
  expect([await listed('old'), await listed('shared')]).toEqual([0, 1])
  await world.operate('endpoints.update', { id: 'old', changes: { listAnonymous: true } })
  expect(await listed('old')).toBe(1)
  await world.operate('endpoints.update', { id: 'old', changes: { listAnonymous: false } })
  await expect(listed('old')).rejects.toMatchObject({ status: 403 })
})
