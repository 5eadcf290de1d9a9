import { codeOf } from '@dsh-errand/plugin-kit'
import { CheckProfile, type ProfileOptions } from '../check-profile.ts'
import {
  compose,
  layerOf,
  openEngine,
  summaryOf,
  type DshEngine,
  type EngineSource,
  type EngineSummary,
} from '../engine.ts'
import { failed, verdictOf, type Finding, type Verdict } from '../finding.ts'
import type { PackageManifest } from '../manifest.ts'
import { sortedSet } from '../names.ts'
import type { ServiceUsage } from '../probe/protocol.ts'
import { checkBrowserHalf } from './browser-half.ts'
import { checkDeclarations } from './declarations.ts'
import { openPlugin, pluginsUnder, scriptsOf } from './plugin.ts'
import { ServiceProviders, slicePlugin, type Slice } from './slices.ts'
import { brokenRows, launchFindings, waitFinding } from './launch-findings.ts'

export interface CheckOptions extends ProfileOptions {
  /** DSH's executable, a project that has DSH installed, DSH's own folder, or a built checkout. */
  engine: EngineSource
  /**
   * The folders of plugins to load before it. By default, if it does not run in full by itself,
   * those among its dependencies.
   */
  with?: string[]
  /** Scripts to run once it has booted, after the one that the plugin declares. */
  scripts?: string[]
}

export interface PluginReport {
  verdict: Verdict
  plugin: { name: string; version: string }
  engine: EngineSummary
  /** The plugins that were loaded before it. */
  with: string[]
  /** The scripts that were run. */
  scripts: string[]
  findings: Finding[]
  /** The services that it provided. */
  provides: string[]
  used: ServiceUsage
  slice: Slice | null
}

type PartialReport = Pick<PluginReport, 'findings'> & Partial<PluginReport>

async function launch(engine: DshEngine, plugin: PackageManifest, options: CheckOptions) {
  const { scripts } = options
  const attempt = async (beside: PackageManifest[]) => {
    const profile = await CheckProfile.open(engine, { plugin, beside }, options)
    return { profile, outcome: await profile.launch({ session: 'turn', scripts, unload: true }) }
  }
  const first = await attempt(options.with?.map(openPlugin) ?? [])
  const { failure, result } = first.outcome
  const lacksSomething =
    (failure?.stage === 'boot' && !failure.timedOut) ||
    result.stuck?.some(({ missing }) => missing.length > 0) ||
    first.profile.layer?.skipped.length
  const under = lacksSomething && !options.with ? await pluginsUnder(engine, plugin, options) : []
  return under.length > 0 ? attempt(under) : first
}

async function examine(
  engine: DshEngine,
  plugin: PackageManifest,
  options: CheckOptions,
): Promise<PartialReport> {
  const { profile, outcome } = await launch(engine, plugin, options)
  const { result, failure } = outcome
  // A failure counts against the plugin only if the same steps work without it.
  const steps = failure && failure.stage !== 'boot' ? ({ session: 'turn' } as const) : {}
  const control = failure || result.inactive?.length ? await profile.control(steps) : undefined
  const providers = new ServiceProviders(profile, result.rows ?? control?.rows ?? [])
  const booted = result.rows !== undefined
  const { slice, findings } = failure?.timedOut
    ? { slice: null, findings: [] }
    : await slicePlugin(profile, providers, booted)

  await providers.search(result.stuck ?? [])
  const waits = booted
    ? providers.waits(result.stuck ?? [])
    : (slice?.together.filter(({ nested, running }) => !nested && !running) ?? [])
  const own = result.rows?.filter(({ id }) => profile.own.includes(id)) ?? []
  return {
    with: sortedSet(profile.beside.map(({ name }) => name)),
    scripts: result.scripts?.map(({ file }) => file),
    findings: [
      ...checkDeclarations(profile),
      ...(await checkBrowserHalf(profile, plugin, result)),
      ...brokenRows(result, control),
      ...launchFindings(profile, outcome),
      ...waits.map(waitFinding),
      ...findings,
    ],
    provides: sortedSet(own.flatMap(({ provides }) => provides)),
    used: result.used,
    slice,
  }
}

/** A patch that cannot be read is a finding if it is the plugin's own. */
async function ownPatchFails(
  error: unknown,
  engine: DshEngine,
  plugin: PackageManifest,
  options: CheckOptions,
) {
  if (codeOf(error) !== 'invalid-patch') throw error
  const [own] = (await compose(engine, { layers: [layerOf(plugin)] }, options)).layers
  if (own?.error === undefined) throw error
  return { findings: [failed('invalid-patch', own.error)] }
}

/**
 * Checks the plugin in `dir` on an engine, in a temporary home. It rejects where there is no
 * verdict: with `engine-broken` if the engine fails without the plugin too.
 * @example const { verdict, findings } = await checkPlugin('.', { engine: '/opt/dsh' })
 */
export async function checkPlugin(dir: string, options: CheckOptions): Promise<PluginReport> {
  const plugin = openPlugin(dir)
  const scripts = scriptsOf(plugin, options.scripts)
  const engine = await openEngine(options.engine, options)
  const results: PartialReport = await examine(engine, plugin, { ...options, scripts }).catch(
    (error: unknown) => ownPatchFails(error, engine, plugin, options),
  )
  return {
    verdict: verdictOf(results.findings),
    plugin: { name: plugin.name, version: plugin.version },
    engine: summaryOf(engine),
    with: results.with ?? [],
    scripts: results.scripts ?? [],
    findings: results.findings,
    provides: results.provides ?? [],
    used: results.used ?? { services: {}, events: [] },
    slice: results.slice ?? null,
  }
}
