/**
 * An engine is one copy of DSH. Only DSH's own process can read the files of its executable, so all
 * that is known of an engine comes from a probe that runs inside it.
 */
import { join, resolve } from 'node:path'
import { dshAt, type Dsh } from '@dsh-errand/dsh-install'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { foldersOf, type PackageManifest } from './manifest.ts'
import type { Composition, Description, ProbeJobs, LayerSource } from './probe/protocol.ts'
import { runProbe, type RunOptions } from './run-probe.ts'
import { inScratch } from './scratch.ts'

/** The path of an executable, an installation or a built checkout; or a DSH that has been found. */
export type EngineSource = string | Dsh

export type EngineSummary = Pick<DshEngine, 'version' | 'kind'>

export interface DshEngine extends Dsh, Omit<Description, 'packages'> {
  /** Its `@deepseek-ai` packages, by name. */
  packages: Map<string, PackageManifest>
}

export const summaryOf = ({ version, kind }: EngineSummary): EngineSummary => ({ version, kind })

export const engineText = ({ version, kind }: EngineSummary) => `DSH ${version} (${kind})`

async function locate(source: EngineSource): Promise<Dsh> {
  if (typeof source !== 'string') return source
  return dshAt(resolve(source)).catch((error: unknown) => {
    throw new ErrandError(
      'engine-not-found',
      `${messageOf(error)}. Name DSH's executable, a project that has DSH installed, or a source checkout after "pnpm install" and "pnpm run build".`,
    )
  })
}

/** Runs a job that needs no row of DSH, and so fails only where DSH itself is broken. */
async function ask<Job extends 'describe' | 'compose'>(
  { version, command }: Dsh,
  request: { job: Job; input: ProbeJobs[Job]['input']; hostPackages: Record<string, string> },
  options: RunOptions,
): Promise<ProbeJobs[Job]['output']['answer']> {
  const { job, input, hostPackages } = request
  const settings = { appArgs: [], hostPackages, plugin: undefined, ids: [], own: [] }
  const { result, failure } = await inScratch((folder) =>
    runProbe({ job, input, settings }, { command, folder }, options),
  )
  if (result.answer) return result.answer
  throw new ErrandError(
    'engine-broken',
    `DSH ${version} at ${command.at(-1)} cannot be loaded.\n${failure?.message}`,
  )
}

export async function openEngine(
  source: EngineSource,
  options: RunOptions = {},
): Promise<DshEngine> {
  const dsh = await locate(source)
  const found = await ask(dsh, { job: 'describe', input: {}, hostPackages: {} }, options)
  return { ...dsh, ...found, packages: new Map(found.packages) }
}

/** A package's own patch. One that has none is loaded as a single row. */
export function layerOf({ name, dir, dsh }: PackageManifest): LayerSource {
  const files = [dsh.bundle?.patch ?? []].flat().map((file) => join(dir, file))
  const row = { id: name.replace(/^@.*\//u, ''), name }
  return { label: name, dir, files, patches: dsh.bundle ? [] : [{ insert: [row] }] }
}

export const fileLayer = (file: string): LayerSource => ({ label: file, files: [file] })

/** Reads layers and lays them over each other, by the engine's own code. */
export function compose(
  engine: DshEngine,
  what: Omit<ProbeJobs['compose']['input'], 'version'>,
  options: RunOptions = {},
): Promise<Composition> {
  const input = { ...what, version: engine.version }
  return ask(engine, { job: 'compose', input, hostPackages: foldersOf(engine.packages) }, options)
}
