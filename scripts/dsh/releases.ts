/** The releases of DSH that the checkout can run, and where each is kept. */
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { cachedFolder } from '../toolchain.ts'
import { copyPlainFiles } from './plain-files.ts'
import { executableIn, installWheel } from './wheel.ts'

export const DEFAULT_RELEASE = '0.2.1-rc.2'

/** The release that npm has whole, which the workspace installs. */
export const NPM_RELEASE = '0.1.0-rc.8'

/** Ends the name of a release that is to run as its single executable, not as plain files. */
export const EXECUTABLE = '-exe'

/** Where `npm test` runs the short suite. */
export const SHORT_MATRIX = [
  DEFAULT_RELEASE,
  DEFAULT_RELEASE + EXECUTABLE,
  '0.1.5-rc.1',
  NPM_RELEASE,
]

/** Where `npm run test:long` runs every test. */
export const FULL_MATRIX = SHORT_MATRIX.toSpliced(-1, 0, '0.1.2-rc.1')

export function isRelease(text: string): boolean {
  return /^\d+\.\d+\.\d+(-(alpha|beta|rc)\.\d+)?(-exe)?$/.test(text)
}

export function versionOf(release: string): string {
  return release.endsWith(EXECUTABLE) ? release.slice(0, -EXECUTABLE.length) : release
}

/** Fetches a release unless it is there, and gives its `bin.js` or its executable. */
export function installRelease(release: string): string {
  if (release === NPM_RELEASE) {
    const manifest = createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')
    return join(dirname(manifest), 'lib', 'bin.js')
  }
  const version = versionOf(release)
  const wheel = cachedFolder(`dsh/${version}/wheel`, (target) => installWheel(version, target))
  const executable = executableIn(wheel)
  if (release !== version) return executable
  const files = cachedFolder(`dsh/${version}/files`, (target) => copyPlainFiles(executable, target))
  return join(files, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
}
