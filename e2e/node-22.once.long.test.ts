import { join } from 'node:path'
import { scratchDir, startHost, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { fullBundle, root } from '../scripts/workspace.ts'
import { endpointOf, openEndpoint, send } from './support/a2a.ts'
import { run } from './support/command.ts'
import { projectWith } from './support/npm-package.ts'

const OLDEST = '22.19.0'

const project = projectWith(`node@${OLDEST}`, { runsScripts: true })
const node = join(project, 'node_modules', 'node', 'bin', 'node')

test(`the store and the core pass their own tests on Node ${OLDEST}`, async () => {
  const vitest = join(root, 'node_modules', 'vitest', 'vitest.mjs')
  const suites = ['packages/task-store/', 'packages/tasks/']
  // Their campaigns try the logic, which is the same on any Node.
  const env = { ...process.env, ERRAND_LONG: undefined }
  const { code, stdout, stderr } = await run(node, [vitest, 'run', ...suites], { cwd: root, env })
  expect(code, stdout + stderr).toBe(0)
})

test(`the built bundle serves a message and a workflow on Node ${OLDEST}`, async () => {
  const model = await startModel()
  onTestFinished(() => model.close())
  const skills = { draft: { description: 'Draft a text', workflow: { id: 'draft' } } }
  const host = await startHost({
    node,
    model,
    profile: 'web',
    packages: [fullBundle.dir],
    config: {
      'errand-a2a-server': openEndpoint(scratchDir(), skills),
      'errand-workflow': { dirs: [join(root, 'examples', 'workflows')] },
    },
  })
  onTestFinished(() => host.stop())
  expect(await host.evaluate(() => process.versions.node)).toBe(OLDEST)

  const url = await endpointOf(host)
  expect(await send(url, 'Hello')).toEqual({ state: 'TASK_STATE_COMPLETED', text: 'Echo: Hello' })
  expect((await send(url, 'a haiku', { skill: 'draft' })).text).toMatch(/has \d+ words/)

  const args = [join(fullBundle.dir, 'lib', 'bin.js'), 'call', url, 'Hello', '--json']
  const called = await run(node, args, { env: host.env })
  expect(JSON.parse(called.stdout)).toMatchObject({ state: 'completed', text: 'Echo: Hello' })
})
