import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { recordDsh } from '@dsh-errand/dsh-install'
import {
  dshBin,
  dshCommand,
  dshIsExecutable,
  dshVersion,
  hostEnv,
  scratchDir,
} from '@dsh-errand/testkit'
import { DEFAULT_RELEASE, installRelease, NPM_RELEASE } from '../../../scripts/dsh/releases.ts'
import { runMain } from '../../cli/tests/in-process.ts'
import { openEngine } from '../src/engine.ts'
import { findPackage } from '../src/manifest.ts'

export const installed = dshBin()

/** The tests run once for each release. One that names its own releases needs only one such run. */
export const isMainRun = dshVersion() === DEFAULT_RELEASE && !dshIsExecutable()

/** Runs `errand` with `--json`, on a home where the DSH under test has run. `codes` has each
 * finding's level and code. */
export async function ask(args, { home = scratchDir(), env = {} } = {}) {
  await recordDsh(home, { version: dshVersion(), command: dshCommand() })
  const options = { cwd: home, env: { ...hostEnv(home), ...env } }
  const { code, stdout, stderr } = await runMain([...args, '--json'], options)
  const report = JSON.parse(stdout)
  return { code, report, stdout, stderr, codes: codesOf(report) }
}

export const codesOf = ({ findings }) => findings?.map(({ level, code }) => `${level} ${code}`)

/**
 * An altered copy of rc.8, for what no release can show: a checkout, and a broken install.
 * `changes` maps a package's short name to null, which removes it, or to a function for each file to rewrite.
 */
export async function alteredEngine(changes, { checkout = false } = {}) {
  const root = scratchDir()
  const place = (name) => join(root, 'node_modules', name)
  const link = (name, dir) => {
    fs.mkdirSync(dirname(place(name)), { recursive: true })
    if (!fs.existsSync(place(name))) fs.symlinkSync(dir, place(name))
  }
  const original = await openEngine(installRelease(NPM_RELEASE))
  for (const [name, { dir, dependencies }] of original.packages) {
    const edits = { dsh: {}, ...changes }[name.replace('@deepseek-ai/', '')]
    if (edits === undefined) link(name, dir)
    if (!edits) continue
    const copy = checkout && dir === original.dir ? join(root, 'apps', 'cli') : place(name)
    fs.cpSync(dir, copy, { recursive: true, filter: (path) => path !== join(dir, 'node_modules') })
    for (const [file, edit] of Object.entries(edits)) {
      fs.writeFileSync(join(copy, file), edit(fs.readFileSync(join(copy, file), 'utf8')))
    }
    const libraries = Object.keys(dependencies).filter((one) => !one.startsWith('@deepseek-ai/'))
    for (const library of libraries) link(library, findPackage(library, dir))
  }
  return root
}

const withVersion = (version) => (text) => JSON.stringify({ ...JSON.parse(text), version })

/** As in an install with no pins, the launcher prints its URL and then finds no HMR service. */
export const UNPINNED = {
  'cordis-plugin-hmr': {
    'package.json': withVersion('1.0.19'),
    'lib/index.js': () => 'export function apply() {}',
  },
}
