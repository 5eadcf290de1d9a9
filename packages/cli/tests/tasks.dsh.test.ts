import { userInfo } from 'node:os'
import { writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { scratchDir, startHost, writeProfile } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { envFor, errand, startErrand, startInTerminal } from './errand.ts'

const fixture = (name) => new URL(`fixtures/${name}.ts`, import.meta.url)
const ask = (question) => ({ human: { question, choices: ['ship', 'rework'] } })
const stages = (...all) => ({ stages: { stages: all } })
const HOSTILE = 'a\x1b]0;title\x07\x1b[2Jb\x9b1mc'
const CONTROL = /[^\P{Cc}\n]/u

let host
let at

beforeAll(async () => {
  host = await startHost({
    profile: 'web',
    packages: ['task-store', 'tasks', 'control', 'catalog'],
    fixtures: {
      executors: fixture('executors'),
      'needs-web': fixture('needs-web'),
      unruly: fixture('unruly'),
    },
  })
  at = { env: host.env, cwd: host.cwd }
})

async function start(action, request = {}) {
  const begin = async (ctx, all) => (await ctx.errandTasks.start(all)).task.id
  return host.evaluate(begin, { action, ...request })
}

const stateOf = (id) =>
  host.evaluate(async (ctx, one) => (await ctx.errandTasks.get(one))?.state, id)

async function startAsking(action, request) {
  const id = await start(action, request)
  await host.evaluate(
    (ctx, one) => ctx.errandControl.call('tasks.wait', { id: one, timeout: '2m' }),
    id,
  )
  return id
}

const tasks = (...args) => errand(['tasks', ...args], at)

describe('through the running host', () => {
  test('a task is listed, shown, answered, archived and deleted', async () => {
    const id = await startAsking(stages({ review: ask('Ship it?') }), { title: '发布 1.0' })
    const listed = await tasks('list', '发布', '--state', 'input-required,working')
    expect(listed.stdout).toMatch(new RegExp(`${id} +input-required +stages +.* ago +发布 1.0`))
    // Nothing was booted, or the profile's noisy plugin would have spoken.
    expect(listed).toMatchObject({ code: 0, stderr: '' })
    expect((await tasks('show', id)).stdout).toMatch(
      /review +input-required[^]*Ship it\?\n +1\. ship/,
    )
    expect((await tasks('questions')).stdout).toContain('发布 1.0\n? Ship it?')

    const answered = await tasks('answer', id, 'ship', '--comment', 'Fine.', '--wait', '--json')
    expect(JSON.parse(answered.stdout)).toEqual({
      id,
      state: 'completed',
      output: [
        {
          choice: 'ship',
          comment: 'Fine.',
          by: { name: userInfo().username, via: 'cli', verified: true },
        },
      ],
      error: null,
    })
    expect((await tasks('archive', id)).stdout).toContain('completed, archived')
    expect((await tasks('delete', id)).code).toBe(0)
    expect(await stateOf(id)).toBeUndefined()
  })

  test('a wrong answer exits 2 with the choices, and cancel ends the task', async () => {
    const id = await startAsking(ask('Ship it?'))
    const wrong = await tasks('answer', id, 'maybe', '--json')
    expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining('"ship", "rework"') })
    expect(JSON.parse(wrong.stdout).error.code).toBe('invalid-answer')
    expect(await tasks('cancel', id)).toMatchObject({ code: 0, stdout: `${id} is canceled.\n` })
  })

  test("a task's text cannot drive the terminal, and JSON keeps it whole", async () => {
    const id = await start({ say: { text: HOSTILE } }, { title: HOSTILE, paused: true })
    for (const args of [['continue', id, '--wait'], ['list'], ['show', id]]) {
      const { stdout, stderr } = await tasks(...args)
      expect(stdout).toContain('abc')
      expect(stdout + stderr).not.toMatch(CONTROL)
    }
    const { stdout } = await tasks('show', id, '--json')
    expect(stdout).not.toMatch(CONTROL)
    expect(JSON.parse(stdout).output).toBe(HOSTILE)
  })

  test('a failed task exits 1 with its cause', async () => {
    const id = await start(stages({ test: { say: { text: 'No.', fail: true } } }), { paused: true })
    expect(await tasks('continue', id, '--wait')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('✗ test failed: No. (said-no)'),
    })
  })

  test("Ctrl-C stops following, and leaves the host's task running", async () => {
    const id = await start({ say: { text: 'busy', forever: true } }, { paused: true })
    const { child, printed, ended } = startErrand(['tasks', 'continue', id, '--wait'], at)
    await expect.poll(() => printed.stderr).toContain('| busy')
    child.kill('SIGINT')
    expect((await ended).code).toBe(3)
    expect(await stateOf(id)).toBe('working')
    await host.evaluate((ctx, one) => ctx.errandTasks.cancel(one), id)
  })

  test('in a terminal, a question that is answered elsewhere is dropped', async () => {
    const id = await start(ask('Ship it?'), { paused: true })
    const terminal = startInTerminal(['tasks', 'continue', id, '--wait'], at)
    await terminal.see('> ')
    await host.evaluate(
      (ctx, one) => ctx.errandControl.call('tasks.answer', { id: one, text: 'ship' }),
      id,
    )
    await terminal.see('no longer open')
    expect(await terminal.exitCode).toBe(0)
  })

  test('--home is resolved from where the command was typed', async () => {
    const env = { ...host.env, DSH_HOME: scratchDir() }
    const args = ['tasks', 'list', '--home', basename(host.home), '--json']
    const { stdout } = await errand(args, { env, cwd: dirname(host.home) })
    expect(JSON.parse(stdout).total).toBeGreaterThan(0)
  })

  test.each([
    [['--help'], 0, /Exit codes/],
    [[], 2, /Usage: errand/],
    [['tasks', 'shw'], 2, /Did you mean show/],
    [['tasks', 'list', '--limit', 'many'], 2, /limit/],
    [['tasks', 'show', 'nope'], 2, /no task "nope"/],
    [['tasks', 'list', '--profile', 'nope'], 2, /has no profile "nope"/],
  ])('errand %j exits %i', async (args, code, text) => {
    const result = await errand(args, at)
    expect(result.stdout + result.stderr).toMatch(text)
    expect(result.code).toBe(code)
  })
})

describe('in its own DSH', () => {
  const ids = {}
  const gate = join(scratchDir(), 'gate')

  beforeAll(async () => {
    const paused = { paused: true }
    ids.twice = await startAsking(
      stages(
        { before: { say: { text: 'old news' } } },
        { first: ask('First?') },
        { second: ask('Second?'), slow: { say: { text: 'one\ntwo\n', until: gate } } },
        { where: { where: {} } },
      ),
    )
    ids.terminal = await start(stages({ a: ask('First?') }, { b: ask('Second?') }), paused)
    ids.endless = await start(stages({ busy: { say: { text: 'on', forever: true } } }), paused)
    ids.absent = await start(stages({ step: { absent: {} } }), paused)
    ids.other = await start({ say: { text: 'not mine', forever: true } })
    await host.evaluate((ctx) => ctx.errandCatalog.put('remotes', 'from-host', 1))
    await vi.waitUntil(async () => (await stateOf(ids.other)) === 'working', { timeout: 60_000 })
    // This leaves the file behind that names it.
    await host.kill()
  })

  test('an answer runs the task until nothing runs and a question is open', async () => {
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
  })

  test("the last answer ends it, with the profile's presets and catalog but no web app", async () => {
    const patch = [{ id: 'unruly', config: { assumeWeb: true } }]
    writeFileSync(join(host.cwd, 'more.yml'), JSON.stringify(patch))
    const args = ['tasks', 'answer', ids.twice, 'rework', '--json', '--patch', 'more.yml']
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

  test('in a terminal it asks, asks again after a slip, and Ctrl-D leaves the question', async () => {
    const terminal = startInTerminal(['tasks', 'continue', ids.terminal], at)
    await terminal.see('2. rework')
    await terminal.type('> ', '7\r')
    await terminal.see('Type a choice or its number')
    await terminal.type('> ', '２\r')
    await terminal.type('Comment (optional): ', '再看看\r')
    await terminal.see('Second?')
    await terminal.type('> ', '\x04')
    await terminal.see('To answer: errand tasks answer')
    expect(await terminal.exitCode).toBe(3)
  })

  test('Ctrl-C at a question cancels the task', async () => {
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

  test('a task that lacks its executor exits 3 and says which', async () => {
    expect(await tasks('continue', ids.absent)).toMatchObject({
      code: 3,
      stdout: `${ids.absent}\n`,
      stderr: expect.stringContaining('waits for the executor "absent"'),
    })
  })

  test('the host finds what the commands did, and that they ran no other task', async () => {
    const { stdout } = await tasks('cancel', ids.other, '--json')
    expect(JSON.parse(stdout).state).toBe('canceled')
    await host.restart()
    const found = await host.evaluate(
      async (ctx, { other, terminal }) => ({
        runs: (await ctx.errandTasks.events(other)).filter(({ event }) => event.type === 'log')
          .length,
        typed: (await ctx.errandTasks.children(terminal))[0].output,
        remotes: (await ctx.errandCatalog.list('remotes')).map(({ id }) => id),
      }),
      ids,
    )
    expect(found.runs).toBeLessThanOrEqual(1)
    expect(found.typed).toEqual({
      choice: 'rework',
      comment: '再看看',
      by: { name: userInfo().username, via: 'cli', verified: true },
    })
    expect(found.remotes).toEqual(['from-command', 'from-host'])
  })
})

test('a home that DSH has never run on works, and one without control says what to install', async () => {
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
})

test('prune says what it would delete, deletes that, and says what it kept and why', async () => {
  const owner = 'pruned'
  const waiting = await startAsking(ask('Still there?'), { owner })
  const old = await startAsking({ wait: { for: '1ms' } }, { owner, title: HOSTILE })
  const prune = (...more) => errand(['tasks', 'prune', '--owner', owner, ...more], at)
  expect(await prune('--older-than', '30')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('a duration with a unit'),
  })
  const dry = await prune('--older-than', '1ms', '--dry')
  expect(dry.stdout).toContain(`Would delete: 1\n  ${old}`)
  expect([CONTROL.test(dry.stdout), await stateOf(old)]).toEqual([false, 'completed'])
  const { stdout } = await prune('--older-than', '1ms')
  expect(stdout).toMatch(
    new RegExp(`^Deleted: 1\nKept: 1\n  ${waiting}.*\n.*has not finished`, 'u'),
  )
  expect(await stateOf(old)).toBeFalsy()
})
