import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { errand } from './errand.ts'

test("an agent works in the command's own DSH, and an approval says how to give it", async () => {
  const model = await startModel()
  onTestFinished(() => model.close())
  const packages = ['task-store', 'tasks', 'control', 'executor-agent']
  const host = await startHost({ profile: 'web', packages, model })
  const outside = join(scratchDir({ outsideTemp: true }), 'made')
  const escalate = { sandbox_permissions: 'danger-full-access', justification: 'Outside.' }
  const bash = (command, more = {}) => ({
    tools: [{ name: 'bash', args: { command, description: 'Makes a file', ...more } }],
  })
  const prompt = script(
    { text: 'Starting.', ...bash('touch made') },
    bash(`touch ${outside}`, escalate),
  )
  const { task } = await host.evaluate((ctx, request) => ctx.errandTasks.start(request), {
    action: { agent: { prompt } },
    title: 'fix',
    cwd: host.cwd,
    paused: true,
  })
  await host.stop()

  const { code, stderr } = await errand(['tasks', 'continue', task.id], { env: host.env })
  expect(stderr).toMatch(/fix \| Starting\.\n +fix: using bash/)
  expect(stderr).toContain(`in a terminal: errand tasks continue ${task.id}`)
  expect([existsSync(join(host.cwd, 'made')), existsSync(outside)]).toEqual([true, false])
  expect(code).toBe(3)
})
