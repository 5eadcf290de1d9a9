import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { unmetNeeds } from '@dsh-errand/plugin-kit/plugin'
import { expect, onTestFinished, test, vi } from 'vitest'
import { done } from '../../tasks/tests/world.ts'
import * as plugin from '../src/index.ts'
import { accept, REVISIONS, textOf } from './clients.ts'
import { mcpWorld, readUntil, SHIP } from './world.ts'

const [OLD, NEW] = REVISIONS
const skills = { slow: { slow: {} } }
const list = { id: 1, method: 'tools/list' }
const slow = { id: 1, method: 'tools/call', params: { name: 'slow', arguments: {} } }
const session = { 'mcp-session-id': 'one', 'mcp-protocol-version': OLD }

function heapMb() {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  return process.memoryUsage().heapUsed / 1e6
}

test('a request needs a token, a known endpoint, its own origin and one small message', async () => {
  const { post, origin, url, ctx } = await mcpWorld({
    skills,
    endpoint: { limits: { bodyBytes: 500 } },
  })
  const refused = await post(list, { authorization: 'Bearer mallory' })
  expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([
    401,
    'Bearer realm="mcp"',
  ])
  const statuses = [
    post(list, { origin }),
    post(list, { origin: 'https://elsewhere.test' }),
    post({ ...list, params: { pad: 'x'.repeat(500) } }),
    post('{'),
    post(JSON.stringify([{ jsonrpc: '2.0', ...list }])),
    post(list, { 'content-type': 'text/plain' }),
    fetch(url, { headers: { authorization: 'Bearer alice' } }),
    fetch(`${origin}/mcp/other`, { method: 'POST' }),
  ].map(async (response) => (await response).status)
  expect(await Promise.all(statuses)).toEqual([200, 403, 413, 400, 400, 400, 405, 404])
  await expect
    .poll(async () => (await ctx.errandControl.call('audit.list', {})).entries)
    .toContainEqual(expect.objectContaining({ kind: 'auth.failed', endpoint: 'main' }))
})

test('with no token, private skills are hidden and a foreign host name is refused', async () => {
  const { as, url, define } = await mcpWorld({
    skills: { ...skills, secret: { private: true, slow: {} } },
    endpoint: { anonymous: true },
  })
  define('slow', () => done('Done.'))
  const { client, call } = await as(OLD, { token: undefined })
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain('secret')
  await expect(call('secret')).rejects.toThrow('There is no tool "secret"')
  expect(textOf(await call('slow'))).toBe('Done.')
  const [response] = await once(
    request(url, { method: 'POST', headers: { host: 'rebound.test' } }).end(),
    'response',
  )
  expect(response.resume().statusCode).toBe(403)
})

test('with no token, a key that a stranger might also choose is refused', async () => {
  const { as, define, roots } = await mcpWorld({ skills, endpoint: { anonymous: true } })
  define('slow', () => done('Done.'))
  const { call } = await as(NEW, { token: undefined })
  const withKey = (key) => call('slow', {}, { _meta: { 'errand/key': key } })
  await expect(withKey('1')).rejects.toThrow('must be a UUID')
  const key = randomUUID()
  expect([await withKey(key), await withKey(key)].map(textOf)).toEqual(['Done.', 'Done.'])
  expect(await roots()).toHaveLength(1)
})

test('a key holds also on an endpoint that takes a repeated messageId for new work', async () => {
  const { as, define, roots } = await mcpWorld({ skills, endpoint: { dedupe: false } })
  define('slow', () => done())
  const { call } = await as(NEW)
  for (const key of ['a', 'a', 'b', null, null]) {
    await call('slow', {}, { _meta: { 'errand/key': key } })
  }
  expect(await roots()).toHaveLength(4)
})

test.each([
  [undefined, 404],
  [['a2a', 'mcp'], 200],
])(
  'an anonymous endpoint with its own path and protocols %j gives %i',
  async (protocols, status) => {
    const endpoint = { anonymous: true, path: '/hard-to-guess', ...(protocols && { protocols }) }
    const { post } = await mcpWorld({ skills, endpoint })
    expect((await post(list, { authorization: '' })).status).toBe(status)
  },
)

test("a peer's limits hold across A2A and MCP together", async () => {
  const limits = { running: 1, queued: 0, requestsPerMinute: 3 }
  const { post, origin, gate } = await mcpWorld({ skills, endpoint: { limits }, wait: '1ms' })
  gate('slow')
  const [, task] = await readUntil(await post(slow), /"task":"([\w-]+)"/u)
  expect(await (await post(slow)).text()).toContain('The limit is 1 unfinished tasks.')
  const headers = { authorization: 'Bearer alice', 'a2a-version': '1.0' }
  expect(await (await fetch(`${origin}/a2a/main/tasks/${task}`, { headers })).json()).toMatchObject(
    { id: task },
  )
  const refused = await post(list)
  expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true])
})

test.each([
  ['mcp', [200, 404, 404]],
  ['a2a', [404, 200, 200]],
])('an endpoint with protocols: [%s] is served over nothing else', async (protocol, statuses) => {
  const { post, origin } = await mcpWorld({ skills, endpoint: { protocols: [protocol] } })
  const headers = { authorization: 'Bearer alice', 'a2a-version': '1.0' }
  const responses = await Promise.all([
    post(list),
    fetch(`${origin}/a2a/main/tasks`, { headers }),
    fetch(`${origin}/.well-known/agent-card.json`),
  ])
  expect(responses.map(({ status }) => status)).toEqual(statuses)
})

test.each(['2024-11-05', '2025-03-26', '2025-06-18'])(
  'a client of %s is answered in it',
  async (protocolVersion) => {
    const { post, define } = await mcpWorld({ skills })
    define('slow', () => done('Done.'))
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: 'old', version: '1' } }
    const begun = await post({ id: 0, method: 'initialize', params })
    expect(await begun.text()).toContain(`"protocolVersion":"${protocolVersion}"`)
    const headers = {
      'mcp-session-id': begun.headers.get('mcp-session-id'),
      'mcp-protocol-version': protocolVersion,
    }
    expect(await (await post(slow, headers)).text()).toMatch(
      /^event: message\ndata: .*"Done\.".*\n\n$/u,
    )
  },
)

test(`in ${OLD} a lost connection cancels nothing, and the call is repeated or taken up`, async () => {
  const { post, url, gate, roots } = await mcpWorld({ skills })
  const { turn } = gate('slow')
  const [, lastEvent] = await readUntil(await post(slow, session), /^id: (.*)\n/mu)
  const repeated = await post(slow, session)
  const headers = { ...session, authorization: 'Bearer alice', 'last-event-id': lastEvent }
  const resumed = await fetch(url, { headers })
  const stolen = await fetch(url, { headers: { ...headers, authorization: 'Bearer bob' } })
  expect(await stolen.text()).toContain('There is no task')
  ;(await turn(0)).end(done('Done.'))
  for (const response of [repeated, resumed])
    expect(await response.text()).toMatch(/"Done\.".*"id":1/u)
  expect(await roots()).toHaveLength(1)
})

test(`in ${OLD} only a call's own session cancels it, and only until it has returned`, async () => {
  const { post, gate, tasks } = await mcpWorld({ skills })
  const { turn } = gate('slow')
  const cancel = { method: 'notifications/cancelled', params: { requestId: 1 } }
  const open = await post(slow, session)
  const first = await turn(0)
  await post(cancel, { ...session, 'mcp-session-id': 'two' })
  await post(cancel, { ...session, authorization: 'Bearer bob' })
  first.end({ status: 'input-required', question: { text: 'More?', audience: 'caller' } })
  expect(await open.text()).toContain('More?')
  await post(cancel, session)
  await tasks.answer((await tasks.questions())[0].id, { text: 'yes' })
  ;(await turn(1)).end(done())
  expect((await tasks.settled(first.task.id)).state).toBe('completed')
})

test('a lost call is taken up by the same call of the same peer, once', async () => {
  const { post, as, gate, roots, ctx } = await mcpWorld({ skills })
  const { turn } = gate('slow')
  await readUntil(await post(slow, session), /^id: /mu)
  const lost = await turn(0)
  await expect
    .poll(async () => (await ctx.errandControl.call('peers.list', {})).peers[0].openRequests)
    .toBe(0)
  lost.end(done('First.'))

  const again = async (token, index, output) => {
    const calling = (await as(NEW, { token })).call('slow')
    if (output) (await turn(index)).end(done(output))
    return textOf(await calling)
  }
  expect(await again('bob', 1, 'His own.')).toBe('His own.')
  expect(await again('alice')).toBe('First.')
  expect(await again('alice', 2, 'New.')).toBe('New.')
  expect(await roots()).toHaveLength(3)
})

test(`in ${OLD} a call that is lost after its form was answered is taken up`, async () => {
  const { post, as, roots, tasks, ctx } = await mcpWorld({ workflows: { ship: SHIP } })
  const params = { name: 'ship', arguments: { area: 'docs' } }
  const headers = { ...session, 'mcp-session-id': 'one.forms' }
  const lost = await post({ id: 1, method: 'tools/call', params }, headers)
  const [, form] = await readUntil(lost, /^data: (.*"elicitation\/create".*)\n/mu)
  await expect
    .poll(async () => (await ctx.errandControl.call('peers.list', {})).peers[0].openRequests)
    .toBe(0)
  await post({ id: JSON.parse(form).id, result: accept({ choice: 'ship' }) }, headers)
  const { id: task } = await tasks.settled((await roots())[0].id)

  const again = await (await as(OLD)).call(params.name, params.arguments)
  expect(again.structuredContent).toMatchObject({ task, output: { choice: 'ship' } })
})

test(`in ${NEW} a call that fails in a restart while its form is shown is taken up`, async () => {
  const { as, ctx, fibers, roots } = await mcpWorld({ workflows: { ship: SHIP } })
  const ship = async (onForm) => (await as(NEW, { onForm })).call('ship', { area: 'docs' })
  const approve = () => accept({ choice: 'ship' })
  const lost = ship(async () => {
    // While a call is only away with its form, the same call is new work.
    await ship(approve)
    await fibers.mcp.dispose()
    return approve()
  })
  await expect(lost).rejects.toThrow('Nothing is served')
  expect(await roots()).toHaveLength(2)

  await (fibers.mcp = ctx.plugin(plugin, { wait: '1h' }))
  await ship(approve)
  expect((await roots()).map(({ state }) => state)).toEqual(['completed', 'completed'])
  await ship(approve)
  expect(await roots()).toHaveLength(3)
})

test(`in ${NEW} a call that is lost at its form is taken up, and its steps do not run again`, async () => {
  const { as, roots } = await mcpWorld({ workflows: { ship: SHIP } })
  const quitting = await as(NEW, { onForm: () => Promise.reject(new Error('It has quit.')) })
  await expect(quitting.call('ship', { area: 'docs' })).rejects.toThrow('It has quit.')
  const now = Date.now.bind(Date)
  const later = vi.spyOn(Date, 'now').mockImplementation(() => now() + 5000)
  onTestFinished(() => later.mockRestore())
  const { call } = await as(NEW, { onForm: () => accept({ choice: 'ship' }) })
  await call('ship', { area: 'docs' })
  expect((await roots()).map(({ state }) => state)).toEqual(['completed'])
})

test(`in ${OLD} a form that nobody answers keeps nothing of its request in memory`, async () => {
  const { post, question } = await mcpWorld({ workflows: { ship: SHIP }, wait: '1ms' })
  const call = (params, headers) => post({ id: 1, method: 'tools/call', params }, headers)
  const started = await call({ name: 'ship', arguments: { area: 'docs' } })
  const [, task] = await readUntil(started, /"task":"([\w-]+)"/u)
  await question(task)
  const before = heapMb()
  for (let n = 0; n < 20; n += 1) {
    const params = { name: 'follow_task', arguments: { task }, _meta: { pad: 'x'.repeat(1e6) } }
    const reply = await call(params, { ...session, 'mcp-session-id': `${n}.forms` })
    expect(await reply.text()).toContain('elicitation/create')
  }
  expect(heapMb() - before).toBeLessThan(10)
})

test(`in ${OLD} a lost call that can still be cancelled keeps nothing of its request`, async () => {
  const { post, gate, ctx } = await mcpWorld({ skills })
  gate('slow')
  const lose = async (n) => {
    const params = { ...slow.params, _meta: { pad: 'x'.repeat(1e6) } }
    await readUntil(await post({ ...slow, id: n, params }, session), /^id: /mu)
    await expect
      .poll(async () => (await ctx.errandControl.call('peers.list', {})).peers[0].openRequests)
      .toBe(0)
  }
  await lose(0)
  const before = heapMb()
  for (let n = 1; n <= 20; n += 1) await lose(n)
  expect(heapMb() - before).toBeLessThan(10)
})

test('a call is on record from the commit that creates its task, so no crash falls between', async () => {
  const { as, define, store } = await mcpWorld({ skills })
  const commits = []
  store.onCommit(({ namespaces }) => commits.push(namespaces))
  define('slow', () => done())
  await (await as(NEW)).call('slow')
  expect(commits.find((namespaces) => namespaces.includes('mcp-open-calls'))).toContainEqual(
    expect.stringContaining('audit'),
  )
})

test("with the endpoints' row disabled, it reports no missing service", async () => {
  const { ctx, fibers } = await mcpWorld({ skills })
  await fibers.endpoints.dispose()
  expect(unmetNeeds(ctx).filter(({ plugin: row }) => row === plugin.name)).toEqual([])
})

test('cancelling follow_task only stops the following', async () => {
  const { as, gate, tasks } = await mcpWorld({ skills })
  const { turn } = gate('slow')
  const { call } = await as(NEW)
  const asking = call('slow')
  ;(await turn(0)).end({
    status: 'input-required',
    question: { text: 'More?', audience: 'caller' },
  })
  const { task, questions } = (await asking).structuredContent
  await tasks.answer(questions[0].id, { text: 'yes' })
  const second = await turn(1)
  const stop = new AbortController()
  const following = call(
    'follow_task',
    { task },
    { signal: stop.signal, onprogress: () => stop.abort() },
  )
  const ticking = setInterval(() => second.emit({ type: 'status', text: 'Busy.' }), 10)
  await following.catch(() => clearInterval(ticking))
  await call('cancel_task', { task: 'none' })
  second.end(done())
  expect((await tasks.settled(task)).state).toBe('completed')
})

test(`in ${OLD} a form outlasts its call, is shown once, and its answer counts`, async () => {
  const { as, question, tasks } = await mcpWorld({ workflows: { ship: SHIP }, wait: '20ms' })
  const person = Promise.withResolvers()
  let forms = 0
  const { call } = await as(OLD, { onForm: () => ++forms && person.promise })
  const { task } = (await call('ship', { area: 'docs' })).structuredContent
  await question(task)
  await call('follow_task', { task })
  expect(textOf(await call('follow_task', { task }))).toMatch(
    /The person is being asked[^]*no form: Answer with answer_task/u,
  )
  person.resolve(accept({ choice: 'ship' }))
  expect([(await tasks.settled(task)).output.choice, forms]).toEqual(['ship', 1])
})

test(`in ${OLD} a form is taken down when its question is answered elsewhere`, async () => {
  const { as, tasks } = await mcpWorld({ workflows: { ship: SHIP } })
  const takenDown = Promise.withResolvers()
  const { call } = await as(OLD, {
    async onForm(_form, signal) {
      signal.addEventListener('abort', takenDown.resolve)
      await tasks.answer((await tasks.questions())[0].id, { choice: 'rework' })
      await takenDown.promise
      return accept({ choice: 'ship' })
    },
  })
  expect((await call('ship', { area: 'docs' })).structuredContent.output.choice).toBe('rework')
  await takenDown.promise
})
