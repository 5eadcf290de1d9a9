/** `npm run pack`: builds the bundle afresh, puts its tarball in dist/ and lints that. */
import { globSync, readFileSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { messageOf } from '@dsh-errand/plugin-kit'
import { program } from 'commander'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { build } from './build/build.ts'
import { packageNamed, pnpm, published, root, tarballOf, type Package } from './workspace.ts'

const dist = join(root, 'dist')

/** One pnpm packs them all, since it takes longer to start than to pack. */
function pack(sources: Package[]): void {
  const filters = sources.flatMap(({ name }) => ['--filter', name])
  const args = [...filters, 'pack', '--pack-destination', dist]
  if (pnpm(args, { stdio: ['ignore', 'ignore', 'inherit'] }) === 0) return
  console.error(`errand: Packing failed. To see why, run: npm run pnpm -- ${args.join(' ')}`)
  process.exit(1)
}

async function problemsOf(file: string): Promise<string[]> {
  const tarball = new Uint8Array(readFileSync(file)).buffer
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' })
  return messages.map((message) => formatMessage(message, pkg) ?? message.code)
}

program
  .name('npm run pack --')
  .argument('[folder...]', 'the packages to pack, such as tasks', ['full'])
  .option('--all', 'pack every single package, and the bundle for clusters, too')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()

function chosen(folders: string[]): Package[] {
  try {
    return folders.map(packageNamed)
  } catch (error) {
    return program.error(`errand: ${messageOf(error)}`)
  }
}

const packages = program.opts().all ? published() : chosen(program.processedArgs[0])
// Tarballs of another version would also match the patterns in the manual.
const current = published().map((source) => tarballOf(source))
const outdated = globSync(join(dist, '*.tgz')).filter((file) => !current.includes(file))
for (const path of [...outdated, ...packages.map(({ dir }) => join(dir, 'lib'))]) {
  rmSync(path, { recursive: true, force: true })
}
await build(packages)
pack(packages)
for (const source of packages) {
  const file = tarballOf(source)
  console.log(relative(root, file))
  for (const problem of await problemsOf(file)) {
    console.error(`${source.name}: ${problem}`)
    process.exitCode = 1
  }
}
