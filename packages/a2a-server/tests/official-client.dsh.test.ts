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
import { TaskFold } from '@dsh-errand/a2a-protocol'
import { script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  TOKENS,
  message,
  readUntil,
  resultOf,
  startWebhook,
  startWorld,
  stateOf,
  textOf,
} from './world.ts'

let model
let world

beforeAll(async () => {
  model = await startModel()
  const main = { name: 'Helper', peers: ['alice', 'bob'] }
  world = await startWorld(
    { endpoints: { main }, push: { allow: ['127.0.0.1'] } },
    { model, packages: ['executor-agent'] },
  )
})
afterAll(() => model.close())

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

  /** A task whose agent is in the middle of its answer until `hold` is released. */
  async function working(hold) {
    const text = script({ text: ['Half', { hold }, ' done'] })
    const task = await client.sendMessage(request(text, {}, { returnImmediately: true }))
    await model.held(hold)
    return task
  }

  test('speaks the binding that it was asked to', () => {
    const { protocolName, protocolVersion } = client.transport
    expect([protocolName, protocolVersion]).toEqual(
      binding === '0.3' ? ['JSONRPC', '0.3'] : [binding, '1.0'],
    )
  })

  test('sends a message, and gets the same task again', async () => {
    const task = wire(await client.sendMessage(request(script('Hello there'))))
    expect([stateOf(task), resultOf(task)]).toEqual(['TASK_STATE_COMPLETED', 'Hello there'])
    expect(task.history).toHaveLength(1)
    expect(wire(await client.getTask({ id: task.id }))).toEqual(task)
  })

  test('streams an answer whose chunks join to the whole', async () => {
    const events = await collect(
      client.sendMessageStream(request(script({ text: ['a', 'b\n', 'c'] }))),
    )
    const chunks = events.flatMap((event) => event.artifactUpdate ?? [])
    expect(events.filter((event) => event.task)).toEqual([events[0]])
    const last = chunks.pop()
    expect(chunks.map(({ artifact }) => textOf(artifact)).join('')).toBe('ab\nc')
    expect([textOf(last.artifact), last.append, last.lastChunk]).toEqual(['ab\nc', undefined, true])
    expect(events.at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED')
  })

  test("answers the agent's question in the same task", async () => {
    const ask = {
      name: 'ask_user_question',
      args: { questions: [{ id: 'q', question: 'Colour?' }] },
    }
    const asked = wire(await client.sendMessage(request(script({ tools: [ask] }))))
    expect(stateOf(asked)).toBe('TASK_STATE_INPUT_REQUIRED')
    expect(textOf(asked.status.message)).toContain('Colour?')
    const done = wire(await client.sendMessage(request(script('Blue it is'), { taskId: asked.id })))
    expect([done.id, resultOf(done)]).toEqual([asked.id, 'Blue it is'])
  })

  test('subscribes to a task that is under way', async () => {
    const { id } = await working(`subscribe ${binding}`)
    const events = client.resubscribeTask({ id })
    const first = sdk.StreamResponse.toJSON((await events.next()).value)
    model.release(`subscribe ${binding}`)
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
    model.release(`push ${binding}`)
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

test("an agent's stream that a crash cuts is taken up, and adds up to the answer", async () => {
  const text = script({ text: ['Half', { hold: 'crash' }, ' done'] })
  const cut = await world.as('alice').stream('SendStreamingMessage', { message: message(text) })
  const before = await readUntil(cut, (event) => event.artifactUpdate)
  await world.crash()
  model.release('crash')

  const { id } = before[0].task
  const header = { 'last-event-id': before.at(-1).eventId }
  const [, ...missed] = await Array.fromAsync(
    await world.as('alice').stream('SubscribeToTask', { id }, header),
  )
  const fold = new TaskFold()
  for (const event of [...before, ...missed]) fold.apply(event)
  const client = await connect('JSONRPC', 'alice')
  const task = wire(await client.getTask({ id }))
  expect([fold.state, resultOf(fold.task)]).toEqual(['TASK_STATE_COMPLETED', 'Half done'])
  expect(fold.task.artifacts).toEqual(task.artifacts)
})
