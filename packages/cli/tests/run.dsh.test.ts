import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, writeProfile } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { envFor, errand, startInTerminal } from './errand.ts'

const home = scratchDir()
const cwd = scratchDir()
const at = { cwd, env: envFor(home) }
writeProfile(home, {
  profile: 'web',
  packages: ['task-store', 'tasks', 'control', 'executor-shell', 'workflow'],
})

mkdirSync(join(cwd, 'work'))
writeFileSync(join(cwd, 'spec.txt'), 'the spec')
writeFileSync(
  join(cwd, 'ship.yaml'),
  `inputs:
  times: { type: number }
  spec: { type: file }
steps:
  build:
    shell:
      run: echo built >> log; echo "$BRIEF $((TIMES + 1)) $(basename "$SPEC")"
      env: { BRIEF: '\${{ brief }}', TIMES: '\${{ inputs.times }}', SPEC: '\${{ inputs.spec }}' }
    next: review
  review:
    human:
      question: Ship it?
      choices: [ship, rework]
      show: "Two\\nlines"
      file: \${{ inputs.spec }}
    routes:
      - { if: output.comment == 'once more', to: build }
      - { to: end }
output: \${{ steps.build.output.stdout.trim() }} \${{ steps.review.output.choice }}
`,
)
const ship = ['run', 'ship.yaml', '--cwd', 'work', '--input', 'times=2', '--input', 'spec=spec.txt']

test('with no terminal it stops at a question with exit 3, and an answer finishes it', async () => {
  const first = await errand([...ship, '--brief', '发布 $HOME', '--json'], at)
  const { id, ...result } = JSON.parse(first.stdout)
  expect([first.code, result]).toMatchObject([
    3,
    { state: 'input-required', output: null, error: null },
  ])
  expect(first.stderr).toContain('build | 发布 $HOME 3 spec.txt')
  expect(first.stderr).toMatch(/\? Ship it\?\nTwo\nlines\nFile: .*spec.txt\n/u)

  const second = await errand(['tasks', 'answer', id, 'ship', '--json'], at)
  expect([second.code, JSON.parse(second.stdout)]).toEqual([
    0,
    { id, state: 'completed', output: '发布 $HOME 3 spec.txt ship', error: null },
  ])
  expect(readFileSync(join(cwd, 'work/log'), 'utf8')).toBe('built\n')
})

test('in a terminal it asks there, and shows the file', async () => {
  writeFileSync(join(cwd, 'brief.md'), '\uFEFFFrom a file')
  const terminal = startInTerminal([...ship, '--brief-file', 'brief.md'], at)
  await terminal.see('the spec')
  await terminal.type('2. rework', 'rework: once more\r')
  await terminal.see('▶ build #2')
  await terminal.type('2. rework', '2\r')
  await terminal.type('Comment', '\r')
  await terminal.see('From a file 3 spec.txt rework')
  expect(await terminal.exitCode).toBe(0)
})

test('a failed run exits 1, and is resumed after saying what it keeps', async () => {
  const dir = scratchDir()
  mkdirSync(join(dir, '.dsh/workflows'), { recursive: true })
  writeFileSync(
    join(dir, '.dsh/workflows/check.yaml'),
    'steps:\n  a: { shell: { run: echo a >> log }, next: b }\n  b: { shell: { run: cat mended } }',
  )
  const failed = await errand(['run', 'check', '--json'], { ...at, cwd: dir })
  const { id, state, error } = JSON.parse(failed.stdout)
  expect([failed.code, state, error.code]).toEqual([1, 'failed', 'command-failed'])

  expect(failed.stderr).toContain(`errand resume ${id}`)

  writeFileSync(join(dir, 'mended'), 'yes')
  appendFileSync(join(dir, '.dsh/workflows/check.yaml'), '\noutput: edited')
  const resumed = await errand(['resume', id, '--json'], at)
  expect(resumed.stderr).toMatch(/Edited since this run began: .*check\.yaml\n.*Add --edited/u)
  expect([resumed.code, JSON.parse(resumed.stdout).output.stdout]).toEqual([0, 'yes'])
  expect(resumed.stderr).toMatch(/Keeps +a\nStarts +b\n/u)
  expect(readFileSync(join(dir, 'log'), 'utf8')).toBe('a\n')
})

test.runIf(process.env.ERRAND_LONG === '1')('a run can be created, and started later', async () => {
  const dir = scratchDir()
  const created = await errand([...ship, '--cwd', dir, '--paused'], at)
  expect([created.code, existsSync(join(dir, 'log'))]).toEqual([3, false])
  const started = await errand(['resume', created.stdout.trim()], at)
  expect([started.code, started.stderr]).toEqual([3, expect.stringContaining('? Ship it?')])
})

test('a dry run lists the steps and runs none', async () => {
  const dir = scratchDir()
  const { code, stdout } = await errand([...ship, '--cwd', dir, '--dry'], at)
  expect([code, existsSync(join(dir, 'log'))]).toEqual([0, false])
  expect(stdout).toMatch(
    /^1\. build \(shell\)\n.*"TIMES":2.*\n2\. review \(human\)\n.*Two\n +lines\n.*\nIt would give: .*ship\n$/su,
  )
})

test('a missing input is named, with exit 2', async () => {
  const { code, stderr } = await errand(['run', 'ship.yaml', '--input', 'times=2'], at)
  expect([code, stderr]).toEqual([2, expect.stringContaining('"spec" is required')])
})
