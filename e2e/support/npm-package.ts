import { execFileSync } from 'node:child_process'
import { cachedFolder } from '../../scripts/toolchain.ts'

/** A project that has this one package from npm, which is kept in `.toolchain`. */
export function projectWith(spec: string, { runsScripts = false } = {}): string {
  return cachedFolder(`npm/${spec.replace('/', '-')}`, (dir) => {
    const flags = ['--no-audit', '--no-fund', `--ignore-scripts=${!runsScripts}`]
    const options = { cwd: dir, stdio: ['ignore', 2, 2] }
    execFileSync('npm', ['install', '--prefix', dir, ...flags, spec], options)
  })
}
