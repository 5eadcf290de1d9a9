import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { hostEnv, scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle, root } from '../scripts/workspace.ts'
import { isFullSize } from './size.ts'
import { endpointOf, openEndpoint, send } from './support/a2a.ts'
import { dsh, run } from './support/command.ts'
import { packed } from './support/tarballs.ts'

const ECHOED = { state: 'TASK_STATE_COMPLETED', text: 'Echo: Hello' }

let model
beforeAll(async () => (model = await startModel()))
afterAll(() => model.close())

const add = (home, profile, ...args) => dsh(home, ['plugin', '--profile', profile, 'add', ...args])

/** Boots an installed profile with a patch that overrides the server's row, and any more entries. */
async function serve(home, profile, more = []) {
  const patch = [{ id: 'errand-a2a-server', config: openEndpoint(scratchDir()) }, ...more]
  writeFileSync(join(home, 'profiles', profile, 'cordis.patch.yml'), stringify(patch))
  const host = await startHost({ home, profile, installed: true, model })
  onTestFinished(() => host.stop())
  return host
}

describe('the tarball', () => {
  const home = scratchDir()
  const installed = join(home, 'profiles', 'web', 'node_modules', 'dsh-errand')

  beforeAll(async () => {
    const tarball = packed(fullBundle)
    const empty = [`--store-dir=${scratchDir()}`, `--config.cache-dir=${scratchDir()}`]
    expect(await add(home, 'web', tarball, '--offline', ...empty)).toMatchObject({ code: 0 })
  })

  test('installs offline as one package, with no install script', () => {
    expect(realpathSync(installed)).toBe(installed)
    const packages = readdirSync(join(installed, '..')).filter((name) => !name.startsWith('.'))
    expect(packages).toEqual(['dsh-errand'])
    const { scripts = {} } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'))
    expect(scripts).toEqual({})
  })

  test('answers a message with one row overridden and another disabled', async () => {
    const host = await serve(home, 'web', [{ id: 'errand-executor-shell', disabled: true }])
    expect(await send(await endpointOf(host), 'Hello')).toEqual(ECHOED)
    const kinds = await host.evaluate((ctx) => ctx.errandTasks.executors().map(({ kind }) => kind))
    expect(kinds).toEqual(expect.arrayContaining(['agent', 'a2a', 'workflow']))
    expect(kinds).not.toContain('shell')
    const dump = await dsh(home, ['--profile', 'web', '--dump-config'])
    expect(dump).toMatchObject({ code: 0, stderr: '' })
  })

  test('brings the errand command, which runs a workflow in that profile', async () => {
    const cwd = scratchDir()
    const workflow = {
      version: 1,
      steps: { ask: { agent: { prompt: 'Hello' } } },
      output: '${{ steps.ask.output }}',
    }
    writeFileSync(join(cwd, 'ask.yml'), stringify(workflow))
    const bin = join(installed, '..', '.bin', 'errand')
    const env = { ...hostEnv(home), ...model.env }
    const { code, stdout, stderr } = await run(bin, ['run', 'ask.yml', '--json'], { cwd, env })
    expect(code, stderr).toBe(0)
    expect(JSON.parse(stdout)).toMatchObject({ state: 'completed', output: 'Echo: Hello' })
  })
})

test("in the headless profile its tools serve DSH's one task, and DSH then exits", async () => {
  const home = scratchDir()
  const cwd = scratchDir()
  expect(await add(home, 'headless', packed(fullBundle), '--offline')).toMatchObject({ code: 0 })
  mkdirSync(join(cwd, '.dsh', 'workflows'), { recursive: true })
  const workflow = { steps: { greet: { shell: { run: 'echo Hello > greeting' } } } }
  writeFileSync(join(cwd, '.dsh', 'workflows', 'greet.yaml'), stringify(workflow))
  const task = script(
    { tools: [{ name: 'errand_start_workflow', args: { id: 'greet' } }] },
    'Greeted.',
  )
  const ended = await dsh(home, ['--profile', 'headless', task], { cwd, env: model.env })
  expect(ended).toEqual({ code: 0, stdout: 'Greeted.\n', stderr: '' })
  expect(readFileSync(join(cwd, 'greeting'), 'utf8')).toBe('Hello\n')
})

/** A repository that holds the working tree as it is now, without anything built or installed. */
async function snapshot() {
  const repo = scratchDir()
  const ignored = readFileSync(join(root, '.gitignore'), 'utf8').replaceAll('/', '').split('\n')
  cpSync(root, repo, {
    recursive: true,
    filter: (path) => path === root || ![...ignored, '.git'].includes(basename(path)),
  })
  const identity = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ]
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']]) {
    expect(await run('git', args, { cwd: repo })).toMatchObject({ code: 0 })
  }
  return repo
}

test.runIf(isFullSize)(
  'a git URL builds the bundle once allowed, and it answers in a profile with no web app',
  async () => {
    const home = scratchDir()
    const url = `git+${pathToFileURL(await snapshot()).href}#path:bundles/full`

    const refused = await add(home, 'bare', url)
    const key = /"(dsh-errand@git\+.+)"/.exec(refused.stdout)?.[1]
    expect(key, refused.stdout + refused.stderr).toBeDefined()
    const settings = join(home, 'profiles', 'bare', 'pnpm-workspace.yaml')
    appendFileSync(settings, stringify({ allowBuilds: { [key]: true } }))
    expect(await add(home, 'bare', url)).toMatchObject({ code: 0 })

    const host = await serve(home, 'bare')
    expect(await host.evaluate((ctx) => ctx.get('webServer') === undefined)).toBe(true)
    expect(await send(await endpointOf(host), 'Hello')).toEqual(ECHOED)
  },
)
