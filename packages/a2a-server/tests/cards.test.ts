import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { AgentCard, verifyAgentCardSignature } from '@a2a-js/sdk'
import { verifyCard } from '@dsh-errand/a2a-protocol'
import { beforeAll, expect, test, vi } from 'vitest'
import { message, moves, puppetEndpoint, resultOf, startWorld } from './world.ts'

const CARD = '/.well-known/agent-card.json'
const FORWARDED = {
  'x-forwarded-host': 'agents.test',
  'x-forwarded-proto': 'https',
  'x-forwarded-prefix': '/team',
}
const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })

let world

beforeAll(async () => {
  const skills = {
    puppet: { description: 'Does as it is told', examples: ['Jump'], puppet: {} },
    secret: { private: true, puppet: {} },
  }
  world = await startWorld(
    {
      signing: { keyEnv: 'CARD_KEY' },
      endpoints: {
        off: puppetEndpoint({ enabled: false }),
        main: puppetEndpoint({ name: 'Puppet', skills, anonymous: true }),
        moved: puppetEndpoint({ path: '/agents/moved', peers: [], anonymous: true, dedupe: false }),
        clash: puppetEndpoint({ path: '/agents' }),
        health: puppetEndpoint({ path: '/healthz' }),
        lost: puppetEndpoint({ peers: ['alcie'], cwd: '/no/such/place' }),
        typo: puppetEndpoint({ skills: { puppet: { descripton: 'x', puppet: {} } } }),
      },
    },
    { env: { CARD_KEY: privateKey.export({ type: 'pkcs8', format: 'pem' }) } },
  )
})

const get = (path, headers) =>
  fetch(world.origin + path, { headers: { 'a2a-version': '1.0', ...headers } })
const cardAt = async (path, headers) => (await get(path, headers)).json()
const urlOf = async (headers) => (await cardAt(CARD, headers)).supportedInterfaces[0].url

/** `fetch` does not let a Host header be set. */
async function withHost(host, path) {
  const headers = { host, 'a2a-version': '1.0' }
  const [response] = await once(request(world.origin + path, { headers }).end(), 'response')
  return { status: response.statusCode, body: await json(response) }
}

test("a card has every required field, and none that the official SDK's codec would drop", async () => {
  const card = await cardAt(`/a2a/main${CARD}`)
  const url = `${world.origin}/a2a/main`
  expect(card).toMatchObject({
    name: 'Puppet',
    description: expect.stringMatching(/./u),
    version: '1.0.0',
    supportedInterfaces: [
      { url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
      { url, protocolBinding: 'HTTP+JSON', protocolVersion: '1.0' },
      { url, protocolBinding: 'JSONRPC', protocolVersion: '0.3' },
    ],
    defaultInputModes: expect.arrayContaining(['text/plain']),
    defaultOutputModes: expect.arrayContaining(['text/plain']),
    skills: [{ id: 'puppet', name: 'puppet', description: 'Does as it is told', tags: ['puppet'] }],
  })
  const { securityRequirements, ...kept } = AgentCard.toJSON(AgentCard.fromJSON(card))
  expect({ ...kept, securityRequirements: card.securityRequirements }).toEqual(card)
  expect(securityRequirements).toHaveLength(2)
})

test("the first enabled endpoint's card is at the root too, also by its older name", async () => {
  for (const path of [CARD, '/.well-known/agent.json', '/a2a/main/agent-card.json']) {
    expect((await cardAt(path)).name).toBe('Puppet')
  }
  expect((await get(`/a2a/off${CARD}`)).status).toBe(404)
})

test('an endpoint may have its own path, and one that is wrong leaves the others alone', async () => {
  const card = await cardAt(`/agents/moved${CARD}`)
  expect(card.supportedInterfaces[0].url).toBe(`${world.origin}/agents/moved`)
  expect(card).not.toHaveProperty('securitySchemes')
  expect(card.capabilities).toMatchObject({ extendedAgentCard: false, extensions: [] })
  expect(await cardAt('/agents/moved/extendedAgentCard')).toMatchObject({
    error: { details: [{ reason: 'UNSUPPORTED_OPERATION' }] },
  })
  expect(world.host.output).toContain('its path /agents overlaps that of "moved"')
  expect(world.host.output).toContain('but found descripton and puppet')
  expect(world.host.output).toContain('"health": path: the server has a page there')
  await expect
    .poll(() => world.host.output)
    .toContain('"lost": There is no peer "alcie". There is no directory /no/such/place.')
})

test('a card can be cached, apart for each version', async () => {
  const { headers } = await get(CARD)
  expect(headers.get('cache-control')).toBe('public, max-age=60')
  expect(headers.get('vary')).toMatch(/A2A-Version, Host/u)
  const held = { 'if-none-match': headers.get('etag') }
  expect((await get(CARD, held)).status).toBe(304)
  expect(await cardAt(CARD, { ...held, 'a2a-version': '' })).toMatchObject({
    protocolVersion: '0.3.0',
  })
})

test("an endpoint's own address gives its card, with no token", async () => {
  expect(await cardAt('/a2a/main')).toMatchObject({ name: 'Puppet' })
  expect((await get('/a2a/off')).status).toBe(404)
})

test("a card's date holds until the card changes, however soon", async () => {
  const date = (await get(CARD)).headers.get('last-modified')
  const held = { 'if-modified-since': date }
  expect((await get(CARD, held)).status).toBe(304)
  expect((await get(CARD, { ...held, 'if-none-match': '"other"' })).status).toBe(200)
  await world.host.evaluate((ctx) => {
    const added = { url: 'other:1', protocolBinding: 'OTHER', protocolVersion: '1.0' }
    globalThis.withdraw = ctx.a2aServer.addInterface('main', added)
  })
  const changed = await get(CARD, held)
  await world.host.evaluate(() => globalThis.withdraw())
  expect(changed.status).toBe(200)
  expect(Date.parse(changed.headers.get('last-modified'))).toBeGreaterThan(Date.parse(date))
})

test.each(['1.0', ''])(
  'a card for the version %j is signed by the published key',
  async (version) => {
    const card = await cardAt(CARD, { 'a2a-version': version })
    const { keys } = await cardAt('/.well-known/jwks.json')
    expect(keys).toEqual([expect.not.objectContaining({ d: expect.anything() })])
    expect((await verifyCard(card, { keys })).card.name).toBe('Puppet')
    // The SDK logs each signature that is not in its own form.
    vi.spyOn(console, 'debug').mockImplementation(() => {})
    await verifyAgentCardSignature(async () => publicKey)(card)
    await expect(verifyCard({ ...card, name: 'Other' }, { keys })).rejects.toThrow()
  },
)

test('a private skill is on the extended card alone, and only peers can use it', async () => {
  const response = await world.as('alice').post('GetExtendedAgentCard')
  expect(response.headers.get('cache-control')).toContain('private')
  const { skills, signatures } = (await response.json()).result
  expect([skills.map(({ id }) => id), signatures.length > 0]).toEqual([['puppet', 'secret'], true])
  const secret = { metadata: { skill: 'secret' } }
  expect(resultOf(await world.as('alice').send('hi', secret))).toBe('hi')
  await expect(world.as(undefined).send('hi', secret)).rejects.toThrow(/skills: puppet$/u)
})

test('a name that is not ours can fetch the card, but cannot call with no token', async () => {
  const { body } = await withHost('rebound.test:80', CARD)
  expect(body.supportedInterfaces[0].url).toBe('http://rebound.test:80/a2a/main')
  expect((await withHost('rebound.test', '/a2a/main/tasks')).status).toBe(403)
  expect((await withHost('localhost:1', '/a2a/main/tasks')).status).toBe(200)
  expect((await withHost('a/b', CARD)).status).toBe(400)
})

test('another plugin can add a binding, with the same authentication, and list it on the card', async () => {
  const params = { message: message(moves({ output: 'by another way' })) }
  const call = (operation, authorization) =>
    world.host.evaluate(
      async (ctx, given) => {
        const { signal } = new AbortController()
        const from = { endpoint: 'main', remoteAddress: '127.0.0.1', signal }
        const reply = await ctx.a2aServer.call({ ...from, ...given })
        return reply.result ?? Array.fromAsync(reply.stream)
      },
      { operation, params, headers: { authorization, 'a2a-version': '1.0' } },
    )
  const events = await call('SendStreamingMessage', 'Bearer token-of-alice')
  const { task } = await call('SendMessage', 'Bearer token-of-alice')
  expect([task.id, resultOf(task)]).toEqual([events[0].task.id, 'by another way'])
  expect(await world.as('alice').get(task.id)).toEqual(task)
  await expect(call('SendMessage', 'Bearer wrong')).rejects.toMatchObject({
    code: 'unauthenticated',
  })

  const added = { url: 'loft:1', protocolBinding: 'PIGEON', protocolVersion: '1.0' }
  await world.host.evaluate(
    (ctx, one) => void (globalThis.undo = ctx.a2aServer.addInterface('main', one)),
    added,
  )
  expect((await cardAt(CARD)).supportedInterfaces.at(-1)).toEqual(added)
  await world.host.evaluate(() => globalThis.undo())
  expect((await cardAt(CARD)).supportedInterfaces).toHaveLength(3)
})

test('forwarding headers count only from a trusted proxy, and publicUrl overrides them', async () => {
  expect(await urlOf(FORWARDED)).toBe(`${world.origin}/a2a/main`)
  await world.reconfigure({ trustedProxies: ['127.0.0.0/8'] })
  expect(await urlOf(FORWARDED)).toBe('https://agents.test/team/a2a/main')
  await world.reconfigure({ trustedProxies: ['127.0.0.0/8'], publicUrl: 'https://public.test/x/' })
  expect(await urlOf(FORWARDED)).toBe('https://public.test/x/a2a/main')
})

test('an address is slowed down after 600 open pages in a minute', async () => {
  await world.reconfigure({ limits: { requestsPerMinute: 1 } })
  const statuses = []
  const ask = async () => (await fetch(`${world.origin}/healthz`, { method: 'HEAD' })).status
  // Ten more are allowed with each second that this takes.
  while (!statuses.includes(429))
    statuses.push(...(await Promise.all(Array.from({ length: 100 }, ask))))
  expect(statuses.filter((status) => status === 200).length).toBeGreaterThanOrEqual(600)
})
