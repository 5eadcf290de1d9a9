/** `npm run bump`: gives all packages their next version, and writes the changelog, from the changesets. */
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fullBundle, pnpm, published, root } from './workspace.ts'

process.exitCode = pnpm(['exec', 'changeset', 'version'])
const packages = published()

// Every changeset names the bundle, so the other packages' changelogs would hold only headings.
for (const { name, dir } of packages) {
  if (name !== fullBundle.name) rmSync(join(dir, 'CHANGELOG.md'), { force: true })
}

// Changesets begins each entry with the hash of its commit, which tells a user nothing.
const changelog = join(fullBundle.dir, 'CHANGELOG.md')
writeFileSync(changelog, readFileSync(changelog, 'utf8').replaceAll(/^- [\da-f]{7,}: /gmu, '- '))

// The examples are outside the workspace, and name tarballs in dist/.
const ending = `-${packages[0]?.version}.tgz`
for (const file of globSync(join(root, 'examples', '*', 'package.json'))) {
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/-[\d.]+\.tgz/g, ending))
}
