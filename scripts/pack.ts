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

/** Packs one package, and gives what is wrong with the tarball. */
async function pack(source: Package): Promise<string[]> {
  const { dir } = source
  const file = tarballOf(source)
  const status = pnpm(['pack', '--out', file], { cwd: dir, stdio: ['ignore', 'ignore', 'inherit'] })
  if (status !== 0) return [`pnpm pack failed. Run it in ${relative(root, dir)} to see why.`]
  console.log(relative(root, file))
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
for (const source of packages) {
  for (const problem of await pack(source)) {
    console.error(`${source.name}: ${problem}`)
    process.exitCode = 1
  }
}
