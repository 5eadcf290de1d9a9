/** Every row's config, from the plugins' own schemas. */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type Schema from '@deepseek-ai/schemastery'
import { toJsonSchema, type Schema as Entry } from '@dsh-errand/plugin-kit'
import type { ConfigEntries } from '@dsh-errand/plugin-kit/plugin'
import { plugins } from '../workspace.ts'
import { fieldTable, type FieldSchema } from './fields.ts'

interface PluginModule {
  name: string
  Config?: Schema
  configEntries?: ConfigEntries
}

const modules: PluginModule[] = await Promise.all(
  plugins().map(({ dir }) => import(pathToFileURL(join(dir, 'src', 'index.ts')).href)),
)

/** By row and config key, the schemas of the entries that are checked one by one. */
export const ENTRIES: Record<string, Record<string, Entry>> = {}
for (const { name, configEntries = {} } of modules) {
  for (const [key, entries] of Object.entries(configEntries)) {
    ENTRIES[name] = { ...ENTRIES[name], [key]: await entries.schema() }
  }
}

function toFieldSchema({ type, meta, dict = {}, inner, list = [], value }: Schema): FieldSchema {
  const description = typeof meta.description === 'string' ? meta.description : undefined
  const shape = { type, description, default: meta.default }
  if (type === 'const') return { ...shape, const: value }
  if (type === 'union') return { ...shape, anyOf: list.map((branch) => toFieldSchema(branch)) }
  if (type === 'array') return { ...shape, items: inner && toFieldSchema(inner) }
  if (type === 'dict') return { ...shape, type: 'object' }
  const fields = Object.entries(dict).map(([name, field]) => [name, toFieldSchema(field)])
  return { ...shape, properties: Object.fromEntries(fields) }
}

export async function configReference(): Promise<string[]> {
  const sections = [
    '# Config reference',
    'Each heading is the id of a row. [Installing](../install.md#changing-the-config) shows how to set its keys.',
  ]
  for (const plugin of modules) {
    const shape = plugin.Config ? toFieldSchema(plugin.Config) : {}
    for (const [key, entry] of Object.entries(ENTRIES[plugin.name] ?? {})) {
      const field = shape.properties?.[key]
      if (!field) throw new Error(`${plugin.name} has no config key "${key}".`)
      field.additionalProperties = toJsonSchema(entry, 'input')
    }
    sections.push(`## ${plugin.name}`, fieldTable(shape, 3) ?? 'It has no config.')
  }
  return sections
}
