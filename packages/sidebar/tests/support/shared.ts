/** The one DSH and the one tab that the suites in `panel/` share, and the controls of that tab. */
import { freePort, startModel } from '@dsh-errand/testkit'
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest'
import { launchBrowser, openTab } from './browser.ts'
import { addWorkspace, startWebHost } from './host.ts'
import { newProject } from './project.ts'

export const long = process.env.ERRAND_LONG === '1'

const PLUGINS =
  'catalog listener executor-agent executor-shell workflow a2a-server mcp-server a2a-client scheduler notify forge usage knj-compat'

/** `cwd` is a git repository, and the workspace of DSH's chat. */
export let cwd, model, host, browser, tab

async function start() {
  cwd = newProject()
  model = await startModel()
  const port = await freePort()
  const { DEEPSEEK_API_KEY: _, ...withoutKey } = model.env
  const prices = { 'deepseek-v4-pro': { input: 1000, output: 5000, cached: 100 } }
  host = await startWebHost({
    port: await freePort(),
    packages: [...PLUGINS.split(' '), new URL('../fixtures/notes', import.meta.url)],
    fixtures: { shout: new URL('../fixtures/shout.ts', import.meta.url) },
    env: { ...withoutKey, npm_config_offline: 'true', npm_config_update_notifier: 'false' },
    config: {
      'errand-a2a-server': { listen: { port }, endpoints: { open: { anonymous: true } } },
      'errand-a2a-client': { remotes: { auditor: { url: `http://127.0.0.1:${port}/a2a/open` } } },
      'errand-scheduler': { schedules: { fixed: { cron: '0 0 1 1 *', wait: { for: '1ms' } } } },
      'errand-usage': { prices, timeZone: 'Asia/Shanghai' },
    },
  })
  await addWorkspace(host, cwd)
  browser = await launchBrowser()
  tab = await openTab(browser, host, null)
}

/** Starts a DSH that has no key yet. A test that leaves an error in the browser's console fails. */
export function shareOneTab() {
  beforeAll(start)
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') {
      // A timeout says only what it waited for, so the report also gets what was there instead.
      const seen = await tab.page.locator('body').ariaSnapshot()
      task.result.errors.push({ message: `The page at ${tab.page.url()} showed:\n${seen}` })
      // A failure may leave a dialog open, which would fail every later test too.
      await tab.page.reload()
    }
    // The browser also reports each refusal and each lost reply that a test asks for.
    const expected = /status of 4\d\d|ERR_FAILED/u
    expect(tab.errors.splice(0).filter((line) => !expected.test(line))).toEqual([])
  })
  afterAll(() => Promise.all([browser?.close(), model?.close()]))
}

export function giveKey() {
  const key = model.env.DEEPSEEK_API_KEY
  return host.evaluate((ctx, value) => ctx.credentials.set('DEEPSEEK_API_KEY', value), key)
}

export const button = (name, within = tab.panel) =>
  within.getByRole('button', { name, exact: true })

export const field = (label, within = tab.dialog) => within.getByLabel(label, { exact: true })

export const shown = (text, within = tab.panel) => within.getByText(text).first().waitFor()

/** Presses a dialog's button, and waits until the dialog has closed. */
export async function submit(name) {
  await button(name, tab.dialog).click()
  await tab.dialog.waitFor({ state: 'detached' })
}

export async function copied(label, within?) {
  await button(label, within).click()
  await button('Copied', within).waitFor()
  return tab.page.evaluate(() => navigator.clipboard.readText())
}

/** The host gets the next call of this operation, and the page never gets its reply. */
export const loseReply = (operation) =>
  tab.page.route(`**/${operation}`, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  })

const setLanguage = (lang) =>
  tab.page.evaluate((it) => void (document.documentElement.lang = it), lang)

/** For the rest of this test. */
export async function switchToChinese() {
  onTestFinished(() => setLanguage('en'))
  await setLanguage('zh-CN')
}

/** For the rest of this test. */
export async function resize(width, height) {
  const before = tab.page.viewportSize()
  onTestFinished(() => tab.page.setViewportSize(before))
  await tab.page.setViewportSize({ width, height })
}
