import type { Schema } from '../values/schema.ts'

interface ConfigEntry {
  /** What an entry may hold, for the reference. A function, so that a plugin can load it late. */
  schema(): Schema | Promise<Schema>
  /** Rejects an entry that the plugin would leave out, for `errand doctor`. */
  check(entry: unknown, id: string): Promise<unknown>
}

/**
 * A plugin's export `configEntries`: the config keys whose entries the row's schema lets through.
 * They are checked one by one, so that a bad one stops no other.
 */
export type ConfigEntries = Record<string, ConfigEntry>
