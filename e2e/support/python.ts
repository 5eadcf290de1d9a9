import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { cachedFolder } from '../../scripts/toolchain.ts'

const pythonIn = (dir: string) => join(dir, 'bin', 'python')

/** The Python of an environment with these packages, which is kept in `.toolchain` under `name`. */
export function pythonWith(name: string, packages: string[]): string {
  const folder = `python/${name}-${hash('sha256', packages.join()).slice(0, 8)}`
  return pythonIn(
    cachedFolder(folder, (dir) => {
      const options = { stdio: ['ignore', 2, 2] }
      const install = ['-m', 'pip', 'install', '--quiet', '--no-compile', ...packages]
      execFileSync('python3', ['-m', 'venv', dir], options)
      execFileSync(pythonIn(dir), install, options)
    }),
  )
}
