import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import pLimit from 'p-limit'
import { type CatalogBackend, prefixOf } from './backend.ts'
import type { Catalog } from './service.ts'

const MAX_ID_LENGTH = 1024

/** Databases cannot keep a NUL or half a character as it is. */
const isId = (id: string) =>
  id !== '' && id.length <= MAX_ID_LENGTH && id.isWellFormed() && !id.includes('\0')

/** Runs a write when and if this process may make it. */
export type WriteGuard = <T>(change: () => Promise<T>) => Promise<T>

function notSaved(error: unknown): never {
  if (isErrandError(error)) throw error
  throw new ErrandError(
    'catalog-unavailable',
    `The catalog could not be saved (${messageOf(error)}). Check that DSH's home has room and takes writes.`,
    { cause: error, retryable: true },
  )
}

/** The catalog over one backend. `close` waits for the writes that were accepted. */
export function openCatalog(backend: CatalogBackend, guard: WriteGuard) {
  const watchers = new Set<{ collection: string; listener: () => void }>()
  const queue = pLimit(1)
  let closed = false
  /** Kept until a change, since every turn of an agent or a command asks for them. */
  let collections: Promise<string[]> | undefined

  async function readCollections(): Promise<string[]> {
    const keys = (await backend.entries('')).map(([key]) => key.slice(0, key.indexOf('/')))
    return [...new Set(keys)].map(decodeURIComponent).sort()
  }

  function notify(changed?: string): void {
    collections = undefined
    for (const { collection, listener } of watchers) {
      try {
        if ((changed ?? collection) === collection) listener()
      } catch (error) {
        report('errand-catalog', `a watcher of ${collection} failed: ${messageOf(error)}`)
      }
    }
  }

  function requireOpen(): void {
    if (!closed) return
    throw new ErrandError('catalog-unavailable', 'The catalog was unloaded.', { retryable: true })
  }

  async function write<T>(collection: string, change: () => Promise<T>): Promise<T> {
    requireOpen()
    const result = await queue(() => guard(change)).catch(notSaved)
    notify(collection)
    return result
  }

  const catalog: Catalog = {
    async collections() {
      requireOpen()
      collections ??= readCollections()
      collections.catch(() => (collections = undefined))
      return [...(await collections)]
    },
    async list(collection) {
      requireOpen()
      const prefix = prefixOf(collection)
      return (await backend.entries(prefix))
        .map(([key, value]) => ({ id: key.slice(prefix.length), value }))
        .sort((a, b) => (a.id < b.id ? -1 : 1))
    },
    async get(collection, id) {
      requireOpen()
      return isId(id) ? backend.get(prefixOf(collection) + id) : undefined
    },
    async put(collection, id, value) {
      if (!isId(id)) {
        throw new ErrandError('invalid-id', `An id is 1 to ${MAX_ID_LENGTH} characters of text.`)
      }
      const copy = JSON.parse(JSON.stringify(value))
      await write(collection, () => backend.put(prefixOf(collection) + id, copy))
    },
    delete: (collection, id) =>
      write(collection, async () => {
        const key = prefixOf(collection) + id
        if (!isId(id) || (await backend.get(key)) === undefined) return false
        await backend.delete(key)
        return true
      }),
    watch(collection, listener) {
      const watcher = { collection, listener }
      watchers.add(watcher)
      return () => watchers.delete(watcher)
    },
  }

  const stopWatching = backend.onExternalChange(() => notify())
  async function close(): Promise<void> {
    closed = true
    stopWatching()
    watchers.clear()
    await queue(() => backend.close())
  }
  return { catalog, close }
}

/** For a profile that cannot reach the home's entries. What its config declares still works. */
export function unreachableCatalog(cause: string): Catalog {
  const refuse = () => Promise.reject(new ErrandError('catalog-read-only', cause))
  return {
    unreachable: cause,
    collections: async () => [],
    list: async () => [],
    get: async () => undefined,
    put: refuse,
    delete: refuse,
    watch: () => () => {},
  }
}
