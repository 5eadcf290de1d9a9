import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Store } from '@dsh-errand/task-store'
import { prefixOf } from './backend.ts'
import { CatalogFolder } from './folder.ts'
import type { Catalog } from './service.ts'
import { storeBackend } from './store.ts'

/**
 * Puts a catalog's entries in the records of a store's backup, wherever the catalog keeps them, and
 * marks the backup's folder so that a home restored from it looks there. Gives their number.
 */
export async function backUpCatalog(catalog: Catalog, backup: Store): Promise<number> {
  if (catalog.unreachable) throw new ErrandError('catalog-read-only', catalog.unreachable)
  const backend = storeBackend(backup)
  let count = 0
  for (const collection of await catalog.collections()) {
    const entries = await catalog.list(collection)
    await Promise.all(entries.map(({ id, value }) => backend.put(prefixOf(collection) + id, value)))
    count += entries.length
  }
  const folder = new CatalogFolder(backup.dataRoot)
  await folder.locked(() => folder.setBackend('store'))
  return count
}
