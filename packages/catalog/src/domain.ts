/** The host adapter: entries in a DSH storage domain. */
import type { Json } from '@dsh-errand/plugin-kit'
import pLimit from 'p-limit'
import type { CatalogBackend } from './backend.ts'
import type { CatalogFolder } from './folder.ts'

/** DSH has no migrations and one record that it refuses closes the domain, so this never changes. */
const SPEC = {
  name: 'errand_catalog',
  version: 1,
  tables: { entries: { valueSchema: { parse: (record: unknown) => record } } },
}

interface Table {
  entries(): Iterable<[string, { value: Json }]>
  get(key: string): { value: Json } | undefined
  put(key: string, record: { value: Json }): Promise<void>
  delete(key: string): Promise<boolean>
}

interface Domain {
  table(name: string): Table
  close(): Promise<void>
}

/** The part of DSH's `ctx.storageDomain` that is used here. */
export interface StorageDomain {
  open(spec: typeof SPEC): Promise<Domain>
}

/**
 * An open domain answers from memory and writes all of that back, over what other processes wrote
 * meanwhile. So it is opened again whenever the home's revision has moved.
 */
export function domainBackend(storage: StorageDomain, folder: CatalogFolder): CatalogBackend {
  const queue = pLimit(1)
  let open: { domain: Domain; revision: string | undefined } | undefined

  async function close(): Promise<void> {
    const closing = open?.domain.close()
    open = undefined
    await closing
  }

  async function current() {
    const revision = await folder.revision()
    if (open?.revision !== revision) await close()
    open ??= { domain: await storage.open(SPEC), revision }
    return open
  }

  const read = <T>(look: (table: Table) => T) =>
    queue(async () => structuredClone(look((await current()).domain.table('entries'))))

  const write = (change: (table: Table) => Promise<unknown>) =>
    queue(async () => {
      const opened = await current()
      await change(opened.domain.table('entries'))
      opened.revision = await folder.revise()
    })

  return {
    entries: (prefix) =>
      read((table) =>
        [...table.entries()]
          .filter(([key]) => key.startsWith(prefix))
          .map(([key, { value }]): [string, Json] => [key, value]),
      ),
    get: (key) => read((table) => table.get(key)?.value),
    put: (key, value) => write((table) => table.put(key, { value })),
    delete: (key) => write((table) => table.delete(key)),
    onExternalChange: (listener) => folder.onRevision(listener),
    close: () => queue(close),
  }
}
