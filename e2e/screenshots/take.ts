/**
 * `npm run screenshots` writes the pictures in docs/images. With `-- --all DIR` it writes every
 * page to DIR instead, in both themes, both languages and two widths, and reports what axe finds.
 * Names of pages, such as `editor`, limit it to those, and so does `--look dark`.
 */
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { dshAtLeast } from '@dsh-errand/testkit'
import { launchBrowser, openTab } from '../../packages/sidebar/tests/support/browser.ts'
import { buildBrowserHalf } from '../../scripts/build/browser.ts'
import { useDefaultRelease } from '../../scripts/dsh/test-env.ts'
import { root, sidebar } from '../../scripts/workspace.ts'
import { startScene } from './scene.ts'

const {
  values: { all, look: onlyLooks },
  positionals: only,
} = parseArgs({
  options: { all: { type: 'string' }, look: { type: 'string', multiple: true } },
  allowPositionals: true,
})

const WIDE = { width: 1280, height: 800 }
const NARROW = { width: 900, height: 760 }
const LOOKS = {
  light: { viewport: WIDE },
  dark: { viewport: WIDE, colorScheme: 'dark' },
  'zh-light': { viewport: WIDE, locale: 'zh-CN' },
  'narrow-light': { viewport: NARROW },
  'narrow-zh-dark': { viewport: NARROW, locale: 'zh-CN', colorScheme: 'dark' },
}
const IN_DOCS = {
  light: ['task', 'board', 'inbox', 'endpoint', 'editor'],
  dark: ['task', 'assistant'],
  'zh-light': ['tasks'],
}

/** DSH names the system fonts of macOS and Windows. Inter, where installed, stands in for them. */
const FONT = ':root, body { --dsw-font-family: Inter, "Noto Sans CJK SC", sans-serif }'

const press = (name) => (page) => page.getByRole('button', { name }).first().click()

const inTurn =
  (...acts) =>
  async (page) => {
    for (const act of acts) await act(page)
  }

async function askAssistant(page) {
  await page
    .locator('[data-errand] textarea:visible')
    .fill('After coding, run the linter; on failure go back.')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: /these changes|这些改动/u }).waitFor()
}

async function tryEndpoint(page) {
  await page.locator('[data-errand] textarea').fill('Where is the login link built?')
  await page.keyboard.press('Enter')
  await page.locator('article [data-tone=success]').waitFor()
}

async function openSettings(page) {
  await page.locator('[data-slot="sidebar.settings"] button').first().click()
  // Later releases of DSH have Settings in a menu.
  if (dshAtLeast('0.2.0')) await page.getByText(/^(?:Settings|设置)$/u).click()
  await press(/A2A/u)(page)
}

/** Each page's place, and what to do there first. */
function pagesOf({ runs: { failed, waiting, working }, cwd }) {
  const workflow = `workflows/fix-bug?cwd=${cwd}`
  return {
    inbox: ['inbox'],
    tasks: ['tasks'],
    board: ['tasks?view=board'],
    'new-task': ['tasks/new?workflow=code-review'],
    task: [`tasks/${waiting}`, (page) => page.locator('.react-flow__node[data-id=code]').waitFor()],
    visit: [`tasks/${waiting}`, (page) => page.locator('.react-flow__node[data-id=code]').click()],
    working: [`tasks/${working}`],
    failed: [`tasks/${failed}`],
    rerun: [`tasks/${failed}`, press(/Rerun from|从这里/u)],
    files: [`tasks/${waiting}?view=files`],
    changes: [`tasks/${waiting}?view=changes`],
    workflows: [`workflows?cwd=${cwd}`],
    editor: [workflow, (page) => page.locator('.react-flow__node[data-id=plan]').click()],
    'dry-run': [workflow, inTurn(press(/Try it|试一试/u), press(/Walk through|开始模拟/u))],
    assistant: [workflow, inTurn(press(/^(?:Assistant|助手)$/u), askAssistant)],
    source: [workflow, press(/^(?:Both|并排)$/u)],
    endpoints: ['agents'],
    endpoint: ['agents/endpoints/repo', tryEndpoint],
    'endpoint-form': ['agents/endpoints/repo', press(/^(?:Edit|编辑)$/u)],
    peers: ['agents/peers'],
    'peer-form': ['agents/peers', press(/^(?:Edit|编辑)$/u)],
    remotes: ['agents/remotes'],
    remote: ['agents/remotes/repo-helper'],
    'remote-form': [
      'agents/remotes/repo-helper',
      inTurn(press(/^(?:Edit|编辑)$/u), press('OAuth')),
    ],
    audit: ['agents/audit'],
    schedules: ['schedules'],
    schedule: ['schedules/weekly-notes'],
    'schedule-form': ['schedules/weekly-notes', press(/^(?:Edit|编辑)$/u)],
    webhook: ['schedules/on-label'],
    'webhook-form': ['schedules/on-label', press(/^(?:Edit|编辑)$/u)],
    connections: ['connections'],
    'forge-form': ['connections', press(/^(?:Edit|编辑)$/u)],
    'channel-form': ['connections', press(/New channel|新建渠道/u)],
    usage: ['usage?by=workflow'],
    settings: ['inbox', openSettings],
  }
}

/** Until the panel has not changed for a second, but for the clocks that tick. */
async function stillness(page) {
  const loading = page.getByRole('status', { name: /Loading|加载/u })
  await loading.first().waitFor({ state: 'detached' })
  const look = () => page.evaluate(() => document.body.innerText.replaceAll(/[\d.]+/gu, ''))
  for (let before, now = await look(); before !== now; [before, now] = [now, await look()]) {
    await page.waitForTimeout(1000)
  }
}

/** Shows the scratch folder as `~`. */
function abbreviate(folder) {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replaceAll(folder, '~')
}

useDefaultRelease()
await buildBrowserHalf(sidebar)
const scene = await startScene()
const browser = await launchBrowser()
const pages = pagesOf(scene)
try {
  for (const [look, options] of Object.entries(LOOKS)) {
    const wanted = all ? Object.keys(pages) : (IN_DOCS[look] ?? [])
    const names = wanted.filter((name) => only.length === 0 || only.includes(name))
    if (names.length === 0 || onlyLooks?.includes(look) === false) continue
    // DSH opens a session in its workspace by itself, which is what the panel then starts from.
    const tab = await openTab(browser, scene.host, null, options)
    await tab.composer.waitFor()
    await tab.page.addStyleTag({ content: FONT })
    for (const name of names) {
      const [place, act] = pages[name]
      await tab.go('none')
      await tab.go(place)
      await tab.panel.locator('h1').first().waitFor()
      await act?.(tab.page)
      await tab.page.mouse.move(0, 0)
      await stillness(tab.page)
      await tab.page.evaluate(abbreviate, dirname(scene.cwd))
      const folder = all ? resolve(process.env.INIT_CWD ?? '', all) : join(root, 'docs', 'images')
      const path = join(folder, `sidebar-${name}-${look}.png`)
      await tab.page.screenshot({ path })
      console.log(
        [path, ...(all ? await tab.violations() : []), ...tab.errors.splice(0)].join('\n'),
      )
    }
    await tab.close()
  }
} finally {
  await browser.close()
  await scene.stop()
}
