/** Reads a profile's layers in the order that DSH applies them, and goes on past a broken one. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@dsh-errand/plugin-kit'
import { compose, fileLayer, layerOf, type DshEngine } from '../engine.ts'
import { failed, type Finding } from '../finding.ts'
import { findPackage, readManifest, type PackageManifest } from '../manifest.ts'
import { flatten, type Layer, type Row } from '../rows.ts'

export interface Profile {
  name: string
  dir: string
  /** Where the user changes rows. */
  patchFile: string
  bundles: PackageManifest[]
  /** The bundles' layers, and then the user's. */
  layers: Layer[]
  /** As composed, with those inside groups. */
  rows: Row[]
}

export interface ProfileSource {
  home: string
  profile: string
  /** Patch files that are applied last. */
  patches?: string[]
  signal?: AbortSignal
}

const unreadable = (message: string) =>
  failed('unreadable', message, 'Correct that file. DSH stops on it, or leaves its bundle out.')

function refused(
  engine: DshEngine,
  profile: string,
  { name, version }: PackageManifest,
  why: string,
) {
  return failed(
    'incompatible-version',
    `DSH ${engine.version} leaves out the bundle ${name} ${version}. ${why}`,
    `Install a newer version of it. Or, if "errand compat" finds nothing else: dsh plugin --profile ${profile} allow-version ${name}@${version} --dsh-version ${engine.version} --accept-risk`,
  )
}

export async function readProfile(
  engine: DshEngine,
  { home, profile: name, patches = [], signal }: ProfileSource,
): Promise<{ profile: Profile; findings: Finding[] }> {
  const dir = join(home, 'profiles', name)
  const patchFile = join(dir, 'cordis.patch.yml')
  const findings: Finding[] = []
  function attempt<T>(read: () => T): T[] {
    try {
      return [read()]
    } catch (error) {
      findings.push(unreadable(messageOf(error)))
      return []
    }
  }

  const [manifest] = attempt(() => readManifest(dir))
  const bundles = (manifest?.dsh.profile?.bundles ?? []).flatMap((bundle) => {
    const shipped = engine.packages.get(bundle)
    if (shipped) return [shipped]
    const found = findPackage(bundle, engine.dir) ?? findPackage(bundle, dir)
    if (found) return attempt(() => readManifest(found))
    const fix = `Run "dsh plugin --profile ${name} install", or take it out of dsh.profile.bundles in ${join(dir, 'package.json')}.`
    findings.push(
      failed('bundle-missing', `The bundle ${bundle} is listed, but not installed.`, fix),
    )
    return []
  })
  const files = [...[patchFile, join(home, 'cordis.patch.yml')].filter(existsSync), ...patches]
  const sources = [...bundles.filter(({ dsh }) => dsh.bundle).map(layerOf), ...files.map(fileLayer)]
  const { layers, rows } = await compose(engine, { layers: sources, profile: dir }, { signal })
  for (const { label, error, refusal } of layers) {
    const bundle = bundles.find((one) => one.name === label)
    if (error !== undefined) findings.push(unreadable(error))
    if (bundle && refusal !== undefined) findings.push(refused(engine, name, bundle, refusal))
  }
  return { profile: { name, dir, patchFile, bundles, layers, rows: flatten(rows) }, findings }
}
