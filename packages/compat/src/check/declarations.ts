/** Holds what a plugin's manifest and patch declare against what the engine has. */
import type { CheckProfile } from '../check-profile.ts'
import type { DshEngine } from '../engine.ts'
import { failed, untested, warning, type Finding } from '../finding.ts'
import type { PackageManifest } from '../manifest.ts'
import { isHostPackage, packageOf } from '../names.ts'
import type { ReadLayer } from '../probe/protocol.ts'
import { insertedBy, keyOf, onlyDisables } from '../rows.ts'
import { gatedRanges } from '../version-gate.ts'

function* packages(
  engine: DshEngine,
  plugin: PackageManifest,
  layer: ReadLayer,
): Generator<Finding> {
  const { dependencies, peerDependencies, peerDependenciesMeta, dsh } = plugin
  const lacks = (name: string) =>
    isHostPackage(name) &&
    name !== plugin.name &&
    !engine.packages.has(name) &&
    !engine.browserModules?.includes(name)
  const missing = (name: string, where: string, level = failed) =>
    level('package-missing', `This DSH has no ${name}, which is named in ${where}.`)

  for (const name of Object.keys(peerDependencies).filter(lacks)) {
    const optional = peerDependenciesMeta[name]?.optional
    yield missing(name, 'peerDependencies', optional ? warning : failed)
  }
  for (const name of Object.keys(dependencies).filter(isHostPackage)) {
    yield lacks(name)
      ? missing(name, 'dependencies')
      : warning(
          'second-copy',
          `${name} is in dependencies, so installing the plugin brings a second copy. This check used the engine's.`,
          'Move it to peerDependencies.',
        )
  }
  for (const name of dsh.client?.inject.map(packageOf).filter(lacks) ?? []) {
    yield missing(name, 'dsh.client.inject', warning)
  }
  for (const row of insertedBy(layer.patches)) {
    if (lacks(packageOf(row.name))) yield missing(packageOf(row.name), `the row ${keyOf(row)}`)
  }
}

function* versionGate(
  { version }: DshEngine,
  plugin: PackageManifest,
  layer: ReadLayer,
): Generator<Finding> {
  if (layer.refusal !== undefined && layer.unmet.length === 0) {
    yield failed('incompatible-version', `DSH's version gate refuses it: ${layer.refusal}`)
  }
  for (const [name, range] of gatedRanges(plugin)) {
    if (/^(?:workspace|catalog):/u.test(range)) {
      const message = `The range of ${name} is "${range}", and is only filled in by packing.`
      yield untested('range-unknown', message, 'Check the unpacked tarball.')
    } else if (layer.unmet.includes(name)) {
      yield failed(
        'incompatible-version',
        `The range "${range}" of ${name} leaves out ${version}. DSH refuses such a plugin from 0.1.7 on.`,
        'Widen the range once the rest of this check passes.',
      )
    }
  }
}

export function* checkDeclarations({ engine, plugin, layer }: CheckProfile): Generator<Finding> {
  if (!plugin || !layer) return
  yield* packages(engine, plugin, layer)
  yield* versionGate(engine, plugin, layer)
  if (!plugin.dsh.bundle) {
    yield warning(
      'no-bundle',
      'It has no dsh.bundle, so "dsh plugin add" will not load it. It was checked as a single row.',
    )
  }
  if (layer.patches.length === 0) {
    yield untested(
      'patch-empty',
      'Its patch is empty, so nothing of it ran.',
      'Insert its row there.',
    )
  }
  for (const { patch, why } of layer.skipped) {
    const level = onlyDisables(patch) ? warning : untested
    const fix = 'Correct the id and name, or name the plugin that has the row with --with.'
    yield level('patch-skipped', `DSH skips an entry of its patch: ${why}`, fix)
  }
}
