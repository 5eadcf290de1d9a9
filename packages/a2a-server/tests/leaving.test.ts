/** What ends with a credential, and with a peer. */
import { randomUUID } from 'node:crypto'
import { startInProcess } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startIssuer } from '../../endpoints/tests/issuer.ts'
import {
  ROW,
  message,
  moves,
  puppetEndpoint,
  readUntil,
  resultOf,
  startWebhook,
  startWorld,
  stateOf,
} from './world.ts'

const packages = ['control', 'catalog']
let world
const operate = (name, input) => world.operate(name, input)
const statusOf = async (client) => (await client.post('ListTasks')).status
const create = async (id) => (await operate('peers.create', { id })).token
const save = (token) =>
  world.host.evaluate((ctx, value) => ctx.credentials.set('SAVED_TOKEN', value), token)

/** A task that waits at a gate, with a stream and a webhook that have had all there is so far. */
async function follow(client) {
  const gate = randomUUID()
  const hook = await startWebhook()
  const events = await client.stream('SendStreamingMessage', {
    message: message(moves({ wait: gate }, { output: 'secret' })),
    configuration: { taskPushNotificationConfig: { url: hook.url } },
  })
  const [{ task }] = await readUntil(events, (event) => stateOf(event) === 'TASK_STATE_WORKING')
  await expect.poll(() => hook.delivered().map(stateOf)).toContain('TASK_STATE_WORKING')
  return { id: task.id, events, hook, finish: () => world.open(gate) }
}

async function expectEnded({ id, events, hook, finish }) {
  expect(await Array.fromAsync(events)).toEqual([])
  await finish()
  await expect
    .poll(async () => (await operate('audit.list', { kind: 'push.deleted', task: id })).entries)
    .toHaveLength(1)
  expect(JSON.stringify(hook.posts)).not.toContain('secret')
}

async function expectStranger(client, task) {
  await expect(client.get(task.id)).rejects.toMatchObject({ code: -32001 })
  expect(await client.rpc('ListTasks')).toMatchObject({ totalSize: 0 })
  const again = await client.send('new', { messageId: 'first', contextId: task.contextId })
  expect(resultOf(again)).toBe('new')
  const ownerOf = async ({ id }) => (await operate('tasks.get', { id })).task.owner
  expect(await ownerOf(again)).not.toBe(await ownerOf(task))
}

describe('with an issuer', () => {
  let issuer
  beforeAll(async () => {
    issuer = await startIssuer()
    const config = {
      oidc: { issuer: issuer.url, audience: 'errand' },
      push: { allow: ['127.0.0.1'] },
      peers: { saved: { tokenEnv: 'SAVED_TOKEN' } },
      endpoints: { main: puppetEndpoint({ peers: ['*'] }) },
    }
    world = await startWorld(config, { packages })
  })
  afterAll(() => {
    issuer.close()
    return world.host.stop()
  })

  describe('a stream and a webhook', () => {
    test('end when the credential in tokenEnv changes, and the new one can register again', async () => {
      await save('before')
      const followed = await follow(world.as('before'))
      await save('after')
      await expectEnded(followed)
      const after = world.as('after')
      const taskId = followed.id
      expect((await after.rpc('ListTaskPushNotificationConfigs', { taskId })).configs).toEqual([])
      await after.rpc('CreateTaskPushNotificationConfig', { taskId, url: followed.hook.url })
      await expect.poll(() => JSON.stringify(followed.hook.posts)).toContain('secret')
    })

    test('end with a period of grace, while those of the new token go on', async () => {
      const old = await follow(world.as(await create('rotated')))
      const { token } = await operate('peers.rotate', { id: 'rotated', grace: '300ms' })
      const current = await follow(world.as(token))
      await expectEnded(old)
      await current.finish()
      expect((await Array.fromAsync(current.events)).map(stateOf)).toContain('TASK_STATE_COMPLETED')
      await expect.poll(() => JSON.stringify(current.hook.posts)).toContain('secret')
    })

    test('end when their JWT expires', async () => {
      // Clocks may differ by 30 s, so this one has five left.
      const client = world.as(await issuer.jwt({ sub: 'robot', exp: Date.now() / 1000 - 25 }))
      await expectEnded(await follow(client))
    })

    test.each([
      ['no longer lists their peer', 'alice', { peers: ['bob'] }],
      ['no longer takes callers with no token', undefined, { anonymous: false }],
    ])('end when the endpoint %s', async (_what, peer, changes) => {
      const { id } = await operate('endpoints.create', puppetEndpoint({ anonymous: true }))
      const followed = await follow(world.as(peer, id))
      await operate('endpoints.update', { id, changes })
      await expectEnded(followed)
    })
  })

  test("a webhook of the catalog's peer outlasts a crash", async () => {
    const { hook, finish } = await follow(world.as(await create('lasting')))
    await world.crash()
    await finish()
    await expect.poll(() => JSON.stringify(hook.posts)).toContain('secret')
  })

  test('the holder of a JWT keeps its tasks when it gets an entry, and loses them when removed', async () => {
    const [limited, plain] = await Promise.all(
      ['limited', 'plain'].map(async (sub) => world.as(await issuer.jwt({ sub }))),
    )
    const kept = await limited.send('old')
    await create('limited')
    expect(await limited.get(kept.id)).toEqual(kept)

    const task = await plain.send('old', { messageId: 'first' })
    await operate('peers.remove', { id: 'plain' })
    await expectStranger(plain, task)
  })
})

describe("a new peer with a removed one's name", () => {
  const endpoints = {
    main: puppetEndpoint({ peers: ['*'] }),
    named: puppetEndpoint({ peers: ['alice', 'bob', 'partner'] }),
  }
  const alice = { tokenEnv: 'ALICE_TOKEN' }
  const peersOf = async (id) => (await operate('endpoints.get', { id })).definition.peers
  beforeAll(async () => {
    world = await startWorld({ endpoints }, { packages, env: { NEW_TOKEN: 'token-of-the-new' } })
  })

  test('gets neither its tasks nor its places, and the removed one leaves every list', async () => {
    const task = await world.as(await create('partner')).send('old', { messageId: 'first' })
    await operate('endpoints.create', { id: 'sole', ...puppetEndpoint({ peers: ['partner'] }) })
    await operate('peers.remove', { id: 'partner' })
    expect((await operate('peers.list')).peers.map(({ id }) => id)).toEqual(['alice', 'bob'])
    expect([await peersOf('sole'), await peersOf('named')]).toEqual([[], ['alice', 'bob']])
    expect((await operate('endpoints.get', { id: 'named' })).warnings).toEqual([
      expect.stringContaining('"partner" was removed'),
    ])

    const { token, peer } = await operate('peers.create', { id: 'partner' })
    expect(peer.endpoints).toEqual(['main'])
    await world.crash()
    await expectStranger(world.as(token), task)
    const places = () => Promise.all(['sole', 'named'].map((id) => statusOf(world.as(token, id))))
    expect(await places()).toEqual([403, 403])

    await operate('endpoints.update', { id: 'sole', changes: { peers: ['partner'] } })
    await world.reconfigure({ endpoints: { ...endpoints, named: puppetEndpoint() } })
    await statusOf(world.as(token))
    await world.reconfigure({ endpoints })
    expect(await places()).toEqual([200, 200])
  })

  test('gets no task of one that was removed before names were recorded', async () => {
    const { task } = await world.host.evaluate((ctx) =>
      ctx.errandTasks.start({ action: { puppet: {} }, owner: 'a2a:main:former', context: 'old' }),
    )
    await expectStranger(world.as(await create('former')), { id: task.id, contextId: 'old' })
  })

  test('gets nothing of one that left the config, while those that stay keep all', async () => {
    const task = await world.as('bob').send('old', { messageId: 'first' })
    const kept = await world.as('alice').send('kept')
    await operate('endpoints.create', { id: 'both', ...puppetEndpoint() })
    await world.reconfigure({ peers: { alice: { ...alice, misspelt: true } } })
    await expect.poll(() => peersOf('both')).toEqual(['alice'])

    await world.reconfigure({ peers: { alice, bob: { tokenEnv: 'NEW_TOKEN' } } })
    await expectStranger(world.as('token-of-the-new'), task)
    expect(await statusOf(world.as('token-of-the-new', 'both'))).toBe(403)
    expect(await statusOf(world.as('token-of-the-new', 'named'))).toBe(200)
    expect(await world.as('alice').get(kept.id)).toEqual(kept)
  })

  test('is not made of a peer that another profile of the home lacks', async () => {
    const kept = await world.as('alice').send('kept')
    const other = await startInProcess({
      home: world.host.home,
      profile: 'other',
      packages: ['task-store', 'tasks', 'a2a-server'],
      config: { [ROW]: { listen: { port: 0 }, endpoints: { probe: { peers: ['nobody'] } } } },
    })
    await expect.poll(() => other.output).toContain('There is no peer "nobody"')
    await other.stop()
    expect(await world.as('alice').get(kept.id)).toEqual(kept)
  })
})
