/** The last release's bundles, built from this repository's history and kept in `.toolchain`. */
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pnpm, root } from '../scripts/workspace.ts'

/** 0.1.0, whose commits all took one lock. */
const COMMIT = '2a68c49'

const folder = join(root, '.toolchain', 'released', COMMIT)
const stamp = join(folder, '.built')

const BUILD = `
  import { build } from './scripts/build/build.ts'
  import { clusterBundle, fullBundle } from './scripts/workspace.ts'
  await build([fullBundle, clusterBundle])`

/**
 * Whether the history has that release, which a shallow clone or an archive lacks. If not, it says
 * on stderr that `what` is skipped, or with ERRAND_NO_SKIP=1 throws.
 */
export function hasReleased(what: string): boolean {
  const lookUp = ['cat-file', '-e', `${COMMIT}^{commit}`]
  if (existsSync(stamp) || spawnSync('git', lookUp, { cwd: root }).status === 0) return true
  const cause = `this checkout lacks the commit ${COMMIT}. Get it with: git fetch --unshallow`
  if (process.env.ERRAND_NO_SKIP === '1') throw new Error(`Cannot run ${what}, since ${cause}`)
  process.stderr.write(`Skipping ${what}, since ${cause}\n`)
  return false
}

/** The folders of `dsh-errand` and `dsh-errand-cluster` as they were released. */
export function releasedBundles(): string[] {
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder, { recursive: true })
    const input = execFileSync('git', ['archive', COMMIT], { cwd: root, maxBuffer: 2 ** 30 })
    execFileSync('tar', ['-x'], { cwd: folder, input })
    const install = ['install', '--frozen-lockfile', '--ignore-scripts', '--prefer-offline']
    if (pnpm(install, { cwd: folder, stdio: ['ignore', 2, 2] }) !== 0) {
      throw new Error(`The commit ${COMMIT} could not be installed; see the output above.`)
    }
    execFileSync(process.execPath, ['--input-type=module', '-e', BUILD], { cwd: folder })
    writeFileSync(stamp, '')
  }
  return ['full', 'cluster'].map((name) => join(folder, 'bundles', name))
}
