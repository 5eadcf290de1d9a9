import type { Json } from '@dsh-errand/plugin-kit'

/**
 * `ctx.errandCatalog`. Entries are plain data in named collections; the plugin that owns one checks
 * what it reads. A provider is finished when it passes `@dsh-errand/testkit/catalog-contract`.
 */
export interface Catalog {
  /** Why this profile cannot reach the home's entries, if it cannot. The catalog then seems empty. */
  readonly unreachable?: string
  /** The names of those that have entries, in order. */
  collections(): Promise<string[]>
  /** In the order of their ids. */
  list(collection: string): Promise<{ id: string; value: Json }[]>
  get(collection: string, id: string): Promise<Json | undefined>
  /** Resolves once the entry is stored. */
  put(collection: string, id: string, value: Json): Promise<void>
  /** Whether there was such an entry. */
  delete(collection: string, id: string): Promise<boolean>
  /** Calls `listener` when the collection may have changed, until the returned function is called. */
  watch(collection: string, listener: () => void): () => void
}
