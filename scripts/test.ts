/**
 * `npm test`: every check, then the tests. All of them run whatever fails, and the last line counts
 * them. `--long` adds the full matrices, and runs the tests that boot DSH on each release. The checks
 * are left out with `--no-checks`, and when `ERRAND_DSH` names a release other than the default.
 * Other arguments go to vitest.
 */
import type { JsonTestResults } from 'vitest/node'
import { DEFAULT_RELEASE, FULL_MATRIX } from './dsh/releases.ts'
import { runChecks } from './test/checks.ts'
import { vitest } from './test/vitest.ts'

let passed = 0
const failed: string[] = []

function failuresOf({ testResults }: JsonTestResults): string[] {
  return testResults
    .filter(({ status }) => status === 'failed')
    .flatMap((file) => {
      const tests = file.assertionResults.filter(({ status }) => status === 'failed')
      return tests.length > 0 ? tests.map(({ fullName }) => fullName) : [file.name]
    })
}

function test(args: string[], release: string | undefined): void {
  const on = release ? ` on DSH ${release}` : ''
  console.log(`\n--- tests${on}`)
  const { ok, results } = vitest(args, release)
  const failures = results ? failuresOf(results) : []
  // An unhandled error or a crashed worker fails the run without failing a test.
  if (!ok && failures.length === 0) failures.push('vitest')
  passed += results?.numPassedTests ?? 0
  failed.push(...failures.map((name) => name + on))
}

const args = process.argv.slice(2)
const long = args.includes('--long')
if (long) process.env.ERRAND_LONG = '1'
const named = process.env.ERRAND_DSH || undefined
if (!args.includes('--no-checks') && (named ?? DEFAULT_RELEASE) === DEFAULT_RELEASE) {
  for (const { name, ok } of await runChecks()) {
    if (ok) passed += 1
    else failed.push(name)
  }
}
const filters = args.filter((arg) => arg !== '--long' && arg !== '--no-checks')
for (const release of long && !named ? FULL_MATRIX : [named]) test(filters, release)

for (const name of failed) console.log(`failed: ${name}`)
console.log(`${passed} passed, ${failed.length} failed`)
process.exitCode = failed.length > 0 ? 1 : 0
