import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createConnection } from 'node:net'
import { json } from 'node:stream/consumers'
import * as sdk from '@a2a-js/sdk'
import { ClientFactory } from '@a2a-js/sdk/client'
import { GrpcTransportFactory } from '@a2a-js/sdk/client/grpc'
import { decodeErrorInfo, decodeStatus } from '@a2a-js/sdk/errors/grpc'
import { A2AService } from '@a2a-js/sdk/server/grpc'
import { startInProcess } from '@dsh-errand/testkit'
import { Client, credentials, Metadata, status } from '@grpc/grpc-js'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { program, selfSigned } from '../../../e2e/programs.ts'
import { moves, puppetEndpoint, say } from '../../a2a-server/tests/world.ts'

const openssl = program('openssl')
const as = (peer) => ({ serviceParameters: { authorization: `Bearer token-of-${peer}` } })
const alice = as('alice')
const endpoints = { main: { port: 0 }, narrow: { port: 0 }, open: { port: 0 } }
let host
let client

beforeAll(async () => {
  const skills = { ...puppetEndpoint().skills, mirror: { mirror: {} } }
  host = await startInProcess({
    packages: ['task-store', 'tasks', 'a2a-server', 'a2a-grpc'],
    fixtures: {
      puppet: new URL('../../a2a-server/tests/fixtures/puppet.ts', import.meta.url),
      mirror: new URL('fixtures/mirror.ts', import.meta.url),
    },
    env: { ALICE: 'token-of-alice', BOB: 'token-of-bob', EVE: 'token-of-eve' },
    config: {
      'errand-a2a-server': {
        listen: { port: 0 },
        push: { allow: ['127.0.0.1'] },
        peers: {
          alice: { tokenEnv: 'ALICE' },
          bob: { tokenEnv: 'BOB', limits: { requestsPerMinute: 0 } },
          eve: { tokenEnv: 'EVE' },
          saved: { tokenEnv: 'SAVED' },
        },
        endpoints: {
          main: puppetEndpoint({ name: 'Helper', showTools: true, skills }),
          open: puppetEndpoint({ peers: ['saved'], anonymous: true }),
          narrow: puppetEndpoint({ limits: { requestsPerMinute: 1, openRequests: 1 } }),
        },
      },
      'errand-a2a-grpc': { endpoints, maxMessageBytes: 100_000 },
    },
  })
  client = await connect('main')
})

async function cardOf(endpoint) {
  const origin = await host.evaluate((ctx) => ctx.a2aServer.address())
  const headers = { 'a2a-version': '1.0' }
  return (await fetch(`${origin}/a2a/${endpoint}/.well-known/agent-card.json`, { headers })).json()
}

const addressOf = async (endpoint) =>
  (await cardOf(endpoint)).supportedInterfaces.find((one) => one.protocolBinding === 'GRPC')?.url

async function connect(endpoint) {
  const factory = new ClientFactory({ transports: [new GrpcTransportFactory()] })
  return factory.createFromAgentCard(sdk.AgentCard.fromJSON(await cardOf(endpoint)))
}

function request(parts, more = {}, configuration) {
  const content = typeof parts === 'string' ? [{ text: parts }] : parts
  const message = { messageId: randomUUID(), role: 'ROLE_USER', parts: content, ...more }
  return sdk.SendMessageRequest.fromJSON({ message, configuration })
}

const wire = (task) => sdk.Task.toJSON(task)
const byId = (id) => sdk.GetTaskRequest.fromJSON({ id })
const textOf = (artifact) => artifact?.parts.map((part) => part.text).join('') ?? ''
const collect = (events) => Array.fromAsync(events, (event) => sdk.StreamResponse.toJSON(event))

const halfway = (hold) => moves(say('Half'), { wait: hold }, { output: 'Half done' })
const release = (hold) => globalThis.puppet.open(hold)

/** A task that is in the middle of its answer until `hold` is released. */
async function working(hold, by = client, caller = alice) {
  const task = await by.sendMessage(request(halfway(hold), {}, { returnImmediately: true }), caller)
  await expect.poll(() => globalThis.puppet.runs.map(({ id }) => id)).toContain(task.id)
  return task
}

/** One call with no SDK client in between, to see its status and metadata as they are. */
async function raw(method, bytes, headers = {}, endpoint = 'main') {
  const channel = new Client(await addressOf(endpoint), credentials.createInsecure())
  onTestFinished(() => channel.close())
  const metadata = new Metadata()
  const all = { 'a2a-version': '1.0', ...alice.serviceParameters, ...headers }
  for (const [name, value] of Object.entries(all)) if (value) metadata.set(name, value)
  const same = (buffer) => buffer
  const call = channel.makeUnaryRequest(
    A2AService[method].path,
    same,
    same,
    bytes,
    metadata,
    () => {},
  )
  let received
  call.on('metadata', (initial) => (received = initial.getMap()))
  const [{ code, metadata: trailers }] = await once(call, 'status')
  const [packed] = trailers.get('grpc-status-details-bin')
  const [info, more] = packed ? decodeStatus(packed).details : []
  return { code, reason: info && decodeErrorInfo(info.value).reason, more, received }
}

const NOTHING = Buffer.alloc(0)

describe("the official SDK's client", () => {
  it('finds gRPC on the card, and gets an answer', async () => {
    expect(client.transport.protocolName).toBe('GRPC')
    const task = wire(await client.sendMessage(request('你好'), alice))
    expect([task.status.state, textOf(task.artifacts[0])]).toEqual(['TASK_STATE_COMPLETED', '你好'])
    expect(wire(await client.getTask(byId(task.id), alice))).toEqual(task)
  })

  it('streams an answer while it is being written', async () => {
    const events = []
    for await (const event of client.sendMessageStream(request(halfway('stream')), alice)) {
      events.push(sdk.StreamResponse.toJSON(event))
      if (textOf(events.at(-1).artifactUpdate?.artifact) === 'Half') release('stream')
    }
    expect(events[0]).toHaveProperty('task')
    expect(events.at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED')
  })

  it('answers a question', async () => {
    const ask = { text: 'Which branch?', audience: 'caller' }
    const asked = wire(await client.sendMessage(request(moves({ ask })), alice))
    expect(asked.status.state).toBe('TASK_STATE_INPUT_REQUIRED')
    const done = wire(await client.sendMessage(request('main', { taskId: asked.id }), alice))
    expect([done.id, done.status.state]).toEqual([asked.id, 'TASK_STATE_COMPLETED'])
  })

  it('sends and receives data and bytes unchanged', async () => {
    const data = { list: [1.5, null, false, ''], 名: {} }
    const file = { raw: 'AP/+', filename: 'a.bin', mediaType: 'application/octet-stream' }
    const sent = request([{ text: 'x' }, { data }, file], { metadata: { skill: 'mirror' } })
    const { artifacts } = wire(await client.sendMessage(sent, alice))
    const { parts } = artifacts.find(({ artifactId }) => artifactId.includes('copy'))
    expect(parts).toMatchObject([{ data }, { data: null }, file])
  })

  it('subscribes to a task and cancels it', async () => {
    const { id } = await working('cancel')
    const events = client.resubscribeTask(byId(id), alice)
    expect((await events.next()).value.payload).toMatchObject({ $case: 'task', value: { id } })
    const canceled = wire(await client.cancelTask(byId(id), alice))
    expect(canceled.status.state).toBe('TASK_STATE_CANCELED')
    expect((await collect(events)).at(-1).statusUpdate.status.state).toBe('TASK_STATE_CANCELED')
  })

  it('lists tasks by page', async () => {
    const contextId = randomUUID()
    const first = await client.sendMessage(request('one', { contextId }), alice)
    const second = await client.sendMessage(request('two', { contextId }), alice)
    const filter = { contextId, pageSize: 1, statusTimestampAfter: first.status.timestamp }
    const list = (pageToken) =>
      client.listTasks(sdk.ListTasksRequest.fromJSON({ ...filter, pageToken }), alice)
    const page = await list('')
    expect(page).toMatchObject({ tasks: [{ id: second.id }], totalSize: 2 })
    expect(await list(page.nextPageToken)).toMatchObject({
      tasks: [{ id: first.id }],
      nextPageToken: '',
    })
  })

  it('creates, gets, lists and deletes webhooks, and one is called', async () => {
    const posts = []
    const hook = createServer((incoming, response) => {
      json(incoming).then(
        (body) => response.end(String(posts.push(body))),
        () => response.destroy(),
      )
    })
    await once(hook.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => hook.close().closeAllConnections())
    const { id: taskId } = await working('push')
    const url = `http://127.0.0.1:${hook.address().port}/`
    const config = (id) => sdk.TaskPushNotificationConfig.fromJSON({ taskId, id, url })
    await client.createTaskPushNotificationConfig(config('kept'), alice)
    const created = await client.createTaskPushNotificationConfig(config('gone'), alice)
    expect(await client.getTaskPushNotificationConfig(created, alice)).toEqual(config('gone'))
    await client.deleteTaskPushNotificationConfig(created, alice)
    const all = sdk.ListTaskPushNotificationConfigsRequest.fromJSON({ taskId })
    expect((await client.listTaskPushNotificationConfig(all, alice)).configs).toEqual([
      config('kept'),
    ])
    release('push')
    await expect.poll(() => JSON.stringify(posts)).toContain('TASK_STATE_COMPLETED')
  })

  it('gets the extended card', async () => {
    const card = sdk.AgentCard.toJSON(
      await client.transport.getExtendedAgentCard(
        { tenant: '' },
        {
          serviceParameters: { ...alice.serviceParameters, 'A2A-Version': '1.0' },
        },
      ),
    )
    const { securitySchemes, supportedInterfaces } = await cardOf('main')
    expect(card).toMatchObject({ name: 'Helper', securitySchemes, supportedInterfaces })
  })

  it("gets each error by its name, and another peer's task as a missing one", async () => {
    const { id } = await client.sendMessage(request('done'), alice)
    const named = (name) => ({ name })
    await expect(client.getTask(byId(id), as('bob'))).rejects.toMatchObject(
      named('TaskNotFoundError'),
    )
    await expect(client.cancelTask(byId(id), alice)).rejects.toMatchObject(
      named('TaskNotCancelableError'),
    )
    await expect(collect(client.resubscribeTask(byId(id), alice))).rejects.toMatchObject(
      named('UnsupportedOperationError'),
    )
  })
})

describe('a call', () => {
  it.each([
    [{ authorization: '' }, status.UNAUTHENTICATED, 'UNAUTHENTICATED'],
    [{ authorization: 'Bearer wrong' }, status.UNAUTHENTICATED, 'UNAUTHENTICATED'],
    [as('eve').serviceParameters, status.PERMISSION_DENIED, 'PERMISSION_DENIED'],
    [{ 'a2a-version': '' }, status.FAILED_PRECONDITION, 'VERSION_NOT_SUPPORTED'],
    [{ 'a2a-version': '1.0.1' }, status.OK, undefined],
  ])('with the metadata %j ends as on the other bindings', async (headers, code, reason) => {
    expect(await raw('listTasks', NOTHING, headers)).toMatchObject({ code, reason })
  })

  it('is told which field is bad', async () => {
    const { code, more } = await raw('getTask', NOTHING)
    expect([code, more.typeUrl]).toEqual([3, 'type.googleapis.com/google.rpc.BadRequest'])
    expect(Buffer.from(more.value).toString('latin1')).toBe('\n\x0e\n\x02id\x12\x08required')
  })

  it('is refused when it is not protobuf, or is too large', async () => {
    expect((await raw('sendMessage', Buffer.from('\x12\x7fx'))).code).toBe(status.INVALID_ARGUMENT)
    expect((await raw('sendMessage', Buffer.alloc(100_001))).code).toBe(status.RESOURCE_EXHAUSTED)
  })

  it('is told when to come back once past its rate', async () => {
    await expect
      .poll(() => raw('listTasks', NOTHING, {}, 'narrow'))
      .toMatchObject({
        code: status.RESOURCE_EXHAUSTED,
        more: { typeUrl: 'type.googleapis.com/google.rpc.RetryInfo' },
      })
  })

  it('is told which extensions it activated', async () => {
    const uri = 'urn:errand:a2a:tool-calls:v1'
    const { received } = await raw('listTasks', NOTHING, { 'a2a-extensions': `urn:other,${uri}` })
    expect(received['a2a-extensions']).toBe(uri)
  })

  it('that hangs up frees its place, and leaves its task running', async () => {
    const [narrow, bob] = [await connect('narrow'), as('bob')]
    const { id } = await working('hang-up', narrow, bob)
    const leaving = new AbortController()
    await narrow.resubscribeTask(byId(id), { ...bob, signal: leaving.signal }).next()
    await expect(narrow.getTask(byId(id), bob)).rejects.toThrow('1 open requests')
    leaving.abort()
    release('hang-up')
    await expect
      .poll(async () => wire(await narrow.getTask(byId(id), bob)).status.state)
      .toBe('TASK_STATE_COMPLETED')
  })
})

describe('a caller', () => {
  it("with no token finds no stranger's task, by a list or by a message id", async () => {
    const open = await connect('open')
    const first = await open.sendMessage(request('mine', { messageId: '1' }))
    expect((await open.sendMessage(request('mine', { messageId: '1' }))).id).not.toBe(first.id)
    expect((await open.listTasks(sdk.ListTasksRequest.fromJSON({}))).tasks).toEqual([])
  })

  it('whose token has ended is told that its stream was cut', async () => {
    const save = (value) =>
      host.evaluate((ctx, token) => ctx.credentials.set('SAVED', token), value)
    await save('token-of-saved')
    const open = await connect('open')
    const { id } = await working('rotated', open, as('saved'))
    const events = open.resubscribeTask(byId(id), as('saved'))
    await events.next()
    await save('another')
    await expect(collect(events)).rejects.toThrow('Its task, if any, goes on')
    release('rotated')
  })
})

describe('the plugin', () => {
  it('ends its streams, closes its port and leaves the card when it is unloaded', async () => {
    const { id } = await working('unload')
    const events = client.resubscribeTask(byId(id), alice)
    await events.next()
    const ending = collect(events).catch((error) => error.message)
    const port = Number((await addressOf('main')).split(':')[1])
    await host.update({ disabled: ['errand-a2a-grpc'] })
    expect(await ending).toContain('Its task, if any, goes on')
    expect(await addressOf('main')).toBeUndefined()

    await host.update({
      disabled: [],
      config: { 'errand-a2a-grpc': { endpoints: { main: { port } } } },
    })
    expect(await addressOf('main')).toBe(`127.0.0.1:${port}`)
    release('unload')
    await expect
      .poll(async () => wire(await client.getTask(byId(id), alice)).status.state)
      .toBe('TASK_STATE_COMPLETED')
  })

  it('says why it cannot serve an endpoint, and serves the others', async () => {
    const taken = Number(new URL(await host.evaluate((ctx) => ctx.a2aServer.address())).port)
    const changed = {
      narrow: { port: taken },
      wide: { host: '0.0.0.0', port: 0 },
      main: { port: 0, publicAddress: 'grpc.example.com:443' },
    }
    await host.update({ config: { 'errand-a2a-grpc': { endpoints: changed } } })
    await expect.poll(() => host.output).toMatch(/not serving "narrow": .*EADDRINUSE/u)
    await expect.poll(() => host.output).toMatch(/not serving "wide": .*Set publicAddress/u)
    expect([await addressOf('narrow'), await addressOf('main')]).toEqual([
      undefined,
      'grpc.example.com:443',
    ])
  })

  it('closes a connection beyond its limit, and takes one again when there is room', async () => {
    await host.update({ config: { 'errand-a2a-grpc': { endpoints, maxConnections: 1 } } })
    const first = createConnection(Number((await addressOf('main')).split(':')[1]), '127.0.0.1')
    await once(first, 'data')
    await once(createConnection(first.remotePort, '127.0.0.1').resume(), 'close')
    expect(host.output).toContain('refusing connections to "main"')
    first.destroy()
    await expect.poll(async () => (await raw('listTasks', NOTHING)).code).toBe(status.OK)
  })

  it.skipIf(!openssl)('serves TLS alone when it has a certificate', async () => {
    const tls = selfSigned(openssl)
    await host.update({ config: { 'errand-a2a-grpc': { endpoints, tls } } })
    const grpcChannelCredentials = credentials.createSsl(readFileSync(tls.certFile))
    const address = (await addressOf('main')).replace('127.0.0.1', 'localhost')
    const secure = await new GrpcTransportFactory({ grpcChannelCredentials }).create(address)
    const serviceParameters = { ...alice.serviceParameters, 'A2A-Version': '1.0' }
    const task = wire(await secure.sendMessage(request('Private'), { serviceParameters }))
    expect(textOf(task.artifacts[0])).toBe('Private')
    expect((await raw('listTasks', NOTHING)).code).toBe(status.UNAVAILABLE)
  })
})
