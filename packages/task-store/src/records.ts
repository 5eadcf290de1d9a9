/**
 * Typed access to a plugin's records. The owner of a namespace declares what it holds:
 *
 * ```ts
 * declare module '@deepseek-ai/cordis' {
 *   interface StoreRecords {
 *     'greeter/visits': { count: number }
 *   }
 * }
 * const visits = recordsIn('greeter/visits')
 * ```
 */
import type { StoreRecords } from '@deepseek-ai/cordis'
import type { Json } from '@dsh-errand/plugin-kit'
import { scanRecords } from '@dsh-errand/plugin-kit/durable'
import type { Condition, RecordChange } from './batch.ts'
import type { RecordQuery, Store } from './store.ts'

declare module '@deepseek-ai/cordis' {
  /** By namespace: the value of each of its records. */
  interface StoreRecords {}
}

export type TypedRecord<Value> = { key: string; value: Value; version: number }

/** One namespace: its reads, and its parts of a batch. */
export interface Records<Value> {
  readonly namespace: string
  get(store: Store, key: string): Promise<TypedRecord<Value> | undefined>
  list(store: Store, query?: RecordQuery): Promise<TypedRecord<Value>[]>
  /** As `list`, a page at a time. */
  scan(store: Store, range?: Omit<RecordQuery, 'limit'>): AsyncIterable<TypedRecord<Value>>
  /** A record that names a `task` is deleted with that task. */
  put(key: string, value: Value, task?: string): RecordChange
  delete(key: string): RecordChange
  /** The condition that the record is as it was read, or is still missing. */
  unchanged(key: string, read: { version: number } | undefined): Condition & { is: 'record' }
}

export function recordsIn<Name extends keyof StoreRecords>(namespace: Name) {
  const records: Records<Json> = {
    namespace,
    get: (store, key) => store.record(namespace, key),
    list: (store, query) => store.records(namespace, query),
    scan: (store, range) => scanRecords(store, namespace, range),
    put: (key, value, task) => ({ do: 'put', namespace, key, value, task }),
    delete: (key) => ({ do: 'delete', namespace, key }),
    unchanged: (key, read) => ({ is: 'record', namespace, key, version: read?.version ?? 0 }),
  }
  return records as Records<unknown> as Records<StoreRecords[Name]>
}
