import { once } from 'node:events'
import {
  cpSync,
  globSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { dshAtLeast, scratchDir, startHost } from '@dsh-errand/testkit'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { createToken, proveAccess, revokeToken } from '../src/access.ts'
import { announceHost, runningHosts } from '../src/running-host.ts'

const fixtures = { sample: new URL('fixtures/sample.ts', import.meta.url) }
let host

beforeAll(async () => {
  host = await startHost({
    profile: 'web',
    packages: ['task-store', 'tasks', 'control'],
    fixtures,
    config: { 'errand-control': { maxBodyBytes: 4096 } },
  })
})

function open(name, { headers, ...options } = {}) {
  return request(`${host.url}/errand/api/${name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: host.cookie, ...headers },
    ...options,
  })
}

async function responseOf(sent) {
  const [response] = await once(sent, 'response')
  return { status: response.statusCode, body: await json(response) }
}

const post = (name, body, options) => responseOf(open(name, options).end(body))
const refusal = (status, code) => ({ status, body: { error: { code } } })
const feedUrl = () => `${host.url}/errand/changes`
const openFeed = () =>
  new WebSocket(feedUrl(), { origin: host.url, headers: { cookie: host.cookie } })

async function listen() {
  const socket = openFeed()
  const messages = []
  socket.on('message', (data) => messages.push(JSON.parse(data)))
  onTestFinished(() => socket.terminate())
  await expect.poll(() => messages).toEqual([{ tasks: 'all', topics: 'all' }])
  messages.length = 0
  return { socket, messages }
}

describe('a request', () => {
  test('that repeats an Idempotency-Key runs once, unless it failed', async () => {
    const count = (key, body = '{"failAt":2}') =>
      post('sample.count', body, { headers: { 'idempotency-key': key } })
    const first = { status: 200, body: { count: 1 } }
    expect(await Promise.all([count('a'), count('a')])).toEqual([first, first])
    expect(await count('b')).toMatchObject(refusal(503, 'store-unavailable'))
    expect((await count('b')).body).toEqual({ count: 3 })
    expect(await count('a')).toEqual(first)
    expect(await count('a', '{}')).toMatchObject(refusal(409, 'key-conflict'))
  })

  test('gets the output of its operation', async () => {
    expect(await post('sample.echo', '\uFEFF{"text":"你好"}')).toEqual({
      status: 200,
      body: { text: '你好' },
    })
    const { body } = await post('operations.list')
    expect(body.operations).toContainEqual({ name: 'sample.echo', description: 'sample.echo' })
  })

  test('with bad input is told the field', async () => {
    expect(await post('sample.echo', '{"text":1}')).toEqual({
      status: 400,
      body: {
        error: {
          code: 'invalid-input',
          message: expect.stringContaining('text:'),
          retryable: false,
        },
      },
    })
  })

  test.each([
    ['not JSON', '{"text":'],
    ['not UTF-8', Buffer.from('{"text":"\xe9"}', 'latin1')],
    ['nested too deeply', `{"text":"","data":${'['.repeat(100)}${']'.repeat(100)}}`],
  ])('that is %s is refused', async (_, body) => {
    expect(await post('sample.echo', body)).toMatchObject(refusal(400, 'invalid-json'))
  })

  test('of the wrong name, method or type is refused', async () => {
    expect(await post('sample.nope')).toMatchObject(refusal(404, 'operation-not-found'))
    expect(await post('sample.echo', '', { method: 'GET' })).toMatchObject({ status: 405 })
    const headers = { 'content-type': 'text/plain' }
    expect(await post('sample.echo', '{}', { headers })).toMatchObject({ status: 415 })
  })

  test.each([
    ['declared', { 'content-length': 1e9 }, '{'],
    ['undeclared', {}, ' '.repeat(4097)],
  ])('with too large a body, %s, is refused before it ends', async (_, headers, start) => {
    const sent = open('sample.echo', { headers })
    sent.write(start)
    expect(await responseOf(sent)).toMatchObject(refusal(413, 'body-too-large'))
    sent.destroy()
  })

  test.each([
    ['task-not-found', 404],
    ['remote-exists', 409],
    ['too-many-tasks', 429],
    ['store-unavailable', 503],
    ['not-a-root', 422],
  ])('refused with %s gets %i', async (code, status) => {
    expect(await post('sample.refuse', JSON.stringify({ code }))).toMatchObject(
      refusal(status, code),
    )
  })

  test('that meets a bug gets a 500, and the operator is told', async () => {
    expect(await post('sample.crash')).toMatchObject(refusal(500, 'internal-error'))
    await expect.poll(() => host.output).toContain('/errand/api/sample.crash failed')
  })

  test('that is dropped aborts its operation', async () => {
    const sent = open('sample.hang').on('error', () => {})
    sent.end()
    await expect.poll(() => host.evaluate(() => globalThis.hang)).toBe('waiting')
    sent.destroy()
    await expect.poll(() => host.evaluate(() => globalThis.hang)).toBe('aborted')
  })
})

describe('the guard', () => {
  test.each([
    { host: 'rebound.test' },
    { host: '127.0.0.1.rebound.test' },
    { origin: 'http://other.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'x-forwarded-for': '127.0.0.1' },
    { forwarded: 'for=127.0.0.1' },
  ])('refuses %j on operations and on the feed', async (headers) => {
    expect(await post('operations.list', '', { headers })).toMatchObject(refusal(403, 'forbidden'))
    const [error] = await once(new WebSocket(feedUrl(), { headers }), 'error')
    expect(error.message).toContain('403')
  })

  test("lets in DSH's own page", async () => {
    const headers = { origin: host.url, 'sec-fetch-site': 'same-origin' }
    expect(await post('operations.list', '', { headers })).toMatchObject({ status: 200 })
  })
})

describe.runIf(dshAtLeast('0.1.2'))("with DSH's login", () => {
  const status = async (headers) =>
    (await post('operations.list', '', { headers: { cookie: '', ...headers } })).status
  const bearer = (token) => ({ authorization: `Bearer ${token}` })

  test('a request with no cookie, or a forged one, is told how to get in', async () => {
    const refused = await post('operations.list', '', { headers: { cookie: '' } })
    expect(refused).toMatchObject(refusal(401, 'login-required'))
    expect(refused.body.error.message).toContain('errand tokens create')
    expect(await status({ cookie: host.cookie.slice(0, -6) })).toBe(401)
    expect((await fetch(`${host.url}/errand/openapi.json`)).status).toBe(401)
    const [error] = await once(new WebSocket(feedUrl()), 'error')
    expect(error.message).toContain('401')
  })

  test("a script's token works until it is revoked, which also ends its feed", async () => {
    const token = await createToken(host.home, 'nightly')
    expect(await status(bearer(token))).toBe(200)
    expect(await status({ ...bearer(token), origin: 'http://other.test' })).toBe(403)
    const socket = new WebSocket(feedUrl(), { headers: bearer(token) })
    await once(socket, 'message')
    const closed = once(socket, 'close')
    await revokeToken(host.home, 'nightly')
    expect(await status(bearer(token))).toBe(401)
    await host.evaluate((ctx) => ctx.errandControl.publish('news'))
    expect((await closed)[0]).toBe(1008)
  })

  test("a command's proof works until it is withdrawn", async () => {
    const { token, withdraw } = await proveAccess(host.home)
    expect(await status(bearer(token))).toBe(200)
    await withdraw()
    expect(await status(bearer(token))).toBe(401)
  })

  test("nothing that can be read in Errand's folder is a way in", async () => {
    await createToken(host.home, 'other')
    onTestFinished((await proveAccess(host.home)).withdraw)
    const files = globSync('errand/{hosts,proofs,tokens}/*', { cwd: host.home })
    expect(files).toHaveLength(3)
    const texts = files.flatMap((file) => [file, readFileSync(join(host.home, file), 'utf8')])
    for (const word of texts.join(' ').match(/[\w-]{16,}/gu)) {
      expect(await status(bearer(word)), word).toBe(401)
    }
  })
})

test.skipIf(dshAtLeast('0.1.2'))('where DSH has no login, a local request needs none', async () => {
  const headers = { cookie: '' }
  expect(await post('operations.list', '', { headers })).toMatchObject({ status: 200 })
})

test('the OpenAPI document has schemas that accept what the operation does', async () => {
  const document = await (await host.fetch('/errand/openapi.json')).json()
  const { requestBody } = document.paths['/errand/api/sample.echo'].post
  const { $ref } = requestBody.content['application/json'].schema
  const accepts = new Ajv2020({ strict: false }).compile({ components: document.components, $ref })
  expect(accepts({ text: 'a', data: { deep: [[1]] } })).toBe(true)
  expect(accepts({ text: 1 })).toBe(false)
})

describe('the change feed', () => {
  const publish = (topics) =>
    host.evaluate((ctx, all) => all.forEach((topic) => ctx.errandControl.publish(topic)), topics)

  test('gathers a burst into one message', async () => {
    const { messages } = await listen()
    await publish(['remotes', 'peers', 'remotes'])
    await expect.poll(() => messages).toEqual([{ tasks: [], topics: ['remotes', 'peers'] }])
  })

  test('says "all" in place of a long list', async () => {
    const { messages } = await listen()
    await publish(Array.from({ length: 201 }, (_, index) => `topic-${index}`))
    await expect.poll(() => messages).toEqual([{ tasks: [], topics: 'all' }])
  })

  test('drops a client that sends too much, and serves the next', async () => {
    const { socket } = await listen()
    socket.send('x'.repeat(5000))
    await once(socket, 'close')
    await listen()
  })

  test('drops a client that has stopped reading', async () => {
    const { socket } = await listen()
    socket.pause()
    // Only a write tells a socket that is not read that its other end has gone.
    const isOpen = async () => {
      await publish(['x'.repeat(1_000_000)])
      socket.ping()
      return socket.readyState === WebSocket.OPEN
    }
    await expect.poll(isOpen).toBe(false)
  })

  test('takes a hundred clients, and refuses the next', async () => {
    const enter = async () => {
      const socket = openFeed()
      await once(socket, 'open')
      onTestFinished(() => socket.terminate())
    }
    // An earlier test's client may still be leaving.
    for (let count = 0; count < 100; count += 1) await vi.waitFor(enter, { timeout: 60_000 })
    await expect(enter()).rejects.toThrow('429')
  })

  test('names a task that changed', async () => {
    const { messages } = await listen()
    const { body } = await post('tasks.start', '{"action":{"wait":{"for":"1h"}},"paused":true}')
    await expect.poll(() => messages.flatMap(({ tasks }) => tasks)).toContain(body.task.id)
  })
})

const folder = () => join(host.home, 'errand', 'hosts')

describe('the running host', () => {
  test('is found from its home, in a file that only its owner reads', async () => {
    expect(await runningHosts(host.home)).toMatchObject([{ url: host.url, profile: 'web' }])
    expect(statSync(join(folder(), readdirSync(folder())[0])).mode & 0o077).toBe(0)
  })

  test('is not found from a copy of its home', async () => {
    const copy = scratchDir()
    cpSync(folder(), join(copy, 'errand', 'hosts'), { recursive: true })
    expect(await runningHosts(copy)).toEqual([])
  })

  test('is not mistaken for an earlier one that had its pid and port', async () => {
    const own = JSON.parse(readFileSync(join(folder(), readdirSync(folder())[0]), 'utf8'))
    const earlier = { ...own, id: crypto.randomUUID() }
    writeFileSync(join(folder(), `${earlier.id}.json`), JSON.stringify(earlier))
    onTestFinished(() => rmSync(join(folder(), `${earlier.id}.json`)))
    writeFileSync(join(folder(), 'damaged.json'), '{')
    expect(await runningHosts(host.home)).toEqual([own])
  })
})

test('unloading a plugin ends its calls and publishes the change', async () => {
  const { messages } = await listen()
  const hanging = post('sample.hang')
  await expect.poll(() => host.evaluate(() => globalThis.hang)).toBe('waiting')
  await host.update({ disabled: ['sample'] })
  expect(await hanging).toMatchObject(refusal(503, 'operation-unavailable'))
  await expect.poll(() => messages).toContainEqual({ tasks: [], topics: ['operations'] })
})

test('unloading control leaves no route, socket or file, and it loads again', async () => {
  const { socket } = await listen()
  const closed = once(socket, 'close')
  await host.update({ disabled: ['sample', 'errand-control'] })
  await closed
  expect((await host.fetch('/errand/api/operations.list', { method: 'POST' })).status).toBe(405)
  expect(readdirSync(join(host.home, 'errand', 'hosts'))).toEqual(['damaged.json'])
  await host.update({ disabled: [] })
  expect(await post('sample.echo', '{"text":""}')).toMatchObject({ status: 200 })
})

test('a host that is killed is gone, and the next one to announce itself clears its file away', async () => {
  const [{ url, profile }] = await runningHosts(host.home)
  await host.kill()
  expect(await runningHosts(host.home)).toEqual([])
  const id = crypto.randomUUID()
  await announceHost(host.home, { id, url, profile })
  expect(readdirSync(folder()).sort()).toEqual([`${id}.json`, 'damaged.json'].sort())
})
