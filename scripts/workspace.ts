/** What the scripts know of the checkout: where it is, its packages and its pnpm. */
import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

export const root = dirname(import.meta.dirname)

export interface Package {
  dir: string
  name: string
  version: string
  private?: boolean
  exports: Record<string, string | null>
  devDependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
  dsh?: { bundle?: object; client?: object }
}

function readPackage(dir: string): Package {
  return { ...JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')), dir }
}

export const fullBundle = readPackage(join(root, 'bundles', 'full'))
export const clusterBundle = readPackage(join(root, 'bundles', 'cluster'))
export const sidebar = readPackage(join(root, 'packages', 'sidebar'))

/** The packages and bundles that get a tarball. */
export function published(): Package[] {
  return globSync('{packages,bundles}/*/package.json', { cwd: root })
    .toSorted()
    .map((manifest) => readPackage(join(root, dirname(manifest))))
    .filter((found) => !found.private)
}

/** The published package in a folder of this name, such as `tasks` or `full`. */
export function packageNamed(folder: string): Package {
  const found = published().find(({ dir }) => basename(dir) === folder)
  if (!found) throw new Error(`No published package is in a folder named "${folder}".`)
  return found
}

/** The packages that are a row of DSH each. */
export function plugins(): Package[] {
  return published().filter(({ name, dsh }) => name.startsWith('@dsh-errand/') && dsh?.bundle)
}

/** Where `npm run pack` puts a package. */
export function tarballOf({ name, version }: Package): string {
  return join(root, 'dist', `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)
}

/** Runs the pinned pnpm that `bootstrap.mjs` fetched, and gives its exit code. */
export function pnpm(args: string[], options?: SpawnSyncOptions): number {
  const script = join(root, '.toolchain', 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')
  const settings: SpawnSyncOptions = { cwd: root, stdio: 'inherit', ...options }
  return spawnSync(process.execPath, [script, ...args], settings).status ?? 1
}
