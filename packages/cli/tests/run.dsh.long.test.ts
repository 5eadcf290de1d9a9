import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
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
