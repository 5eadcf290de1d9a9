/** `errand run` and `errand resume`. */
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runMain, startOwnHost } from './in-process.ts'
import { fixture } from './task-actions.ts'

const host = await startOwnHost({
  packages: ['task-store', 'tasks', 'control', 'workflow'],
  fixtures: { executors: fixture('executors') },
})
const { cwd } = host
const errand = (...args) => runMain(args, host)
const tasks = async () => (await host.call('tasks.list', {})).tasks.map(({ id }) => id)

mkdirSync(join(cwd, 'work'))
writeFileSync(join(cwd, 'spec.txt'), 'the spec')
writeFileSync(
  join(cwd, 'ship.yaml'),
  `inputs:
  times: { type: number }
  spec: { type: file }
steps:
  build:
    say: { text: "\${{ brief }} \${{ inputs.times + 1 }}\\n", times: '\${{ inputs.times }}' }
    next: review
  review:
    human:
      question: Ship it?
      choices: [ship, rework]
      show: "Two\\nlines"
      file: \${{ inputs.spec }}
output: \${{ steps.review.output.choice }}
`,
)
const ship = ['run', 'ship.yaml', '--cwd', 'work', '--input', 'times=2', '--input', 'spec=spec.txt']

test('a run stops at a question with exit 3, and an answer finishes it', async () => {
  writeFileSync(join(cwd, 'brief.md'), '\uFEFF发布 $HOME')
  const first = await errand(...ship, '--brief-file', 'brief.md', '--json')
  const { id, ...result } = JSON.parse(first.stdout)
  expect([first.code, result], first.stderr).toMatchObject([
    3,
    { state: 'input-required', output: null, error: null },
  ])
  expect(first.stderr).toContain('build | 发布 $HOME 3\n')
  expect(first.stderr).toMatch(/\? Ship it\?\nTwo\nlines\nFile: .*spec.txt\n/u)

  const second = await errand('tasks', 'answer', id, 'ship', '--json')
  expect([second.code, JSON.parse(second.stdout)]).toEqual([
    0,
    { id, state: 'completed', output: 'ship', error: null },
  ])
  expect(second.stderr).not.toContain('build |')
})

test('a failed run exits 1, and is resumed after saying what it keeps', async () => {
  const file = join(cwd, '.dsh/workflows/check.yaml')
  const mended = join(cwd, 'mended')
  mkdirSync(join(cwd, '.dsh/workflows'), { recursive: true })
  writeFileSync(
    file,
    `steps:\n  a: { say: { text: once }, next: b }\n  b: { read: { file: '${mended}' } }`,
  )
  const failed = await errand('run', 'check', '--json')
  const { id, state, error } = JSON.parse(failed.stdout)
  expect([failed.code, state, error.code]).toEqual([1, 'failed', 'no-file'])
  expect(failed.stderr).toContain('a | once')
  expect(failed.stderr).toContain(`errand resume ${id}`)

  writeFileSync(mended, 'yes')
  appendFileSync(file, '\noutput: edited')
  const resumed = await errand('resume', id, '--json')
  expect(resumed.stderr).toMatch(/Edited since this run began: .*check\.yaml\n.*Add --edited/u)
  expect([resumed.code, JSON.parse(resumed.stdout).output]).toEqual([0, 'yes'])
  expect(resumed.stderr).toMatch(/Keeps +a\nStarts +b\n/u)
  expect(resumed.stderr).not.toContain('a | once')
})

test('a run can be created, and started later', async () => {
  const created = await errand(...ship, '--paused')
  const id = created.stdout.trim()
  expect([created.code, await host.ctx.errandTasks.children(id)]).toEqual([3, []])
  const started = await errand('resume', id)
  expect([started.code, started.stderr]).toEqual([3, expect.stringContaining('? Ship it?')])
})

test('resume --edited refuses a run that waits, and says how to use the edit', async () => {
  const file = join(cwd, 'edit.yaml')
  writeFileSync(file, 'steps: { review: { human: { question: Go on? } } }')
  const id = (await errand('run', 'edit.yaml')).stdout.trim()
  writeFileSync(file, 'steps: { other: { say: { text: edited } } }')
  const { code, stderr } = await errand('resume', id, '--edited')
  expect([code, stderr]).toEqual([2, expect.stringContaining('cancel it and then resume it')])

  await host.call('tasks.cancel', { id })
  await host.ctx.errandTasks.settled(id)
  await host.call('runs.resume', { id })
  await expect(host.call('runs.resume', { id, edited: true })).rejects.toMatchObject({
    code: 'run-resumed',
  })
})

test('a dry run lists the steps and runs none', async () => {
  const before = await tasks()
  const { code, stdout } = await errand(...ship, '--dry')
  expect([code, await tasks()]).toEqual([0, before])
  expect(stdout).toMatch(
    /^1\. build \(say\)\n.*times +2\n2\. review \(human\)\n.*Two\n +lines\n.*\nIt would give: ship\n$/su,
  )
})

test('a missing input is named, with exit 2', async () => {
  const { code, stderr } = await errand('run', 'ship.yaml', '--input', 'times=2')
  expect([code, stderr]).toEqual([2, expect.stringContaining('"spec" is required')])
})
