import * as sdk from '@a2a-js/sdk'
import {
  Client,
  ClientFactory,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from '@a2a-js/sdk/client'
import {
  LegacyJsonRpcTransport,
  isLegacyAgentCard,
  parseLegacyAgentCard,
} from '@a2a-js/sdk/compat/v0_3/client'
import { beforeAll, describe, expect, test } from 'vitest'
import {
  TOKENS,
  message,
  moves,
  puppetEndpoint,
  resultOf,
  say,
  startWebhook,
  startWorld,
  stateOf,
  textOf,
} from './world.ts'

let world

beforeAll(async () => {
  const main = puppetEndpoint({ name: 'Helper' })
  world = await startWorld({ endpoints: { main }, push: { allow: ['127.0.0.1'] } })
})

async function connect(binding, peer) {
  const fetchImpl = (url, init) => {
    const headers = new Headers(init?.headers)
    headers.set('authorization', `Bearer ${TOKENS[peer]}`)
    return fetch(url, { ...init, headers })
  }
  if (binding === '0.3') {
    const card = await (await fetch(`${world.origin}/.well-known/agent-card.json`)).json()
    expect(isLegacyAgentCard({ ...card, supportedInterfaces: undefined })).toBe(true)
    const transport = new LegacyJsonRpcTransport({ endpoint: card.url, fetchImpl })
    return new Client(transport, parseLegacyAgentCard(card))
  }
  const Factory = binding === 'JSONRPC' ? JsonRpcTransportFactory : RestTransportFactory
  return new ClientFactory({ transports: [new Factory({ fetchImpl })] }).createFromUrl(world.origin)
}

const request = (text, more, configuration) =>
  sdk.SendMessageRequest.fromJSON({ message: message(text, more), configuration })
const wire = (task) => sdk.Task.toJSON(task)
const collect = (events) => Array.fromAsync(events, (event) => sdk.StreamResponse.toJSON(event))

describe.each(['JSONRPC', 'HTTP+JSON', '0.3'])("the official SDK's client over %s", (binding) => {
  let client
  beforeAll(async () => {
    client = await connect(binding, 'alice')
  })

  /** A task that is in the middle of its answer until `hold` is opened. */
  async function working(hold) {
    const parts = moves(say('Half'), { wait: hold }, say(' done'), { output: 'Half done' })
    const task = await client.sendMessage(request(parts, {}, { returnImmediately: true }))
    await expect
      .poll(async () => resultOf(wire(await client.getTask({ id: task.id }))))
      .toBe('Half')
    return task
  }

  test('speaks the binding that it was asked to', () => {
    const { protocolName, protocolVersion } = client.transport
    expect([protocolName, protocolVersion]).toEqual(
      binding === '0.3' ? ['JSONRPC', '0.3'] : [binding, '1.0'],
    )
  })

  test('sends a message, and gets the same task again', async () => {
    const task = wire(await client.sendMessage(request('Hello there')))
    expect([stateOf(task), resultOf(task)]).toEqual(['TASK_STATE_COMPLETED', 'Hello there'])
    expect(task.history).toHaveLength(1)
    expect(wire(await client.getTask({ id: task.id }))).toEqual(task)
  })

  test('streams an answer whose chunks join to the whole', async () => {
    const events = await collect(
      client.sendMessageStream(request(moves(say('a'), say('b\n'), say('c'), { output: 'ab\nc' }))),
    )
    const chunks = events.flatMap((event) => event.artifactUpdate ?? [])
    expect(events.filter((event) => event.task)).toEqual([events[0]])
    const last = chunks.pop()
    expect(chunks.map(({ artifact }) => textOf(artifact)).join('')).toBe('ab\nc')
    expect([textOf(last.artifact), last.append, last.lastChunk]).toEqual(['ab\nc', undefined, true])
    expect(events.at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED')
  })

  test('answers a question in the same task', async () => {
    const ask = { text: 'Colour?', audience: 'caller' }
    const asked = wire(await client.sendMessage(request(moves({ ask }))))
    expect(stateOf(asked)).toBe('TASK_STATE_INPUT_REQUIRED')
    expect(textOf(asked.status.message)).toContain('Colour?')
    const done = wire(await client.sendMessage(request('Blue it is', { taskId: asked.id })))
    expect([done.id, resultOf(done)]).toEqual([asked.id, 'Blue it is'])
  })

  test('subscribes to a task that is under way', async () => {
    const { id } = await working(`subscribe ${binding}`)
    const events = client.resubscribeTask({ id })
    const first = sdk.StreamResponse.toJSON((await events.next()).value)
    await world.open(`subscribe ${binding}`)
    const rest = await collect(events)
    const chunks = rest.flatMap((event) => event.artifactUpdate ?? [])
    expect(textOf(chunks.pop().artifact)).toBe('Half done')
    const later = chunks.map(({ artifact }) => textOf(artifact)).join('')
    expect((resultOf(first.task) ?? '') + later).toBe('Half done')
    expect(stateOf(rest.at(-1))).toBe('TASK_STATE_COMPLETED')
  })

  test('cancels a task', async () => {
    const { id } = await working(`cancel ${binding}`)
    expect(stateOf(wire(await client.cancelTask({ id })))).toBe('TASK_STATE_CANCELED')
  })

  test.skipIf(binding === '0.3')('lists tasks page by page', async () => {
    const contextId = `list ${binding}`
    const older = await client.sendMessage(request('one', { contextId }))
    const newer = await client.sendMessage(request('two', { contextId }))
    const list = (more) =>
      client.listTasks(sdk.ListTasksRequest.fromJSON({ contextId, pageSize: 1, ...more }))
    const first = await list({ status: 'TASK_STATE_COMPLETED' })
    const second = await list({ pageToken: first.nextPageToken })
    expect(first).toMatchObject({ tasks: [{ id: newer.id }], totalSize: 2 })
    expect(second).toMatchObject({ tasks: [{ id: older.id }], nextPageToken: '' })
  })

  test('creates, gets, lists and deletes a push notification config', async () => {
    const hook = await startWebhook()
    const { id: taskId } = await working(`push ${binding}`)
    const config = { taskId, id: 'mine', url: hook.url, token: 'for-the-hook' }
    const made = await client.createTaskPushNotificationConfig(
      sdk.TaskPushNotificationConfig.fromJSON(config),
    )
    expect(made).toMatchObject(config)
    expect(await client.getTaskPushNotificationConfig({ taskId, id: 'mine' })).toEqual(made)
    expect((await client.listTaskPushNotificationConfig({ taskId })).configs).toEqual([made])
    await world.open(`push ${binding}`)
    await expect
      .poll(() => hook.delivered().map(stateOf))
      .toContain(binding === '0.3' ? 'completed' : 'TASK_STATE_COMPLETED')
    await client.deleteTaskPushNotificationConfig({ taskId, id: 'mine' })
    expect((await client.listTaskPushNotificationConfig({ taskId })).configs).toEqual([])
  })

  test('gets the extended card', async () => {
    const card = await client.getAgentCard()
    expect(card.name).toBe('Helper')
    expect(card.capabilities.extensions.map(({ uri }) => uri)).toContain('urn:errand:a2a:limits:v1')
  })

  test("recognises the errors, and another peer's task as missing", async () => {
    const { id } = await client.sendMessage(request('hello'))
    const bob = await connect(binding, 'bob')
    await expect(bob.getTask({ id })).rejects.toMatchObject({ name: 'TaskNotFoundError' })
    await expect(client.cancelTask({ id })).rejects.toMatchObject({
      name: 'TaskNotCancelableError',
    })
    await expect(collect(client.resubscribeTask({ id }))).rejects.toThrow('has finished')
  })
})
