import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { scratchDir } from './scratch.ts'

/** A project sets `TESTKIT_NO_DSH`, to the reason, for the tests that must do without DSH. */
function assertAllowed(): void {
  if (process.env.TESTKIT_NO_DSH) throw new Error(process.env.TESTKIT_NO_DSH)
}

/**
 * The DSH that tests run on: the `bin.js` or the executable that `TESTKIT_DSH` names, or else the
 * installed `@deepseek-ai/dsh`.
 */
export function dshBin(): string {
  assertAllowed()
  if (process.env.TESTKIT_DSH) return process.env.TESTKIT_DSH
  const manifest = createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')
  return join(dirname(manifest), 'lib', 'bin.js')
}

/** Whether a DSH is the single executable, which has its own Node inside. */
export function dshIsExecutable(bin = dshBin()): boolean {
  return !bin.endsWith('.js')
}

/** The program and arguments that run a DSH with no wrapper, so that the pid is DSH's own. */
export function dshCommand(bin = dshBin(), node = process.execPath): [string, ...string[]] {
  assertAllowed()
  return dshIsExecutable(bin) ? [bin] : [node, bin]
}

const versions = new Map<string, string>()

function readVersion(bin: string): string {
  if (dshIsExecutable(bin)) {
    return execFileSync(bin, ['--version'], { env: hostEnv(scratchDir()), encoding: 'utf8' }).trim()
  }
  return JSON.parse(readFileSync(join(bin, '..', '..', 'package.json'), 'utf8')).version
}

/** A DSH's version, such as `0.2.1-rc.2`. */
export function dshVersion(bin = dshBin()): string {
  const version = versions.get(bin) ?? readVersion(bin)
  versions.set(bin, version)
  return version
}

/**
 * Whether a DSH is of this version or a later one. A prerelease counts as its version.
 * @example test.runIf(dshAtLeast('0.2.1'))('an agent may change its directory', …)
 */
export function dshAtLeast(version: string, bin = dshBin()): boolean {
  const [release = ''] = dshVersion(bin).split('-')
  return release.localeCompare(version, 'en', { numeric: true }) >= 0
}

/**
 * This process's environment for a DSH on `home`: telemetry off, and none of the developer's own
 * keys, DSH settings or module paths.
 */
export function hostEnv(home: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DEEPSEEK_|DSH_|ERRAND_SECRET_|ERRAND_DSH$|NODE_PATH$)/.test(name),
  )
  return {
    ...Object.fromEntries(inherited),
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
  }
}
