import { randomUUID } from 'node:crypto'
import type { Json } from '@dsh-errand/plugin-kit'
import { background } from '@dsh-errand/plugin-kit/plugin'
import type { RecordChange, Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { CatalogBackend } from './backend.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    catalog: { value: Json }
    /** Its one record gets a new value with each change of an entry. */
    'catalog-revision': string
  }
}

const ENTRIES = recordsIn('catalog')
const REVISION = recordsIn('catalog-revision')

/** Entries in the task store's records, which every host of a cluster shares. */
export function storeBackend(store: Store): CatalogBackend {
  async function write(change: RecordChange): Promise<void> {
    await store.write({ changes: [change, REVISION.put('revision', randomUUID())] })
  }

  return {
    entries: (prefix) =>
      Array.fromAsync(ENTRIES.scan(store, { prefix }), ({ key, value }): [string, Json] => [
        key,
        value.value,
      ]),
    get: async (key) => (await ENTRIES.get(store, key))?.value.value,
    put: (key, value) => write(ENTRIES.put(key, { value })),
    delete: (key) => write(ENTRIES.delete(key)),
    onExternalChange(listener) {
      // Most commits of other processes are about tasks, and the revision tells those apart.
      let known: string | undefined
      const check = async () => {
        const revision = (await REVISION.get(store, 'revision'))?.value
        if (revision === known) return
        known = revision
        listener()
      }
      return store.onCommit(({ elsewhere, namespaces }) => {
        if (!elsewhere && !namespaces.includes(ENTRIES.namespace)) return
        background('errand-catalog', 'looking for changes', check())
      })
    },
    close: async () => {},
  }
}
