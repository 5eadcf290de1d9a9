import * as fs from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

/** An entry of `cordis.patch.yml`, such as `{ id, disabled: true }` or `{ insert: [row] }`. */
export type PatchEntry = Record<string, unknown>

/** What goes into a profile's `cordis.patch.yml`. */
export interface Rows {
  /** Plugin files to load, by the row id to give each. */
  fixtures?: Record<string, string | URL>
  /** The whole config of a row, by its id. */
  config?: Record<string, unknown>
  /** The ids of rows to turn off. */
  disabled?: string[]
  /** Further entries, which come last. */
  patch?: PatchEntry[]
}

export interface ProfileOptions extends Rows {
  /** `web` has DSH's web app. Any other name has only the base bundle; the default is `base`. */
  profile?: string
  /** Packages that declare `dsh.bundle`: Errand's by name (`tasks`), any other by its folder. */
  packages?: (string | URL)[]
}

const pathOf = (file: string | URL) => (file instanceof URL ? fileURLToPath(file) : file)

export function folderOf(source: string | URL): string {
  if (source instanceof URL || /[\\/]/.test(source)) return fs.realpathSync(pathOf(source))
  const own = createRequire(import.meta.url).resolve('@dsh-errand/testkit/package.json')
  const sibling = join(own, '..', '..', source)
  if (fs.existsSync(sibling)) return sibling
  const project = createRequire(join(process.cwd(), 'package.json'))
  return dirname(project.resolve(`@dsh-errand/${source}/package.json`))
}

/** Links a package into the profile as `dsh plugin add <folder>` does, and gives its name. */
function link(profileDir: string, folder: string): string {
  const manifest: { name: string } = JSON.parse(
    fs.readFileSync(join(folder, 'package.json'), 'utf8'),
  )
  const path = join(profileDir, 'node_modules', manifest.name)
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.rmSync(path, { force: true, recursive: true })
  fs.symlinkSync(folder, path, 'junction')
  return manifest.name
}

/** Each key of `changes` replaces the earlier one, except `config`, which does so row by row. */
export function changeRows<T extends Rows>(rows: T, changes: T): T {
  return { ...rows, ...changes, config: { ...rows.config, ...changes.config } }
}

export function patchOf(rows: Rows): PatchEntry[] {
  const { fixtures = {}, config = {}, disabled = [], patch = [] } = rows
  return [
    ...Object.entries(fixtures).map(([id, file]) => ({
      insert: [{ id, name: pathToFileURL(pathOf(file)).href }],
    })),
    ...Object.entries(config).map(([id, value]) => ({ id, config: value })),
    ...disabled.map((id) => ({ id, disabled: true })),
    ...patch,
  ]
}

export function writePatch(profileDir: string, rows: Rows): void {
  // JSON is YAML. It is moved into place because a running host reads the file as it changes.
  const file = join(profileDir, 'cordis.patch.yml')
  fs.writeFileSync(`${file}.new`, JSON.stringify(patchOf(rows), null, 2))
  fs.renameSync(`${file}.new`, file)
}

/** Writes a profile into a DSH home without starting it, and gives the profile's folder. */
export function writeProfile(home: string, options: ProfileOptions): string {
  const { profile = 'base', packages = [] } = options
  const dir = join(home, 'profiles', profile)
  fs.mkdirSync(dir, { recursive: true })
  const bundles = [
    '@deepseek-ai/dsh-base',
    ...(profile === 'web' ? ['@deepseek-ai/dsh-web-app'] : []),
    ...packages.map((source) => link(dir, folderOf(source))),
  ]
  const manifest = { name: `dsh-profile-${profile}`, private: true, dsh: { profile: { bundles } } }
  fs.writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest, null, 2))
  writePatch(dir, options)
  return dir
}
