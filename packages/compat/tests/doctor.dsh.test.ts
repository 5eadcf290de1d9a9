import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { promisify } from 'node:util'
import {
  dshAtLeast,
  dshCommand,
  dshVersion,
  freePort,
  hostEnv,
  scratchDir,
  startHost,
  writeProfile,
} from '@dsh-errand/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { long } from '../../cli/tests/errand.ts'
import { diagnose, diagnosisText } from '../src/index.ts'
import { alteredEngine, ask, codesOf, installed, isMainRun, UNPINNED } from './engine.ts'
import { IDLE, writeFiles, writePlugin } from './plugin-files.ts'

const SERVER = ['task-store', 'tasks', 'executor-agent', 'a2a-server', 'control']
const KEY = { DEEPSEEK_API_KEY: 'unused' }

/** Errand's packages are linked from the workspace, where they find the Cordis of rc.8. */
const hasOwnCordis = dshAtLeast('0.1.2') && !dshAtLeast('0.2.1')
const isOfLink = ({ level, code, message }) =>
  hasOwnCordis && `${level} ${code}` === 'warning second-copy' && message.startsWith('@dsh-errand/')

async function askDoctor(args, options) {
  const answer = await ask(['doctor', ...args], options)
  const findings = answer.report.findings?.filter((finding) => !isOfLink(finding))
  return { ...answer, report: { ...answer.report, findings }, codes: codesOf({ findings }) }
}

function doctor({ files = {}, env, ...options }) {
  const home = scratchDir()
  writeFiles(writeProfile(home, options), files)
  const profile = options.profile ?? 'base'
  return askDoctor(['--profile', profile], { home, env: { ...KEY, ...env } })
}

const serving = (port, tokenEnv) => ({
  'errand-a2a-server': {
    listen: { port },
    peers: { ci: { tokenEnv } },
    endpoints: { main: { name: 'Main', peers: ['ci'] } },
  },
})

describe('in the files of a profile, it finds', () => {
  const bundle = (name, patch) => writePlugin(name, IDLE, { files: { 'cordis.patch.yml': patch } })
  const cluster = bundle('cluster', [
    { id: 'errand-task-store', disabled: true },
    { insert: [{ id: 'other-store', name: 'cluster' }] },
  ])

  async function examine({ files = {}, engine = installed, home = scratchDir(), ...options }) {
    writeFiles(writeProfile(home, options), files)
    const booted = { error: 'It was not booted.' }
    const found = await diagnose({ engine, home, profile: 'base', booted, running: false })
    return {
      ...found,
      findings: found.findings.filter((one) => !one.code.includes('boot') && !isOfLink(one)),
    }
  }

  const FAULTS = [
    [
      'a row that two bundles insert',
      {
        packages: [
          'tasks',
          bundle('all', [{ insert: [{ id: 'errand-tasks', name: 'all' }, { name: 'x' }] }]),
        ],
      },
      /duplicate-row[^]*errand-tasks[^]*--profile base remove @dsh-errand\/tasks/,
    ],
    [
      'a row that the user inserts again',
      { patch: [{ insert: [{ id: 'tools', name: 'mine' }] }] },
      /duplicate-row[^]*"- id: tools" and no "insert"/,
    ],
    [
      'a patch for an unknown id',
      { packages: ['tasks'], config: { 'errand-task': {} } },
      /unknown-id[^]*Did you mean errand-tasks\?/,
    ],
    [
      'a patch with the wrong name',
      { patch: [{ id: 'tools', name: 'mine', config: {} }] },
      /wrong-name[^]*it is @deepseek-ai\/dsh-tools/,
    ],
    [
      'config on a row that a bundle has replaced',
      { packages: ['task-store', cluster], config: { 'errand-task-store': { dataRoot: 'x' } } },
      /config-on-disabled[^]*cluster disables[^]*to other-store/,
    ],
    [
      'bundles in the wrong order',
      { packages: [cluster, 'task-store'] },
      /wrong-order[^]*move cluster after @dsh-errand\/task-store/,
    ],
    [
      'a second copy of a host package',
      {
        files: {
          'node_modules/@deepseek-ai/dsh-tools/package.json': { name: '@deepseek-ai/dsh-tools' },
        },
      },
      /second-copy[^]*remove @deepseek-ai\/dsh-tools/,
    ],
    [
      'a patch that is not YAML',
      { files: { 'cordis.patch.yml': '- [' } },
      /unreadable[^]*cordis\.patch\.yml/,
    ],
    [
      'a bundle that is not installed',
      { files: { 'package.json': { dsh: { profile: { bundles: ['gone'] } } } } },
      /bundle-missing[^]*--profile base install/,
    ],
  ]

  test('several faults at once', async () => {
    const diagnosis = await examine({
      packages: ['task-store', cluster, 'tasks'],
      config: { 'errand-task': {}, 'errand-task-store': { dataRoot: 'x' } },
      patch: [{ insert: [{ id: 'tools', name: 'mine' }] }, { id: 'errand-tasks', name: 'mine' }],
      files: {
        'node_modules/@deepseek-ai/dsh-tools/package.json': { name: '@deepseek-ai/dsh-tools' },
      },
    })
    expect(codesOf(diagnosis)).toEqual([
      'failed duplicate-row',
      'failed unknown-id',
      'failed wrong-name',
      'failed config-on-disabled',
      'failed second-copy',
    ])
    expect(diagnosisText(diagnosis)).toContain('Did you mean errand-tasks?')
  })

  test.runIf(long).each(FAULTS)('%s', async (_what, options, text) => {
    const diagnosis = await examine(options)
    expect(diagnosis.findings).toMatchObject([{ level: 'failed' }])
    expect(diagnosisText(diagnosis)).toMatch(text)
  })

  test.runIf(long && dshAtLeast('0.2.1'))(
    'a bundle that the version gate leaves out, until it is allowed',
    async () => {
      const packages = [writePlugin('old', IDLE, { manifest: { engines: { dsh: '^0.1.0' } } })]
      const diagnosis = await examine({ packages })
      expect(codesOf(diagnosis)).toEqual(['failed incompatible-version'])
      const allow = `allow-version old@1.0.0 --dsh-version ${dshVersion()} --accept-risk`
      expect(diagnosis.findings[0].fix).toContain(allow)

      const home = scratchDir()
      writeProfile(home, { packages })
      const [dsh, ...launcher] = dshCommand()
      const args = [...launcher, 'plugin', '--profile', 'base', ...allow.split(' ')]
      await promisify(execFile)(dsh, args, { env: hostEnv(home) })
      expect(codesOf(await examine({ packages, home }))).toEqual([])
    },
  )

  test.runIf(long && isMainRun)(
    'the Cordis versions that crash rc.8, in an altered copy of it',
    async () => {
      const diagnosis = await examine({ engine: await alteredEngine(UNPINNED) })
      expect(codesOf(diagnosis)).toEqual(['failed cordis-version'])
      expect(diagnosisText(diagnosis)).toMatch(/hmr 1\.0\.19[^]*cordis-plugin-hmr': 1\.0\.16/)
    },
  )

  test.runIf(long)(
    'nothing where the order does not matter, or the user has mended it',
    async () => {
      const either = (own, other) =>
        bundle(own, [{ id: other, disabled: true }, { insert: [{ id: own, name: own }] }])
      expect(codesOf(await examine({ packages: [either('a', 'b'), either('b', 'a')] }))).toEqual([])
      const mended = { packages: [cluster, 'task-store'], disabled: ['errand-task-store'] }
      expect(codesOf(await examine(mended))).toEqual([])
    },
  )
})

test.runIf(long)('a sound profile exits 0', async () => {
  const config = serving(await freePort(), 'CI_TOKEN')
  const found = await doctor({ packages: SERVER, config, env: { CI_TOKEN: 'set' } })
  expect([found.code, found.report.findings]).toEqual([0, []])
  expect(found.report.engine.version).toBe(dshVersion())
})

test.runIf(long)("tries the port on the listener's row in place of the server's", async () => {
  const taken = createServer()
  await once(taken.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => taken.close())
  const { port } = taken.address()
  const home = scratchDir()
  const config = { ...serving(0, 'CI_TOKEN'), 'errand-listener': { listen: { port } } }
  writeProfile(home, { packages: [...SERVER, 'listener'], config })
  const booted = { error: 'It was not booted.' }
  const found = await diagnose({ engine: installed, home, profile: 'base', booted, running: false })
  const messages = found.findings.flatMap((one) => (one.code === 'port-in-use' ? one.message : []))
  expect(messages).toEqual([expect.stringMatching(`errand-listener .*:${port}`)])
})

test('names a missing provider, no sandbox, unset credentials and a port in use', async () => {
  const taken = createServer()
  await once(taken.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => taken.close())
  const { port } = taken.address()
  const config = serving(port, 'CI_TOKEN')
  config['errand-a2a-server'].metrics = { tokenEnv: 'sk-pasted-by-mistake' }
  const bare = `export const inject = ['sandbox']
    export const apply = (ctx) => { ctx.sandbox.internals.chain = [] }`
  const packages = [...SERVER, writePlugin('no-backend', bare)]

  const { code, report, stdout } = await doctor({
    packages,
    config,
    disabled: ['errand-task-store'],
  })
  expect(report.findings.map((one) => `${one.code}: ${one.message} ${one.fix}`)).toEqual(
    [
      /^missing-provider: .*errandStore.*errand-a2a-server, errand-tasks.*Enable the row errand-task-store/,
      /^no-sandbox: .*bubblewrap/s,
      /^credential-unset: .*CI_TOKEN.*errand-a2a-server\.peers\.ci\.tokenEnv/,
      /^credential-unset: .*metrics\.tokenEnv.*never its value/,
      new RegExp(`^port-in-use: .*:${port}.*listen\\.port`),
    ].map((pattern) => expect.stringMatching(pattern)),
  )
  expect(stdout).not.toContain('sk-pasted')
  expect(code).toBe(1)
})

test('names an unset credential in a profile that has no service for them', async () => {
  const config = serving(0, 'CI_TOKEN')
  const unset = async (env) => {
    const { report } = await doctor({ packages: SERVER, config, disabled: ['credentials'], env })
    return report.findings.filter(({ code }) => code === 'credential-unset')
  }
  expect(await unset({})).toMatchObject([{ message: expect.stringContaining('CI_TOKEN') }])
  expect(await unset({ CI_TOKEN: 'a-token-of-some-length' })).toEqual([])
})

test('names the unset credentials of what was defined at run time', async () => {
  const entries = {
    remotes: { tokenEnv: 'REMOTE_TOKEN' },
    forges: { tokenEnv: 'FORGE_TOKEN' },
    channels: { settings: { urlEnv: 'TEAM_WEBHOOK' } },
    peers: { tokenEnv: 'CI_TOKEN' },
  }
  const catalog = `const entries = ${JSON.stringify(entries)}
    const list = async (name) => (entries[name] ? [{ id: 'one', value: entries[name] }] : [])
    export const apply = (ctx) => { ctx.provide('errandCatalog', { list }) }`
  const { code, report } = await doctor({ packages: [writePlugin('saved', catalog)] })
  expect(report.findings.map(({ message }) => message)).toEqual(
    Object.keys(entries).map((name) => expect.stringContaining(`named in ${name}.one.`)),
  )
  expect(code).toBe(1)
})

test.runIf(long)(
  "names unknown config keys at any depth, in Errand's rows and in DSH's",
  async () => {
    const config = {
      'errand-workflow': { maxStep: 5 },
      'errand-notify': { channels: { team: { format: 'json', urlEnv: 'HOOK', event: 'failed' } } },
      'errand-a2a-client': { remotes: { far: { url: 'http://127.0.0.1:9/', tokn: 'x' } } },
      'errand-scheduler': {
        schedules: { daily: { every: '1d', wait: { for: '1s' }, jiter: '1m' } },
      },
      'errand-a2a-server': {
        listen: { port: 0, hots: 'localhost' },
        peers: { ci: { tokenEnv: 'HOOK', limit: {} } },
        endpoints: { main: { name: 'Main', peers: ['ci'], acess: 'read' } },
      },
      tools: { moed: 'native' },
      free: { anything: true },
    }
    const packages = [
      ...SERVER,
      'workflow',
      'notify',
      'a2a-client',
      'scheduler',
      writePlugin('free', IDLE),
    ]
    const { code, report } = await doctor({
      packages,
      config,
      env: { HOOK: 'http://127.0.0.1:9/' },
    })
    const findings = report.findings.filter((one) => one.code !== 'row-failed')
    expect(findings.map((one) => `${one.level} ${one.code}: ${one.message}`)).toEqual(
      [
        /^warning unknown-key: .*cordis\.patch\.yml .* tools .*: moed\.$/,
        /^failed unknown-key: .* errand-a2a-server .*: listen\.hots\.$/,
        /^failed invalid-entry: .* endpoints\.main\. .*acess/,
        /^failed invalid-entry: .* peers\.ci\. .*limit/,
        /^failed unknown-key: .* errand-workflow .*: maxStep\.$/,
        /^failed invalid-entry: .* errand-notify .* channels\.team\. .*"event"/,
        /^failed invalid-entry: .* remotes\.far\. .*tokn/,
        /^failed invalid-entry: .* schedules\.daily\. .*jiter/,
      ].map((pattern) => expect.stringMatching(pattern)),
    )
    expect(code).toBe(1)
  },
)

describe.runIf(long)('with the rest of DSH in view', () => {
  const needing = (name, service) =>
    writePlugin(name, `export const inject = ['${service}']\n${IDLE}`)
  const web = async () => ({ webserver: { host: '127.0.0.1', port: await freePort() } })

  test('tells a service of the web app from one that is missing', async () => {
    const packages = [needing('page', 'webServer')]
    expect(await doctor({ profile: 'web', packages, config: await web() })).toMatchObject({
      code: 0,
    })
    const { code, report } = await doctor({ packages: [...packages, needing('tea', 'kettle')] })
    expect(report.findings).toMatchObject([
      {
        message: expect.stringMatching(/webServer.*page/),
        fix: expect.stringContaining('dsh-host-webserver'),
      },
      { message: expect.stringMatching(/kettle.*tea/) },
    ])
    expect(code).toBe(1)
  })

  test('names a disabled row that the web app needs', async () => {
    const { report } = await doctor({
      profile: 'web',
      config: await web(),
      disabled: ['workspace'],
    })
    expect(report.findings).toMatchObject([
      { code: 'missing-provider', fix: expect.stringContaining('Enable the row workspace') },
    ])
  })

  test('names a plugin that throws, and config that a row refuses', async () => {
    const packages = [
      writePlugin('broken', 'export function apply() { throw new Error("no lid") }'),
    ]
    expect((await doctor({ packages })).report.findings).toMatchObject([
      { code: 'row-failed', message: expect.stringMatching(/broken.*no lid/) },
    ])
    const refused = await doctor({
      packages: ['task-store'],
      config: { 'errand-task-store': { dataRoot: 1 } },
    })
    expect(refused.codes).toEqual(['failed boot-failed', 'untested not-booted'])
  })

  test("does not blame a running host for holding its own profile's ports", async () => {
    const config = { ...serving(await freePort(), 'CI_TOKEN'), ...(await web()) }
    const host = await startHost({
      profile: 'web',
      packages: SERVER,
      config,
      env: { CI_TOKEN: 'set' },
    })
    onTestFinished(() => host.stop())
    const { code, codes } = await askDoctor([], { home: host.home, env: KEY })
    expect([code, codes]).toEqual([0, ['warning credential-unset']])
  })
})
