import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../../scripts/workspace.ts'

/** The Python of an environment with these packages, which is kept in `.toolchain` under `name`. */
export function pythonWith(name: string, packages: string[]): string {
  const dir = join(root, '.toolchain', 'python', name)
  const [python, stamp] = [join(dir, 'bin', 'python'), join(dir, 'installed')]
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join()) return python
  const options = { stdio: ['ignore', 2, 2] }
  execFileSync('python3', ['-m', 'venv', '--clear', dir], options)
  execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--no-compile', ...packages], options)
  writeFileSync(stamp, packages.join())
  return python
}
