import { execFile } from 'node:child_process'
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import {
  dshAtLeast,
  dshBin,
  dshCommand,
  dshVersion,
  hostEnv,
  scratchDir,
  startHost,
  startModel,
  writeProfile,
} from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { envFor, errand, long, startErrand } from './errand.ts'

const testkit = createRequire(import.meta.resolve('@dsh-errand/testkit'))
const oldest = dirname(testkit.resolve('@deepseek-ai/dsh/package.json'))
const CORE = ['task-store', 'tasks', 'control']
const ALL = [
  ...CORE,
  'catalog',
  'executor-agent',
  'executor-shell',
  'workflow',
  'workflow-test',
  'a2a-client',
  'a2a-server',
  'scheduler',
  'notify',
  'knj-compat',
]

function homeWith(options) {
  const home = scratchDir()
  writeProfile(home, { profile: 'web', packages: CORE, ...options })
  return { env: envFor(home), cwd: scratchDir() }
}

test.runIf(long && dshAtLeast('0.1.2'))(
  'after an upgrade it boots the new DSH, and never the old',
  async () => {
    const home = scratchDir()
    const at = { env: envFor(home, join(oldest, 'lib', 'bin.js')) }
    const list = (...flags) => errand(['tasks', 'list', '--profile', 'base', ...flags], at)
    const version = async () => (await errand(['--version'], at)).stdout
    writeProfile(home, { packages: CORE })
    expect(await list()).toEqual({ code: 0, stdout: 'No tasks.\n', stderr: '' })
    expect(await version()).toContain(`${manifest.version}\nDSH 0.1.0-rc.8 (`)

    await (await startHost({ home, installed: true })).stop()
    expect(await list()).toEqual({ code: 0, stdout: 'No tasks.\n', stderr: '' })
    const { last } = JSON.parse(readFileSync(join(home, 'errand', 'dsh.json'), 'utf8'))
    expect(last.version).toBe(dshVersion())
    expect(await version()).toBe(
      `${manifest.version}\nDSH ${dshVersion()} (${realpathSync(dshBin())})\n`,
    )
    expect(await list('--dsh', oldest)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('too old'),
    })
  },
)

test.runIf(long)(
  "the web app's presets work in it, and each row's unknown keys are named",
  async () => {
    const model = await startModel()
    onTestFinished(() => model.close())
    const config = Object.fromEntries(ALL.map((name) => [`errand-${name}`, { maxStep: 1 }]))
    const { env, cwd } = homeWith({ packages: ALL, config })
    const presets = ['standard', 'minimal', 'code']
    const steps = presets.map((preset, at) => [
      preset,
      { agent: { prompt: 'Hi', preset }, next: presets[at + 1] ?? 'end' },
    ])
    writeFileSync(join(cwd, 'all.json'), JSON.stringify({ steps: Object.fromEntries(steps) }))
    const { code, stderr } = await errand(['run', 'all.json'], {
      cwd,
      env: { ...env, ...model.env },
    })
    expect(code, stderr).toBe(0)
    const named = [...stderr.matchAll(/^(\S+): the config key "maxStep" is unknown/gmu)]
    expect(named.map(([, row]) => row).sort((a, b) => a.localeCompare(b))).toEqual(
      Object.keys(config).sort(),
    )
  },
)

test("a row of Errand's that fails, or a patch that is not YAML, is named", async () => {
  const at = homeWith({ config: { 'errand-control': { maxBodyBytes: 'many' } } })
  const failed = await errand(['tasks', 'list', '--json'], at)
  expect([failed.code, JSON.parse(failed.stdout).error]).toEqual([
    2,
    {
      code: 'boot-failed',
      message: expect.stringMatching(/errand-control failed: .*maxBodyBytes/su),
    },
  ])
  writeFileSync(join(at.cwd, 'bad.yml'), '- [')
  const { code, stderr } = await errand(['tasks', 'list', '--patch', 'bad.yml'], at)
  expect([code, stderr]).toEqual([2, expect.stringMatching(/did not start: .*bad\.yml/su)])
  expect(stderr).not.toMatch(/^\s+at /mu)
})

test.runIf(long)(
  'DSH ends with a command that is killed, and a command says so if DSH is killed',
  async () => {
    const at = homeWith({
      packages: [...CORE, 'workflow'],
      fixtures: { unruly: new URL('fixtures/unruly.ts', import.meta.url) },
    })
    writeFileSync(join(at.cwd, 'nap.yaml'), 'steps: { nap: { wait: { for: 1h } } }')
    async function start() {
      const started = startErrand(['run', 'nap.yaml'], at)
      await expect.poll(() => started.printed.stderr).toContain('▶ nap')
      return { ...started, dsh: Number(/hello from (\d+)/u.exec(started.printed.stderr)[1]) }
    }
    const first = await start()
    first.child.kill('SIGKILL')
    // An orphan stays a zombie where nothing reaps it.
    const isZombie = (pid) =>
      existsSync(`/proc/${pid}`) && /\) Z /u.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
    const hasEnded = (pid) => {
      try {
        return process.kill(pid, 0) && isZombie(pid)
      } catch {
        return true
      }
    }
    await expect.poll(() => hasEnded(first.dsh)).toBe(true)

    const second = await start()
    process.kill(second.dsh, 'SIGKILL')
    expect(await second.ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('DSH ended with SIGKILL'),
    })
  },
)

test.runIf(long)('dsh web --help prints no complaint of a plugin', async () => {
  const home = scratchDir()
  writeProfile(home, { profile: 'web', packages: ALL })
  const [program, ...args] = dshCommand()
  const { stdout, stderr } = await promisify(execFile)(program, [...args, 'web', '--help'], {
    env: hostEnv(home),
    cwd: scratchDir(),
  })
  expect(stdout).toContain('--port')
  expect(stderr).not.toMatch(/^errand/mu)
})
