/** The editor's own workspace, with its files and its library in the shared tab. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { editorIn } from './editor.ts'
import { addWorkspace } from './host.ts'
import { host, tab } from './shared.ts'

export const MINE = `# Mine.
steps:
  code:   # the work
    shout: { text: 'Fix \${{ brief }}' }
    next: tell
  tell:
    shout: { text: '\${{ steps.code.output }}!' }
`

export let cwd, editor

export const fileOf = (id) => join(cwd, '.dsh', 'workflows', `${id}.yaml`)

export const read = (id) => readFileSync(fileOf(id), 'utf8')

export async function addLibrary() {
  cwd = scratchDir({ outsideTemp: true })
  mkdirSync(dirname(fileOf('any')), { recursive: true })
  writeFileSync(join(cwd, 'package.json'), '{"scripts": {"test": "true"}}')
  await addWorkspace(host, cwd)
  editor = editorIn(tab)
}

export const go = (path = '') => tab.go(`workflows${path}?cwd=${encodeURIComponent(cwd)}`)

export const row = (id) =>
  tab.panel.getByRole('table', { name: 'Workflows' }).getByRole('row', { name: id })

export const upload = (name, buffer) =>
  tab.panel.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'text/plain' })

export async function open(id, source = MINE) {
  writeFileSync(fileOf(id), source)
  await go(`/${id}`)
  await tab.panel.getByRole('heading', { name: `${id} Saved` }).waitFor()
}
