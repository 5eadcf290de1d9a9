import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { SignJWT, UnsecuredJWT, exportJWK, generateKeyPair } from 'jose'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  message,
  moves,
  puppetEndpoint,
  readUntil,
  resultOf,
  startWebhook,
  startWorld,
  stateOf,
} from './world.ts'

let world
let alice
let issuer
let issuerUp = false
const keys = await generateKeyPair('ES256')
const issuing = createServer((incoming, response) => {
  const document = { issuer, jwks_uri: `${issuer}/keys` }
  exportJWK(keys.publicKey).then(
    (key) =>
      response
        .writeHead(issuerUp ? 200 : 500)
        .end(JSON.stringify(incoming.url === '/keys' ? { keys: [key] } : document)),
    () => {},
  )
})

beforeAll(async () => {
  await once(issuing.listen(0, '127.0.0.1'), 'listening')
  issuer = `http://127.0.0.1:${issuing.address().port}`
  const limited = (limits) => puppetEndpoint({ limits })
  world = await startWorld(
    {
      limits: { runing: 1 },
      trustedProxies: ['127.0.0.1'],
      oidc: { issuer, audience: 'errand', claim: 'client_id' },
      push: { allow: ['127.0.0.1'] },
      peers: {
        unset: { tokenEnv: 'NEVER_SET' },
        stored: { tokenEnv: 'STORED_TOKEN' },
        pasted: { tokenEnv: 'pasted-secret-value' },
        barred: { enabled: false },
        bob: { tokenEnv: 'BOB_TOKEN', limits: { hops: 20 } },
      },
      endpoints: {
        main: puppetEndpoint({ peers: ['alice', 'bob', 'unset', 'stored'] }),
        other: puppetEndpoint({ peers: ['alice'] }),
        anyone: puppetEndpoint({ peers: ['*'] }),
        open: puppetEndpoint({ anonymous: true }),
        nobody: puppetEndpoint({ peers: [] }),
        rate: limited({ requestsPerMinute: 2 }),
        queue: limited({ running: 1, queued: 1 }),
        strict: limited({ running: 1, queued: 0, hops: 0 }),
        streams: limited({ openRequests: 1 }),
        brief: limited({ duration: '50ms' }),
        budget: limited({ tokensPerDay: 100 }),
      },
    },
    { packages: ['control'] },
  )
  alice = world.as('alice')
})
afterAll(() => {
  issuing.close().closeAllConnections()
})

const statusOf = async (client, headers) => (await client.post('ListTasks', {}, headers)).status

describe('a caller', () => {
  const store = (value) =>
    world.host.evaluate((ctx, token) => ctx.credentials.set('STORED_TOKEN', token), value)

  test.each([undefined, 'wrong', ' '])(
    'with the token %j is challenged, also for a stream',
    async (token) => {
      const response = await world
        .as(token)
        .post('SendStreamingMessage', { message: message('in?') })
      expect([response.status, response.headers.get('www-authenticate')]).toEqual([
        401,
        'Bearer realm="a2a"',
      ])
      expect(await world.runsOf('in?')).toEqual([])
    },
  )

  test('that an endpoint does not list is forbidden', async () => {
    expect(await statusOf(world.as('bob', 'other'))).toBe(403)
  })

  test('follows its credential with no restart', async () => {
    await store('first\n')
    expect(await statusOf(world.as('first'))).toBe(200)
    await store('second')
    expect([await statusOf(world.as('first')), await statusOf(world.as('second'))]).toEqual([
      401, 200,
    ])
  })

  test('whose token another peer has too is kept out, as is that peer', async () => {
    await store('token-of-alice')
    expect(await statusOf(alice)).toBe(401)
    await store('its own')
    expect(await statusOf(alice)).toBe(200)
    await expect.poll(() => world.host.output).toContain('"alice" and "stored" share a token')
  })

  test('that keeps failing is slowed down, while a known peer at its address is not', async () => {
    const from = { 'x-forwarded-for': '192.0.2.9' }
    expect(await statusOf(alice, from)).toBe(200)
    const guesses = await Promise.all(
      Array.from({ length: 120 }, () => statusOf(world.as('guess'), from)),
    )
    expect(new Set(guesses)).toEqual(new Set([401, 429]))
    expect(await statusOf(alice, from)).toBe(200)
    const { entries } = await world.operate('audit.list', { kind: 'auth' })
    expect(entries[0]).toMatchObject({ kind: 'auth.failed', address: '192.0.2.9' })
    expect(JSON.stringify(entries)).not.toContain('guess')
  })

  test('with no token gets in only where that is allowed, and not from a web page', async () => {
    const nobody = world.as(undefined, 'open')
    expect(resultOf(await nobody.send('hi'))).toBe('hi')
    expect(await statusOf(nobody, { origin: 'https://site.test' })).toBe(403)
    expect(await statusOf(world.as('wrong', 'open'))).toBe(401)
    await expect(nobody.rpc('GetExtendedAgentCard')).rejects.toMatchObject({ status: 401 })
  })
})

test('mistakes in the config shut out only their own peer or endpoint, are named, and show no secret', async () => {
  const { output } = world.host
  expect(output).toContain(
    'The endpoint "nobody": peers: list who may call it, or set anonymous: true',
  )
  expect(output.match(/"\S+" is unknown/gu)).toEqual(['"limits.runing" is unknown'])
  expect(output).toContain('the peer "unset" has no value')
  expect(output).toContain('The peer "pasted": tokenEnv')
  expect(output).not.toContain('pasted-secret-value')
  expect(await statusOf(world.as(undefined, 'nobody'))).toBe(404)
})

describe('a JWT', () => {
  const jwt = (claims, key = keys.privateKey) =>
    new SignJWT({
      iss: issuer,
      aud: 'errand',
      exp: Date.now() / 1000 + 3600,
      client_id: 'robot',
      ...claims,
    })
      .setProtectedHeader({ alg: 'ES256' })
      .sign(key)
  const statusWith = async (token, endpoint = 'anyone') => statusOf(world.as(await token, endpoint))

  test('cannot be checked while its issuer is down, and is accepted once it is back', async () => {
    expect(await statusWith(jwt())).toBe(503)
    issuerUp = true
    await expect.poll(() => statusWith(jwt()), { interval: 250 }).toBe(200)
  })

  test('names the peer by the configured claim', async () => {
    const task = await world.as(await jwt(), 'anyone').send(moves({ show: true }))
    expect(task.artifacts[0].parts[0].data.labels.peer).toBe('robot')
    expect(await statusWith(jwt(), 'main')).toBe(403)
    expect(await statusWith(jwt({ client_id: 'barred' }))).toBe(403)
  })

  test('that is genuine is told which claim is wrong, as is the audit log', async () => {
    const detail = expect.stringContaining('"aud" claim')
    const stranger = world.as(await jwt({ aud: 'other' }), 'anyone')
    await expect(stranger.rpc('ListTasks')).rejects.toMatchObject({ message: detail })
    expect((await world.operate('audit.list', { kind: 'auth' })).entries[0]).toMatchObject({
      detail,
    })
  })

  test.each([
    ['another audience', () => jwt({ aud: 'other' })],
    ['another issuer', () => jwt({ iss: 'https://issuer.test' })],
    ['a past expiry', () => jwt({ exp: 1 })],
    ['no expiry', () => jwt({ exp: undefined })],
    ['no such claim', () => jwt({ client_id: undefined })],
    ['the name of the anonymous peer', () => jwt({ client_id: 'anonymous' })],
    ['another key', async () => jwt({}, (await generateKeyPair('ES256')).privateKey)],
    ['no signature', () => `${new UnsecuredJWT({ iss: issuer, aud: 'errand' }).encode()}AA`],
  ])('with %s is refused', async (_what, token) => {
    expect(await statusWith(token())).toBe(401)
  })
})

describe.each([
  ['another peer', () => world.as('bob')],
  ['the same peer on another endpoint', () => world.as('alice', 'other')],
])('%s', (who, stranger) => {
  test('can neither see nor affect a task by any operation', async () => {
    const hook = await startWebhook()
    const ids = { messageId: `id for ${who}`, contextId: `context for ${who}` }
    const question = moves({ ask: { text: 'Secret?', audience: 'caller' } })
    const task = await alice.send(question, ids, {
      taskPushNotificationConfig: { id: 'hook', url: hook.url },
    })
    await alice.send('second', { contextId: `more for ${who}` })
    const calls = (id) => [
      ['GetTask', { id }],
      ['CancelTask', { id }],
      ['SubscribeToTask', { id }],
      ['SendMessage', { message: message('x', { taskId: id }) }],
      ['SendMessage', { message: message('x', { taskId: id, contextId: 'wrong' }) }],
      ['SendStreamingMessage', { message: message('x', { taskId: id }) }],
      ['CreateTaskPushNotificationConfig', { taskId: id, id: 'hook', url: hook.url }],
      ['GetTaskPushNotificationConfig', { taskId: id, id: 'hook' }],
      ['ListTaskPushNotificationConfigs', { taskId: id }],
      ['DeleteTaskPushNotificationConfig', { taskId: id, id: 'hook' }],
    ]
    const answersAbout = (id) =>
      Promise.all(
        calls(id).map(async ([method, params]) =>
          (
            await (await stranger().post(method, params, { 'last-event-id': '0' })).text()
          ).replaceAll(id, 'ID'),
        ),
      )
    const answers = await answersAbout(task.id)
    expect(answers).toEqual(await answersAbout('no-such-task'))
    expect(answers.map((text) => JSON.parse(text).error.code)).toEqual(Array(10).fill(-32001))

    const { nextPageToken: pageToken } = await alice.rpc('ListTasks', { pageSize: 1 })
    for (const params of [
      {},
      { pageToken },
      { contextId: ids.contextId },
      { status: 'TASK_STATE_INPUT_REQUIRED' },
    ]) {
      expect(await stranger().rpc('ListTasks', params)).toMatchObject({ tasks: [], totalSize: 0 })
    }
    expect(resultOf(await stranger().send('my own', ids))).toBe('my own')
    expect(await alice.get(task.id)).toEqual(task)
    const { configs } = await alice.rpc('ListTaskPushNotificationConfigs', { taskId: task.id })
    expect(configs).toHaveLength(1)
  })
})

test("no peer can get the operator's tasks", async () => {
  const { task } = await world.host.evaluate((ctx) =>
    ctx.errandTasks.start({ action: { puppet: {} } }),
  )
  await expect(alice.get(task.id)).rejects.toMatchObject({ code: -32001 })
})

test("a task that the operator resumes for a peer is that peer's, with no history", async () => {
  const { task } = await world.host.evaluate((ctx) =>
    ctx.errandTasks.start({
      action: { puppet: {} },
      owner: 'a2a:anyone:bob',
      origin: { again: true },
    }),
  )
  const { tasks } = await world.as('bob', 'anyone').rpc('ListTasks', { historyLength: 1 })
  expect(tasks).toMatchObject([{ id: task.id, contextId: task.id, history: [] }])
})

describe('the limit on', () => {
  test("requests holds over many connections, and is each peer's own", async () => {
    const { url, headers } = world.as('alice', 'rate')
    const connect = async () => {
      const [response] = await once(
        request(`${url}/tasks`, { headers: headers(), agent: false }).end(),
        'response',
      )
      return response.resume()
    }
    const responses = await Promise.all([connect(), connect(), connect()])
    const refused = responses.filter(({ statusCode }) => statusCode === 429)
    expect(refused.map((response) => Number(response.headers['retry-after']) > 0)).toEqual([true])
    expect(await statusOf(world.as('bob', 'rate'))).toBe(200)
  })

  test('running tasks queues the next, and refuses past the queue', async () => {
    const client = world.as('alice', 'queue')
    await client.start(moves({ wait: 'queue' }), { messageId: 'running' })
    const queued = await client.start('queued')
    expect(stateOf(await client.get(queued.id))).toBe('TASK_STATE_SUBMITTED')
    await expect(client.start('refused')).rejects.toMatchObject({ status: 429 })
    expect(stateOf(await client.start('a copy', { messageId: 'running' }))).toBe(
      'TASK_STATE_WORKING',
    )
    expect(resultOf(await world.as('bob', 'queue').send('mine'))).toBe('mine')
    await world.open('queue')
    await expect.poll(async () => resultOf(await client.get(queued.id))).toBe('queued')
  })

  test('the queue and on hops allows none at 0', async () => {
    const client = world.as('alice', 'strict')
    await expect(client.start('hi', { metadata: { 'errand.hops': 1 } })).rejects.toThrow('ring')
    await client.start(moves({ wait: 'never' }))
    await expect(client.start('next')).rejects.toMatchObject({ status: 429 })
  })

  test('open requests frees its place when a stream ends', async () => {
    const client = world.as('alice', 'streams')
    const events = await client.stream('SendStreamingMessage', {
      message: message(moves({ wait: 'never' })),
    })
    await readUntil(events, (event) => event.task)
    expect(await statusOf(client)).toBe(429)
    events.hangUp()
    await expect.poll(() => statusOf(client)).toBe(200)
  })

  test('duration fails a task', async () => {
    const { status } = await world.as('alice', 'brief').send(moves({ wait: 'never' }))
    expect([status.state, status.message.metadata['errand.error'].code]).toEqual([
      'TASK_STATE_FAILED',
      'timeout',
    ])
  })

  test("a day's tokens refuses the message after they are spent", async () => {
    const client = world.as('alice', 'budget')
    const spend = () => client.send(moves({ usage: { input: 30, output: 20 } }))
    await spend()
    await spend()
    await expect(spend()).rejects.toMatchObject({
      status: 429,
      message: expect.stringContaining('100 tokens a day'),
    })
  })

  test('hops refuses a message from a ring, and a peer may have its own', async () => {
    const after = (hops) => ({ metadata: { 'errand.hops': hops } })
    expect(resultOf(await alice.send('hi', after(8)))).toBe('hi')
    await expect(alice.send('hi', after(9))).rejects.toMatchObject({ code: -32004 })
    expect(resultOf(await world.as('bob').send('hi', after(9)))).toBe('hi')
  })
})

test('a policy listener can pass a message on, veto it, or refuse it by failing', async () => {
  await world.host.evaluate((ctx) => {
    ctx.on('errand/inbound-message', (_inbound, next) => next())
    ctx.on('errand/inbound-message', (inbound, next) => {
      const { text } = inbound.message.parts[0]
      if (text === 'break') throw new Error('the policy broke')
      return text === 'veto'
        ? { veto: `${inbound.peer} on ${inbound.endpoint}/${inbound.skill}` }
        : next()
    })
  })
  const asked = await alice.send(moves({ ask: { text: '?', audience: 'caller' } }))
  const vetoed = { status: 403, message: 'The message is refused: alice on main/puppet' }
  await expect(alice.send('veto')).rejects.toMatchObject(vetoed)
  await expect(alice.send('veto', { taskId: asked.id })).rejects.toMatchObject(vetoed)
  await expect(
    alice.rpc('SendStreamingMessage', { message: message('veto') }),
  ).rejects.toMatchObject(vetoed)
  await expect(alice.send('break')).rejects.toMatchObject({
    code: -32603,
    message: expect.not.stringContaining('broke'),
  })
  expect([...(await world.runsOf('veto')), ...(await world.runsOf('break'))]).toEqual([])
})
