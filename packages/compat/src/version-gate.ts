/** The rule of DSH's version gate, for the engines that have no gate to ask. */
import satisfies from 'semver/functions/satisfies.js'
import type { PackageManifest } from './manifest.ts'
import { DSH } from './names.ts'

type Declared = Pick<PackageManifest, 'engines' | 'peerDependencies'>

/** `engines.dsh` decides alone. Without it DSH's peers do, which are not Cordis or Schemastery. */
export function gatedRanges({ engines, peerDependencies }: Declared): [string, string][] {
  if (engines.dsh !== undefined) return [['engines.dsh', engines.dsh]]
  return Object.entries(peerDependencies).filter(([name]) => `${name}-`.startsWith(`${DSH}-`))
}

/** The names of the ranges that leave out `version`. Prereleases count. */
export function unmetRanges(manifest: Declared, version: string): string[] {
  const isMet = ([name, range]: [string, string]) =>
    (name !== 'engines.dsh' && /^workspace:[*^~]$/u.test(range)) ||
    (range.trim() !== '' && satisfies(version, range, { includePrerelease: true }))
  return gatedRanges(manifest).flatMap((entry) => (isMet(entry) ? [] : entry[0]))
}
