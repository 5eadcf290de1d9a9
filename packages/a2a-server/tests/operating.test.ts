import { once } from 'node:events'
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  ROW,
  message,
  moves,
  puppetEndpoint,
  readUntil,
  resultOf,
  startWorld,
  stateOf,
} from './world.ts'

let world

beforeAll(async () => {
  world = await startWorld(
    { auditEntries: 40, metrics: { tokenEnv: 'METRICS_TOKEN' } },
    { packages: ['control', 'catalog'], env: { METRICS_TOKEN: 'for-metrics' } },
  )
})

const operate = (name, input) => world.operate(name, input)
const statusOf = async (token, endpoint = 'main') =>
  (await world.as(token, endpoint).post('ListTasks')).status
const refuses = async (origin) =>
  (await once(connect(new URL(origin).port, '127.0.0.1'), 'error'))[0].code

function everythingStored() {
  const entries = readdirSync(join(world.host.home, 'errand'), {
    recursive: true,
    withFileTypes: true,
  })
  const files = entries.filter((entry) => entry.isFile())
  return files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join('')
}

test("the listener is closed until there is something to serve, such as a plugin's route", async () => {
  expect(world.origin).toBeUndefined()
  await world.host.evaluate((ctx) => {
    globalThis.undo = ctx.a2aServer.addRoute('/hooks', async (request, response, { body }) => {
      response.end(`${request.url} ${await body(5)}`)
    })
  })
  await world.locate()
  const post = (body) => fetch(`${world.origin}/hooks/a`, { method: 'POST', body })
  expect(await (await post('12345')).text()).toBe('/hooks/a 12345')
  expect((await post('123456')).status).toBe(413)
  const again = world.host.evaluate((ctx) => ctx.a2aServer.addRoute('/hooks/b', () => {}))
  await expect(again).rejects.toMatchObject({ code: 'route-taken' })

  const { origin } = world
  await world.host.evaluate(() => globalThis.undo())
  await world.locate()
  expect([world.origin, await refuses(origin)]).toEqual([undefined, 'ECONNREFUSED'])
})

describe('an endpoint that is made at run time', () => {
  test('is served at once', async () => {
    const made = await operate('endpoints.create', {
      id: 'main',
      ...puppetEndpoint({ peers: ['*'] }),
    })
    await world.locate()
    expect(made).toMatchObject({ url: `${world.origin}/a2a/main`, definition: { access: 'chat' } })
    expect(resultOf(await world.as('alice').send('hi'))).toBe('hi')
    expect(await operate('endpoints.test', { id: 'main', text: 'try' })).toMatchObject({
      text: 'try',
    })
    expect(await operate('endpoints.card', { id: 'main' })).toMatchObject({ name: 'main' })
  })

  test.each([
    ['endpoints.create', { id: 'main', anonymous: true }, 'endpoint-exists'],
    ['endpoints.create', { id: 'closed' }, 'invalid-endpoint'],
    ['endpoints.create', { id: 'under', anonymous: true, path: '/a2a/main/x' }, 'path-taken'],
    ['endpoints.update', { id: 'main', changes: { acess: 'full' } }, 'invalid-endpoint'],
    ['endpoints.update', { id: 'none', changes: {} }, 'endpoint-not-found'],
    ['peers.rotate', { id: 'alice' }, 'peer-read-only'],
    ['peers.create', { id: 'anonymous' }, 'invalid-input'],
  ])('%s refuses %j with %s', async (name, input, code) => {
    await expect(operate(name, input)).rejects.toMatchObject({ code })
  })

  test('holds a test message to the limits of HTTP', async () => {
    const wide = operate('endpoints.test', { id: 'main', text: '', data: Array(200_000).fill(0) })
    await expect(wide).rejects.toMatchObject({ code: 'payload-too-large' })
  })

  test('answers a test message although the endpoints change meanwhile', async () => {
    await operate('endpoints.create', { id: 'tried', ...puppetEndpoint() })
    const data = { moves: [{ wait: 'tried' }] }
    const reply = operate('endpoints.test', { id: 'tried', text: 'slow', data })
    await expect.poll(() => world.runsOf('slow')).toHaveLength(1)
    await operate('endpoints.remove', { id: 'tried' })
    await world.open('tried')
    expect(await reply).toMatchObject({ state: 'TASK_STATE_COMPLETED', text: 'slow' })
  })

  test('keeps its tasks while it is disabled and edited', async () => {
    const { id } = await operate('endpoints.create', {
      name: 'Weekly Reports',
      ...puppetEndpoint(),
    })
    expect(id).toMatch(/^weekly-reports-[\da-f]{8}$/u)
    const task = await world.as('alice', id).send('kept')
    await operate('endpoints.update', { id, changes: { enabled: false } })
    expect(await statusOf('alice', id)).toBe(404)
    const { definition } = await operate('endpoints.update', {
      id,
      changes: { enabled: true, name: null },
    })
    expect(definition).not.toHaveProperty('name')
    expect(await world.as('alice', id).get(task.id)).toEqual(task)
    await operate('endpoints.remove', { id })
  })
})

describe('a peer that is made at run time', () => {
  test('gets, rotates and loses its token, of which only a hash is kept', async () => {
    const { token: first } = await operate('peers.create', { id: 'carol' })
    const { token: second } = await operate('peers.rotate', { id: 'carol', grace: '1h' })
    expect([await statusOf(first), await statusOf(second)]).toEqual([200, 200])
    const { token: third } = await operate('peers.rotate', { id: 'carol' })
    expect([await statusOf(first), await statusOf(second), await statusOf(third)]).toEqual([
      401, 401, 200,
    ])

    const params = { message: message(moves({ wait: 'never' })) }
    const events = await world.as(third).stream('SendStreamingMessage', params)
    await readUntil(events, (event) => stateOf(event) === 'TASK_STATE_WORKING')
    await operate('peers.revoke', { id: 'carol' })
    expect([await Array.fromAsync(events), await statusOf(third)]).toEqual([[], 401])
    expect(await operate('peers.close', { id: 'carol' })).toEqual({ canceled: 1 })

    const shown = JSON.stringify([await operate('peers.list'), await operate('audit.list')])
    const everywhere = everythingStored() + shown + world.host.output
    expect(everywhere).toContain('carol')
    for (const token of [first, second, third]) expect(everywhere).not.toContain(token)
  })

  test('is there from the first request after a crash, and what was removed stays away', async () => {
    const { token } = await operate('peers.create', { id: 'dave' })
    await world.crash()
    expect(await statusOf(token)).toBe(200)
    expect((await operate('endpoints.list')).endpoints.map(({ id }) => id)).toEqual(['main'])
  })
})

test('metrics count what happened and need their own token, and health needs none', async () => {
  await world.as('alice').send(moves({ usage: { input: 7 } }))
  await statusOf('wrong')
  const scrape = (token) =>
    fetch(`${world.origin}/metrics`, { headers: { authorization: `Bearer ${token}` } })
  expect((await scrape('token-of-alice')).status).toBe(401)
  expect((await (await scrape('for-metrics')).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'errand_a2a_requests_total{endpoint="main",operation="SendMessage",outcome="ok"} 1',
      'errand_a2a_requests_refused_total{endpoint="main",reason="unauthenticated"} 1',
      'errand_a2a_tasks_ended_total{endpoint="main",state="completed"} 1',
      'errand_a2a_tokens_total{endpoint="main",kind="input"} 7',
    ]),
  )
  expect((await operate('endpoints.status')).totals).toMatchObject({ started: 1, authFailures: 1 })
  expect(await (await fetch(`${world.origin}/healthz`)).json()).toEqual({ status: 'ok' })
})

test("the audit log is bounded, and traffic cannot push out the operator's changes", async () => {
  const tasks = await Promise.all(
    Array.from({ length: 60 }, () => world.as('bob').send('private words')),
  )
  const { entries } = await operate('audit.list', { limit: 200 })
  expect(entries.filter(({ kind }) => kind.startsWith('task.'))).toHaveLength(40)
  expect(entries).toContainEqual(expect.objectContaining({ kind: 'peer.revoked', peer: 'carol' }))
  expect(tasks.map(({ id }) => id)).toContain(entries[0].task)
  expect(JSON.stringify(entries)).not.toContain('private words')
  const next = await operate('audit.list', { before: entries[9].id, limit: 5 })
  expect(next.entries).toEqual(entries.slice(10, 15))
  const repeat = { message: message('once') }
  for (let sent = 0; sent < 50; sent += 1) await world.as('bob').rpc('SendMessage', repeat)
  const after = await operate('audit.list', { kind: 'task', limit: 200 })
  expect(after.entries).toHaveLength(40)
  const kept = await world.host.evaluate((ctx) => ctx.errandStore.records('a2a-audit-traffic'))
  expect(kept.flatMap(({ value }) => value).length).toBeLessThanOrEqual(60)
})

test('audit entries outlast an outage of the store, as many as the log keeps', async () => {
  const other = await startWorld({ auditEntries: 4 }, { packages: ['control'] })
  const { errandStore: store, errandEndpoints: endpoints } = other.host.ctx
  const write = store.write.bind(store)
  const written = []
  let isAway = true
  vi.spyOn(store, 'write').mockImplementation(async (batch) => {
    const entries = batch.changes.flatMap(({ namespace, value = [] }) =>
      namespace === 'a2a-audit-traffic' ? value : [],
    )
    if (isAway && entries.length > 0) throw new Error('The store is away.')
    const result = await write(batch)
    written.push(...entries.map(({ detail }) => detail))
    return result
  })
  for (const detail of 'abcde') {
    endpoints.deps.audit.note({ kind: 'auth.failed', detail })
    await other.operate('audit.list').catch(() => {})
  }
  expect((await other.operate('audit.list')).entries).toEqual([])
  isAway = false
  await expect.poll(() => written.join('')).toBe('bcde')
  expect((await other.operate('audit.list')).entries).toHaveLength(4)
  expect(other.host.output.split('writing the audit log failed')).toHaveLength(2)
})

test('a store that cannot write is an error for the caller, and work goes on afterwards', async () => {
  const alice = world.as('alice')
  await world.host.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:sqlite').StatementSync
    const run = Reflect.get(prototype, 'run')
    globalThis.mend = () => (prototype.run = run)
    prototype.run = function (...values) {
      if (this.sourceSQL.startsWith('INSERT INTO tasks')) throw new Error('no room')
      return run.apply(this, values)
    }
  })
  await expect(alice.send('lost?')).rejects.toMatchObject({ code: -32603 })
  await expect.poll(() => world.host.output).toContain('no room')
  await world.host.evaluate(() => void globalThis.mend())
  expect(resultOf(await alice.send('back'))).toBe('back')
})

test("retention removes peers' finished tasks with their files, and nothing else", async () => {
  const alice = world.as('alice')
  const done = await alice.send([{ text: 'old' }, { raw: 'AA==' }])
  const stuck = await alice.send('stuck')
  const waiting = await alice.send(moves({ ask: { text: '?', audience: 'caller' } }))
  const { own, folder } = await world.host.evaluate(async (ctx, id) => {
    const { task } = await ctx.errandTasks.start({ action: { puppet: {} } })
    await ctx.errandTasks.settled(task.id)
    return { own: task.id, folder: ctx.errandTasks.folder(id) }
  }, done.id)
  expect(existsSync(folder)).toBe(true)
  await world.reconfigure({ retention: '1ms' })
  await expect.poll(() => alice.get(done.id).catch(({ code }) => code)).toBe(-32001)
  expect(existsSync(folder)).toBe(false)
  expect(await alice.get(waiting.id)).toEqual(waiting)
  await expect
    .poll(() => world.host.output)
    .toContain(`${stuck.id} cannot be removed: It is stuck.`)
  expect(await world.host.evaluate((ctx, id) => ctx.errandTasks.get(id), own)).toBeDefined()
})

test.each([
  [false, undefined, ['30d']],
  ['365d', undefined, []],
  ['365d', '7d', ['7d']],
  [false, false, []],
])("with the core's retention %s and its own %s, it prunes at %j", async (core, own, ages) => {
  const other = await startWorld({})
  const { host } = other
  await host.update({ config: { 'errand-tasks': { retention: core } } })
  const pruning = vi.spyOn(host.ctx.errandTasks, 'pruneRegularly')
  await other.reconfigure({ retention: own, auditEntries: 41 })
  expect(pruning.mock.calls.map(([{ olderThan }]) => olderThan)).toEqual(ages)
})

test('a port in use is one clear line, and the host stays up', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  const { port } = other.address()
  await world.reconfigure({ listen: { port } })
  const problem = `cannot listen on http://127.0.0.1:${port}: the port is in use. Set listen.port.`
  expect(await operate('endpoints.status')).toMatchObject({ problem })
  await expect.poll(() => world.host.output.split(problem)).toHaveLength(2)
})

test.each([
  [{ trustedProxies: ['nginx'] }, 'trustedProxies: "nginx" is not an IP address'],
  [{ push: { allow: ['10.0.0.0/99'] } }, 'push.allow: "10.0.0.0/99" is not'],
  [{ publicUrl: 'https://[x' }, 'publicUrl: Invalid URL'],
  [{ oidc: { issuer: 'https://issuer.test' } }, 'oidc needs both an issuer and an audience'],
])('the setting %j keeps the server closed, and is named', async (setting, told) => {
  await world.host.update({ config: { [ROW]: setting } })
  await expect.poll(() => world.host.output).toContain(`not started: ${told}`)
  expect(await world.host.evaluate((ctx) => ctx.get('a2aServer') === undefined)).toBe(true)
})

test('unloading leaves no port, service or operation', async () => {
  await world.reconfigure({})
  const params = { message: message(moves({ wait: 'never' })) }
  const events = await world.as('alice').stream('SendStreamingMessage', params)
  await world.host.update({ disabled: [ROW] })
  await Array.fromAsync(events)
  expect(await refuses(world.origin)).toBe('ECONNREFUSED')
  const left = await world.host.evaluate((ctx) => ({
    services: [ctx.get('a2aServer'), ctx.get('errandEndpoints')].filter(Boolean),
    operations: ctx.errandControl
      .operations()
      .filter(({ name }) => /^(?:endpoints|peers|audit)/u.test(name)),
  }))
  expect(left).toEqual({ services: [], operations: [] })
})
