/** Runs the files of docs/deploying.md, with only their paths, ports and host name changed. */
import { spawn, spawnSync } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setDefaultCACertificates } from 'node:tls'
import { parseEnv } from 'node:util'
import * as sdk from '@a2a-js/sdk'
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client'
import {
  dshAtLeast,
  dshCommand,
  freePort,
  scratchDir,
  script,
  startModel,
  writeProfile,
} from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { program, selfSigned } from './programs.ts'

const nginx = program('nginx')
const openssl = program('openssl')
const analyze = program('systemd-analyze', 'It is part of systemd.')

const page = readFileSync(new URL('../docs/deploying.md', import.meta.url), 'utf8')
const [state, etc] = [scratchDir(), scratchDir()]
const [webPort, a2aPort, tlsPort] = [await freePort(), await freePort(), await freePort()]
const accessLog = join(scratchDir(), 'access.log')
const origin = `https://127.0.0.1:${tlsPort}`
const authorization = 'Bearer your-token'
const running = new Set()
let model
let dsh

/** The page's one block in a language, as it would be on this machine. */
function block(language, more = {}) {
  const blocks = [...page.matchAll(new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, 'gmsu'))]
  expect(blocks).toHaveLength(1)
  const changes = {
    ...more,
    '/usr/bin/node /opt/dsh/node_modules/@deepseek-ai/dsh/lib/bin.js': dshCommand().join(' '),
    '/var/lib/errand': state,
    '/etc/errand': etc,
    '/srv/repo': scratchDir(),
    'https://agents.example.com': origin,
    'listen 443': `listen 127.0.0.1:${tlsPort}`,
    3080: webPort,
    3090: a2aPort,
  }
  const any = new RegExp(Object.keys(changes).join('|'), 'gu')
  return blocks[0][1].replace(any, (found) => changes[found])
}

const unit = block('ini')
const directive = (name) => new RegExp(`^${name}=(.*)$`, 'mu').exec(unit)[1]

function start(command, args, options) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] })
  let errors = ''
  child.stderr.on('data', (text) => (errors += text))
  running.add(child)
  const exited = once(child, 'exit').finally(() => running.delete(child))
  async function answers(url, status = 200) {
    const check = async () => {
      const response = await fetch(url).catch(() => undefined)
      expect(response?.status, `${url}\n${errors}`).toBe(status)
    }
    await vi.waitFor(check, { timeout: 100_000 })
  }
  return { child, exited, answers }
}

/** As systemd would: with nothing from this process's environment but the model's address. */
async function startService() {
  const [command, ...args] = directive('ExecStart').split(' ')
  const env = {
    PATH: '/usr/local/bin:/usr/bin:/bin',
    HOME: state,
    ...model.env,
    ...parseEnv(directive('Environment').replaceAll(' ', '\n')),
    ...parseEnv(readFileSync(directive('EnvironmentFile'), 'utf8')),
  }
  dsh = start(command, args, { env, cwd: directive('WorkingDirectory') })
  await dsh.answers(`http://127.0.0.1:${a2aPort}/healthz`)
  await dsh.answers(`http://127.0.0.1:${webPort}/`, dshAtLeast('0.1.2') ? 401 : 200)
}

async function startNginx() {
  const { certFile, keyFile } = selfSigned(openssl)
  setDefaultCACertificates([readFileSync(certFile, 'utf8')])
  const site = block('nginx', {
    '/etc/errand/cert.pem': certFile,
    '/etc/errand/key.pem': keyFile,
  })
  const prefix = scratchDir()
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${prefix}/${kind};`)
    .join('\n')
  const file = join(prefix, 'nginx.conf')
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${prefix}/pid; error_log stderr; events {}
    http { access_log ${accessLog}; ${temps} ${site} }`,
  )
  await start(nginx, ['-p', prefix, '-c', file]).answers(`${origin}/errand/healthz`)
}

beforeAll(async () => {
  model = await startModel()
  writeFileSync(join(etc, 'secrets.env'), block('dotenv'))
  const packages = ['task-store', 'tasks', 'executor-agent', 'a2a-server', 'answer-links']
  const profile = writeProfile(join(state, 'dsh'), { profile: 'web', packages })
  writeFileSync(join(profile, 'cordis.patch.yml'), block('yaml'))
  await startService()
})

afterAll(async () => {
  await Promise.all([...running].map((child) => child.kill('SIGKILL') && once(child, 'exit')))
  await model.close()
})

const message = (...parts) => ({ messageId: randomUUID(), role: 'ROLE_USER', parts })
const textOf = (artifact) => artifact?.parts.map((part) => part.text).join('')

async function call(url, body, headers = { authorization }) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', 'a2a-version': '1.0', ...headers },
    body: body && JSON.stringify(body),
  })
  return { status: response.status, body: await response.json() }
}

describe.skipIf(!nginx || !openssl)('behind nginx', () => {
  const url = `${origin}/errand/a2a/main`
  beforeAll(startNginx)

  it('the card gives the public URL, under the prefix and at the root', async () => {
    for (const base of [url, origin]) {
      const { body } = await call(`${base}/.well-known/agent-card.json`)
      expect(new Set(body.supportedInterfaces.map((one) => one.url))).toEqual(new Set([url]))
    }
  })

  it('an answer link reaches its page, and stays out of the access log', async () => {
    const response = await fetch(`${origin}/errand/answer/not-for-logs`)
    expect(await response.text()).toContain('This link is not valid')
    await fetch(`${origin}/errand/healthz?after-the-link`)
    await expect.poll(() => readFileSync(accessLog, 'utf8')).toContain('after-the-link')
    expect(readFileSync(accessLog, 'utf8')).not.toContain('not-for-logs')
  })

  it('a refusal too tells the client to keep to TLS', async () => {
    const { status, headers } = await fetch(`${url}/tasks`)
    expect([status, headers.get('strict-transport-security')]).toEqual([401, 'max-age=31536000'])
  })

  it.each([
    ['JSON-RPC', JsonRpcTransportFactory],
    ['HTTP+JSON', RestTransportFactory],
  ])('a %s stream arrives while the answer is still being written', async (hold, Transport) => {
    const client = await new ClientFactory({ transports: [new Transport()] }).createFromUrl(
      `${url}/`,
    )
    const text = script({ text: ['Half', { hold }, ' done'] })
    const request = sdk.SendMessageRequest.fromJSON({ message: message({ text }) })
    let last
    for await (const event of client.sendMessageStream(request, {
      serviceParameters: { authorization },
    })) {
      last = sdk.StreamResponse.toJSON(event)
      if (textOf(last.artifactUpdate?.artifact) === 'Half') model.release(hold)
    }
    expect(last.statusUpdate.status.state).toBe('TASK_STATE_COMPLETED')
  })

  const upload = (bytes) => {
    const file = { raw: bytes.toString('base64'), filename: 'big.log', mediaType: 'text/plain' }
    return call(`${url}/message:send`, { message: message({ text: 'Keep this.' }, file) })
  }

  it("a file far past nginx's default limit arrives whole", async () => {
    const bytes = Buffer.from(randomBytes(2_500_000).toString('hex'))
    expect((await upload(bytes)).body.task.status.state).toBe('TASK_STATE_COMPLETED')
    const folder = join(state, 'dsh', 'errand')
    const stored = readdirSync(folder, { recursive: true }).find((path) => path.endsWith('big.log'))
    expect(readFileSync(join(folder, stored)).equals(bytes)).toBe(true)
  })

  it('a file past the limit, and a call with no token, are refused in JSON', async () => {
    const refused = (code) => ({ status: code, body: { error: { code } } })
    expect(await upload(Buffer.alloc(7_000_000, 'x'))).toMatchObject(refused(413))
    expect(await call(`${url}/tasks`, undefined, {})).toMatchObject(refused(401))
  })
})

describe('the unit', () => {
  it.skipIf(!analyze)('passes systemd-analyze verify without a warning', () => {
    const file = join(scratchDir(), 'errand.service')
    writeFileSync(file, unit)
    const { status, stderr } = spawnSync(analyze, ['verify', '--man=no', file], {
      encoding: 'utf8',
    })
    // It also reports on the machine's own units.
    const ours = stderr.split('\n').filter((line) => line.includes('errand.service'))
    expect({ status, ours }).toEqual({ status: 0, ours: [] })
  })

  it('stops cleanly on its signal in the middle of a task, which finishes after the next start', async () => {
    const url = `http://127.0.0.1:${a2aPort}/a2a/main`
    const text = script({ text: ['Half', { hold: 'restart' }, ' done'] }, 'Done')
    const request = { message: message({ text }), configuration: { returnImmediately: true } }
    const { id } = (await call(`${url}/message:send`, request)).body.task
    await model.held('restart')
    const { authorization: bearer, 'x-api-key': key } = model.requests.at(-1).headers
    expect(key ?? bearer).toBe(dshAtLeast('0.2.0') ? 'your-key' : 'Bearer your-key')
    dsh.child.kill(directive('KillSignal'))
    expect(await dsh.exited).toEqual([0, null])

    model.release('restart')
    await startService()
    await expect
      .poll(async () => (await call(`${url}/tasks/${id}`)).body.status.state)
      .toBe('TASK_STATE_COMPLETED')
  })
})
