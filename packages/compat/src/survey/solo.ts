import { ErrandError } from '@dsh-errand/plugin-kit'
import type { CheckProfile } from '../check-profile.ts'
import { compose, layerOf } from '../engine.ts'
import type { StandaloneResult } from '../probe/protocol.ts'
import { insertedBy, type Row } from '../rows.ts'

/**
 * Starts each of the engine's plugins by itself, with the config that a shipped bundle gives it.
 * Those of the bundles come first, ahead of the packages that only define a service.
 */
export async function startEachAlone(
  profile: CheckProfile,
): Promise<(StandaloneResult & { row: Row })[]> {
  const { engine } = profile
  const packages = [...engine.packages.values()]
  const bundles = packages.filter(({ dsh }) => dsh.bundle).map(layerOf)
  const { layers } = await compose(engine, { layers: bundles }, profile.options)
  const shipped = layers.flatMap(({ patches }) => insertedBy(patches))
  // Importing a package that is a program would run it.
  const others = packages.filter(({ bin }) => bin === undefined).map(({ name }): Row => ({ name }))
  const rows = new Map<string, Row>()
  for (const { id, name, config, inject, group } of [...shipped, ...others]) {
    if (!group && !rows.has(name)) rows.set(name, { id, name, config, inject })
  }
  const { result, failure } = await profile.run('solo', { rows: [...rows.values()] })
  if (failure) {
    const message = `The engine's packages could not be started one by one.\n${failure.message}`
    throw new ErrandError('engine-broken', message)
  }
  return (result.plugins ?? []).map((solo) => ({
    ...solo,
    row: rows.get(solo.name) ?? { name: solo.name },
  }))
}
