import { execFile } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import { promisify } from 'node:util'
import { decodeRequest, publicJwk, signCard } from '@dsh-errand/a2a-protocol'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { chooseInterface } from '../src/client/protocol/interface.ts'
import { A2AClient } from '../src/standalone.ts'
import { pair, STREAM } from './pair.ts'
import { serve } from './serve.ts'
import { skill, startRemote } from './test-remote.ts'

const secrets = {
  TOKEN: 'bearer-secret',
  KEY: 'key-secret',
  EXTRA: 'extra-secret',
  CLIENT: 'a b:c',
}
const credentials = (name) => secrets[name]
const go = (client) => client.send({ text: 'go' })
const offer = (url, protocolBinding = 'JSONRPC', more = {}) => ({
  url,
  protocolBinding,
  protocolVersion: '1.0',
  ...more,
})

describe('discovery', () => {
  test.each([
    ['/a2a/x', '/a2a/x/.well-known/agent-card.json'],
    ['/a2a/x/', '/a2a/x/.well-known/agent-card.json'],
    ['', '/.well-known/agent.json'],
    ['/cards/mine.json', '/cards/mine.json'],
    ['/card', '/card'],
    ['/rpc', '/.well-known/agent-card.json'],
  ])(
    'from "%s" finds the card at %s, past a web app that answers everything',
    async (given, at) => {
      const card = JSON.stringify({ name: '代理', url: '/rpc' })
      const { url } = await serve((request, response) =>
        response.end(request.url === at ? `\uFEFF${card}` : '<html>'),
      )
      expect((await new A2AClient({ url: ` ${url}${given}\n` }).card()).name).toBe('代理')
    },
  )

  test("does not take the root's card for another agent on the same host", async () => {
    const { url } = await startRemote()
    await expect(new A2AClient({ url: `${url}/a2a/typo` }).card()).rejects.toMatchObject({
      code: 'card-not-found',
      message: expect.stringContaining('/a2a/typo/.well-known/agent-card.json'),
    })
  })

  test('shows credentials for a card that wants them, and takes the skills of the extended card', async () => {
    const remote = await startRemote({ capabilities: { extendedAgentCard: true } })
    remote.intercept = (call) =>
      (call.headers.authorization !== 'Bearer bearer-secret' && call.json({}, 401)) ||
      (call.method === 'GetExtendedAgentCard' &&
        call.result({ ...remote.card, skills: [skill('private')] }))

    await expect(new A2AClient({ url: remote.url }).card()).rejects.toMatchObject({
      code: 'remote-unauthenticated',
    })
    const card = await new A2AClient({ url: remote.url, tokenEnv: 'TOKEN', credentials }).card()
    expect(card.skills).toMatchObject([{ id: 'private' }])
  })

  test('with pinned keys takes only a card that one of them signed', async () => {
    const newKey = () =>
      generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' })
    const [key, other] = [newKey(), newKey()]
    const remote = await startRemote({
      defaultInputModes: ['text/plain'],
      defaultOutputModes: ['text/plain'],
    })
    const client = new A2AClient({ url: remote.url, cardKeys: [await publicJwk({ key })] })
    const plain = remote.card

    await expect(go(client)).rejects.toMatchObject({ code: 'card-unsigned' })
    remote.card = await signCard(plain, { key: other })
    await expect(go(client)).rejects.toMatchObject({ code: 'card-signature-invalid' })
    remote.card = { ...(await signCard(plain, { key })), name: 'Changed' }
    await expect(go(client)).rejects.toMatchObject({ code: 'card-signature-invalid' })
    expect(remote.messages).toEqual([])
    remote.card = await signCard(plain, { key })
    expect((await go(client)).text).toBe('Got: go')
  })
})

describe('the interface', () => {
  test('is the first that is spoken, and gets a valid request with its version and tenant', async () => {
    const remote = await startRemote()
    remote.card.supportedInterfaces = [
      offer(remote.url, 'GRPC'),
      offer(`${remote.url}/rpc`, 'JSONRPC', { tenant: 'acme' }),
    ]
    await go(new A2AClient({ url: remote.url }))

    const { headers, params } = remote.calls.at(-1)
    expect(headers).toMatchObject({ 'a2a-version': '1.0', 'content-type': 'application/json' })
    expect(params.tenant).toBe('acme')
    expect(decodeRequest(STREAM, params)).toEqual(params)
  })

  test('is never one in a binding that is not spoken', async () => {
    const remote = await startRemote()
    remote.card.supportedInterfaces = [offer(`${remote.url}/rpc`, 'GRPC')]
    await expect(go(new A2AClient({ url: remote.url }))).rejects.toMatchObject({
      code: 'no-usable-interface',
      message: expect.stringContaining('GRPC 1.0'),
    })
  })

  test.each([
    ['https://agent.example', 'http://0.0.0.0:8000/rpc'],
    ['https://agent.example', 'http://localhost:3080/rpc'],
    ['https://agent.example', 'http://agent.example/rpc'],
    ['http://127.0.0.1:9999', 'http://localhost:9999/rpc'],
  ])('of %s is at that origin when its card gives the bind address %s', (url, declared) => {
    const card = { name: 'x', supportedInterfaces: [offer(declared)], capabilities: {} }
    // These addresses are not the test's own, so the transport has no way to send.
    const transport = { connection: { url }, auth: { hasCredentials: false } }
    expect(chooseInterface(card, transport).url.href).toBe(`${url}/rpc`)
  })

  test('comes from a card that is given, with no request', async () => {
    const remote = await startRemote()
    const card = { name: 'x', supportedInterfaces: [offer('/given')], capabilities: {} }
    const chosen = await new A2AClient({ url: remote.url, card }).interface()
    expect(chosen.url).toBe(`${remote.url}/given`)
    expect(remote.calls).toEqual([])
  })
})

describe('credentials', () => {
  const all = {
    tokenEnv: 'TOKEN',
    apiKeyEnv: 'KEY',
    headersEnv: { 'X-Extra': 'EXTRA' },
    credentials,
  }

  test('go as a bearer token, an API key and extra headers, and are read on each use', async () => {
    let token = 'first\n'
    const rotating = (name) => (name === 'TOKEN' ? token : secrets[name])
    const { remote, client } = await pair(
      {},
      { ...all, headers: { 'X-Team': 'red' }, credentials: rotating },
    )
    await go(client)
    token = 'second'
    await go(client)

    const [card, first, second] = remote.calls.map(({ headers }) => headers)
    expect(card.authorization).toBeUndefined()
    expect(first).toMatchObject({
      authorization: 'Bearer first',
      'x-api-key': 'key-secret',
      'x-extra': 'extra-secret',
      'x-team': 'red',
    })
    expect(second.authorization).toBe('Bearer second')
  })

  test.each([
    ['header', { headers: { pass: 'key-secret' } }],
    ['query', { url: '/rpc?pass=key-secret' }],
    ['cookie', { headers: { cookie: 'pass=key-secret' } }],
  ])(
    'put an API key in the %s that the card names, and in no error',
    async (location, expected) => {
      const securitySchemes = { key: { apiKeySecurityScheme: { location, name: 'pass' } } }
      const { remote, client } = await pair({ securitySchemes }, { apiKeyEnv: 'KEY', credentials })
      remote.intercept = (call) => call.json({ error: { message: 'Bad key key-secret' } }, 401)

      const error = await go(client).catch((thrown) => thrown)
      expect(remote.calls.at(-1)).toMatchObject(expected)
      expect(error.message).toContain('Bad key [hidden]')
      expect(error.message).not.toContain('key-secret')
    },
  )

  test("are taken out of a failed task's reason", async () => {
    const { remote, client } = await pair({}, all)
    remote.work = (task) => task.set('FAILED', 'Upstream refused bearer-secret.')
    expect((await go(client)).status).toBe('Upstream refused [hidden].')
  })

  test('that have no value stop the call by name', async () => {
    const { remote, client } = await pair({}, { tokenEnv: 'UNSET_TOKEN', credentials })
    await expect(go(client)).rejects.toMatchObject({
      code: 'credential-missing',
      message: expect.stringContaining('UNSET_TOKEN'),
    })
    expect(remote.messages).toEqual([])
  })

  test.each([
    [
      { tokenEnv: 'sk-live-123' },
      /^tokenEnv: expected the name of a credential, such as MY_TOKEN, not its value$/,
    ],
    [{ url: 'http://me:pw@127.0.0.1' }, /^url: must not hold a user name or password$/],
    [{ url: 'agent.example' }, /starts with http/],
    [{ headers: { Host: 'x' } }, /headers\.Host/],
    [{ headers: { 'X-A': 'a\r\nX-B: b' } }, /one line/],
    [{ timeout: 30 }, /timeout: expected a duration/],
  ])('and other settings are refused when they are %j', (settings, message) => {
    expect(() => new A2AClient({ url: 'http://127.0.0.1', ...settings })).toThrow(message)
  })

  test('do not go to another origin that the card names, until it is trusted', async () => {
    const other = await startRemote()
    const { remote, client } = await pair(
      { supportedInterfaces: other.card.supportedInterfaces },
      all,
    )

    await expect(go(client)).rejects.toMatchObject({
      code: 'untrusted-origin',
      message: expect.stringContaining(other.url),
    })
    expect(other.calls).toEqual([])
    await go(new A2AClient({ url: remote.url, ...all, trustedOrigins: [other.url] }))
    expect(other.calls[0].headers.authorization).toBe('Bearer bearer-secret')
  })

  test('follow a redirect within the origin, and not to another', async () => {
    const other = await startRemote()
    const { remote, client } = await pair({}, all)
    remote.once(STREAM, (call) => call.json({}, 307, { location: '/rpc/' }))
    await go(client)
    expect(remote.calls.at(-1)).toMatchObject({
      url: '/rpc/',
      headers: { authorization: 'Bearer bearer-secret' },
    })

    remote.intercept = (call) => call.json({}, 307, { location: `${other.url}${call.url}` })
    await expect(go(client)).rejects.toMatchObject({ code: 'untrusted-origin' })
    await expect(client.download(`${remote.url}/file`)).rejects.toMatchObject({
      code: 'untrusted-origin',
    })
    expect(other.calls).toEqual([])

    other.intercept = (call) => call.json({}, 401)
    await expect(client.refresh()).rejects.toMatchObject({ code: 'remote-unauthenticated' })
    expect(JSON.stringify(other.calls.map(({ headers }) => headers))).not.toContain('secret')
  })
})

describe('OAuth client credentials', () => {
  const oauth = { clientId: 'errand', clientSecretEnv: 'CLIENT', scopes: ['read', 'write'] }
  const naming = (tokenUrl) => ({
    securitySchemes: {
      o: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl, scopes: {} } } } },
    },
  })

  test('get one token for many calls, and a new one when it is refused', async () => {
    const { remote, client } = await pair(naming('/token'), { oauth, credentials })
    let valid = 1
    remote.intercept = (call) =>
      call.url === '/token'
        ? call.json({ access_token: `t${valid}`, expires_in: 3600 })
        : call.headers.authorization !== `Bearer t${valid}` && call.json({}, 401)

    await go(client)
    await go(client)
    valid = 2
    await go(client)

    const asked = remote.calls.filter(({ url }) => url === '/token')
    expect([asked.length, remote.messages.length]).toEqual([2, 3])
    expect(asked[0]).toMatchObject({
      body: 'grant_type=client_credentials&scope=read+write',
      headers: { authorization: `Basic ${btoa('errand:a%20b%3Ac')}` },
    })
  })

  test.each([
    [{ audience: 'my api' }, '&audience=my+api'],
    [{ resource: 'urn:a' }, '&resource=urn%3Aa'],
    [{ resource: ['urn:a', 'urn:b'] }, '&resource=urn%3Aa&resource=urn%3Ab'],
  ])('name %j in either way of asking', async (more, fields) => {
    const settings = { oauth: { ...oauth, ...more }, credentials }
    const { remote, client } = await pair(naming('/token'), settings)
    remote.intercept = (call) =>
      call.url === '/token' &&
      (call.headers.authorization ? call.json({}, 401) : call.json({ access_token: 't' }))
    await go(client)
    const asked = remote.calls.filter(({ url }) => url === '/token').map(({ body }) => body)
    expect(asked).toEqual(Array(2).fill(expect.stringContaining(`scope=read+write${fields}`)))
  })

  test('go to a token server elsewhere only when the settings name it', async () => {
    const issuer = await startRemote()
    const tokenUrl = `${issuer.url}/token`
    const { remote, client } = await pair(naming(tokenUrl), { oauth, credentials })
    await expect(go(client)).rejects.toMatchObject({ code: 'untrusted-origin' })
    expect(issuer.calls).toEqual([])

    const named = new A2AClient({ url: remote.url, oauth: { ...oauth, tokenUrl }, credentials })
    issuer.intercept = (call) => call.json({ error: 'invalid_client' }, 401)
    await expect(go(named)).rejects.toMatchObject({
      code: 'oauth-failed',
      message: expect.stringContaining('invalid_client'),
    })
    issuer.intercept = (call) =>
      call.body.includes('client_secret=a+b%3Ac')
        ? call.json({ access_token: 'posted' })
        : call.json({}, 401)
    await go(named)
    expect(remote.calls.at(-1).headers.authorization).toBe('Bearer posted')
  })
})

test('HTTP_PROXY is used, except for the hosts in NO_PROXY', async () => {
  const remote = await startRemote()
  const asked = []
  const proxy = await serve((request, response) => {
    asked.push(request.url)
    response.end(JSON.stringify({ name: 'By proxy' }))
  })
  onTestFinished(() => vi.unstubAllEnvs())
  for (const name of ['http_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, undefined)
  vi.stubEnv('HTTP_PROXY', proxy.url)

  expect((await new A2AClient({ url: remote.url }).card()).name).toBe('By proxy')
  expect(asked).toEqual([`${remote.url}/.well-known/agent-card.json`])
  vi.stubEnv('NO_PROXY', '127.0.0.1')
  expect((await new A2AClient({ url: remote.url }).card()).name).toBe('Test remote')
})

test("a plain program uses the client, exits by itself and keeps its own fetch's dispatcher", async () => {
  const { url } = await startRemote()
  const program = `
    const { A2AClient } = await import(${JSON.stringify(new URL('../src/standalone.ts', import.meta.url))})
    new Headers()
    const slot = Symbol.for('undici.globalDispatcher.1')
    const mine = (globalThis[slot] = {})
    globalThis[Symbol.for('undici.globalDispatcher.2')] = undefined
    const { text } = await new A2AClient({ url: '${url}' }).send({ text: 'go' })
    console.log(text, globalThis[slot] === mine)`
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', program],
    { env: { ...process.env, NO_COLOR: '1' } },
  )
  expect(stdout).toBe('Got: go true\n')
})
