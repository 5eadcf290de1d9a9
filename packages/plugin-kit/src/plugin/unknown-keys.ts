import type { Context } from '@deepseek-ai/cordis'
import { report } from './report.ts'
import { isObject } from '../values/json.ts'

/** The part of a Schemastery schema that says which keys it reads. */
export interface ConfigSchema {
  type?: string
  dict?: Record<string, ConfigSchema>
  inner?: ConfigSchema
  list?: ConfigSchema[]
}

/** The plain schemas that a union, an intersection or a transform stands for. */
function alternatives(schema: ConfigSchema): ConfigSchema[] {
  if (schema.type === 'union' || schema.type === 'intersect') {
    return (schema.list ?? []).flatMap(alternatives)
  }
  return schema.type === 'transform' && schema.inner ? alternatives(schema.inner) : [schema]
}

function childrenOf(schema: ConfigSchema, key: string): ConfigSchema[] {
  if (schema.type === 'tuple') return schema.list?.slice(Number(key), Number(key) + 1) ?? []
  if (schema.type !== 'object') return schema.inner ? [schema.inner] : []
  return schema.dict?.[key] && Object.hasOwn(schema.dict, key) ? [schema.dict[key]] : []
}

function walk(schemas: ConfigSchema[], value: unknown, path: string): string[] {
  // A `!!js` expression has no keys until it is evaluated.
  if (isObject(value) ? '__jsExpr' in value : !Array.isArray(value)) return []
  const all = schemas.flatMap(alternatives)
  const types = isObject(value) ? ['object', 'dict'] : ['array', 'tuple']
  const fitting = all.filter(({ type = '' }) => types.includes(type))
  if (fitting.length === 0 || all.some(({ type }) => type === 'any')) return []
  return Object.entries(value as object).flatMap(([key, child]) => {
    const children = fitting.flatMap((schema) => childrenOf(schema, key))
    return children.length > 0 ? walk(children, child, `${path}${key}.`) : [path + key]
  })
}

/**
 * The dotted paths of the keys in `config` that its schema does not read. Schemastery lets them
 * through in silence. A plugin with no schema reads none.
 */
export function unknownKeys(schema: ConfigSchema | undefined, config: unknown): string[] {
  return walk([schema ?? { type: 'object' }], config, '')
}

const told = new WeakSet<object>()

/**
 * Call it first in `apply`. It tells the operator of the keys in the row's config that the plugin
 * does not read. It does not throw, since before DSH 0.2 a row that fails stops the whole host.
 */
export function reportUnknownKeys({ fiber }: Context, plugin: string): void {
  const config: unknown = fiber.config
  if (!isObject(config) || told.has(config)) return
  told.add(config)
  const schema = fiber.runtime?.Config as ConfigSchema | undefined
  const known = Object.keys(schema?.dict ?? {}).join(', ')
  const hint = known ? `The row takes ${known}.` : 'The row takes no config.'
  for (const key of unknownKeys(schema, config)) {
    report(
      plugin,
      `the config key "${key}" is unknown, and has no effect.${key.includes('.') ? '' : ` ${hint}`}`,
    )
  }
}
