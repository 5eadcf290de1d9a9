/** Finds installed packages that break DSH: second copies of its own, and a Cordis that is too new. */
import { globSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import gt from 'semver/functions/gt.js'
import gte from 'semver/functions/gte.js'
import type { DshEngine } from '../engine.ts'
import { failed, warning, type Finding } from '../finding.ts'
import { findPackage, readManifest } from '../manifest.ts'
import { DSH, isHostPackage } from '../names.ts'
import type { Profile } from './profile.ts'

const UNPINNED = '0.1.0-rc.8'

/** For that release: the version to pin, the newest that is known to work, and one that crashes. */
const CORDIS: Record<string, { pin: string; works: string; crashes?: string }> = {
  '@deepseek-ai/cordis': { pin: '4.0.1', works: '4.0.2', crashes: '4.0.4' },
  '@deepseek-ai/cordis-plugin-group': { pin: '1.0.1', works: '1.0.2' },
  '@deepseek-ai/cordis-plugin-hmr': { pin: '1.0.16', works: '1.0.17', crashes: '1.0.19' },
  '@deepseek-ai/cordis-plugin-include': { pin: '1.0.6', works: '1.0.7' },
  '@deepseek-ai/cordis-plugin-loader': { pin: '1.0.2', works: '1.0.3', crashes: '1.0.5' },
  '@deepseek-ai/cordis-plugin-timer': { pin: '1.1.3', works: '1.1.4' },
  '@deepseek-ai/cosmokit': { pin: '1.8.2', works: '1.8.3' },
  '@deepseek-ai/schemastery': { pin: '3.18.1', works: '3.18.2' },
}

/** They hold no state that copies would have to share. */
const HARMLESS = ['@deepseek-ai/cosmokit', '@deepseek-ai/schemastery']

export function checkCordis({ version: release, packages }: DshEngine): Finding[] {
  const newer = Object.entries(release === UNPINNED ? CORDIS : {}).flatMap(([name, known]) => {
    const version = packages.get(name)?.version
    if (version === undefined || !gt(version, known.works)) return []
    return [{ text: `${name} ${version}`, crashes: known.crashes && gte(version, known.crashes) }]
  })
  if (newer.length === 0) return []
  const crashes = newer.some((one) => one.crashes)
  const effect = crashes
    ? 'exits with "user patch-layer watching requires the Cordis HMR service" on'
    : 'is not known to work with'
  const pins = Object.entries(CORDIS).map(([name, { pin }]) => `  '${name}': ${pin}`)
  return [
    (crashes ? failed : warning)(
      'cordis-version',
      `DSH ${release} ${effect} ${newer.map(({ text }) => text).join(', ')}.`,
      `Add this to the pnpm-workspace.yaml of the project that installs DSH, and install again:\noverrides:\n${pins.join('\n')}`,
    ),
  ]
}

export function* checkCopies(engine: DshEngine, profile: Profile): Generator<Finding> {
  const isCopy = (name: string, dir: string | undefined) => {
    const own = engine.packages.get(name)?.dir
    return own !== undefined && dir !== undefined && dir !== own && !HARMLESS.includes(name)
  }
  const plugins = profile.bundles.filter(({ name }) => !engine.packages.has(name))
  const seen = new Set<string | undefined>()
  for (const file of globSync('node_modules/@deepseek-ai/*/package.json', {
    cwd: profile.dir,
  }).toSorted()) {
    const dir = realpathSync(join(profile.dir, dirname(file)))
    const { name, version } = readManifest(dir)
    if (!isCopy(name, dir)) continue
    seen.add(dir)
    const owners = plugins.filter(({ dependencies }) => name in dependencies).map((one) => one.name)
    yield failed(
      'second-copy',
      `The profile has its own ${name} ${version}. Its rows load that in place of DSH's, which breaks tool calls and more.`,
      owners.length > 0
        ? `${owners.join(', ')} must have it in peerDependencies. Update or remove that.`
        : `dsh plugin --profile ${profile.name} remove ${name}, or the package that brought it.`,
    )
  }
  for (const { name, dir, dependencies, peerDependencies } of plugins) {
    const copies = Object.keys({ ...dependencies, ...(!engine.suppliesPeers && peerDependencies) })
      .filter((one) => isHostPackage(one) && one !== DSH)
      .filter((one) => !seen.has(findPackage(one, dir)) && isCopy(one, findPackage(one, dir)))
    if (copies.length === 0) continue
    yield warning(
      'second-copy',
      `${name} gets ${copies.join(', ')} from its own folder, ${dir}, and not from DSH.`,
      'Install it from a tarball, with those as peers.',
    )
  }
}
