/** `errand tasks`, through a running host. */
import { userInfo } from 'node:os'
import { basename, dirname } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { startErrand, startInTerminal } from './errand.ts'
import { runMain, startRunningHost } from './in-process.ts'
import { ask, fixture, stages, tasksOf } from './task-actions.ts'

const HOSTILE = 'a\x1b]0;title\x07\x1b[2Jb\x9b1mc'
const CONTROL = /[^\P{Cc}\n]/u

const host = await startRunningHost({
  packages: ['task-store', 'tasks', 'control'],
  fixtures: { executors: fixture('executors') },
})
const at = { env: host.env, cwd: host.cwd }
const { start, startAsking, stateOf } = tasksOf(host)
const tasks = (...args) => runMain(['tasks', ...args], at)

test('a task is listed, shown, answered, archived and deleted', async () => {
  const id = await startAsking(stages({ review: ask('Ship it?') }), { title: '发布 1.0' })
  const listed = await tasks('list', '发布', '--state', 'input-required,working')
  expect(listed.stdout).toMatch(new RegExp(`${id} +input-required +stages +.* ago +发布 1.0`))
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
  const { stdout } = await runMain(args, { env, cwd: dirname(host.home) })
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
  const result = await runMain(args, at)
  expect(result.stdout + result.stderr).toMatch(text)
  expect(result.code).toBe(code)
})

test('in a terminal it asks, asks again after a slip, and Ctrl-D leaves the question', async () => {
  const id = await start(stages({ a: ask('First?') }, { b: ask('Second?') }), { paused: true })
  const terminal = startInTerminal(['tasks', 'continue', id, '--wait'], at)
  await terminal.see('2. rework')
  await terminal.type('> ', '7\r')
  await terminal.see('Type a choice or its number')
  await terminal.type('> ', '２\r')
  await terminal.type('Comment (optional): ', '再看看\r')
  await terminal.see('Second?')
  await terminal.type('> ', '\x04')
  await terminal.see('To answer: errand tasks answer')
  expect(await terminal.exitCode).toBe(3)
  const [first] = await host.ctx.errandTasks.children(id)
  expect(first.output).toEqual({
    choice: 'rework',
    comment: '再看看',
    by: { name: userInfo().username, via: 'cli', verified: true },
  })
})

test('prune says what it would delete, deletes that, and says what it kept and why', async () => {
  const owner = 'pruned'
  const waiting = await startAsking(ask('Still there?'), { owner })
  const old = await startAsking({ wait: { for: '1ms' } }, { owner, title: HOSTILE })
  const prune = (...more) => runMain(['tasks', 'prune', '--owner', owner, ...more], at)
  expect(await prune('--older-than', '30')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('a duration with a unit'),
  })
  for (const blank of [[''], [' '], ['--owner-prefix', '']]) {
    expect((await prune('--older-than', '1ms', ...blank)).stderr).toContain('match every task')
  }
  const dry = await prune('--older-than', '1ms', '--dry')
  expect(dry.stdout).toContain(`Would delete: 1\n  ${old}`)
  expect([CONTROL.test(dry.stdout), await stateOf(old)]).toEqual([false, 'completed'])
  const { stdout } = await prune('--older-than', '1ms')
  expect(stdout).toMatch(
    new RegExp(`^Deleted: 1\nKept: 1\n  ${waiting}.*\n.*has not finished`, 'u'),
  )
  expect(await stateOf(old)).toBeFalsy()
})

test('a flag that has no effect is named', async () => {
  const flags = ['--patch', 'more.yml', '--limit', '1', '--limit', '2', '--json']
  const { code, stdout, stderr } = await runMain(['tasks', 'list', ...flags], at)
  expect([code, JSON.parse(stdout).tasks.length]).toEqual([0, 2])
  expect(stderr).toContain('--patch had no effect: the running host did the work')
  expect(stderr).toContain('--limit was given more than once')
  const preview = await runMain(['schedule', 'preview', '0 9 * * *', '--profile', 'x'], at)
  expect(preview.stderr).toContain('--profile had no effect')
})

describe('from inside a task', () => {
  const inside = { ...at, env: { ...at.env, ERRAND_TASK: 'a' } }

  test.each([
    ['run ask.json'],
    ['resume x'],
    ['tasks answer x yes'],
    ['tasks continue x'],
    ['schedule add x --every 1m --shell true'],
    ['tokens create x'],
  ])('errand %s is refused', async (line) => {
    const { code, stdout } = await runMain([...line.split(' '), '--json'], inside)
    expect([code, JSON.parse(stdout).error.code]).toEqual([2, 'inside-task'])
  })

  test('tasks can still be listed', async () => {
    expect(await runMain(['tasks', 'list'], inside)).toMatchObject({
      code: 0,
    })
  })
})
