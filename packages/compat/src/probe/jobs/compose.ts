/** Reads and composes layers with the engine's own parser, and puts them to its version gate. */
import { messageOf } from '@dsh-errand/plugin-kit'
import { readManifest } from '../../manifest.ts'
import type { RowPatch, Row } from '../../rows.ts'
import { unmetRanges } from '../../version-gate.ts'
import { importHost } from '../confine.ts'
import type { ProbeJobs, LayerSource, ReadLayer, SendProgress } from '../protocol.ts'

/** What is used of `dsh-app-boot`. The optional parts come with the version gate. */
interface AppBoot {
  loadOverlayPatches(bin: string, file: string): RowPatch[]
  composeEntries(layers: RowPatch[][], warn?: (message: string) => void): Row[]
  readProfileManifest(bin: string, dir: string): object
  readProfileVersionExemptions?(profile: string): object
  evaluatePluginCompatibility?(
    manifest: object,
    exemptions: object,
  ): { requirements: object; exempted: boolean } | undefined
}

function readFile(appBoot: AppBoot, file: string): RowPatch[] {
  const patches = appBoot.loadOverlayPatches('dsh', file)
  const isRow = (row: Row | null) => typeof row?.name === 'string'
  if (patches.every(({ insert = [] }) => Array.isArray(insert) && insert.every(isRow))) {
    return patches
  }
  throw new Error(`In ${file}, "insert" must be a list of rows that each have a name.`)
}

function read(appBoot: AppBoot, { files, patches = [] }: LayerSource) {
  try {
    return { patches: [...files.flatMap((file) => readFile(appBoot, file)), ...patches] }
  } catch (error) {
    return { patches: [], error: messageOf(error).replace(/^dsh: /u, '') }
  }
}

function gate(
  appBoot: AppBoot,
  dir: string,
  { version, profile }: ProbeJobs['compose']['input'],
): Pick<ReadLayer, 'unmet' | 'refusal'> {
  if (!appBoot.evaluatePluginCompatibility) {
    return { unmet: unmetRanges(readManifest(dir), version) }
  }
  try {
    const exemptions = (profile && appBoot.readProfileVersionExemptions?.(profile)) || {}
    const manifest = appBoot.readProfileManifest('dsh', dir)
    const issue = appBoot.evaluatePluginCompatibility(manifest, exemptions)
    const unmet = Object.keys(issue?.requirements ?? {})
    if (!issue || issue.exempted) return { unmet }
    return { unmet, refusal: `It requires ${JSON.stringify(issue.requirements)}.` }
  } catch (error) {
    return { unmet: [], refusal: messageOf(error) }
  }
}

function skippedOf(appBoot: AppBoot, before: RowPatch[], own: RowPatch[]): ReadLayer['skipped'] {
  const warningsUpTo = (count: number) => {
    const warnings: string[] = []
    appBoot.composeEntries([before, own.slice(0, count)], (message) => warnings.push(message))
    return warnings
  }
  return own.flatMap((patch, at) => {
    const [why] = warningsUpTo(at + 1).slice(warningsUpTo(at).length)
    return why === undefined ? [] : [{ patch, why }]
  })
}

export async function compose(input: ProbeJobs['compose']['input'], send: SendProgress<'compose'>) {
  const appBoot: AppBoot = await importHost('dsh-app-boot')
  const layers: ReadLayer[] = []
  const applied: RowPatch[] = []
  for (const source of input.layers) {
    const { label, dir } = source
    const layer = read(appBoot, source)
    const verdict = dir === undefined ? { unmet: [] } : gate(appBoot, dir, input)
    const skipped = label === input.audit ? skippedOf(appBoot, applied, layer.patches) : []
    layers.push({ label, ...layer, ...verdict, skipped })
    applied.push(...layer.patches)
  }
  send({ result: { answer: { layers, rows: appBoot.composeEntries([applied]) } } })
}
