/** Starts each of the engine's plugins by itself, to learn what it injects and provides. */
import { sortedSet } from '../../names.ts'
import type { Row } from '../../rows.ts'
import type { ProbeJobs, StandaloneResult, SendProgress } from '../protocol.ts'
import { inEmptyTree, type SmallTreeSettings } from './small-tree.ts'

const namesOf = (inject: Row['inject']) =>
  Array.isArray(inject) ? inject : Object.keys(inject ?? {})

/** Undefined for a package that is a library. */
function startAlone(settings: SmallTreeSettings, row: Row): Promise<StandaloneResult | undefined> {
  return inEmptyTree(settings, async ({ root, loader }, mount) => {
    const plugin = loader.unwrapExports(await import(row.name).catch(() => undefined))
    if (!plugin || !root.registry.resolve(Object(plugin))) return undefined
    const inject = sortedSet([Object(plugin).inject, row.inject].flatMap(namesOf))
    const missing = inject.filter((name) => root.get(name) === undefined)

    // On empty stand-ins it may soon throw, but a service is announced before it does anything.
    for (const name of missing) root.provide(name, {})
    const before = Object.keys(root.reflect.props)
    const { error } = await mount([row])
    const added = Object.entries(root.reflect.props).filter(([name]) => !before.includes(name))
    return {
      name: row.name,
      inject,
      provides: sortedSet(added.filter(([, { type }]) => type === 'service').map(([name]) => name)),
      startsAlone: missing.length === 0 && error === undefined,
      error: missing.length === 0 ? error?.replace(/^failed to .*?\): /u, '') : undefined,
    }
  })
}

export async function startEachAlone(
  settings: SmallTreeSettings,
  { rows }: ProbeJobs['solo']['input'],
  send: SendProgress<'solo'>,
): Promise<void> {
  const plugins: StandaloneResult[] = []
  for (const row of rows) {
    send({ stage: 'boot' })
    const solo = await startAlone(settings, row)
    if (solo) plugins.push(solo)
  }
  send({ result: { plugins } })
}
