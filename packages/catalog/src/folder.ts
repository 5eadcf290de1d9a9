/** What the processes of one DSH home must agree on, in `$DSH_HOME/errand/catalog`. */
import { randomUUID } from 'node:crypto'
import { unwatchFile, watchFile } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { writeAtomically } from '@dsh-errand/plugin-kit/files'
import type { BackendName } from './backend.ts'

const LOCK_TIMEOUT_MS = 30_000
const SQLITE_BUSY = 5

export class CatalogFolder {
  readonly #path: string

  /** `parent` is `$DSH_HOME/errand`, or a backup of it. */
  constructor(parent: string) {
    this.#path = join(parent, 'catalog')
  }

  /** The backend that has the entries. Undefined until the first is written. */
  async backend(): Promise<BackendName | undefined> {
    const name = await this.#read('backend')
    if (name === undefined || name === 'domain' || name === 'store') return name
    throw new ErrandError(
      'catalog-unavailable',
      `${join(this.#path, 'backend')} should say "domain" or "store". It is damaged, or from a newer Errand.`,
    )
  }

  setBackend(name: BackendName): Promise<void> {
    return this.#write('backend', name)
  }

  /** Differs after each write to the storage domain, which cannot tell that itself. */
  revision(): Promise<string | undefined> {
    return this.#read('revision')
  }

  async revise(): Promise<string> {
    const revision = randomUUID()
    await this.#write('revision', revision)
    return revision
  }

  onRevision(listener: () => void): () => void {
    const file = join(this.#path, 'revision')
    watchFile(file, { interval: 500, persistent: false }, listener)
    return () => unwatchFile(file, listener)
  }

  /**
   * Runs `work` while no other process does. Node's only file lock is SQLite's, and unlike a lock
   * file it is let go when its holder is killed.
   */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    await mkdir(this.#path, { recursive: true, mode: 0o700 })
    const { DatabaseSync } = await import('node:sqlite')
    const lock = new DatabaseSync(join(this.#path, 'lock'))
    const take = () => {
      try {
        lock.exec('BEGIN IMMEDIATE')
        return true
      } catch (error) {
        if (error instanceof Error && 'errcode' in error && error.errcode === SQLITE_BUSY) {
          return false
        }
        throw error
      }
    }
    try {
      for (const deadline = Date.now() + LOCK_TIMEOUT_MS; !take(); await sleep(10)) {
        if (Date.now() < deadline) continue
        const message = `Another process holds ${join(this.#path, 'lock')}. Try again, or stop it.`
        throw new ErrandError('catalog-unavailable', message, { retryable: true })
      }
      return await work()
    } finally {
      lock.close()
    }
  }

  async #read(name: string): Promise<string | undefined> {
    try {
      return (await readFile(join(this.#path, name), 'utf8')).trim()
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined
      throw error
    }
  }

  #write(name: string, text: string): Promise<void> {
    return writeAtomically(join(this.#path, name), `${text}\n`)
  }
}
