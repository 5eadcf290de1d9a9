import { existsSync } from 'node:fs'
import { chromium } from 'playwright-core'
import { program } from '../../../../e2e/programs.ts'

/** The headless shell is the same engine without a browser around it, and takes far less CPU. */
const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell'

const executablePath =
  process.env.ERRAND_CHROMIUM ?? (existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : program('chromium'))

/** For `describe.skipIf`. `program` has then said how to get a browser. */
export const noBrowser = executablePath === undefined

/** It can reach nothing but this machine. */
export function launchBrowser() {
  const args = ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  return chromium.launch({ executablePath, args })
}

/**
 * Opens DSH at a place in the panel, such as `tasks`, or with null, at the chat. `options` are
 * those of a Playwright context, and `prepare` gets the page before it loads. `errors` collects
 * what the console and the page report.
 */
export async function openTab(browser, host, place, options = {}, prepare = async (_page) => {}) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  })
  context.setDefaultTimeout(Number(process.env.ERRAND_BROWSER_TIMEOUT ?? 60_000))
  context.setDefaultNavigationTimeout(100_000)
  await context.request.get(host.loginUrl)
  const page = await context.newPage()
  const errors = []
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.on('pageerror', (error) => errors.push(error.message))
  await prepare(page)
  await page.goto(new URL(place === null ? '/' : `/#errand/${place}`, host.url).href)
  await page.locator('#errand-launcher').waitFor()
  return {
    page,
    errors,
    panel: panelIn(page),
    dialog: page.locator('dialog[open]'),
    /** DSH's own box for a message, which later releases make a rich text editor. */
    composer: page.locator(
      'textarea:not([data-errand] *), [data-composer-input][contenteditable=true]',
    ),
    /** Goes to another place without loading DSH again. */
    go: (next) => page.evaluate((hash) => void (location.hash = hash), `#errand/${next}`),
    /** What axe finds serious or critical in Errand's parts of the page. */
    violations: () => violations(page),
    close: () => context.close(),
  }
}

export const panelIn = (page) => page.locator('section[aria-label=Errand]')

async function violations(page) {
  const { default: axe } = await import('axe-core')
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const found = await page.evaluate(() =>
    window.axe.run('[data-errand]', { resultTypes: ['violations'] }),
  )
  return found.violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`))
}
