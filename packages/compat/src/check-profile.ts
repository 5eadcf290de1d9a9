/** A temporary profile with a plugin in it, on which the probe's jobs are run. */
import { resolve } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { compose, engineText, fileLayer, layerOf, type DshEngine } from './engine.ts'
import { findPackage, foldersOf, type PackageManifest } from './manifest.ts'
import {
  SCRIPTED,
  type Composition,
  type ProbeJobs,
  type ProbeOutcome,
  type ReadLayer,
  type LaunchResult,
} from './probe/protocol.ts'
import { flatten, idsOf, insertedBy, keyOf, type RowPatch, type Row } from './rows.ts'
import { runProbe, type RunOptions } from './run-probe.ts'
import { inScratch, type ScratchProfile } from './scratch.ts'

export interface ProfileOptions extends RunOptions {
  /** With `false` the profile has the base bundle alone, and not the web app. */
  web?: boolean
  /** Patch files to apply last, such as one with the plugin's config. */
  patches?: string[]
}

export interface PluginSet {
  /** The plugin under test. */
  plugin?: PackageManifest
  /** Plugins that are loaded before it. */
  beside?: PackageManifest[]
}

const pluginsOf = ({ plugin, beside = [] }: PluginSet) => (plugin ? [...beside, plugin] : beside)

const shippedBy = ({ bundles }: DshEngine, { web }: ProfileOptions) =>
  web === false ? bundles.base : bundles.web

export class CheckProfile {
  readonly engine: DshEngine
  readonly plugin: PackageManifest | undefined
  readonly beside: PackageManifest[]
  readonly options: ProfileOptions
  /** The plugin's patch, as the engine has read it. */
  readonly layer: ReadLayer | undefined
  /** The rows as DSH composes them, with those inside groups. */
  readonly rows: Row[]
  /** The keys of the rows that the plugin inserts, groups aside. */
  readonly own: string[]

  /** Rejects with `invalid-patch` if the engine cannot read one of the layers. */
  static async open(
    engine: DshEngine,
    loaded: PluginSet,
    options: ProfileOptions,
  ): Promise<CheckProfile> {
    const plugins = pluginsOf(loaded)
    const twice = plugins.find((one, at) => plugins.findIndex(({ name }) => name === one.name) < at)
    if (twice) throw new ErrandError('invalid-usage', `${twice.name} is named twice. Name it once.`)
    const bundles = shippedBy(engine, options).flatMap((name) => engine.packages.get(name) ?? [])
    const patches = options.patches?.map((file) => resolve(file)) ?? []
    const layers = [...[...bundles, ...plugins].map(layerOf), ...patches.map(fileLayer)]
    const composition = await compose(engine, { layers, audit: loaded.plugin?.name }, options)
    const error = composition.layers.find((layer) => layer.error !== undefined)?.error
    if (error !== undefined) throw new ErrandError('invalid-patch', error)
    return new CheckProfile(engine, loaded, { ...options, patches }, composition)
  }

  private constructor(
    engine: DshEngine,
    loaded: PluginSet,
    options: ProfileOptions,
    composed: Composition,
  ) {
    this.engine = engine
    this.plugin = loaded.plugin
    this.beside = loaded.beside ?? []
    this.options = options
    this.layer = composed.layers.findLast(({ label }) => label === loaded.plugin?.name)
    this.rows = flatten(composed.rows)
    this.own = insertedBy(this.layer?.patches ?? [])
      .filter(({ group }) => !group)
      .map(keyOf)
  }

  /** Boots the profile. Runs that name one `folder` share their home. */
  launch(input: ProbeJobs['launch']['input'], folder?: string): Promise<ProbeOutcome<'launch'>> {
    return this.run('launch', input, folder)
  }

  /** Launches without the plugin. If that fails too, nothing can be said of a plugin. */
  async control(input: ProbeJobs['launch']['input']): Promise<Partial<LaunchResult>> {
    const { engine, beside, options } = this
    const profile = this.plugin ? await CheckProfile.open(engine, { beside }, options) : this
    const { result, failure } = await profile.launch(input)
    if (!failure) return result
    const names = beside.map(({ name }) => name).join(', ')
    const what = failure.stage === 'boot' ? 'does not boot' : 'cannot run and store a turn'
    throw new ErrandError(
      'engine-broken',
      `${engineText(engine)} ${what} ${names ? `with only ${names}` : 'by itself'}, so there is no verdict.\n${failure.message}`,
    )
  }

  async run<Job extends keyof ProbeJobs>(
    job: Job,
    input: ProbeJobs[Job]['input'],
    folder?: string,
  ): Promise<ProbeOutcome<Job>> {
    if (folder === undefined) return inScratch((scratch) => this.run(job, input, scratch))
    const { engine, plugin, options } = this
    const settings = {
      appArgs: options.web === false ? [] : ['--no-open', '--port', '0'],
      hostPackages: foldersOf(engine.packages),
      plugin: plugin && { name: plugin.name, dir: plugin.dir },
      ids: idsOf(this.rows),
      own: this.own,
    }
    const whole = this.#profile()
    const patches = (options.patches ?? []).flatMap((file) => ['--patch', file])
    // The other jobs build trees of their own, and only need to find the plugins.
    const run =
      job === 'launch'
        ? { profile: whole, args: [...patches, ...settings.appArgs] }
        : { profile: { links: whole.links } }
    return runProbe({ job, input, settings }, { command: engine.command, folder, ...run }, options)
  }

  #profile(): ScratchProfile {
    const { engine } = this
    const bundles = [...shippedBy(engine, this.options)]
    const links: Record<string, string> = {}
    const patch: RowPatch[] = [{ id: 'agent-default-model', config: SCRIPTED }]
    const exemptions: Record<string, string[]> = {}
    for (const [index, manifest] of pluginsOf(this).entries()) {
      const { name, version, dir } = manifest
      // DSH prefers a bundle of the same name beside its own installation.
      const shadowed = (findPackage(name, engine.dir) ?? dir) !== dir
      const bundle = shadowed ? `bundle-${index}` : name
      links[name] = links[bundle] = dir
      if (manifest.dsh.bundle) bundles.push(bundle)
      else patch.push(...(layerOf(manifest).patches ?? []))
      // Its author needs to know whether it would run if its range were wider.
      exemptions[`${name}@${version}`] = [engine.version]
    }
    const files = { 'cordis.patch.yml': patch, 'compatibility.json': exemptions }
    return { bundles, links, files }
  }
}
