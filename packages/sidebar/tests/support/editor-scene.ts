import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir, startModel } from '@dsh-errand/testkit'
import { afterAll, afterEach, expect } from 'vitest'
import { launchBrowser, openTab } from './browser.ts'
import { editorIn } from './editor.ts'
import { addWorkspace, startWebHost } from './host.ts'

export const MINE = `# Mine.
steps:
  code:   # the work
    shout: { text: 'Fix \${{ brief }}' }
    next: tell
  tell:
    shout: { text: '\${{ steps.code.output }}!' }
`

/** A workspace, and once `start` has run, one host and one tab for the tests of a `describe`. */
export function editorScene() {
  let model, browser, tab
  const cwd = scratchDir({ outsideTemp: true })
  const fileOf = (id) => join(cwd, '.dsh', 'workflows', `${id}.yaml`)
  const go = (path = '') => tab.go(`workflows${path}?cwd=${encodeURIComponent(cwd)}`)

  // The browser logs each refusal of an operation, and some tests ask for one.
  afterEach(() => expect(tab.errors.splice(0).filter((it) => !/status of 4/u.test(it))).toEqual([]))
  afterAll(() => Promise.all([browser?.close(), model?.close()]))

  return {
    cwd,
    fileOf,
    go,
    read: (id) => readFileSync(fileOf(id), 'utf8'),
    row: (id) => tab.panel.getByRole('table', { name: 'Workflows' }).getByRole('row', { name: id }),
    upload: (name, buffer) =>
      tab.panel.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'text/plain' }),
    open: async (id, source = MINE) => {
      writeFileSync(fileOf(id), source)
      await go(`/${id}`)
      await tab.panel.getByRole('heading', { name: `${id} Saved` }).waitFor()
    },
    start: async ({ packages = [], ...options } = {}) => {
      mkdirSync(dirname(fileOf('any')), { recursive: true })
      model = await startModel()
      const host = await startWebHost({
        model,
        packages: ['workflow', 'executor-agent', 'executor-shell', 'knj-compat', ...packages],
        fixtures: { shout: new URL('../fixtures/shout.ts', import.meta.url) },
        ...options,
      })
      await addWorkspace(host, cwd)
      browser = await launchBrowser()
      tab = await openTab(browser, host, 'workflows')
      return { model, host, tab, editor: editorIn(tab) }
    },
  }
}
