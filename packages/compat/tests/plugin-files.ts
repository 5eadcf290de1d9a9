import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'

export const IDLE = 'export function apply() {}'

export const fixture = (name) => join(import.meta.dirname, 'fixtures', name)

export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, name)), { recursive: true })
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    fs.writeFileSync(join(dir, name), text)
  }
  return dir
}

/** A package with one row. `manifest` adds to its package.json, and `files` to its files. */
export function writePlugin(name, source, { manifest = {}, files = {}, dir = scratchDir() } = {}) {
  const dsh = { bundle: { patch: './cordis.patch.yml' }, ...manifest.dsh }
  return writeFiles(dir, {
    'package.json': { name, version: '1.0.0', type: 'module', main: 'index.js', ...manifest, dsh },
    'cordis.patch.yml': [{ insert: [{ id: name, name }] }],
    'index.js': source,
    ...files,
  })
}
