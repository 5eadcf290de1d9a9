import { statfsSync } from 'node:fs'
import type { SqliteConnection } from './connection.ts'
import type { DatabaseFile } from './file.ts'

/** Rewriting blocks the process, for about a second at this size. */
const MAX_REWRITTEN_BYTES = 128 * 1024 * 1024
/** How many free pages of a larger file are given back in one step. */
const PAGES = 4000
/** After a step, the next waits this many times as long as it took. */
const REST = 20

/**
 * Takes the bytes of removed tasks out of the files, and gives their space back. `secure_delete`
 * zeroes their rows, but the log has older pages, and SQLite leaves stray copies of rows that it once
 * moved between pages. Only emptying the log and rewriting the file get rid of those.
 */
export class Eraser {
  readonly #file: DatabaseFile
  readonly #db: SqliteConnection
  readonly #report: (error: unknown) => void
  #isOwed: boolean
  #restUntil = 0

  constructor(file: DatabaseFile, report: (error: unknown) => void) {
    this.#file = file
    this.#db = file.db
    this.#report = report
    this.#isOwed = file.db.number('PRAGMA freelist_count') > PAGES
  }

  /**
   * Call it before a removal. Zeroing what is deleted takes as much room in the log. Where the disk may
   * lack that, the freed pages are left as they are until they are given back.
   */
  prepare(): void {
    try {
      const isShort = this.#pagesOnDisk() < this.#db.number('PRAGMA page_count')
      this.#db.exec(`PRAGMA secure_delete = ${isShort ? 'FAST' : 'ON'}`)
    } catch (error) {
      this.#report(error)
    }
  }

  /** Call it after a removal, also one that failed. During a pause, the work is left to `proceed`. */
  erase(): void {
    this.#isOwed = true
    this.proceed(true)
  }

  close(): void {
    this.#restUntil = 0
    this.proceed()
  }

  proceed(emptiesLog = false): void {
    const isDue = this.#isOwed && performance.now() >= this.#restUntil
    try {
      if (!isDue && !emptiesLog) return
      this.#file.writing(() => {
        if (isDue) this.#step()
        this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
      })
    } catch (error) {
      this.#isOwed = false
      this.#report(error)
    }
  }

  /** How many pages may go through the log. They must leave running work half of the disk's room. */
  #pagesOnDisk(): number {
    const { bavail, bsize } = statfsSync(this.#db.location() ?? '.')
    return Math.floor((bavail * bsize) / this.#db.number('PRAGMA page_size') / 2)
  }

  #step(): void {
    const began = performance.now()
    const pragma = (name: string) => this.#db.number(`PRAGMA ${name}`)
    const free = pragma('freelist_count')
    const [used, room] = [pragma('page_count') - free, this.#pagesOnDisk()]
    const mayRewrite = used <= Math.min(MAX_REWRITTEN_BYTES / pragma('page_size'), room)
    const pages = Math.max(Math.min(PAGES, room), 1)
    this.#db.exec(mayRewrite ? 'VACUUM' : `PRAGMA incremental_vacuum(${pages})`)
    const left = pragma('freelist_count')
    this.#isOwed = left > 0 && left < free
    this.#restUntil = performance.now() + (performance.now() - began) * REST
  }
}
