import { createHash } from 'node:crypto'
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fullBundle, root, type Package } from '../workspace.ts'
import { buildBrowserHalf } from './browser.ts'
import { joinBrowserHalves } from './bundle-client.ts'
import { configOf } from './config.ts'
import { sharedDeclarations } from './declarations.ts'
import { gatherNotices } from './notices.ts'

const SOURCES = [
  '{packages,bundles}/*/{package.json,client.js,alerts.yml,src/**}',
  'examples/workflows/*',
  'scripts/build/*',
  'tsconfig*.json',
  'pnpm-lock.yaml',
]

function digestOfSources(): string {
  const hash = createHash('sha256')
  const files = globSync(SOURCES, { cwd: root, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(file))
  return hash.digest('hex')
}

const stampOf = ({ dir }: Package) => join(dir, 'node_modules', '.built')

/** Whether a package's `lib` was built from the sources as they are now. */
export function isBuilt(source: Package, digest = digestOfSources()): boolean {
  const stamp = stampOf(source)
  const built = existsSync(join(source.dir, 'lib')) && existsSync(stamp)
  return built && readFileSync(stamp, 'utf8') === digest
}

/** Builds each package's `lib`, unless it was built from the same sources. Stdout stays clean. */
export async function build(packages: Package[]): Promise<void> {
  const digest = digestOfSources()
  const declarations = sharedDeclarations()
  for (const source of packages) {
    if (isBuilt(source, digest)) continue
    const stamp = stampOf(source)
    rmSync(stamp, { force: true })
    console.error(`errand: building ${source.name}`)
    const tsdown = await import('tsdown')
    const notices = gatherNotices()
    await tsdown.build({ ...configOf(source), plugins: [notices.plugin, declarations] })
    if (source.exports['./client'] === './lib/client.js') {
      await buildBrowserHalf(source, notices.plugin)
    }
    if (source.name === fullBundle.name) joinBrowserHalves(source)
    notices.write(join(source.dir, 'lib'))
    mkdirSync(dirname(stamp), { recursive: true })
    writeFileSync(stamp, digest)
  }
}
