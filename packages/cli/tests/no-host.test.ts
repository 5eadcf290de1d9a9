/** What the command does or refuses before it needs a DSH. */
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hostEnv, scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { bin } from './errand.ts'
import { runMain } from './in-process.ts'

test('init copies what is named with what that calls, and keeps what was edited', async () => {
  const cwd = scratchDir()
  const file = (name) => join(cwd, '.dsh/workflows', name)
  const run = (...args) => runMain(args, { cwd, env: hostEnv(scratchDir()) })
  await run('init', 'nightly-review')
  expect(readdirSync(file(''))).toEqual([
    'code-review.test.yaml',
    'code-review.yaml',
    'nightly-review.test.yaml',
    'nightly-review.yaml',
  ])
  writeFileSync(file('code-review.yaml'), 'mine')
  writeFileSync(file('triage.yml'), 'mine')
  const { stdout } = await run('init', 'nightly-review', 'triage')
  expect(stdout).toContain('Unchanged: .dsh/workflows/nightly-review.yaml')
  expect(stdout).toContain('Kept your .dsh/workflows/code-review.yaml')
  expect(readFileSync(file('code-review.yaml'), 'utf8')).toBe('mine')
  expect(readdirSync(file('')).filter((name) => name.startsWith('triage'))).toEqual(['triage.yml'])

  await run('init', 'code-review', '--overwrite')
  expect(readFileSync(file('code-review.yaml'), 'utf8')).toContain('steps:')
  expect(await run('init', 'triag')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "triage"?'),
  })
})

test('schedule preview needs no DSH, and passes a change of the clock', async () => {
  const at = { env: { DSH_HOME: scratchDir() } }
  const flags = ['--zone', 'America/New_York', '--from', '2027-03-13T00:00:00Z', '--count', '3']
  const { code, stdout } = await runMain(
    ['schedule', 'preview', '30 2 * * ?', ...flags, '--json'],
    at,
  )
  expect([code, JSON.parse(stdout).map((time) => new Date(time).toISOString())]).toEqual([
    0,
    ['2027-03-13T07:30:00.000Z', '2027-03-14T07:00:00.000Z', '2027-03-15T06:30:00.000Z'],
  ])
  expect(await runMain(['schedule', 'preview', '0 0 31 2 *'], at)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('never'),
  })
})

test.each([[['--version', '1.2']], [['--brief', '-Very short']]])(
  'a run with %j is refused, and not taken for a question about the version',
  async (flags) => {
    const at = { cwd: scratchDir(), env: hostEnv(scratchDir()) }
    expect(await runMain(['run', 'release', ...flags], at)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('--version (-V) goes with no command'),
    })
  },
)

test('a result that its file has no room for is no success', () => {
  const [cwd, preview] = [scratchDir(), ['schedule', 'preview', '* * * * *', '--count']]
  const toSmallFile = (count) =>
    spawnSync(
      'bash',
      ['-c', 'ulimit -f 1; exec "$@" >out', 'bash', process.execPath, bin, ...preview, count],
      { cwd, env: hostEnv(scratchDir()), encoding: 'utf8' },
    )
  expect(toSmallFile('1')).toMatchObject({ status: 0, stderr: '' })
  expect(readFileSync(join(cwd, 'out'), 'utf8')).toMatch(/\d\d:\d\d/u)
  expect(toSmallFile('1000')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('could not be written'),
  })
})

test.each([
  [[], { ERRAND_TASK: 'a-task' }, 'not allowed from inside the task'],
  [['--wait', '5'], {}, 'is not a duration'],
  [['--cwd', 'missing'], {}, 'There is no directory'],
])('errand mcp is refused with %j %j, and prints nothing on stdout', async (flags, env, told) => {
  const home = scratchDir()
  const ended = await runMain(['mcp', ...flags], { cwd: home, env: { ...hostEnv(home), ...env } })
  expect(ended).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(told) })
})
