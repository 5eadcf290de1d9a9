import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { beforeAll, describe, expect, test } from 'vitest'
import { message, puppetEndpoint, resultOf, sse, startWorld, stateOf } from './world.ts'

let world
let alice

beforeAll(async () => {
  world = await startWorld({
    limits: { bodyBytes: 100_000 },
    endpoints: {
      main: puppetEndpoint(),
      roomy: puppetEndpoint({ limits: { bodyBytes: 0 } }),
      plain: puppetEndpoint({ inputModes: ['text/*'], push: false }),
    },
  })
  alice = world.as('alice')
})

const post = (body, headers, path = '') =>
  fetch(alice.url + path, { method: 'POST', headers: alice.headers(headers), body })
const answerTo = async (body, headers) => (await post(body, headers)).json()
const envelope = (method, params, id = 1) => JSON.stringify({ jsonrpc: '2.0', id, method, params })
const rest = (method, path, body) =>
  fetch(alice.url + path, { method, headers: alice.headers(), body: body && JSON.stringify(body) })
const count = async () => (await alice.rpc('ListTasks')).totalSize

describe('JSON-RPC', () => {
  test.each([
    ['text that is not JSON', '{"jsonrpc":', -32700],
    ['an empty body', '', -32700],
    ['bytes that are not UTF-8', Buffer.from('{"a":"\xff"}', 'latin1'), -32700],
    ['a batch', '[]', -32600],
    ['another version of JSON-RPC', '{"jsonrpc":"1.0","id":1,"method":"GetTask"}', -32600],
    ['an unknown method', envelope('Nope', {}), -32601],
    ['a method of 0.3', envelope('message/send', {}), -32601],
    ['a name that every object has', envelope('constructor', {}), -32601],
    ['missing parameters', envelope('GetTask'), -32602],
    ['an unknown task', envelope('GetTask', { id: 'none' }), -32001],
  ])('answers %s with its own code', async (_what, body, code) => {
    const answer = await answerTo(body)
    expect(answer.error.code).toBe(code)
    expect(answer).not.toHaveProperty('result')
  })

  test.each([0, '', 'abc'])('echoes the id %j', async (id) => {
    expect(await answerTo(envelope('ListTasks', undefined, id))).toMatchObject({ id, result: {} })
    expect(await answerTo(envelope('Nope', {}, id))).toMatchObject({ id, error: {} })
  })

  test('takes a byte order mark, either JSON type and a trailing slash', async () => {
    const body = `\uFEFF${envelope('SendMessage', { message: message('你好') })}`
    const response = await post(
      body,
      { 'content-type': 'application/a2a+json; charset=utf-8' },
      '/',
    )
    expect(resultOf((await response.json()).result.task)).toBe('你好')
  })

  test('refuses a body of another type', async () => {
    const { error } = await answerTo(envelope('ListTasks'), { 'content-type': 'text/plain' })
    expect(error).toMatchObject({ code: -32005, message: expect.stringContaining('Content-Type') })
  })

  test('chooses to stream by the method, whatever Accept says', async () => {
    const params = { message: message('hi') }
    const { task } = await alice.rpc('SendMessage', params, { accept: 'text/event-stream' })
    expect(stateOf(task)).toBe('TASK_STATE_COMPLETED')
  })

  test('wraps each event of a stream, and reports an early error as plain JSON', async () => {
    const streamed = await alice.post('SendStreamingMessage', { message: message('hi') })
    expect(Object.fromEntries(streamed.headers)).toMatchObject({
      'content-type': 'text/event-stream',
      'x-accel-buffering': 'no',
    })
    for (const event of await Array.fromAsync(sse(streamed))) {
      expect(event.data).toEqual({ jsonrpc: '2.0', id: 7, result: expect.any(Object) })
    }
    await expect(alice.rpc('SubscribeToTask', { id: 'none' })).rejects.toMatchObject({
      code: -32001,
    })
  })
})

describe('the version', () => {
  test('is compared without its patch number, and may be in the query', async () => {
    const response = await alice.post('ListTasks', {}, { 'a2a-version': '1.0.1' })
    expect(response.headers.get('a2a-version')).toBe('1.0')
    const byQuery = await post(envelope('ListTasks'), { 'a2a-version': '' }, '?A2A-Version=1.0')
    expect(await byQuery.json()).toHaveProperty('result')
  })

  test.each(['', '0.3', '2.0', 'latest'])('%j is refused for a method of 1.0', async (version) => {
    await expect(alice.rpc('ListTasks', {}, { 'a2a-version': version })).rejects.toMatchObject({
      code: -32009,
      message: expect.stringContaining('A2A-Version: 1.0'),
    })
  })

  test('means 0.3 when it is missing, and the answer is in 0.3 too', async () => {
    const old = {
      kind: 'message',
      messageId: 'old',
      role: 'user',
      parts: [{ kind: 'text', text: 'hi' }],
    }
    const events = await Array.fromAsync(
      await alice.stream('message/stream', { message: old }, { 'a2a-version': '' }),
    )
    expect(events[0]).toMatchObject({ kind: 'task', status: { state: 'submitted' } })
    expect(events.filter((event) => event.final)).toEqual([events.at(-1)])
    expect(events.at(-1)).toMatchObject({ kind: 'status-update', status: { state: 'completed' } })
    const response = await fetch(`${alice.url}/tasks`, {
      headers: alice.headers({ 'a2a-version': '' }),
    })
    expect((await response.json()).error.details[0].reason).toBe('VERSION_NOT_SUPPORTED')
  })

  test('decides whether a stream that is refused gets its error as an event', async () => {
    const old = await alice.post('tasks/resubscribe', { id: 'none' }, { 'a2a-version': '' })
    expect(old.headers.get('content-type')).toBe('text/event-stream')
    expect(await old.text()).toMatch(/^event: error\ndata: \{.*"code":-32001.*\}\n\n$/u)
    const current = await alice.post('SubscribeToTask', { id: 'none' })
    expect((await current.json()).error.code).toBe(-32001)
  })
})

describe('HTTP+JSON', () => {
  test('answers bare, in the A2A media type', async () => {
    const sent = await rest('POST', '/message:send', { message: message('hi') })
    expect(sent.headers.get('content-type')).toBe('application/a2a+json')
    const { task } = await sent.json()
    const { history: _, ...withoutHistory } = task
    const got = await rest('GET', `/tasks/${task.id}?historyLength=0`)
    expect(await got.json()).toEqual(withoutHistory)
  })

  test.each([
    ['GET', '/tasks/none', 404, 'TASK_NOT_FOUND'],
    ['GET', '/tasks/none:subscribe', 404, 'TASK_NOT_FOUND'],
    ['POST', '/tasks/none:cancel', 404, 'TASK_NOT_FOUND'],
    ['GET', '/tasks?pageSize=101', 400, 'INVALID_PARAMS'],
    ['GET', '/tasks/%E0%A4%A', 400, 'INVALID_PARAMS'],
    ['GET', '/message:send', 405, 'METHOD_NOT_ALLOWED'],
    ['GET', '/acme/tasks', 404, 'METHOD_NOT_FOUND'],
  ])('answers %s %s with %i', async (method, path, code, reason) => {
    const response = await rest(method, path)
    expect(response.status).toBe(code)
    const { error } = await response.json()
    expect(error.code).toBe(code)
    expect(error.details[0]).toMatchObject({ reason })
  })
})

describe('a bad message', () => {
  test.each([
    ['message.parts', { message: message([]) }],
    ['message.parts[0].raw', { message: message([{ raw: '***' }]) }],
    ['message.parts[0].text', { message: message([{ text: {} }]) }],
    ['message.messageId', { message: message('hi', { messageId: undefined }) }],
    ['message.role', { message: message('hi', { role: 'ROLE_AGENT' }) }],
    ['message.metadata.skill', { message: message('hi', { metadata: { skill: 'toString' } }) }],
    ['message.metadata.skill', { message: message('hi', { metadata: { skill: 7 } }) }],
    [
      'message.metadata["errand.hops"]',
      { message: message('hi', { metadata: { 'errand.hops': -1 } }) },
    ],
    [
      'configuration.historyLength',
      { message: message('hi'), configuration: { historyLength: -1 } },
    ],
    ['tenant', { message: message('hi'), tenant: 'acme' }],
  ])('is refused by the name of its field %s, and starts nothing', async (field, params) => {
    const before = await count()
    const error = await alice.rpc('SendMessage', params).catch((caught) => caught)
    expect(error.code).toBe(-32602)
    expect(error.data[1].fieldViolations[0].field).toBe(field)
    expect(await count()).toBe(before)
  })

  test('is refused for a part or an output mode that the skill lacks', async () => {
    const plain = world.as('alice', 'plain')
    const refused = { code: -32005 }
    await expect(plain.send([{ raw: 'AA==', mediaType: 'image/png' }])).rejects.toMatchObject(
      refused,
    )
    await expect(plain.send('hi', {}, { acceptedOutputModes: ['audio/*'] })).rejects.toMatchObject(
      refused,
    )
    const fine = await plain.send([{ text: 'hi', mediaType: 'Text/Markdown; charset=utf-8' }])
    expect(resultOf(fine)).toBe('hi')
  })

  test('is refused with the push error where push is off', async () => {
    const plain = world.as('alice', 'plain')
    const config = { url: 'http://hook.test/' }
    const off = { code: -32003 }
    await expect(
      plain.send('hi', {}, { taskPushNotificationConfig: config }),
    ).rejects.toMatchObject(off)
    for (const verb of ['Create', 'Get', 'Delete']) {
      const params = { ...config, taskId: 'none', id: 'one' }
      await expect(plain.rpc(`${verb}TaskPushNotificationConfig`, params)).rejects.toMatchObject(
        off,
      )
    }
    await expect(
      plain.rpc('ListTaskPushNotificationConfigs', { taskId: 'none' }),
    ).rejects.toMatchObject(off)
  })
})

describe('a body past a limit', () => {
  /** Sends the opening of a body that never ends. */
  async function unfinished(opening, headers) {
    const sent = request(alice.url, { method: 'POST', headers: alice.headers(headers) })
    let invited = false
    sent.on('continue', () => (invited = true)).write(opening)
    const [response] = await once(sent, 'response')
    const { error } = await json(response)
    sent.on('error', () => {}).destroy()
    return { status: response.statusCode, error, invited }
  }

  test('is refused by its stated length, before it is asked for', async () => {
    const answer = await unfinished('', { 'content-length': 100_001, expect: '100-continue' })
    expect(answer).toMatchObject({ status: 413, invited: false })
    expect(answer.error.message).toContain('100000 bytes')
  })

  test('is refused while it is still arriving', async () => {
    expect(await unfinished(`"${'x'.repeat(100_000)}`)).toMatchObject({ status: 413 })
  })

  test('is refused for its nesting while it is still arriving', async () => {
    const { error } = await unfinished('['.repeat(129))
    expect(error).toMatchObject({ code: -32602, message: expect.stringContaining('64 deep') })
  })

  test('is refused for its number of values, of which commas in a text are none', async () => {
    const roomy = world.as('alice', 'roomy')
    await expect(roomy.send([{ data: Array(200_000).fill(0) }])).rejects.toMatchObject({
      status: 413,
      message: expect.stringContaining('200000 JSON values'),
    })
    expect(resultOf(await roomy.send(','.repeat(200_001)))).toHaveLength(200_001)
  })

  test('is served when it is exactly at the limit, with brackets in its text', async () => {
    const body = envelope('SendMessage', { message: message(`\\"${'['.repeat(500)}`) })
    expect(await answerTo(body.padEnd(100_000))).toHaveProperty('result.task')
  })
})
