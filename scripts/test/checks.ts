import { exec } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { root } from '../workspace.ts'

const CHECKS = {
  format: 'oxfmt --check .',
  lint: 'oxlint --type-aware --deny-warnings',
  types: 'tsc -p .',
  'types in the browser': 'tsc -p packages/sidebar',
  'unused code': 'knip',
}

interface CheckResult {
  name: string
  ok: boolean
}

/** Prints a check's output whole once it has ended, so that two do not interleave. */
function check(name: string, command: string): Promise<CheckResult> {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter)
  const options = { cwd: root, env: { ...process.env, PATH }, maxBuffer: Infinity }
  const began = performance.now()
  return new Promise((resolve) => {
    exec(command, options, (error, stdout, stderr) => {
      const seconds = Math.round((performance.now() - began) / 1000)
      console.log(`\n--- ${name} (${seconds} s)\n${stdout}${stderr}`.trimEnd())
      resolve({ name, ok: error === null })
    })
  })
}

/** Runs the static checks in turn, beside the build, which takes the longest. */
export async function runChecks(): Promise<CheckResult[]> {
  const packed = check('build, pack and publint', 'node scripts/pack.ts --all')
  const results: CheckResult[] = []
  for (const [name, command] of Object.entries(CHECKS)) results.push(await check(name, command))
  return [...results, await packed]
}
