import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { afterAll, expect, test } from 'vitest'
import { envFor, errand } from './errand.ts'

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
afterAll(() => host.stop())

const env = envFor(host.home)

function newProject() {
  const cwd = scratchDir()
  const file = (name) => join(cwd, '.dsh/workflows', name)
  return { cwd, file, run: (...args) => errand(args, { cwd, env }) }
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

test('init copies what is named with what that calls, and keeps what was edited', async () => {
  const { run, file } = newProject()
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
