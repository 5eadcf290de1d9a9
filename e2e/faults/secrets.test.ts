/**
 * Every kind of secret is put to use, against services that quote back all that they are sent.
 * Then everything that the host printed, stored or will tell is searched for them.
 */
import { createHmac, generateKeyPairSync, randomBytes } from 'node:crypto'
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { scratchDir, script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { fullBundle } from '../../scripts/workspace.ts'
import { run } from '../support/command.ts'
import { peerOf, startServer, startSite } from './site.ts'

const NAMES = `model stranger remote added apiKey header client access pushPath pushToken pushAuth
  metrics hook channel channelKey shell`.split(/\s+/u)
// Of no known form, so that no pattern can find them.
const secrets = Object.fromEntries(NAMES.map((name) => [name, randomBytes(12).toString('hex')]))
const { privateKey } = generateKeyPairSync('ed25519')
secrets.signing = privateKey.export({ format: 'jwk' }).d

/** How a remote answers a message, given what it was sent. */
const task = (state, more) => ({ task: { id: 't', contextId: 'c', status: { state }, ...more } })
const said = (text) => ({ messageId: 'm', role: 'ROLE_AGENT', parts: [{ text }] })
const REMOTES = {
  page: (sent) => [500, `<html>${sent}</html>`],
  denial: (sent) => [401, { error: sent }],
  error: (sent) => [200, { jsonrpc: '2.0', id: 1, error: { code: -32603, message: sent } }],
  nonsense: (sent) => [200, { jsonrpc: '2.0', id: 1, result: { task: sent } }],
  failure: (sent) => rpc(task('', { status: { state: 'TASK_STATE_FAILED', message: said(sent) } })),
  message: (sent) => rpc({ message: said(sent) }),
  answer: (sent) =>
    rpc(
      task('TASK_STATE_COMPLETED', {
        artifacts: [{ artifactId: 'a', parts: [{ text: sent }, { data: { sent } }] }],
      }),
    ),
}
const rpc = (result) => [200, { jsonrpc: '2.0', id: 1, result }]

/** All that the services received, to show that each secret was really used. */
let received = ''
/** What the host gave out, by where. */
const shown = {}
let model, parrot, site

function answerOf({ url, method, headers, body }) {
  const basic = Buffer.from(
    headers.authorization?.slice('Basic '.length) ?? '',
    'base64',
  ).toString()
  const sent = `${url} ${JSON.stringify(headers)} ${url.includes('token') ? `${basic} ${body}` : ''}`
  received += `${sent} ${body}\n`
  const [, kind] = url.split('/')
  if (kind === 'token') return [200, { access_token: secrets.access, token_type: 'Bearer' }]
  if (!REMOTES[kind]) return [400, { error: sent, error_description: sent }]
  if (method === 'POST') return REMOTES[kind](sent)
  const offered = {
    url: `${parrot.url}/${kind}`,
    protocolBinding: 'JSONRPC',
    protocolVersion: '1.0',
  }
  return [200, { name: kind, supportedInterfaces: [offered], skills: [] }]
}

function remotesAt(origin) {
  const common = { patience: '1ms', apiKeyEnv: 'API', headersEnv: { 'X-Extra': 'HEADER' } }
  const oauth = (path) => ({
    ...common,
    url: `${origin}/error`,
    oauth: { clientId: 'errand', clientSecretEnv: 'CLIENT', tokenUrl: `${origin}/${path}` },
  })
  return {
    ...Object.fromEntries(
      [...Object.keys(REMOTES), 'no-card'].map((kind) => [
        kind,
        { ...common, url: `${origin}/${kind}`, tokenEnv: 'REMOTE' },
      ]),
    ),
    oauth: oauth('token'),
    'bad-oauth': oauth('no-token'),
  }
}

beforeAll(async () => {
  parrot = await startServer((request, response) => {
    const [status, body] = answerOf(request)
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  })
  model = await startModel({
    handler({ prompt, headers }) {
      const key = headers['x-api-key']?.toString() ?? headers.authorization.slice('Bearer '.length)
      received += `${key}\n`
      const message = `Nobody has ${key}`
      return prompt === 'Refuse' ? { error: { status: 401, message } } : undefined
    },
  })
  const home = scratchDir()
  const credentials = {
    DEEPSEEK_API_KEY: secrets.model,
    REMOTE: secrets.remote,
    API: secrets.apiKey,
    HEADER: secrets.header,
    CLIENT: secrets.client,
    METRICS: secrets.metrics,
    HOOK: secrets.hook,
    CHANNEL: `${parrot.url}/channel/${secrets.channel}`,
    CHANNEL_KEY: secrets.channelKey,
    SHELL_WORD: secrets.shell,
    SIGNING: JSON.stringify(privateKey.export({ format: 'jwk' })),
  }
  writeFileSync(join(home, '.credentials.yaml'), stringify(credentials), { mode: 0o600 })
  const channel = { format: 'dingtalk', urlEnv: 'CHANNEL', secretEnv: 'CHANNEL_KEY' }
  site = await startSite({
    home,
    profile: 'web',
    // DSH itself would pass these on, since their names do not look like secrets'.
    env: { DEEPSEEK_BASE_URL: model.url, REMOTE: secrets.remote, CHANNEL: credentials.CHANNEL },
    remotes: remotesAt(parrot.url),
    server: { metrics: { tokenEnv: 'METRICS' }, signing: { keyEnv: 'SIGNING' } },
    config: { 'errand-notify': { channels: { team: channel } } },
  })
  secrets.peer = site.token
})
afterAll(async () => {
  await site.host.stop()
  parrot.close()
  await model.close()
})

/** Keeps a result or an error alike. */
async function keep(where, work) {
  const outcome = await work.catch((error) => ({ ...error, message: error.message }))
  shown[where] = `${shown[where] ?? ''}\n${JSON.stringify(outcome)}`
  return outcome
}
const operate = (name, input) => keep(name, site.operate(name, input))
const get = (url, init) =>
  keep(
    url,
    fetch(url, init).then((response) => response.text()),
  )

const leaksIn = (places, except = []) =>
  Object.entries(places).flatMap(([where, text]) =>
    Object.entries(secrets)
      .filter(([name, value]) => !except.includes(name) && text.includes(value))
      .map(
        ([name, value]) => `${name} in ${where}: ${text.substr(text.indexOf(value) - 200, 230)}`,
      ),
  )

test('each secret is put to use', async () => {
  const { peer, origin } = site
  secrets.generated = (await site.operate('peers.create', { id: 'new' })).token
  await keep('a new peer', peerOf(peer.url, secrets.generated).send('Hello'))
  await keep('a stranger', peerOf(peer.url, secrets.stranger).send('Hello'))
  const taskPushNotificationConfig = {
    url: `${parrot.url}/push/${secrets.pushPath}`,
    token: secrets.pushToken,
    authentication: { scheme: 'Bearer', credentials: secrets.pushAuth },
  }
  const refused = await keep('a peer', peer.send('Refuse', {}, { taskPushNotificationConfig }))
  expect(refused.status.message.parts[0].text).toContain('Nobody has')

  await operate('remotes.add', { name: 'added', url: `${parrot.url}/error`, token: secrets.added })
  for (const { name: remote } of (await operate('remotes.list')).remotes) {
    await site.run({ a2a: { remote, message: 'Hello' } })
    await operate('remotes.send', { remote, message: 'Hello' })
    await operate('remotes.get', { name: remote })
  }
  const tools = [
    { name: 'a2a_send', args: { remote: 'error', message: 'Hello' } },
    { name: 'bash', args: { command: 'env', description: 'Look around' } },
  ]
  expect(await site.run({ agent: { prompt: script({ tools }, 'Done.') } })).toMatchObject({
    output: 'Done.',
  })
  const command = { run: 'env; echo "$SHELL_WORD" >&2; exit 1', credentials: ['SHELL_WORD'] }
  expect((await site.run({ shell: command })).output.stderr).toBe('***\n')

  const definition = { webhook: { secretEnv: 'HOOK' }, wait: { for: '1ms' } }
  await operate('schedules.create', { id: 'hook', definition })
  const signature = `sha256=${createHmac('sha256', secrets.hook).update('{}').digest('hex')}`
  const headers = { 'x-hub-signature-256': signature, 'x-delivery-id': '1' }
  expect(await get(`${origin}/hooks/hook`, { method: 'POST', body: '{}', headers })).not.toContain(
    'error',
  )
  const authorization = `Bearer ${secrets.metrics}`
  expect(await get(`${origin}/metrics`, { headers: { authorization } })).toContain('errand_tasks')
  expect(await get(`${peer.url}/.well-known/agent-card.json`)).toContain('signatures')
  await get(`${origin}/.well-known/jwks.json`)
  await operate('notify.test', { channel: 'team' })

  const look = { run: 'cat "$FILE"', env: { FILE: join(site.host.home, '.credentials.yaml') } }
  const found = await site.run({ shell: { ...look, sandbox: 'danger-full-access' } })
  expect(found.output.stdout).toContain('HOOK: ***')

  const sent = 'model remote added apiKey header client access pushPath pushToken pushAuth channel'
  await expect
    .poll(() => sent.split(' ').filter((name) => !received.includes(secrets[name])))
    .toEqual([])
  await expect
    .poll(async () => JSON.stringify(await operate('audit.list')))
    .toContain('push.failed')
  const stored = parse(readFileSync(join(site.host.home, '.credentials.yaml'), 'utf8'))
  secrets.pushKey = (stored.refs ?? stored).ERRAND_PUSH_KEY
  expect(secrets.pushKey).toEqual(expect.any(String))
})

test('none is in an answer, an error, an event or a report', async () => {
  const { operations } = await operate('operations.list')
  const reads = /\.(?:list|status|channels|tasks|contexts|choices|questions)$/u
  for (const { name } of operations) if (reads.test(name)) await operate(name)
  for (const { id } of (await operate('tasks.list', { limit: 500 })).tasks) {
    const { tree } = await operate('tasks.get', { id })
    for (const each of [{ id }, ...tree]) await operate('tasks.events', { id: each.id })
  }
  await keep('a peer', site.peer.rpc('ListTasks', { historyLength: 10, includeArtifacts: true }))
  await get(`${site.host.url}/errand/openapi.json`)
  const bodies = JSON.stringify(model.requests.map(({ body }) => body))
  expect(leaksIn({ ...shown, 'the model': bodies, 'the log': site.host.output })).toEqual([])
})

test('none is in a file but the one for credentials, in the home or in a backup', async () => {
  const { home, env } = site.host
  const bin = join(fullBundle.dir, 'lib', 'bin.js')
  const backup = await run(process.execPath, [bin, 'store', 'backup', join(home, 'backup')], {
    env,
  })
  expect(backup).toMatchObject({ code: 0 })
  await site.host.kill()

  const files = globSync(['**', '**/.*'], { cwd: home, withFileTypes: true, exclude: ['profiles'] })
    .filter((entry) => entry.isFile() && entry.name !== '.credentials.yaml')
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(home, file), readFileSync(file, 'latin1')])
  expect(files.map(([name]) => name)).toContain('errand/tasks.db-wal')
  expect(leaksIn(Object.fromEntries(files))).toEqual([])

  // A session is a row of Zstandard frames. DSH itself logs there what a model's provider quotes.
  const sessions = files
    .filter(([name]) => name.endsWith('.zstd'))
    .flatMap(([, bytes]) => bytes.split(/(?=\x28\xB5\x2F\xFD)/u))
    .map((frame) => zstdDecompressSync(Buffer.from(frame, 'latin1')))
    .join('')
  expect(sessions).toContain('a2a_send')
  expect(leaksIn({ sessions }, ['model'])).toEqual([])
})
