import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, script, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { project } from '../../workflow/tests/workflow-host.ts'
import { launchBrowser, noBrowser, openTab } from './support/browser.ts'
import { editorIn } from './support/editor.ts'
import { addWorkspace, startWebHost } from './support/host.ts'

test.skipIf(noBrowser)(
  'shows what tasks cost, never takes an unknown price for zero, and sets a budget in money',
  async () => {
    const model = await startModel()
    const prices = { 'deepseek-v4-pro': { input: 1000, output: 5000, cached: 100 } }
    const [host, browser] = await Promise.all([
      startWebHost({
        model,
        packages: ['executor-agent', 'workflow', 'usage'],
        config: { 'errand-usage': { prices, timeZone: 'Asia/Shanghai' } },
      }),
      launchBrowser(),
    ])
    onTestFinished(() => Promise.all([browser.close(), model.close(), host.stop()]))
    const prompt = script({ text: 'Done', usage: { input: 1000, output: 100 } })
    const run = (id, owner) =>
      host.evaluate(
        async (ctx, request) =>
          ctx.errandTasks.settled((await ctx.errandTasks.start(request)).task.id),
        { action: { agent: { prompt, model: id, access: 'chat' } }, owner },
      )

    const { page, panel, errors, violations, go } = await openTab(browser, host, 'usage')
    await panel.getByText('No tokens were used').waitFor()
    await run('deepseek-v4-pro', 'schedule:nightly')
    await run('unlisted', 'operator')
    await panel.getByRole('row', { name: /2,000 0 200 \$1\.50 \+ unknown/u }).waitFor()
    await panel.getByText(/1,100 tokens have no known price\. Add \S+unlisted to/u).waitFor()
    await panel.getByText(/in Asia\/Shanghai\./u).waitFor()
    await panel.getByRole('button', { name: 'Schedule', exact: true }).click()
    await panel.getByRole('row', { name: 'nightly 1,000 0 100 $1.50' }).waitFor()
    await panel.getByRole('row', { name: 'Not from a schedule 1,000 0 100 Unknown' }).waitFor()
    expect(await violations()).toEqual([])
    await page.goBack()
    await panel.getByRole('columnheader', { name: 'Day' }).waitFor()

    const cwd = project(
      { nap: 'budget: { tokens: 9 }\nsteps:\n  nap: { wait: { for: 1s } }\n' },
      scratchDir(),
    )
    await addWorkspace(host, cwd)
    await go(`workflows/nap?cwd=${encodeURIComponent(cwd)}`)
    const editor = editorIn({ page, panel })
    await editor.button('More settings', editor.side.getByRole('group', { name: 'Budget' })).click()
    await editor.field('Cost').pressSequentially('0.05')
    await editor.save()
    expect(readFileSync(join(cwd, '.dsh/workflows/nap.yaml'), 'utf8')).toContain('cost: 0.05 }')
    expect(errors).toEqual([])

    const options = { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 900, height: 700 } }
    const chinese = await openTab(browser, host, 'usage?by=model&days=7', options)
    await chinese.panel.getByRole('row', { name: /unlisted 1,000 0 100 未知/u }).waitFor()
    expect(await chinese.violations()).toEqual([])
  },
)
