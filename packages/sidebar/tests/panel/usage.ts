import { script } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { openTab } from '../support/browser.ts'
import { browser, button, host, long, shown, tab } from '../support/shared.ts'

function spendTokens(model, owner) {
  const prompt = script({ text: 'Done', usage: { input: 1000, output: 100 } })
  return host.evaluate(
    async (ctx, request) => ctx.errandTasks.settled((await ctx.errandTasks.start(request)).task.id),
    { action: { agent: { prompt, model, access: 'chat' } }, owner },
  )
}

/** These count every token, so they come before any other test that uses the model. */
export function usageTests() {
  test('shows what tasks cost, and never takes an unknown price for zero', async () => {
    await tab.go('usage')
    await shown('No tokens were used')
    await spendTokens('deepseek-v4-pro', 'schedule:nightly')
    await spendTokens('unlisted', 'operator')
    await tab.panel.getByRole('row', { name: /2,000 0 200 \$1\.50 \+ unknown/u }).waitFor()
    await shown(/1,100 tokens have no known price\. Add \S+unlisted to/u)
    await shown(/in Asia\/Shanghai\./u)
    await button('Schedule').click()
    await tab.panel.getByRole('row', { name: 'nightly 1,000 0 100 $1.50' }).waitFor()
    await tab.panel.getByRole('row', { name: 'Not from a schedule 1,000 0 100 Unknown' }).waitFor()
    if (long) expect(await tab.violations()).toEqual([])
    await tab.page.goBack()
    await tab.panel.getByRole('columnheader', { name: 'Day' }).waitFor()
  })

  test.runIf(long)('shows them in Chinese, in the dark and in a narrow window', async () => {
    const options = { locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 900, height: 700 } }
    const chinese = await openTab(browser, host, 'usage?by=model&days=7', options)
    await chinese.panel.getByRole('row', { name: /unlisted 1,000 0 100 未知/u }).waitFor()
    expect(await chinese.violations()).toEqual([])
    await chinese.close()
  })
}
