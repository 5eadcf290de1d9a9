import { ErrandError } from '@dsh-errand/plugin-kit'
import { table } from '@dsh-errand/plugin-kit/text'
import { engineText, type EngineSummary } from '../engine.ts'
import type { Verdict } from '../finding.ts'
import { sortedSet } from '../names.ts'
import type { Baseline } from './baseline.ts'

export interface BaselineChange {
  of: 'package' | 'row' | 'service' | 'injection' | 'browser module'
  name: string
  /** `undecidable`: a checkout holds packages that are never installed, and the reverse. */
  change: 'added' | 'removed' | 'changed' | 'undecidable'
  detail?: string
}

export interface Comparison {
  /** `failed` if anything that a plugin may use is gone, or a row has changed its package. */
  verdict: Verdict
  from: EngineSummary
  to: EngineSummary
  changes: BaselineChange[]
}

/** What is compared, by name. Two values that differ make a change. */
type ComparedValues = Record<string, string>

const factsOf = (names: string[]): ComparedValues =>
  Object.fromEntries(names.map((name) => [name, '']))

function diff(
  of: BaselineChange['of'],
  before: ComparedValues,
  after: ComparedValues,
): BaselineChange[] {
  return sortedSet(Object.keys({ ...before, ...after })).flatMap((name): BaselineChange[] => {
    const [was, is] = [before[name], after[name]]
    if (was === is) return []
    if (was === undefined) return [{ of, name, change: 'added' }]
    if (is === undefined) return [{ of, name, change: 'removed' }]
    return [{ of, name, change: 'changed', detail: `${was} to ${is}` }]
  })
}

function versions({ packages, engine }: Baseline): ComparedValues {
  // Most packages have the engine's own version, which is no news.
  const entries = Object.entries(packages)
  return Object.fromEntries(
    entries.map(([name, is]) => [name, is === engine.version ? "DSH's version" : is]),
  )
}

function rows(baseline: Baseline): ComparedValues {
  const entries = Object.entries(baseline.rows)
  return Object.fromEntries(
    entries.map(([id, row]) => [id, `${row.name}${row.disabled ? ' (disabled)' : ''}`]),
  )
}

function services(baseline: Baseline): ComparedValues {
  const running = Object.values(baseline.rows).flatMap(({ provides }) => provides)
  return factsOf([...baseline.builtIn, ...running])
}

/** Of the plugins that `other` has too. */
function injections(baseline: Baseline, other: Baseline): ComparedValues {
  const asked = [
    ...Object.entries(baseline.plugins).map(([name, { inject }]) => ({ name, inject, nested: [] })),
    ...Object.values(baseline.rows),
  ]
  return factsOf(
    asked
      .filter(({ name }) => name in other.plugins)
      .flatMap(({ name, inject, nested }) => [
        ...inject.map((service) => `${service} in ${name}`),
        ...nested.map((service) => `${service} in ${name} (nested)`),
      ]),
  )
}

const isCheckout = ({ engine }: Baseline) => engine.kind === 'checkout'

export function compareBaselines(from: Baseline, to: Baseline): Comparison {
  if (from.web !== to.web) {
    const message = 'One baseline has the web app and the other has not. Take both the same way.'
    throw new ErrandError('invalid-baseline', message)
  }
  const packages = diff('package', versions(from), versions(to)).map((one): BaselineChange => {
    if (one.change === 'changed' || isCheckout(from) === isCheckout(to)) return one
    const { kind } = one.change === 'added' ? to.engine : from.engine
    return { ...one, change: 'undecidable', detail: `only in the ${kind}` }
  })
  const modules: BaselineChange[] =
    from.browserModules && to.browserModules
      ? diff('browser module', factsOf(from.browserModules), factsOf(to.browserModules))
      : [{ of: 'browser module', name: 'all', change: 'undecidable', detail: 'could not be read' }]
  const changes = [
    ...packages,
    ...diff('row', rows(from), rows(to)),
    ...diff('service', services(from), services(to)),
    ...diff('injection', injections(from, to), injections(to, from)),
    ...modules,
  ]
  const breaks = ({ of, change }: BaselineChange) =>
    (change === 'removed' && of !== 'injection') || (change === 'changed' && of === 'row')
  const open = changes.some(({ change }) => change === 'undecidable')
  const verdict = changes.some(breaks) ? 'failed' : open ? 'incomplete' : 'passed'
  return { verdict, from: from.engine, to: to.engine, changes }
}

export function comparisonText({ from, to, changes }: Comparison): string {
  const lines = changes.map(({ of, name, change, detail = '' }) => [change, of, name, detail])
  const body =
    lines.length > 0 ? table(['Change', 'Of', 'Name', ''], lines) : 'Nothing has changed.'
  return `From ${engineText(from)} to ${engineText(to)}\n\n${body}`
}
