import { expect, onTestFinished, test } from 'vitest'
import { launchBrowser, noBrowser, openTab } from './support/browser.ts'
import { startWebHost } from './support/host.ts'
import { script, startModel } from '@dsh-errand/testkit'

test.skipIf(noBrowser)(
  'shows what tasks cost as they run, and an unknown price as unknown',
  async () => {
    const model = await startModel()
    const prices = { 'deepseek-v4-pro': { input: 1000, output: 5000, cached: 100 } }
    const [host, browser] = await Promise.all([
      startWebHost({
        model,
        packages: ['executor-agent', 'usage'],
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

    const { page, panel, errors, violations } = await openTab(browser, host, 'usage')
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
    expect(errors).toEqual([])

    const options = { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 900, height: 700 } }
    const chinese = await openTab(browser, host, 'usage?by=model&days=7', options)
    await chinese.panel.getByRole('row', { name: /unlisted 1,000 0 100 未知/u }).waitFor()
    expect(await chinese.violations()).toEqual([])
  },
)
