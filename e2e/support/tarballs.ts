import { existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect } from 'vitest'
import { pnpm, published, root, tarballOf, type Package } from '../../scripts/workspace.ts'
import { shell } from './command.ts'

const changedAt = (file: string) => (existsSync(file) ? statSync(file).mtimeMs : 0)

/** The package's tarball in dist/. `npm test` has just made it; a lone test may have to. */
export function packed(source: Package): string {
  const file = tarballOf(source)
  const inputs = ['node_modules/.built', 'package.json', 'cordis.patch.yml']
  if (inputs.some((input) => changedAt(join(source.dir, input)) > changedAt(file))) {
    const draft = join(root, 'dist', `.${process.pid}.tgz`)
    mkdirSync(join(root, 'dist'), { recursive: true })
    expect(pnpm(['pack', '--out', draft], { cwd: source.dir, stdio: 'ignore' })).toBe(0)
    renameSync(draft, file)
  }
  return file
}

/** Runs the one `dsh plugin add` line of a README, as it is written, in the folder `cwd`. */
export async function installAsDocumented(readme: string, home: string, cwd = root) {
  const lines = readFileSync(readme, 'utf8').match(/^dsh plugin .+$/gmu)
  expect(lines, readme).toHaveLength(1)
  for (const source of published()) {
    const folder = basename(source.dir)
    const isNamed = new RegExp(`[-{,]${folder}[-},]`, 'u').test(lines[0])
    if (cwd === root && (isNamed || folder === 'full')) packed(source)
  }
  const { code, stdout, stderr } = await shell(home, lines[0], cwd)
  expect(code, stdout + stderr).toBe(0)
}
