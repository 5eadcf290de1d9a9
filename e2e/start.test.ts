import { once } from 'node:events'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import {
  dshAtLeast,
  dshBin,
  dshVersion,
  freePort,
  logIn,
  scratchDir,
  script,
  startModel,
} from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { parse, stringify } from 'yaml'
import { DEFAULT_RELEASE, NPM_RELEASE } from '../scripts/dsh/releases.ts'
import { fullBundle } from '../scripts/workspace.ts'
import { isDefaultRelease, isFullSize, isLong } from './size.ts'
import { outcomeOf, send } from './support/a2a.ts'
import { dsh, npm, run } from './support/command.ts'
import { packed } from './support/tarballs.ts'

const ANY_PORTS = ['--port', '0', '--a2a-port', '0']
const USUAL = [...ANY_PORTS, '--dsh', dshBin()]
const NOTICE = /scripted model.*DEEPSEEK_API_KEY/

const launched = []
afterAll(() => {
  for (const command of launched) command.signalGroup('SIGKILL')
})

function launch(args, options) {
  const command = npm('start', ['--no-open', ...args], options)
  launched.push(command)
  return command
}

/** Runs `npm start` until its banner shows, and reads that as a person would. */
async function start(args, options) {
  const command = launch(args, options)
  const { printed } = command
  const shown = () => expect(printed.stdout + printed.stderr).toMatch(/^ +curl .*\n/m)
  await vi.waitFor(shown, { timeout: 100_000 })
  const field = (pattern) => pattern.exec(printed.stdout)?.[1]
  const curl = field(/^ +(curl .*)/m)
  return {
    ...command,
    ui: field(/Web UI +(\S+)/),
    card: field(/Agent card +(\S+)/),
    version: field(/^ +DSH +(\S+)/m),
    model: field(/Model +(.*)/),
    url: field(/curl -s (\S+)/),
    token: field(/Bearer ([^"]+)/),
    curl: async () => JSON.parse((await run('bash', ['-c', curl], options)).stdout),
    async stop() {
      command.signalGroup('SIGTERM')
      await command.ended
    },
  }
}

describe('on a new home with no key', () => {
  const cwd = scratchDir()
  const home = join(cwd, 'my home')
  const patch = join(home, 'profiles', 'web', 'cordis.patch.yml')
  let model
  let a2aPort
  let started
  const again = () =>
    start(['--home', 'my home', '--port', '0', '--a2a-port', a2aPort, '--dsh', dshBin()], {
      cwd,
      env: { DEEPSEEK_BASE_URL: model.url },
    })

  beforeAll(async () => {
    model = await startModel({ handler: () => 'A real answer.' })
    a2aPort = String(await freePort())
    started = await again()
  })
  afterAll(() => model.close())

  test('prints the addresses of a UI and a card that answer, and no warning', async () => {
    const headers = { cookie: await logIn(started.ui) }
    expect(await (await fetch(new URL('/', started.ui), { headers })).text()).toContain('<html')
    expect(started.version).toBe(dshVersion())
    expect(new URL(started.card).port).toBe(a2aPort)
    const card = await (await fetch(started.card)).json()
    expect(card.skills.map(({ id }) => id)).toContain('draft')
    const ofPlugins = started.printed.stderr.match(/^(errand-|dsh).*/gm)
    expect(ofPlugins).toEqual([expect.stringContaining('listening on')])
  })

  test('says in the banner and in the reply to its curl line that the model is scripted', async () => {
    expect(started.model).toMatch(NOTICE)
    const first = await started.curl()
    expect(outcomeOf(first)).toMatchObject({
      state: 'TASK_STATE_COMPLETED',
      text: expect.stringMatching(NOTICE),
    })
    expect((await started.curl()).result.task.id).not.toBe(first.result.task.id)
    expect(model.requests).toEqual([])
  })

  test('serves the example workflow, and only to the holder of the token', async () => {
    const { url, token } = started
    const outcome = await send(url, 'a haiku', { skill: 'draft', token })
    expect(outcome).toMatchObject({
      state: 'TASK_STATE_COMPLETED',
      text: expect.stringMatching(/has \d+ words/),
    })
    expect((await fetch(url, { method: 'POST' })).status).toBe(401)
    expect(statSync(join(patch, '..', 'token')).mode & 0o077).toBe(0)
  })

  test('applies an edit of the config live, and keeps the port of the flag', async () => {
    // In one step, since DSH's watcher drops a write that comes just after the file was emptied.
    writeFileSync(
      `${patch}.new`,
      readFileSync(patch, 'utf8').replace('name: Errand', 'name: Edited'),
    )
    renameSync(`${patch}.new`, patch)
    await expect.poll(async () => (await (await fetch(started.card)).json()).name).toBe('Edited')
  })

  test('turns to the real model as soon as the home has a key', async () => {
    const file = join(home, '.credentials.yaml')
    const refs = { DEEPSEEK_API_KEY: 'sk-real' }
    // Where DSH has a login, its secret is in that file already, and keys are under `refs`.
    const saved = existsSync(file) ? { ...parse(readFileSync(file, 'utf8')), refs } : refs
    writeFileSync(file, stringify(saved), { mode: 0o600 })
    await expect.poll(async () => outcomeOf(await started.curl()).text).toBe('A real answer.')
  })

  test('shuts down cleanly on Ctrl-C', async () => {
    const hosts = join(home, 'errand', 'hosts')
    expect(readdirSync(hosts)).toHaveLength(1)
    started.signalGroup('SIGINT')
    await started.ended
    await expect(fetch(started.card)).rejects.toThrow('fetch failed')
    expect(readdirSync(hosts)).toEqual([])
  })

  test('keeps the token, the edit and the key on the next start', async () => {
    const { token } = started
    started = await again()
    expect(started.token).toBe(token)
    expect(started.model).toMatch(/^deepseek-official\/deepseek-(v4-)?flash$/)
    expect((await (await fetch(started.card)).json()).name).toBe('Edited')
  })

  test('stops everything when npm alone gets SIGTERM', async () => {
    started.child.kill('SIGTERM')
    await started.ended
    await expect(fetch(started.ui)).rejects.toThrow('fetch failed')
  })
})

test.runIf(isLong)(
  '`dsh plugin add` on such a home leaves the checkout whole, and its bundle is then used',
  async () => {
    const home = scratchDir()
    await (await start(['--home', home, ...USUAL])).stop()
    const before = readdirSync(join(fullBundle.dir, 'node_modules'))
    const add = (what) => dsh(home, ['plugin', '--profile', 'web', 'add', what, '--offline'])
    const other = scratchDir()
    writeFileSync(join(other, 'package.json'), '{"name": "other", "version": "1.0.0"}')

    for (const added of [`file:${other}`, packed(fullBundle)]) {
      expect(await add(added)).toMatchObject({ code: 0 })
      expect(readdirSync(join(fullBundle.dir, 'node_modules'))).toEqual(before)
      const started = await start(['--home', home, ...USUAL])
      expect(outcomeOf(await started.curl()).state).toBe('TASK_STATE_COMPLETED')
      await started.stop()
    }
    const installed = join(home, 'profiles', 'web', 'node_modules', 'dsh-errand')
    expect(lstatSync(installed).isDirectory()).toBe(true)
  },
)

describe.runIf(isFullSize)('the choice of a DSH', () => {
  test('a new home gets the default release', async () => {
    const started = await start(['--home', scratchDir(), ...ANY_PORTS])
    expect(started.version).toBe(DEFAULT_RELEASE)
    await started.stop()
  })

  test('a home keeps its release until another is named, and its waiting work then goes on', async () => {
    const home = scratchDir()
    const on = (...flags) => start(['--home', home, ...ANY_PORTS, ...flags])
    const ask = { name: 'ask_user_question', args: { questions: [{ id: 'q', question: 'Hue?' }] } }
    const rpc = async ({ url, token }, message) => {
      const params = { message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', ...message } }
      const response = await fetch(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'a2a-version': '1.0',
          authorization: `Bearer ${token}`,
        },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'SendMessage', params }),
      })
      return response.json()
    }

    let started = await on('--dsh', NPM_RELEASE)
    const { result } = await rpc(started, { parts: [{ text: script({ tools: [ask] }, 'Noted.') }] })
    expect(result.task.status.state).toBe('TASK_STATE_INPUT_REQUIRED')
    await started.stop()
    // Errand 0.1 kept no such record.
    rmSync(join(home, 'errand', 'dsh.json'))
    started = await on()
    expect(started.version).toBe(NPM_RELEASE)
    await started.stop()

    started = await on('--dsh', DEFAULT_RELEASE)
    const answered = await rpc(started, { taskId: result.task.id, parts: [{ text: 'Blue' }] })
    expect(outcomeOf(answered).text).toMatch(/^Noted\./)
    await started.stop()
    started = await on()
    expect(started.version).toBe(DEFAULT_RELEASE)
    await started.stop()
    const back = await launch(['--home', home, ...ANY_PORTS, '--dsh', NPM_RELEASE]).ended
    expect(back).toMatchObject({ code: 2, stderr: expect.stringContaining('is too old') })
  })
})

test.runIf(isFullSize)(
  "leaves the user's own profile alone, and takes a key and a --patch as given",
  async () => {
    const home = scratchDir()
    const theirs = join(home, 'profiles', 'web')
    const files = { 'cordis.patch.yml': '# mine\n[]\n', 'package.json': '{"name":"mine"}' }
    mkdirSync(theirs, { recursive: true })
    for (const [name, text] of Object.entries(files)) writeFileSync(join(theirs, name), text)
    const cwd = scratchDir()
    const config = {
      peers: { ci: { tokenEnv: 'CI_TOKEN' } },
      endpoints: { other: { name: 'Other', cwd, peers: ['ci'] } },
    }
    writeFileSync(join(cwd, 'extra.yml'), JSON.stringify([{ id: 'errand-a2a-server', config }]))
    const model = await startModel()
    onTestFinished(() => model.close())

    const env = { ...model.env, CI_TOKEN: 'the-token-of-the-ci-peer', PATH: process.env.PATH }
    const started = await start(['--home', home, '--patch', 'extra.yml', ...USUAL], { cwd, env })
    expect(started.card).toContain('/a2a/other/')
    expect(started.printed.stdout).not.toContain(env.CI_TOKEN)
    expect(outcomeOf(await started.curl()).text).toBe('Echo: Hello')
    await started.stop()

    const now = readdirSync(theirs).map((name) => [name, readFileSync(join(theirs, name), 'utf8')])
    expect(Object.fromEntries(now)).toEqual(files)
    expect(existsSync(join(home, 'profiles', 'errand'))).toBe(true)
  },
)

test.runIf(isLong)('does not stand in when the home has another provider', async () => {
  const home = scratchDir()
  const model = await startModel()
  onTestFinished(() => model.close())
  const local = {
    api: 'openai-completions',
    baseURL: model.url,
    apiKeyEnv: 'LOCAL_KEY',
    models: [{ id: 'small' }],
  }
  const settings = {
    'llm-pi-ai': { providers: { local } },
    'agent-default-model': { provider: 'local', model: 'small' },
  }
  if (dshAtLeast('0.2.0')) {
    const rows = Object.entries(settings).map(([id, config]) => ({ id, config }))
    writeFileSync(join(home, 'cordis.patch.yml'), JSON.stringify(rows))
  } else writeFileSync(join(home, 'settings.yaml'), JSON.stringify(settings))
  const env = { LOCAL_KEY: 'sk-local', PATH: process.env.PATH }
  const started = await start(['--home', home, ...USUAL], { env })
  expect(started.model).toBe('local/small')
  expect(outcomeOf(await started.curl()).text).toBe('Echo: Hello')
  await started.stop()
})

test.each(isLong ? ['--port', '--a2a-port'] : ['--a2a-port'])(
  'a %s that is in use gives one line',
  async (flag) => {
    const server = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => server.close())
    await once(server, 'listening')
    const { port } = server.address()
    expect(await launch(['--home', scratchDir(), ...USUAL, flag, String(port)]).ended).toEqual({
      code: 2,
      stdout: '',
      stderr: `errand: Port ${port} is in use. Choose another: npm start -- ${flag} <port>\n`,
    })
  },
)

test.runIf(isDefaultRelease).each([
  [['--port', '70000'], /A port is a whole number/],
  [['--prot', '1'], /unknown option '--prot'/],
  [['--dsh', 'absent'], /^errand: There is no DSH at .*absent.*\n$/],
  [['--patch', 'absent.yml'], /^errand: .*absent\.yml.*\n$/],
])('refuses %j', async (args, message) => {
  const { code, stderr } = await launch(['--home', scratchDir(), ...USUAL, ...args]).ended
  expect(stderr).toMatch(message)
  expect(code).toBe(2)
})
