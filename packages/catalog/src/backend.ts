import type { Json } from '@dsh-errand/plugin-kit'

export type BackendName = 'domain' | 'store'

/** A place for the entries of all collections. Writes are made under the home's lock. */
export interface CatalogBackend {
  entries(prefix: string): Promise<[key: string, value: Json][]>
  get(key: string): Promise<Json | undefined>
  put(key: string, value: Json): Promise<void>
  delete(key: string): Promise<void>
  /** Calls `listener` when another process may have written. */
  onExternalChange(listener: () => void): () => void
  close(): Promise<void>
}

/** An entry's key is this and its id. */
export const prefixOf = (collection: string) => `${encodeURIComponent(collection)}/`
