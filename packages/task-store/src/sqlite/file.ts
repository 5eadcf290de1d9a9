import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { backup } from 'node:sqlite'
import { promisify } from 'node:util'
import { messageOf, type ErrandError } from '@dsh-errand/plugin-kit'
import { foldForSearch } from '../logic/search.ts'
import { BUSY, SqliteConnection, damaged, resultCode, storeError } from './connection.ts'
import { APPLICATION_ID, asideOf, checkVersion, fingerprint, inspect, markOf } from './inspect.ts'
import { MIGRATIONS } from './migrations.ts'

/** The mark is overwritten in place, which needs no room on the disk. */
const MARK_LENGTH = 100
const INCREMENTAL = 2

const fdatasync = promisify((file: number, end: fs.NoParamCallback) => fs.fdatasync(file, end))

function migrate(db: SqliteConnection, from: number): void {
  db.function('fold', (text) => foldForSearch(String(text)))
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(from)) db.exec(migration)
    db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`)
  })
}

/** The file appears whole, so that an empty one is never of Errand's making. */
function create(path: string): void {
  for (const end of ['-new', '-new-journal']) fs.rmSync(path + end, { force: true })
  const db = new SqliteConnection(`${path}-new`)
  try {
    db.exec('PRAGMA auto_vacuum = INCREMENTAL')
    migrate(db, 0)
    db.exec('PRAGMA journal_mode = WAL')
  } finally {
    db.close()
  }
  fs.renameSync(`${path}-new`, path)
}

/** The database, open in this process and in no other. Only the elected leader may make one. */
export class DatabaseFile {
  readonly path: string
  readonly db: SqliteConnection
  /** Once set, nothing more may be read or written. */
  damage: ErrandError | undefined
  readonly #session: string
  readonly #report: (message: string) => void
  readonly #mark: number
  readonly #log: number
  readonly #inodes: (number | undefined)[]
  #logSize = 0
  #commits: number
  #syncedCommits: number
  /** The failure that was last reported, until a commit that was made after it is synced. */
  #reported: { message: string; afterCommits: number } | undefined

  constructor(path: string, session: string, report: (message: string) => void) {
    if (!inspect(path)) create(path)
    this.path = path
    this.#session = session
    this.#report = report
    this.db = new SqliteConnection(path)
    try {
      this.#takeOver()
      this.#commits = this.#syncedCommits = this.db.number('SELECT commits FROM store')
      this.#inodes = this.#identify()
      this.#log = fs.openSync(`${path}-wal`, 'r+')
      this.#mark = fs.openSync(markOf(path), 'r+')
    } catch (error) {
      this.db.close()
      throw error
    }
    this.#note(`open ${session} ${this.#commits}`)
    this.db.onFailure = (error) => this.#fail(error)
  }

  #takeOver(): void {
    const { db, path } = this
    db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; COMMIT')
    // That lock is lost once any code in this process closes the file. Another program would then
    // move the log into the file and delete it. It needs the file -shm for that, which this connection
    // does not, and with a folder in its place it can only read.
    fs.rmSync(`${path}-shm`, { recursive: true, force: true })
    fs.mkdirSync(`${path}-shm`)
    // On macOS a plain fsync stops at the drive's cache.
    db.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON')
    // 8 MB of cache, and a checkpoint for each 16 MB of log: the same few pages change all the time.
    db.exec('PRAGMA cache_size = -8000; PRAGMA wal_autocheckpoint = 4000')
    db.exec('PRAGMA journal_size_limit = 33554432; PRAGMA wal_checkpoint(TRUNCATE)')
    fs.writeFileSync(markOf(path), ' '.repeat(MARK_LENGTH), { flush: true })
    const version = checkVersion(db, path)
    if (version < MIGRATIONS.length) migrate(db, version)
    if (db.number('PRAGMA auto_vacuum') !== INCREMENTAL) {
      db.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA auto_vacuum = INCREMENTAL; VACUUM')
      fs.rmSync(`${path}-closed`, { force: true })
      fs.rmSync(join(dirname(path), 'workers'), { recursive: true, force: true })
    }
    db.run('UPDATE store SET session = ?', this.#session)
    db.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA temp_store = MEMORY')
    // From here on `sync` does what FULL adds, which is to sync the log after each commit.
    db.exec('PRAGMA synchronous = NORMAL')
  }

  #identify() {
    const [db, log, shm] = ['', '-wal', '-shm'].map((end) =>
      fs.statSync(this.path + end, { throwIfNoEntry: false }),
    )
    return [db?.size ? db.ino : undefined, log?.ino, shm?.ino]
  }

  /** False once someone has emptied the database, or has deleted or replaced one of its files. */
  get isInPlace(): boolean {
    try {
      return this.#identify().join() === this.#inodes.join()
    } catch {
      // A folder that cannot be searched says nothing of what is in it.
      return true
    }
  }

  /**
   * All writing goes through here. SQLite would not notice that someone has cut its log short. It would
   * write past the gap, and later copy that into the file.
   */
  writing<T>(work: () => T): T {
    const logSize = () => fs.fstatSync(this.#log).size
    if (!this.damage && logSize() < this.#logSize) {
      const advice = 'Start DSH again, which says what is gone.'
      this.#fail(damaged(this.path, 'its log was cut short while it was in use', advice))
    }
    if (this.damage) throw this.damage
    try {
      return work()
    } finally {
      this.#logSize = logSize()
    }
  }

  commit<T>(work: () => T): T {
    const counted = () => {
      const before = this.db.changes
      const done = { result: work(), hasWritten: this.db.changes > before }
      if (done.hasWritten) this.db.run('UPDATE store SET commits = commits + 1')
      return done
    }
    const { result, hasWritten } = this.writing(() => this.db.transaction(counted))
    this.#commits += Number(hasWritten)
    return result
  }

  /** Nobody may be told of a commit before this is done. */
  sync(inBackground: boolean): Promise<void> | undefined {
    const commits = this.#commits
    if (commits === this.#syncedCommits) return undefined
    if (this.damage) throw this.damage
    const markSynced = () => {
      this.#syncedCommits = commits
      this.#note(`open ${this.#session} ${this.#syncedCommits}`)
      if (this.damage || !this.#reported || commits <= this.#reported.afterCommits) return
      this.#report(`The task store ${this.path} works again.`)
      this.#reported = undefined
    }
    // A second try could succeed without the data, which the system may have dropped.
    const fail = (error: unknown) => {
      const cause = `its disk failed to keep a commit: ${messageOf(error)}`
      throw this.#fail(damaged(this.path, cause, 'Check the disk, and start DSH again.'))
    }
    if (inBackground) return fdatasync(this.#log).then(markSynced, fail)
    try {
      fs.fdatasyncSync(this.#log)
    } catch (error) {
      fail(error)
    }
    markSynced()
    return undefined
  }

  /** Commits go on meanwhile, and the copy has those too. */
  async copyTo(path: string): Promise<void> {
    try {
      await backup(this.db, path, { rate: 1000 })
    } catch (error) {
      // Node gives up, with no error of SQLite's, if its first step meets a commit.
      if (resultCode(error) !== 0 && resultCode(error) !== BUSY) throw storeError(path, error)
      await this.copyTo(path)
    }
  }

  /** A file that is sound and in place is marked as closed, so the next start need not read it all. */
  close(): void {
    const isSound = !this.damage && this.#identify()[0] === this.#inodes[0]
    try {
      if (!isSound) return
      this.writing(() => this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)'))
      this.#note('')
      fs.fdatasyncSync(this.#mark)
      this.db.exec('UPDATE store SET session = NULL')
      this.db.close()
      fs.rmSync(`${this.path}-shm`, { recursive: true, force: true })
      this.#note(`closed ${fingerprint(this.path)}`)
    } catch (error) {
      this.#fail(error)
    } finally {
      if (this.db.isOpen && (!isSound || this.damage)) this.#closeAsItIs()
      if (this.db.isOpen) this.db.close()
      for (const descriptor of [this.#mark, this.#log]) fs.closeSync(descriptor)
    }
  }

  /** Closing moves the log into the file and deletes it, unless SQLite finds that the file has moved. */
  #closeAsItIs(): void {
    const aside = asideOf(this.path)
    try {
      fs.renameSync(this.path, aside)
    } catch {
      // It is gone already, or its folder takes no changes.
      return
    }
    try {
      this.db.close()
    } finally {
      fs.renameSync(aside, this.path)
    }
  }

  #note(text: string): void {
    try {
      fs.writeSync(this.#mark, text.padEnd(MARK_LENGTH), 0)
    } catch {
      // A mark that is behind raises no alarm, and the commit stands.
    }
  }

  #fail(error: unknown): ErrandError {
    const failure = storeError(this.path, error)
    if (failure.code === 'store-damaged') this.damage ??= failure
    if (failure.message !== this.#reported?.message) this.#report(failure.message)
    this.#reported = { message: failure.message, afterCommits: this.#commits }
    return failure
  }
}
