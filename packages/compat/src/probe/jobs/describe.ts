/** Reads what the engine is made of, from inside its process. */
import { existsSync, globSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isSea } from 'node:sea'
import {
  closureOf,
  findPackage,
  foldersOf,
  readManifest,
  type PackageManifest,
} from '../../manifest.ts'
import { DSH, isHostPackage, sortedSet } from '../../names.ts'
import { importHost, useEnginePackages } from '../confine.ts'
import type { Description, SendProgress } from '../protocol.ts'

const CHECKOUT_APP = join('apps', 'cli')
const CHECKOUT_PACKAGES = '{packages/*,vendor,apps}/*/package.json'

/** The page's table of modules is the one object literal in its scripts with this key. */
const TABLE = /\{([^{}]{0,2000}["'`]react\/jsx-runtime["'`]:[^{}]{0,2000})\}/u
const KEY = /(?:^|,)\s*["'`]?([^"'`,:\s]+)["'`]?\s*:/gu

/** The executable starts at a script of its own, beside the folder of its packages. */
function launcherFolder(): string {
  const [, entry = ''] = process.argv
  return (isSea() && findPackage(DSH, dirname(entry))) || join(realpathSync(entry), '..', '..')
}

function packagesOf(
  launcher: PackageManifest,
  kind: Description['kind'],
): Map<string, PackageManifest> {
  const packages = closureOf(launcher, ({ dependencies, peerDependencies }) =>
    Object.keys({ ...dependencies, ...peerDependencies }).filter(isHostPackage),
  )
  const root = join(launcher.dir, '..', '..')
  for (const file of kind === 'checkout' ? globSync(CHECKOUT_PACKAGES, { cwd: root }) : []) {
    const manifest = readManifest(join(root, dirname(file)))
    if (isHostPackage(manifest.name)) packages.set(manifest.name, manifest)
  }
  return new Map([...packages].toSorted(([a], [b]) => (a < b ? -1 : 1)))
}

/** DSH ships the list of the modules that it hands to a browser half only inside its built page. */
function browserModulesOf(frontend: PackageManifest | undefined): string[] | undefined {
  const assets = frontend && join(frontend.dir, 'dist', 'assets')
  if (!assets || !existsSync(assets)) return undefined
  for (const file of readdirSync(assets).filter((name) => name.endsWith('.js'))) {
    const script = readFileSync(join(assets, file), 'utf8')
    const table = script.includes('react/jsx-runtime') ? TABLE.exec(script)?.[1] : undefined
    if (table) return sortedSet([...table.matchAll(KEY)].flatMap(([, name]) => name ?? []))
  }
  return undefined
}

export async function describe(send: SendProgress<'describe'>): Promise<void> {
  const launcher = readManifest(launcherFolder())
  const { dir } = launcher
  const kind = isSea() ? 'executable' : dir.endsWith(CHECKOUT_APP) ? 'checkout' : 'install'
  const packages = packagesOf(launcher, kind)
  useEnginePackages({ hostPackages: foldersOf(packages) })
  const appBoot = await importHost('dsh-app-boot')
  // In 0.1.0 a template is its list of bundles.
  const { web } = appBoot.PROFILE_TEMPLATES
  const answer: Description = {
    kind,
    dir,
    packages: [...packages],
    bundles: { web: web.bundles ?? web, base: appBoot.DEFAULT_PROFILE_BUNDLES },
    browserModules: browserModulesOf(packages.get(`${DSH}-web-frontend`)),
    suppliesPeers: 'createRuntimeResolution' in appBoot,
  }
  send({ result: { answer } })
}
