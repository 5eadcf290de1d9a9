import { expect, onTestFinished, test } from 'vitest'
import { launchBrowser, noBrowser, openTab } from './support/browser.ts'
import { startWebHost } from './support/host.ts'

test.skipIf(noBrowser)('with only the core mounted, the panel has only its pages', async () => {
  const [host, browser] = await Promise.all([startWebHost({}), launchBrowser()])
  onTestFinished(() => browser.close())
  const { panel, go, errors } = await openTab(browser, host, 'tasks')
  await panel.getByText('No tasks yet').waitFor()
  const tabs = panel.getByRole('navigation').getByRole('link')
  expect(await tabs.allInnerTexts()).toEqual(['Inbox', 'Tasks'])
  await go('schedules')
  await panel.getByText('There is no such page').waitFor()
  expect(errors).toEqual([])
})
