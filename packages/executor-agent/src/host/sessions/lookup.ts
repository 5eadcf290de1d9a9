/**
 * DSH keeps sessions in a folder for each working directory, and finds one by trying to open three
 * files in each of those. Every checkout and private directory adds a folder. So this tells DSH's own
 * search which folders to try, and leaves the rest of it as it is.
 */
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { DshServices } from '../types.ts'

/** Not part of DSH's API. A store that lacks any of it is left alone. */
interface JsonlStore {
  findLog?: (this: object, id: string, signal?: AbortSignal) => Promise<unknown>
  listProjectDirs?(signal?: AbortSignal): Promise<string[]>
  locate?(header: { id: string; cwd: string }): { path: string } | undefined
}

const MAX_EXPECTED = 1000
/** DSH names the folder of such a session by its id alone. */
const PLAIN_ID = /^[\w-]+$/u

export class SessionLookup {
  readonly #directories = new Map<string, string>()

  /** One of our sessions can be in no other directory, since its id is made from that. */
  expect(session: string, directory: string): void {
    this.#directories.delete(session)
    this.#directories.set(session, directory)
    const [oldest] = this.#directories.keys()
    if (oldest && this.#directories.size > MAX_EXPECTED) this.#directories.delete(oldest)
  }

  /** Gives the way to undo it. */
  install(host: DshServices): () => void {
    const store = host.get('sessionPersistence') as JsonlStore | undefined
    const prototype: JsonlStore | undefined = store && Object.getPrototypeOf(store)
    const findLog = prototype?.findLog
    if (!store || !findLog || !store.listProjectDirs) return () => {}
    const foldersOf = (id: string, signal?: AbortSignal) => this.#foldersOf(store, id, signal)
    store.findLog = function (id, signal) {
      const listProjectDirs = { value: () => foldersOf(id, signal) }
      return findLog.call(Object.create(this, { listProjectDirs }), id, signal)
    }
    return () => delete store.findLog
  }

  async #foldersOf(store: JsonlStore, id: string, signal?: AbortSignal): Promise<string[]> {
    const cwd = this.#directories.get(id)
    const log = cwd && store.locate?.({ id, cwd })?.path
    if (log) return [dirname(dirname(log))]
    const all = (await store.listProjectDirs?.(signal)) ?? []
    return PLAIN_ID.test(id) ? all.filter((folder) => existsSync(join(folder, id))) : all
  }
}
