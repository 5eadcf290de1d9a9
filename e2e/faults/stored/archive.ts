/**
 * A home as a fixture: the store's own file, and `home.json` with the other files and what the test
 * must know. Stored paths are absolute, so the fixture has a placeholder for the home.
 */
import * as fs from 'node:fs'
import { hostname } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { fileURLToPath } from 'node:url'
import { scratchDir } from '@dsh-errand/testkit'

export const STORES = fileURLToPath(new URL('../fixtures/stores', import.meta.url))

const HOME = '/@home'

/** Errand's own files. DSH's sessions are left out, since their names come from the paths. */
const KEPT = [
  'errand/{tasks/**,catalog/backend}',
  'storages/errand_catalog*',
  '{workflows,project}/**',
  'project/.errand/**',
]

function replaceInStore(file, from, to) {
  using db = new DatabaseSync(file)
  const columns = db.prepare(
    `SELECT t.name AS tab, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
     WHERE t.type = 'table' AND c.type = 'TEXT'`,
  )
  for (const [tab, name] of columns.all().map((row) => Object.values(row).map(String))) {
    const update = `UPDATE ${tab} SET ${name} = replace(${name}, :from, :to) WHERE instr(${name}, :from)`
    db.prepare(update).run({ from, to })
  }
  db.exec('VACUUM')
}

/** Takes a home whose host has ended. */
export function pack(home, release, notes) {
  const folder = join(STORES, release)
  const store = join(home, 'errand', 'tasks.db')
  // A killed host leaves this folder, which keeps other programs from writing.
  fs.rmSync(`${store}-shm`, { recursive: true })
  // Whoever holds a webhook's delivery is named by host and folder.
  replaceInStore(store, `${hostname()} ${home}`, `maker ${home}`)
  replaceInStore(store, home, HOME)
  const files = fs
    .globSync(KEPT, { cwd: home, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(home, file), fs.readFileSync(file, 'utf8')])
  const json = JSON.stringify({ ...notes, files: Object.fromEntries(files) }, null, 1)
  fs.mkdirSync(folder)
  fs.copyFileSync(store, join(folder, 'tasks.db'))
  fs.writeFileSync(join(folder, 'home.json'), `${json.replaceAll(home, HOME)}\n`)
}

/** Gives a scratch home, and the notes that were packed with it. */
export function unpack(release) {
  const home = scratchDir()
  const json = fs.readFileSync(join(STORES, release, 'home.json'), 'utf8')
  const { files, ...notes } = JSON.parse(json.replaceAll(HOME, home))
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(home, name)), { recursive: true })
    fs.writeFileSync(join(home, name), text)
  }
  const store = join(home, 'errand', 'tasks.db')
  fs.copyFileSync(join(STORES, release, 'tasks.db'), store)
  replaceInStore(store, HOME, home)
  return { home, ...notes }
}
