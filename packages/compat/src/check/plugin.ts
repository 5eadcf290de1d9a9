import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { compose, layerOf, type DshEngine } from '../engine.ts'
import {
  closureOf,
  findPackage,
  isPackage,
  readManifest,
  type PackageManifest,
} from '../manifest.ts'
import { isHostPackage } from '../names.ts'
import { insertedBy, keyOf } from '../rows.ts'
import type { RunOptions } from '../run-probe.ts'

/** It becomes a path in the profile. */
const PACKAGE_NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/u

export function openPlugin(dir: string): PackageManifest {
  if (!isPackage(dir)) {
    const message = `There is no package.json in ${dir}. Name the folder of a plugin's package.`
    throw new ErrandError('plugin-not-found', message)
  }
  const manifest = readManifest(dir)
  if (PACKAGE_NAME.test(manifest.name)) return manifest
  throw new ErrandError('invalid-manifest', `The package.json in ${dir} needs a valid "name".`)
}

/** The plugin's own script, and then the caller's. */
export function scriptsOf({ dir, errandCompat }: PackageManifest, named: string[] = []): string[] {
  const given = named.map((file) => resolve(file))
  const missing = given.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile())
  if (missing) throw new ErrandError('invalid-usage', `There is no script at ${missing}.`)
  return [...new Set([...(errandCompat ? [resolve(dir, errandCompat.script)] : []), ...given])]
}

function isPlugin(name: string, from: PackageManifest): boolean {
  const dir = isHostPackage(name) ? undefined : findPackage(name, from.dir)
  return dir !== undefined && readManifest(dir).dsh.bundle !== undefined
}

/**
 * The DSH plugins among a plugin's installed dependencies of any kind, and theirs, nearest last.
 * One is left out if its rows are there already, as in a bundle that inlines it.
 */
export async function pluginsUnder(
  engine: DshEngine,
  plugin: PackageManifest,
  options: RunOptions,
): Promise<PackageManifest[]> {
  const [, ...found] = closureOf(plugin, (manifest) => {
    const { dependencies, peerDependencies, devDependencies } = manifest
    const names = Object.keys({ ...dependencies, ...peerDependencies, ...devDependencies })
    return names.filter((name) => isPlugin(name, manifest))
  }).values()
  if (found.length === 0) return []
  const { layers } = await compose(engine, { layers: [plugin, ...found].map(layerOf) }, options)
  const rowsOf = ({ name }: PackageManifest) =>
    insertedBy(layers.find(({ label }) => label === name)?.patches ?? []).map(keyOf)
  const taken = new Set(rowsOf(plugin))
  const kept: PackageManifest[] = []
  for (const manifest of found) {
    const rows = rowsOf(manifest)
    if (rows.some((row) => taken.has(row))) continue
    for (const row of rows) taken.add(row)
    kept.unshift(manifest)
  }
  return kept
}
