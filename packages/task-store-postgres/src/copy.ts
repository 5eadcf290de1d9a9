/** Copies an embedded store into PostgreSQL, whole or not at all. */
import { randomUUID } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { PUT_FILE, PUT_SECRET } from './hosts/cluster.ts'
import { checkHostName, keptHostName } from './hosts/name.ts'
import { BEGIN_ALONE, openDatabase } from './database/open.ts'
import { indexable, UNPLACED } from './database/rows.ts'
import { DatabaseSession } from './database/session.ts'
import { inserting, NOW, statementOf } from './database/sql.ts'
import type { NewAlarm } from './turns/jobs.ts'
import { IS_RUNNING } from './turns/workers.ts'

export interface CopyOptions {
  /** The folder of a backup of the store, in the current format. */
  backup: string
  /** Where the store's files are, and will stay. */
  dataRoot: string
  url: string
  /** The name in the cluster of the host that has those files. By default the one that it will make. */
  host?: string
  /** The secrets that Errand made for this home, by name, which become the cluster's. */
  secrets?: Record<string, string>
}

export interface Copied {
  host: string
  tasks: number
  unfinished: number
  files: number
}

type SourceRow = Record<string, unknown>

/** What one statement takes, in characters. */
const PAGE_LENGTH = 1_000_000
/** As much as any upload or artifact may have. */
const MAX_FILE_BYTES = 64 * 1024 * 1024

const TASKS =
  'SELECT *, (SELECT max(seq) FROM events WHERE task = id) AS seq FROM tasks ORDER BY id'

/** The other tables. Receipts are for the processes that share an embedded store. */
const PLAIN = {
  specs: '* FROM specs',
  events: '* FROM events',
  wakes: '* FROM wakes',
  questions: '* FROM questions',
  records: "* FROM records WHERE namespace != 'store/receipts'",
  counts: '*, 0 AS writer FROM counts',
  feed: '*, position AS id FROM feed',
}

const IS_TAKEN = `SELECT WHERE EXISTS (TABLE errand.task_rows) OR EXISTS (TABLE errand.records)
  OR EXISTS (SELECT FROM errand.heartbeats WHERE ${IS_RUNNING})`

const ADOPT = `WITH places AS (INSERT INTO errand.places
    SELECT place, $1, bool_or(started) FROM errand.task_rows WHERE place IS NOT NULL GROUP BY place)
  INSERT INTO errand.hosts VALUES ($1, 'stopped', ${NOW}, ${NOW}) ON CONFLICT DO NOTHING`

async function insert(
  db: DatabaseSession,
  table: string,
  rows: Iterable<SourceRow>,
): Promise<number> {
  const page: SourceRow[] = []
  let [length, count] = [0, 0]
  const send = () => db.all(...statementOf(inserting(table, page.splice(0))))
  for (const row of rows) {
    count += 1
    if (page.push(row) === 1) length = 0
    length += Object.values(row).join().length
    if (length >= PAGE_LENGTH) await send()
  }
  if (page.length > 0) await send()
  return count
}

/** The uploads and artifacts that tasks' briefs and logs name, for other hosts to serve. */
async function findFiles(source: DatabaseSync, dataRoot: string) {
  const texts = source.prepare(
    `SELECT root, text FROM tasks JOIN (
       SELECT task, spec AS text FROM specs UNION ALL SELECT task, event FROM events) ON task = id
     WHERE instr(text, '"path":')`,
  )
  const named = new Map<string, string>()
  for (const { root, text } of texts.iterate()) {
    const folder = join(dataRoot, 'tasks', String(root)) + sep
    JSON.parse(String(text), (key, value: unknown) => {
      const isOwn = key === 'path' && typeof value === 'string' && join(value).startsWith(folder)
      if (isOwn) named.set(value, String(root))
      return value
    })
  }
  for (const path of named.keys()) {
    const found = await stat(path).catch(() => undefined)
    if (!found?.isFile() || found.size > MAX_FILE_BYTES) named.delete(path)
  }
  return named
}

/** Notes in `alarms` what gives the task the turn or the timer that it was due. */
function toTaskRow(source: SourceRow, alarms: NewAlarm[]): SourceRow {
  const { id, phase, place, worker, due_at: dueAt } = source
  const [task, timer, lease] = [String(id), randomUUID(), randomUUID()]
  const row: SourceRow = { ...source, ...UNPLACED, seats: '{}', pin: null, slot: false }
  if (typeof place === 'string') row.place = indexable(place)
  if (typeof dueAt === 'number') alarms.push({ task, timer: (row.timer = timer), dueAt })
  if (worker !== null) alarms.push({ task, job: (row.lease = lease), dueAt: 0 })
  else if (phase === 'ready') alarms.push({ task, dueAt: 0 })
  if (phase === 'ready') row.phase = worker === null ? 'paused' : 'parked'
  return row
}

/** Refuses with `store-not-empty` unless the database has no task, record or running host. */
export async function copyStore({ backup, dataRoot, url, ...given }: CopyOptions): Promise<Copied> {
  const host = checkHostName(given.host ?? (await keptHostName(dataRoot)))
  const options = { url, heartbeatMs: 30_000, connections: 1, report: () => {} }
  const { pool, jobs } = await openDatabase(options)
  const source = new DatabaseSync(join(backup, 'tasks.db'), { readOnly: true })
  const rows = (text: string) => source.prepare(text).iterate()
  let db: DatabaseSession | undefined
  try {
    const files = await findFiles(source, dataRoot)
    db = await DatabaseSession.open(url)
    db.run(BEGIN_ALONE)
    if ((await db.all(IS_TAKEN)).length > 0) {
      throw new ErrandError(
        'store-not-empty',
        'The database already has tasks, records or a running host, so nothing was copied. Use an empty one.',
      )
    }
    const alarms: NewAlarm[] = []
    const tasks = await insert(
      db,
      'task_rows',
      rows(TASKS).map((task) => toTaskRow(task, alarms)),
    )
    for (const [table, selection] of Object.entries(PLAIN)) {
      await insert(db, table, rows(`SELECT ${selection}`))
    }
    await jobs.setAlarms(db, alarms)
    db.run(ADOPT, host)
    for (const secret of Object.entries(given.secrets ?? {})) db.run(PUT_SECRET, ...secret)
    for (const [path, root] of files) await db.all(PUT_FILE, root, path, host, await readFile(path))
    await db.all('COMMIT')
    const unfinished = rows("SELECT 1 FROM tasks WHERE phase != 'done'").toArray().length
    return { host, tasks, unfinished, files: files.size }
  } finally {
    source.close()
    db?.close()
    await jobs.close()
    await pool.close()
  }
}
