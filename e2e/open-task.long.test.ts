import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startHost } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { launchBrowser, noBrowser, openTab } from '../packages/sidebar/tests/support/browser.ts'
import { call, CORE, quietHome } from '../packages/sidebar/tests/support/host.ts'
import { fullBundle } from '../scripts/workspace.ts'
import { isFullSize } from './size.ts'

const installs = [
  ['the bundle', [fullBundle.dir]],
  ...(isFullSize ? [['single packages', [...CORE, 'workflow', 'knj-compat']]] : []),
]

test.skipIf(noBrowser).each(installs)(
  "with %s, KNJ's open-task event shows the task's latest run",
  async (_, packages) => {
    const home = quietHome()
    mkdirSync(join(home, 'workflows'))
    writeFileSync(
      join(home, 'workflows', 'ask.yaml'),
      'steps: { a: { human: { question: Ready? } } }',
    )
    const env = { DEEPSEEK_API_KEY: 'unused' }
    const host = await startHost({ profile: 'web', home, packages, env })
    const { id } = (await call(host, 'runs.start', { id: 'ask' })).run
    await call(host, 'tasks.cancel', { id })
    await expect
      .poll(async () => (await call(host, 'tasks.get', { id })).task.state)
      .toBe('canceled')
    const { run } = await call(host, 'runs.resume', { id })

    const browser = await launchBrowser()
    onTestFinished(() => browser.close())
    const { page, panel, errors } = await openTab(browser, host, null)
    const open = (taskId) => {
      dispatchEvent(new CustomEvent('dsh-knj-workflow:open-task', { detail: { taskId } }))
      return location.hash
    }
    await expect.poll(() => page.evaluate(open, id)).toBe(`#errand/tasks/${run.id}`)
    await panel.waitFor()
    expect(errors).toEqual([])
  },
)
