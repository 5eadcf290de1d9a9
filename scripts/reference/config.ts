/** Every row's config, from the plugins' own schemas. */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type Schema from '@deepseek-ai/schemastery'
import { type Schema as Entry, toJsonSchema } from '@dsh-errand/plugin-kit/schema'
import { remoteSettings } from '../../packages/a2a-client/src/remotes/settings.ts'
import * as served from '../../packages/a2a-server/src/directory/definitions.ts'
import { forgeSettings } from '../../packages/forge/src/settings.ts'
import { settings as channel } from '../../packages/notify/src/channel.ts'
import { definition as schedule } from '../../packages/scheduler/src/definition.ts'
import { plugins } from '../workspace.ts'
import { fieldTable, type Shape } from './fields.ts'

/** A row's schema lets these through, so that one bad entry stops no other. They are checked so. */
export const ENTRIES: Record<string, Record<string, Entry>> = {
  'errand-a2a-server': { endpoints: served.endpointDefinition, peers: served.peerDefinition },
  'errand-a2a-client': { remotes: remoteSettings },
  'errand-forge': { forges: forgeSettings },
  'errand-notify': { channels: channel },
  'errand-scheduler': { schedules: schedule },
}

function toShape({ type, meta, dict = {}, inner, list = [], value }: Schema): Shape {
  const description = typeof meta.description === 'string' ? meta.description : undefined
  const shape = { type, description, default: meta.default }
  if (type === 'const') return { ...shape, const: value }
  if (type === 'union') return { ...shape, anyOf: list.map((branch) => toShape(branch)) }
  if (type === 'array') return { ...shape, items: inner && toShape(inner) }
  if (type === 'dict') return { ...shape, type: 'object' }
  const fields = Object.entries(dict).map(([name, field]) => [name, toShape(field)])
  return { ...shape, properties: Object.fromEntries(fields) }
}

export async function configReference(): Promise<string[]> {
  const sections = ['# Config reference']
  for (const { dir } of plugins()) {
    const plugin: { name: string; Config?: Schema } = await import(
      pathToFileURL(join(dir, 'src', 'index.ts')).href
    )
    const shape = plugin.Config ? toShape(plugin.Config) : {}
    for (const [key, entry] of Object.entries(ENTRIES[plugin.name] ?? {})) {
      const field = shape.properties?.[key]
      if (!field) throw new Error(`${plugin.name} has no config key "${key}".`)
      field.additionalProperties = toJsonSchema(entry, 'input')
    }
    sections.push(`## ${plugin.name}`, fieldTable(shape, 3) ?? 'It has no config.')
  }
  return sections
}
