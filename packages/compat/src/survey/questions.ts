/** What a baseline answers about an engine. Each answer comes as data and as text. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { fields, table } from '@dsh-errand/plugin-kit/text'
import { engineText } from '../engine.ts'
import { DSH, sortedSet } from '../names.ts'
import type { Baseline } from './baseline.ts'

interface Provider {
  /** The name for a row. `@deepseek-ai/dsh` stands for the launcher. */
  name: string
  /** The row that runs it in the profile. */
  row: string | null
}

/** The one that runs in the profile comes first. */
function providersOf({ rows, plugins, builtIn }: Baseline, service: string): Provider[] {
  if (builtIn.includes(service)) return [{ name: DSH, row: null }]
  const running = Object.entries(rows)
    .filter(([, { provides }]) => provides.includes(service))
    .map(([row, { name }]) => ({ name, row }))
  const others = Object.entries(plugins)
    .filter(([name, { provides }]) => provides.includes(service) && running[0]?.name !== name)
    .map(([name]) => ({ name, row: null }))
  return [...running, ...others]
}

export function whoProvides(baseline: Baseline, service: string) {
  const providers = providersOf(baseline, service)
  const rows = providers.map(({ name, row }) => [name, name === DSH ? 'the launcher' : row])
  const text =
    providers.length > 0
      ? table(['Package', 'Running as'], rows)
      : `Nothing in ${engineText(baseline.engine)} provides ${service}.`
  return { data: { service, providers }, text }
}

/**
 * `typed` is a package's name, with or without `@deepseek-ai/` or `dsh-`, or a row's id. In the answer,
 * `inject` has each service's providers, and `closure` the first provider of each, and theirs.
 */
export function whatNeeds(baseline: Baseline, typed: string) {
  const { plugins, rows } = baseline
  const spellings = [typed, `@deepseek-ai/${typed}`, rows[typed]?.name ?? '', `${DSH}-${typed}`]
  const name = spellings.find((one) => Object.hasOwn(plugins, one)) ?? typed
  const plugin = Object.hasOwn(plugins, name) ? plugins[name] : undefined
  if (!plugin) {
    const isLibrary = spellings.some((one) => Object.hasOwn(baseline.packages, one))
    const lack = isLibrary ? `${typed} is a library, and not a plugin` : `There is no ${typed}`
    throw new ErrandError('package-not-found', `${lack} in ${engineText(baseline.engine)}.`)
  }
  const namesOf = (service: string) => providersOf(baseline, service).map((one) => one.name)
  const reached = new Set([name])
  for (const one of reached) {
    for (const service of plugins[one]?.inject ?? []) reached.add(namesOf(service)[0] ?? name)
  }
  const closure = sortedSet(reached).filter((one) => one !== name && one !== DSH)
  const inject = Object.fromEntries(plugin.inject.map((service) => [service, namesOf(service)]))
  const { startsAlone, provides, error = null } = plugin
  const text = fields({
    Package: name,
    'Starts alone': error === null ? startsAlone : `no: ${error}`,
    Injects: plugin.inject.map((one) => `${one}, from ${namesOf(one)[0] ?? 'nothing'}`).join('\n'),
    'Needs in all': closure.join('\n'),
    Provides: provides.join(', '),
  })
  return { data: { name, startsAlone, error, inject, provides, closure }, text }
}

export function whichStartAlone({ plugins }: Baseline) {
  const alone = Object.entries(plugins).filter(([, { startsAlone }]) => startsAlone)
  const rows = alone.map(([name, { provides }]) => [name, provides.join(', ') || null])
  return {
    data: { packages: alone.map(([name]) => name) },
    text: table(['Package', 'Provides'], rows),
  }
}
