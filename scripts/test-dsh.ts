/** `npm run test:dsh`: runs `e2e/hosts` on releases of DSH, and writes the results into the manual. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@dsh-errand/plugin-kit'
import { program } from 'commander'
import type { JsonTestResults } from 'vitest/node'
import { FULL_MATRIX, installRelease, isRelease, versionOf } from './dsh/releases.ts'
import { vitest } from './test/vitest.ts'
import { pnpm, root } from './workspace.ts'

const PAGE = join(root, 'docs', 'compatibility.md')

/** The `describe` blocks of `e2e/hosts`. */
const AREAS = ['Agents', 'Sandbox', 'Tools', 'Command', 'Panel']

const line = (cells: string[]) => `| ${cells.join(' | ')} |`

function labelOf(release: string): string {
  const version = versionOf(release)
  return version === release ? version : `${version}, the executable`
}

function rowOf(release: string, results: JsonTestResults | undefined): string {
  const tests = results?.testResults.flatMap((file) => file.assertionResults) ?? []
  const cells = AREAS.map((area) => {
    const own = tests.filter(({ ancestorTitles }) => ancestorTitles[0] === area)
    const passed = own.filter(({ status }) => status === 'passed').length
    return own.length > 0 ? `${passed} of ${own.length}` : 'did not run'
  })
  return line([labelOf(release), ...cells])
}

/** Replaces the release's row in the page's table, or adds it at the top. */
function writeRow(release: string, row: string): void {
  const lines = readFileSync(PAGE, 'utf8').split('\n')
  const rowAt = (label: string) => lines.findIndex((text) => text.split('|')[1]?.trim() === label)
  const known = rowAt(labelOf(release))
  if (known === -1) lines.splice(rowAt('DSH') + 2, 0, row)
  else lines[known] = row
  writeFileSync(PAGE, lines.join('\n'))
  pnpm(['exec', 'oxfmt', PAGE], { stdio: 'ignore' })
}

program
  .name('npm run test:dsh --')
  .argument('[release...]', 'such as 0.2.1-rc.2, or 0.2.1-rc.2-exe for its executable', FULL_MATRIX)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()

const releases: string[] = program.processedArgs[0]
try {
  for (const release of releases) {
    if (!isRelease(release)) throw new Error(`"${release}" is not a version of DSH.`)
    installRelease(release)
  }
} catch (error) {
  program.error(`errand: ${messageOf(error)}`)
}

// `npm test` leaves a part of the suite out on other releases.
process.env.ERRAND_LONG = '1'
for (const release of releases) {
  const { ok, results } = vitest(['e2e/hosts'], release)
  writeRow(release, rowOf(release, results))
  if (!ok) process.exitCode = 1
}
