/** Decides whether a store may be opened, and changes nothing that it holds. */
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { SqliteConnection, damaged } from './connection.ts'
import { MIGRATIONS } from './migrations.ts'

/** "Ernd", in the file's header. */
export const APPLICATION_ID = 0x45_72_6e_64

/**
 * Says what the database should hold, since SQLite takes a log that is lost or cut short for one with
 * fewer commits. It reads `open SESSION COMMITS`, or `closed` and the fingerprint. It is written after
 * what it tells of is synced, so no crash leaves it ahead.
 */
export const markOf = (file: string) => join(dirname(file), 'last-commit')

/** The name that a damaged database has for the moment in which it is closed. */
export const asideOf = (file: string) => `${file}-closing`

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0

/** Changes with any write to the database, and so with any damage but the disk's own. */
export function fingerprint(file: string): string {
  const { size, ino, ctimeNs } = statSync(file, { bigint: true })
  return [size, ino, ctimeNs, sizeOf(`${file}-wal`)].join(' ')
}

export function checkVersion(db: SqliteConnection, file: string): number {
  if (db.number('SELECT count(*) FROM sqlite_schema') === 0) throw damaged(file, 'it is empty')
  if (db.number('PRAGMA application_id') !== APPLICATION_ID) {
    throw new ErrandError(
      'store-foreign',
      `${file} is another program's database. It has been left as it is. Move it away, or set another dataRoot.`,
    )
  }
  const version = db.number('PRAGMA user_version')
  if (version <= MIGRATIONS.length) return version
  throw new ErrandError(
    'store-too-new',
    `The task store ${file} was written by a newer Errand (format ${version}; this one reads up to ${MIGRATIONS.length}). It has been left as it is. Upgrade Errand.`,
  )
}

const hasSession = (db: SqliteConnection) =>
  db.number('PRAGMA user_version') >= 3 && db.number('SELECT session IS NOT NULL FROM store') === 1

function foreignLog(file: string): ErrandError {
  const advice = `If you have restored ${file}, delete ${file}-wal.`
  return damaged(file, 'its log belongs to another copy of it', advice)
}

/** Whether the file by itself is one that no leader had open, and so has no leader's log. */
function wasClosed(file: string): boolean {
  const db = new SqliteConnection(new URL('?immutable=1', pathToFileURL(file)), { readOnly: true })
  try {
    return !hasSession(db)
  } catch {
    // In the middle of a checkpoint, it makes sense only with its log.
    return false
  } finally {
    db.close()
  }
}

function checkCommits(
  db: SqliteConnection,
  file: string,
  session: string,
  acknowledged: number,
): void {
  const [commits] = db.column<number>('SELECT commits FROM store WHERE session = ?', session)
  // A file of another session is a backup that has been restored.
  if (commits === undefined || commits >= acknowledged) return
  throw damaged(
    file,
    `its last ${acknowledged - commits} commits are gone, since ${file}-wal is missing, cut short or overwritten`,
    `Put that file back, or restore a backup. To go on without those commits, copy the folder and then delete ${markOf(file)}.`,
  )
}

/** Throws if the store is damaged, too new or foreign. False if there has never been one. */
export function inspect(file: string): boolean {
  if (!existsSync(file) && existsSync(asideOf(file))) renameSync(asideOf(file), file)
  const hasLog = sizeOf(`${file}-wal`) > 0
  const mark = existsSync(markOf(file)) ? readFileSync(markOf(file), 'utf8').trim() : undefined
  if (!existsSync(file)) {
    if (!hasLog && mark === undefined && !existsSync(`${file}-closed`)) return false
    throw damaged(file, 'it is missing')
  }
  // SQLite would delete the log of an empty file.
  if (sizeOf(file) === 0) throw damaged(file, 'it is empty')
  // SQLite would open it for reading without a word, and keep to that once it is writable again.
  accessSync(file, constants.W_OK)
  const [, session, commits] = /^open (\w+) (\d+)$/u.exec(mark ?? '') ?? []
  const mayBeRestored = hasLog && Boolean(mark) && wasClosed(file)
  if (mayBeRestored && session) throw foreignLog(file)
  // Reading every page takes time in proportion to the store, which a normal start should not.
  const isTrusted = mark === `closed ${fingerprint(file)}`
  // With the folder that a killed leader left, SQLite would retry a damaged log for ten seconds.
  if (statSync(`${file}-shm`, { throwIfNoEntry: false })?.isDirectory()) rmdirSync(`${file}-shm`)
  // Read-only, since even closing a writable connection would checkpoint into a refused file.
  const db = new SqliteConnection(file, { readOnly: true })
  try {
    // A backup that is copied over a folder brings its own mark, but leaves the log.
    if (mayBeRestored && hasSession(db)) throw foreignLog(file)
    if (checkVersion(db, file) >= 3 && session) checkCommits(db, file, session, Number(commits))
    const [verdict = ''] = isTrusted ? ['ok'] : db.column('PRAGMA quick_check(1)')
    if (verdict !== 'ok') throw damaged(file, verdict.replaceAll('\n', ' '))
    return true
  } finally {
    db.close()
  }
}
