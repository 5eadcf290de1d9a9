import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { dshAtLeast, hostEnv, isRunning, scratchDir } from '@dsh-errand/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startErrand } from '../../cli/tests/errand.ts'
import { checkPlugin } from '../src/index.ts'
import { ask, codesOf, installed } from './engine.ts'
import { fixture, IDLE, writeFiles, writePlugin } from './plugin-files.ts'

const check = (dir, options) => checkPlugin(dir, { engine: installed, web: false, ...options })
const patchFile = (rows) => join(writeFiles(scratchDir(), { 'rows.yml': rows }), 'rows.yml')

test("a plugin that throws exits 1, with the engine's audit and the place", async () => {
  const { code, report, codes } = await ask(['compat', fixture('throwing'), '--no-web'])
  expect([code, codes]).toEqual([1, ['failed boot-failed']])
  expect(report.findings[0].message).toMatch(/the kettle is empty[^]*throwing\/index\.js:2/)
})

test('a plugin that lacks a service exits 1, and names only that service', async () => {
  const { code, report, codes } = await ask(['compat', fixture('missing-service'), '--no-web'])
  expect([code, codes]).toEqual([1, ['failed boot-failed', 'failed service-missing']])
  expect(report.findings[0].message).toContain('pending (waiting for service: kettle)')
  expect(report.slice.together).toMatchObject([
    { service: 'kettle', provider: null },
    { service: 'tools', provider: '@deepseek-ai/dsh-tools' },
  ])
})

test('a nested injection that never resolves exits 3', async () => {
  const { code, report, codes } = await ask(['compat', fixture('nested-waiting'), '--no-web'])
  expect([code, codes]).toEqual([3, ['untested nested-waiting']])
  expect(report.findings[0].message).toContain('waits for kettle')
  expect(report.slice).toMatchObject({ toStart: [], toComplete: null })
})

test.each([
  [
    'breaks the turn',
    `ctx.on('llm/stream', () => { throw new Error('no stream') })`,
    'turn-failed',
    'no stream',
  ],
  [
    'writes its own session event',
    `ctx.on('agent/created', ({ agent }) => { agent.session.append('mine/note', {}) })`,
    'session-unreadable',
    'mine/note',
  ],
  [
    'drops a rejection',
    `ctx.on('session/created', () => { Promise.reject(new Error('dropped')) })`,
    'turn-failed',
    'dropped',
  ],
  ['exits with 0', 'process.exit(0)', 'boot-failed', 'exited with code 0'],
])('a plugin that %s fails', async (_what, body, code, cause) => {
  const { findings } = await check(writePlugin('odd', `export const apply = (ctx) => { ${body} }`))
  expect(findings[0]).toMatchObject({
    level: 'failed',
    code,
    message: expect.stringContaining(cause),
  })
})

test('a plugin that never finishes starting fails at the timeout', async () => {
  const dir = writePlugin('stuck', 'export const apply = () => new Promise(() => {})')
  const { findings } = await check(dir, { timeoutMs: 30_000 })
  expect(findings).toMatchObject([
    { code: 'boot-failed', message: expect.stringContaining('30 s') },
  ])
})

test('a turn that fails without the plugin too gives no verdict', async () => {
  const patches = [patchFile([{ id: 'agent-loop', disabled: true }])]
  await expect(check(fixture('throwing'), { patches })).resolves.toMatchObject({
    verdict: 'failed',
  })
  await expect(check(writePlugin('idle', IDLE), { patches })).rejects.toMatchObject({
    code: 'engine-broken',
    message: expect.stringContaining('cannot run and store a turn by itself'),
  })
})

test('a plugin whose patch keeps a row of DSH from starting fails', async () => {
  const files = { 'cordis.patch.yml': [{ id: 'skill', disabled: true }] }
  const { findings } = await check(writePlugin('meddler', IDLE, { files }))
  expect(findings).toMatchObject([
    { code: 'boot-failed', message: expect.stringContaining('waiting for service: skills') },
  ])
})

test('names a provider that the profile does not run, and takes its row from --patch', async () => {
  const dir = writePlugin('keeper', `export const inject = ['webServer']\n${IDLE}`)
  const { findings } = await check(dir)
  expect(findings[1].message).toContain('webServer. @deepseek-ai/dsh-host-webserver provides it')

  const config = { host: '127.0.0.1', port: 0 }
  const patch = patchFile([
    { insert: [{ id: 'web-server', name: '@deepseek-ai/dsh-host-webserver', config }] },
  ])
  const { code, report } = await ask(['compat', dir, '--no-web', '--patch', patch])
  expect([code, report.slice.toStart]).toEqual([0, ['@deepseek-ai/dsh-host-webserver']])
})

describe('a script', () => {
  const scripted = (script) =>
    writePlugin('pot', `export const apply = (ctx) => { ctx.provide('pot', { full: true }) }`, {
      manifest: { errandCompat: { script: './check.js' } },
      files: script === undefined ? {} : { 'check.js': script },
    })

  test("of the plugin runs in the booted DSH, and then the caller's", async () => {
    const dir = scripted(`export default (ctx, { untested }) => untested('full: ' + ctx.pot.full)`)
    const outside = writeFiles(scratchDir(), {
      'more.mjs': `export default async () => { throw new Error('it leaks') }`,
    })
    const scripts = [join(dir, 'check.js'), join(outside, 'more.mjs')]
    expect(await check(dir, { scripts: scripts.slice(1) })).toMatchObject({
      scripts,
      findings: [
        { level: 'untested', code: 'script-untested', message: 'full: true' },
        { level: 'failed', code: 'script-failed', message: expect.stringMatching(/more.*leaks/s) },
      ],
    })
  })

  test.each([
    ['is declared but missing', undefined, /check\.js/],
    ['exports no function', 'export const run = () => {}', /default export/],
    ['exits with 0', 'export default () => process.exit(0)', /exited with code 0/],
  ])('that %s fails the check', async (_what, script, cause) => {
    const { findings } = await check(scripted(script))
    expect(findings).toMatchObject([
      { code: 'script-failed', message: expect.stringMatching(cause) },
    ])
  })
})

test('a plugin that the version gate would refuse is checked all the same', async () => {
  const source = `export const apply = (ctx) => { ctx.provide('pot', {}) }`
  const report = await check(
    writePlugin('old', source, { manifest: { engines: { dsh: '<0.1.0-0' } } }),
  )
  expect([codesOf(report), report.provides]).toEqual([['failed incompatible-version'], ['pot']])
})

test('names the provider of a service of the web app where that is absent', async () => {
  const { findings } = await check(fixture('sound'))
  expect(findings).toMatchObject([
    { code: 'nested-waiting', message: expect.stringContaining('dsh-host-webserver provides it') },
  ])
})

test('--with loads the plugin that provides a service', async () => {
  const kettle = writePlugin(
    'kettle',
    `export const apply = (ctx) => { ctx.provide('kettle', {}) }`,
  )
  const { code, report } = await ask([
    'compat',
    fixture('nested-waiting'),
    '--no-web',
    '--with',
    kettle,
  ])
  expect(report).toMatchObject({ with: ['kettle'], slice: { toComplete: ['kettle'] } })
  expect(code).toBe(0)
})

test('recording what a plugin uses does not change how its services behave', async () => {
  const pots = writePlugin(
    'pots',
    `export const apply = (ctx) => { ctx.provide('pots', new Map()) }`,
  )
  const source = `
    export const inject = ['pots']
    export const apply = (ctx) => {
      const own = {}
      ctx.provide('own', own)
      ctx.pots.set('tea', 1)
      if (ctx.pots !== ctx.pots || [...ctx.pots].length !== 1 || ctx.own !== own) throw new Error()
    }`
  const report = await check(writePlugin('brewer', source), { with: [pots] })
  expect(report).toMatchObject({ findings: [], provides: ['own'] })
  expect(report.used.services).toEqual({ pots: ['set'] })
})

test('finds each kind of leftover, keeps the network away, and says the same twice', async () => {
  let requests = 0
  const server = createServer((_request, response) => response.end(String(++requests)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const pids = scratchDir()
  const source = `
    import { spawn } from 'node:child_process'
    import { watch, writeFileSync } from 'node:fs'
    import { createServer, get } from 'node:http'
    export const inject = ['never']
    export default async (ctx) => {
      createServer().listen(0, '127.0.0.1')
      watch('.')
      setTimeout(() => {}, 3_600_000)
      process.on('SIGUSR2', () => {})
      const { pid } = spawn(${JSON.stringify(process.execPath)}, ['-e', 'setInterval(() => {}, 1000)'])
      writeFileSync(${JSON.stringify(pids)} + '/' + pid, '')
      ctx.effect(() => () => { throw new Error('stuck lid') })
      // Were it let through, the name would lead to the test's own server.
      const lookup = (_name, _options, found) => found(null, [{ address: '127.0.0.1', family: 4 }])
      const target = { host: 'service.test', port: ${server.address().port}, lookup }
      await new Promise((resolve) => get(target, resolve).on('error', resolve))
    }`
  const dir = writePlugin('leaky', source)
  const report = await check(dir)
  expect(report.findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('ignores its named "inject"'),
    'Unloading left a clean-up that threw: stuck lid.',
    'Unloading left a child process, from index.js.',
    'Unloading left a file watcher, from index.js.',
    "Unloading left a listener for the process's SIGUSR2, from index.js.",
    'Unloading left a listening server, from index.js.',
    'Unloading left a timer, from index.js.',
    expect.stringContaining('service.test was refused'),
  ])
  expect([report.verdict, requests]).toEqual(['passed', 0])
  expect(await check(dir)).toEqual(report)
  expect(readdirSync(pids)).not.toEqual([])
  await expect.poll(() => readdirSync(pids).map(Number).filter(isRunning)).toEqual([])
})

const client = { dsh: { client: { platform: 'web' } } }
const entries = { '.': './index.js', './client': './client.js' }
const exported = { ...client, exports: { ...entries, './package.json': './package.json' } }

const HALF = { 'client.js': `window.__ModuleLoader__.load({ id: 'half', factory: () => ({}) })` }

test.each([
  ['is sound', exported, HALF, []],
  ['is an ES module', exported, { 'client.js': IDLE }, ['failed browser-not-registered']],
  [
    'has no exported package.json, which only rc.8 needs',
    { ...client, exports: entries },
    HALF,
    dshAtLeast('0.1.2') ? [] : ['failed browser-not-found'],
  ],
])('judges a browser half that %s', async (_what, manifest, files, codes) => {
  const dir = writePlugin('half', IDLE, { manifest, files })
  expect(codesOf(await check(dir, { web: true }))).toEqual(codes)
})

test.each([
  ['no browser script', exported, {}, 'failed browser-not-exported'],
  ['a browser half, where there is no web app', exported, HALF, 'untested browser-untested'],
  ['a patch that is not YAML', {}, { 'cordis.patch.yml': '- [' }, 'failed invalid-patch'],
  ['an empty patch', {}, { 'cordis.patch.yml': [] }, 'untested patch-empty'],
  ['no patch', { dsh: { bundle: undefined } }, {}, 'warning no-bundle'],
  [
    'a disabled row',
    {},
    { 'cordis.patch.yml': [{ insert: [{ name: 'half', disabled: true }] }] },
    'untested row-disabled',
  ],
])('reports a package with %s', async (_what, manifest, files, finding) => {
  expect(codesOf(await check(writePlugin('half', IDLE, { manifest, files })))).toEqual([finding])
})

test.each(['SIGINT', 'SIGKILL'])(
  'the engine does not outlive a check that gets %s',
  async (signal) => {
    const [file, temp] = [join(scratchDir(), 'pid'), scratchDir()]
    const source = `
    import { writeFileSync } from 'node:fs'
    writeFileSync(${JSON.stringify(file)}, String(process.pid))
    export const apply = () => new Promise(() => {})`
    const env = { ...hostEnv(scratchDir()), TMPDIR: temp }
    const { child, ended } = startErrand(
      ['compat', writePlugin('slow', source), '--no-web', '--engine', installed],
      {
        env,
      },
    )
    await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toMatch(/\d/)
    child.kill(signal)
    const { code } = await ended
    await expect.poll(() => isRunning(Number(readFileSync(file, 'utf8')))).toBe(false)
    if (signal === 'SIGINT') expect([code, readdirSync(temp)]).toEqual([3, []])
  },
)
