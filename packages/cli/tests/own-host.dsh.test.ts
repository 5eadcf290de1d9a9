import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost, writeProfile } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { envFor, errand, long, startErrand, startInTerminal } from './errand.ts'
import { ask, fixture, stages, tasksOf } from './task-actions.ts'

const host = await startHost({
  profile: 'web',
  packages: ['task-store', 'tasks', 'control', 'catalog'],
  fixtures: {
    executors: fixture('executors'),
    'needs-web': fixture('needs-web'),
    unruly: fixture('unruly'),
  },
})
const at = { env: host.env, cwd: host.cwd }
const { start, startAsking, stateOf } = tasksOf(host)
const tasks = (...args) => errand(['tasks', ...args], at)

describe('in its own DSH', () => {
  const ids = {}
  const [gate, later] = [join(scratchDir(), 'gate'), join(scratchDir(), 'later')]

  beforeAll(async () => {
    const paused = { paused: true }
    ids.twice = await startAsking(
      stages(
        { before: { say: { text: 'old news' } } },
        { first: ask('First?') },
        { second: ask('Second?'), slow: { say: { text: 'one\ntwo\n', until: gate } } },
      ),
    )
    ids.last = await startAsking(stages({ review: ask('Last?') }, { where: { where: {} } }))
    ids.terminal = await start(stages({ a: ask('First?') }), paused)
    ids.endless = await start(stages({ busy: { say: { text: 'on', forever: true } } }), paused)
    ids.detached = await start(stages({ busy: { say: { text: 'on', until: later } } }), paused)
    ids.attached = await start(stages({ busy: { say: { text: 'on', forever: true } } }), paused)
    ids.orphaned = await startAsking(stages({ a: ask('First?') }))
    ids.absent = await start(stages({ step: { absent: {} } }), paused)
    ids.other = await start({ say: { text: 'not mine', forever: true } })
    await host.evaluate((ctx) => ctx.errandCatalog.put('remotes', 'from-host', 1))
    await vi.waitUntil(async () => (await stateOf(ids.other)) === 'working', { timeout: 60_000 })
    // This leaves the file behind that names it.
    await host.kill()
  })

  test.runIf(long)(
    'an answer runs the task until nothing runs and a question is open',
    async () => {
      const { printed, ended } = startErrand(['tasks', 'answer', ids.twice, 'ship', '--json'], at)
      await expect.poll(() => printed.stderr).toContain('  slow | one\n  slow | two\n')
      writeFileSync(gate, '')
      const { code, stdout, stderr } = await ended
      const result = JSON.parse(stdout)
      expect(result).toMatchObject({
        id: ids.twice,
        state: 'input-required',
        questions: [{ text: 'Second?' }],
      })
      expect(stderr).toContain('✓ slow')
      expect(stderr).toContain(`errand tasks answer ${result.questions[0].id} <choice>`)
      expect(stderr).not.toContain('old news')
      expect(code).toBe(3)
    },
  )

  test("the last answer ends it, with the profile's presets and catalog but no web app", async () => {
    const patch = [{ id: 'unruly', config: { assumeWeb: true } }]
    writeFileSync(join(host.cwd, 'more.yml'), JSON.stringify(patch))
    const args = ['tasks', 'answer', ids.last, 'rework', '--json', '--patch', 'more.yml']
    const { child, ended } = startErrand(args, at)
    const { code, stdout, stderr } = await ended
    expect(stderr).toContain('going on without the row unruly')
    expect(JSON.parse(stdout).output.at(-1)).toEqual({
      parent: child.pid,
      web: false,
      remotes: ['from-host'],
      presets: expect.arrayContaining(['standard']),
    })
    expect(code).toBe(0)
  })

  test.runIf(long)('Ctrl-C at a question cancels the task', async () => {
    const terminal = startInTerminal(['tasks', 'continue', ids.terminal], at)
    await terminal.type('> ', '\x03')
    await terminal.see('was canceled')
    expect(await terminal.exitCode).toBe(1)
  })

  test('SIGTERM to it and its DSH cancels the task, and never looks like a success', async () => {
    const { child, printed, ended } = startErrand(['tasks', 'continue', ids.endless, '--json'], {
      ...at,
      detached: true,
    })
    await expect.poll(() => printed.stderr).toContain('busy | on')
    process.kill(-Number(child.pid), 'SIGTERM')
    const { code, stdout } = await ended
    expect([code, JSON.parse(stdout).state]).toEqual([1, 'canceled'])
  })

  test('a hang-up leaves it working if it has no terminal, as under nohup', async () => {
    const { child, printed, ended } = startErrand(['tasks', 'continue', ids.detached, '--json'], {
      ...at,
      detached: true,
    })
    await expect.poll(() => printed.stderr).toContain('busy | on')
    process.kill(-Number(child.pid), 'SIGHUP')
    await expect.poll(() => printed.stderr).toMatch(/going on after SIGHUP|Canceling/u)
    writeFileSync(later, '')
    const { code, stdout } = await ended
    expect([code, JSON.parse(stdout).state]).toEqual([0, 'completed'])
  })

  test.runIf(long)('a hang-up in a terminal cancels the task', async () => {
    const terminal = startInTerminal(['tasks', 'continue', ids.attached], at)
    await terminal.see('busy | on')
    process.kill(terminal.pid, 'SIGHUP')
    await terminal.see('was canceled')
    expect(await terminal.exitCode).toBe(1)
  })

  test.runIf(long)('it exits with 2 if its DSH dies while a question is shown', async () => {
    const terminal = startInTerminal(['tasks', 'continue', ids.orphaned], at)
    await terminal.see('> ')
    process.kill(Number(execFileSync('pgrep', ['-P', String(terminal.pid)])), 'SIGKILL')
    expect(await terminal.exitCode).toBe(2)
  })

  test.runIf(long)('a task that lacks its executor exits 3 and says which', async () => {
    expect(await tasks('continue', ids.absent)).toMatchObject({
      code: 3,
      stdout: `${ids.absent}\n`,
      stderr: expect.stringContaining('waits for the executor "absent"'),
    })
  })

  test.runIf(long)(
    'the host finds what the commands did, and that they ran no other task',
    async () => {
      const { stdout } = await tasks('cancel', ids.other, '--json')
      expect(JSON.parse(stdout).state).toBe('canceled')
      await host.restart()
      const found = await host.evaluate(
        async (ctx, { other }) => ({
          runs: (await ctx.errandTasks.events(other)).filter(({ event }) => event.type === 'log')
            .length,
          remotes: (await ctx.errandCatalog.list('remotes')).map(({ id }) => id),
        }),
        ids,
      )
      expect(found.runs).toBeLessThanOrEqual(1)
      expect(found.remotes).toEqual(['from-command', 'from-host'])
    },
  )
})

test.runIf(long)(
  'a home that DSH has never run on works, and one without control says what to install',
  async () => {
    const home = scratchDir()
    const list = () =>
      errand(['tasks', 'list', '--home', home, '--profile', 'base'], { env: envFor(home) })
    writeProfile(home, { packages: ['task-store', 'tasks'] })
    expect(await list()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('@dsh-errand/control'),
    })
    writeProfile(home, { packages: ['task-store', 'tasks', 'control'] })
    expect(await list()).toEqual({ code: 0, stdout: 'No tasks.\n', stderr: '' })
  },
)
