import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, writeProfile } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { envFor, errand } from './errand.ts'

const home = scratchDir()
const cwd = scratchDir()
const at = { cwd, env: envFor(home) }
writeProfile(home, {
  profile: 'web',
  packages: [
    'task-store',
    'tasks',
    'control',
    'catalog',
    'executor-agent',
    'executor-shell',
    'a2a-client',
    'workflow',
  ],
})

const save = (name, lines) => writeFileSync(join(cwd, name), `\ufeff${lines.join('\r\n')}\r\n`)
mkdirSync(join(cwd, '.dsh/workflows'), { recursive: true })
save('.dsh/workflows/发布.yaml', [
  'inputs: { 版本: { type: text } }',
  'steps:',
  '  run-tests: { shell: { run: npm test }, next: 审核 }',
  '  审核:',
  '    human:',
  '      question: ${{ inputs.版本 }} ${{ steps.run-tests.output.stdout }}',
])
save('broken.yaml', [
  'steps:',
  '  test:',
  '    shell:',
  '      run: echo ${{ brief }}',
  '    next: aks',
  '  ask:',
  '    a2a: { remote: nobody }',
  'output: ${{ steps.test.output.stdot }}',
])

test('it prints every problem with its place and a suggestion, and exits 1', async () => {
  const { code, stdout, stderr } = await errand(['check', 'broken.yaml', '发布'], at)
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^broken.yaml:4:17: error: "run" takes no expressions/),
    'broken.yaml:5:11: error: There is no step "aks". Did you mean "ask"? (unknown-step)',
    expect.stringMatching(/^broken.yaml:7:20: error: There is no remote "nobody"/),
    expect.stringMatching(/^broken.yaml:8:31: error: .* Did you mean "stdout"/),
  ])
  expect([code, stderr]).toEqual([1, expect.stringContaining('4 problems in 2 files.')])
})

test('with no arguments it checks the workflows that can be seen from here', async () => {
  const { code, stdout } = await errand(['check', '--json'], at)
  const files = [join('.dsh', 'workflows', '发布.yaml')]
  expect([code, JSON.parse(stdout)]).toEqual([0, { ok: true, files, problems: [] }])
})

test('a folder stands for the workflow files in it', async () => {
  const { stdout } = await errand(['check', '.', '.dsh/workflows', '--json'], at)
  expect(JSON.parse(stdout).files).toEqual(['broken.yaml', join('.dsh', 'workflows', '发布.yaml')])
})

test('a bare name is a folder too, also beside a workflow of that id', async () => {
  for (const folder of ['flows', '发布', 'empty']) mkdirSync(join(cwd, folder))
  save('flows/a.yaml', ['steps: { a: { wait: { for: 1s } } }'])
  const { code, stdout } = await errand(['check', 'flows', '发布', '--json'], at)
  const files = [join('flows', 'a.yaml'), join('.dsh', 'workflows', '发布.yaml')]
  expect([code, JSON.parse(stdout).files]).toEqual([0, files])
  const empty = await errand(['check', 'empty'], at)
  expect([empty.code, empty.stderr]).toEqual([
    2,
    expect.stringContaining('The folder empty has no'),
  ])
})

test('a file that is not there is bad usage', async () => {
  const { code, stderr } = await errand(['check', 'missing.yaml'], at)
  expect([code, stderr]).toEqual([2, expect.stringContaining('missing.yaml')])
})

test('--schema describes the executors that are installed', async () => {
  const { $defs } = JSON.parse((await errand(['check', '--schema'], at)).stdout)
  expect(Object.keys($defs).sort()).toEqual(['a2a', 'agent', 'human', 'shell', 'wait', 'workflow'])
  expect($defs.shell.required).toEqual(['run'])
})

test('it has each executor check its own steps', async () => {
  save('preset.yaml', ['steps:', '  ask:', '    agent: { prompt: Hi, preset: nobody }'])
  const { code, stdout } = await errand(['check', 'preset.yaml'], at)
  expect(stdout).toMatch(
    /^preset.yaml:3:34: error: There is no agent preset "nobody".*\(unknown-preset\)/u,
  )
  expect(code).toBe(1)
})
