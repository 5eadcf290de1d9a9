/** Finds the keys in a row's config that its plugin never reads, and the entries that it leaves out. */
import { messageOf } from '@dsh-errand/plugin-kit'
import { unknownKeys, type ConfigEntries, type ConfigSchema } from '@dsh-errand/plugin-kit/plugin'
import { failed, warning, type Finding } from '../finding.ts'
import { isHostPackage } from '../names.ts'
import type { LoaderEntry, PluginTree } from '../probe/plugin-tree.ts'
import { insertedBy, keyOf, type Layer, type Row } from '../rows.ts'
import type { Profile } from './profile.ts'

interface Plugin {
  Config?: ConfigSchema & { '~standard'?: { vendor: string } }
  configEntries?: ConfigEntries
}

const ERRANDS = /^(?:@dsh-errand\/|dsh-errand(?:-cluster)?(?:\/|$))/u

/** A patch replaces a row's whole config, so it comes from one layer. */
function sourceOf({ layers }: Profile, row: Row): Layer | undefined {
  return layers.findLast(({ patches }) =>
    [...patches, ...insertedBy(patches)].some(
      ({ id, name, config }) => (id ?? name) === keyOf(row) && config !== undefined,
    ),
  )
}

/** The module is asked, since a row of the web app has not been started here. */
async function pluginOf(tree: PluginTree, { parent, options }: LoaderEntry): Promise<Plugin> {
  return Object(tree.loader.unwrapExports(await parent.tree.import(options.name)))
}

function checkKeys({ Config }: Plugin, row: Row, source: Layer): Finding[] {
  const isErrands = ERRANDS.test(row.name)
  // Another plugin may read config for which it has no schema, or one of another library.
  const hasSchema = isErrands || Config?.['~standard']?.vendor === 'schemastery'
  const keys = hasSchema ? unknownKeys(Config, row.config) : []
  if (keys.length === 0) return []
  const message = `${source.label} gives the row ${keyOf(row)} config that its plugin does not declare: ${keys.join(', ')}.`
  const fix = 'Correct the spelling and the indentation, or remove it.'
  return [(isErrands ? failed : warning)('unknown-key', message, fix)]
}

/** `config` is that of the running row, with its `!!js` values filled in. */
async function checkEntries(plugin: Plugin, config: unknown, row: Row, source: Layer) {
  const findings: Finding[] = []
  for (const [key, entries] of Object.entries(plugin.configEntries ?? {})) {
    for (const [id, entry] of Object.entries(Object(config)[key] ?? {})) {
      await entries.check(entry, id).catch((error: unknown) => {
        const message = `The row ${keyOf(row)} leaves out ${key}.${id}. ${messageOf(error)}`
        findings.push(failed('invalid-entry', message, `Correct it in ${source.label}.`))
      })
    }
  }
  return findings
}

export async function checkConfig(tree: PluginTree, profile: Profile): Promise<Finding[]> {
  const entries = new Map(tree.entries().map((entry) => [tree.keyOf(entry), entry]))
  const findings: Finding[] = []
  for (const row of profile.rows.filter(({ disabled, group }) => disabled !== true && !group)) {
    const [entry, source] = [entries.get(keyOf(row)), sourceOf(profile, row)]
    if (!entry || !source || isHostPackage(source.label)) continue
    // A module that cannot be imported is reported as a failed row.
    const plugin = await pluginOf(tree, entry).catch(() => undefined)
    if (!plugin) continue
    findings.push(
      ...checkKeys(plugin, row, source),
      ...(await checkEntries(plugin, entry.fiber?.config, row, source)),
    )
  }
  return findings
}
