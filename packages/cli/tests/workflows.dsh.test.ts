/** `errand check` and `errand test`, which ask DSH's real executors about their steps. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { runMain } from './in-process.ts'

const host = await startHost({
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
    'workflow-test',
    'forge',
  ],
})

const { env } = host

function newProject() {
  const cwd = scratchDir()
  const file = (name) => join(cwd, '.dsh/workflows', name)
  return { cwd, file, run: (...args) => runMain(args, { cwd, env }) }
}

test('every shipped workflow is sound, and its cases pass and take every route', async () => {
  const { run, file } = newProject()
  expect((await run('init')).code).toBe(0)
  expect(await run('check', '.dsh/workflows')).toMatchObject({ code: 0, stdout: '' })
  const { code, stdout } = await run('test', '--json')
  const { workflows, untested } = JSON.parse(stdout)
  expect(workflows.flatMap(({ problems }) => problems)).toEqual([])
  expect(workflows.flatMap(({ cases }) => cases.filter((one) => one.failures.length))).toEqual([])
  expect(workflows.flatMap(({ untaken }) => untaken)).toEqual([])
  expect(untested).toEqual([])
  expect(workflows.length * 2).toBe(readdirSync(file('')).length)
  expect(code).toBe(0)
})

test('a recorded case passes, fails with its place once the workflow changes, and no case exits 2', async () => {
  const { run, cwd } = newProject()
  const save = (word) => {
    const shell = `{ run: cat, stdin: '${word} \${{ brief }}', allowFailure: true }`
    const routes = '[{ if: output.exitCode == 0, to: end }, { to: other }]'
    writeFileSync(
      join(cwd, 'say.yaml'),
      `steps:\n  say: { shell: ${shell}, routes: ${routes} }\n  other: {}`,
    )
  }
  save('Hello')
  expect(await run('test', 'say.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There are no cases for say.yaml'),
  })
  const id = await host.evaluate(async (ctx, dir) => {
    const { task } = await ctx.errandWorkflows.start({ file: 'say.yaml', brief: 'world', cwd: dir })
    return (await ctx.errandTasks.settled(task.id)).id
  }, cwd)
  const recorded = await run('test', '--record', id, '--name', 'it greets')
  expect(recorded.stdout).toBe('Added the case "it greets" to say.test.yaml.\n')

  expect(await run('test', 'say.test.yaml', 'say.yaml')).toEqual({
    code: 0,
    stdout: 'say.test.yaml\n  ✓ it greets\n  No case took the route from "say" to other.\n',
    stderr: '1 case passed, 0 failed, 1 route not taken.\n',
  })
  save('Goodbye')
  const { code, stdout } = await run('test', '.')
  expect(stdout).toMatch(
    /✗ it greets\n +say.test.yaml:\d+:\d+: Visit 1 to "say": stdin should be "Hello world"\n +but is "Goodbye world"/,
  )
  expect(code).toBe(1)
})

describe('errand check', () => {
  const cwd = scratchDir()
  const at = { cwd, env }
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
    const { code, stdout, stderr } = await runMain(['check', 'broken.yaml', '发布'], at)
    expect(stdout.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^broken.yaml:4:17: error: "run" takes no expressions/),
      'broken.yaml:5:11: error: There is no step "aks". Did you mean "ask"? (unknown-step)',
      expect.stringMatching(/^broken.yaml:7:20: error: There is no remote "nobody"/),
      expect.stringMatching(/^broken.yaml:8:31: error: .* Did you mean "stdout"/),
    ])
    expect([code, stderr]).toEqual([1, expect.stringContaining('4 problems in 2 files.')])
  })

  test('with no arguments it checks the workflows that can be seen from here', async () => {
    const { code, stdout } = await runMain(['check', '--json'], at)
    const files = [join('.dsh', 'workflows', '发布.yaml')]
    expect([code, JSON.parse(stdout)]).toEqual([0, { ok: true, files, problems: [] }])
  })

  test('a folder stands for the workflow files in it', async () => {
    const { stdout } = await runMain(['check', '.', '.dsh/workflows', '--json'], at)
    expect(JSON.parse(stdout).files).toEqual([
      'broken.yaml',
      join('.dsh', 'workflows', '发布.yaml'),
    ])
  })

  test('a bare name is a folder too, also beside a workflow of that id', async () => {
    for (const folder of ['flows', '发布', 'empty']) mkdirSync(join(cwd, folder))
    save('flows/a.yaml', ['steps: { a: { wait: { for: 1s } } }'])
    const { code, stdout } = await runMain(['check', 'flows', '发布', '--json'], at)
    const files = [join('flows', 'a.yaml'), join('.dsh', 'workflows', '发布.yaml')]
    expect([code, JSON.parse(stdout).files]).toEqual([0, files])
    const empty = await runMain(['check', 'empty'], at)
    expect([empty.code, empty.stderr]).toEqual([
      2,
      expect.stringContaining('The folder empty has no'),
    ])
  })

  test('a file that is not there is bad usage', async () => {
    const { code, stderr } = await runMain(['check', 'missing.yaml'], at)
    expect([code, stderr]).toEqual([2, expect.stringContaining('missing.yaml')])
  })

  test('--schema describes the executors that are installed', async () => {
    const { $defs } = JSON.parse((await runMain(['check', '--schema'], at)).stdout)
    expect(Object.keys($defs).sort()).toEqual([
      'a2a',
      'agent',
      'forge',
      'human',
      'shell',
      'wait',
      'workflow',
    ])
    expect($defs.shell.required).toEqual(['run'])
  })

  test('it has each executor check its own steps', async () => {
    save('preset.yaml', ['steps:', '  ask:', '    agent: { prompt: Hi, preset: nobody }'])
    const { code, stdout } = await runMain(['check', 'preset.yaml'], at)
    expect(stdout).toMatch(
      /^preset.yaml:3:34: error: There is no agent preset "nobody".*\(unknown-preset\)/u,
    )
    expect(code).toBe(1)
  })
})
