/** Copies an embedded store into PostgreSQL, whole or not at all. */
import { readFile, stat } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { ErrandError } from '@dsh-errand/plugin-kit/error'
import { enqueue, wake } from './admission.ts'
import { PUT_FILE } from './cluster.ts'
import { checkHostName, keptHostName } from './host-name.ts'
import { FRESH, indexable } from './rows.ts'
import { PostgresStore } from './store.ts'
import type { Transaction } from './transaction.ts'
import { setTimer } from './turns.ts'

export interface CopyOptions {
  /** The folder of a backup of the store, in the current format. */
  backup: string
  /** Where the store's files are, and will stay. */
  dataRoot: string
  url: string
  /** The name in the cluster of the host that has those files. By default the one that it will make. */
  host?: string
}

export interface Copied {
  host: string
  tasks: number
  unfinished: number
  files: number
}

type SourceRow = Record<string, unknown>

/** What one statement takes, in characters of JSON. */
const PAGE_LENGTH = 1_000_000
/** As much as any upload or artifact may have. */
const MOST_FILE_BYTES = 64 * 1024 * 1024

/** Every task arrives idle, since the turns, seats and timers of the source mean nothing here. */
const TASKS = `SELECT id, root, parent, kind, owner, context, key, lane, pools, place, ignores_pause,
  listed, created_at, archived, paused, status, started, outcome, changed_at, urgent, epoch, body,
  iif(phase = 'done', 'done', 'idle') AS phase, (SELECT max(seq) FROM events WHERE task = id) AS seq
  FROM tasks`

const PLAIN_TABLES = ['specs', 'events', 'wakes', 'questions', 'counts', 'records']

async function insert(tx: Transaction, table: string, rows: Iterable<SourceRow>): Promise<number> {
  const text = `INSERT INTO errand.${table}
    SELECT * FROM json_populate_recordset(NULL::errand.${table}, $1)`
  const withoutNul = (_: string, value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value
  let [page, count] = ['', 0]
  const send = () => tx.db.all(text, `[${page.slice(1)}]`).then(() => (page = ''))
  for (const row of rows) {
    page += `,${JSON.stringify(row, withoutNul)}`
    count += 1
    if (page.length >= PAGE_LENGTH) await send()
  }
  await send()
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
    if (!found?.isFile() || found.size > MOST_FILE_BYTES) named.delete(path)
  }
  return named
}

/** Gives each unfinished task the turn or the timer that it was due. */
async function resume(tx: Transaction, source: DatabaseSync): Promise<number> {
  const unfinished = source
    .prepare("SELECT id, phase, worker, due_at FROM tasks WHERE phase != 'done'")
    .all()
  await tx.load(unfinished.map(({ id }) => String(id)))
  for (const { id, phase, worker, due_at } of unfinished) {
    const task = tx.unfinished(String(id))
    if (!task) continue
    if (typeof due_at === 'number') setTimer(tx, task, due_at)
    if (worker !== null) wake(tx, task, { type: 'recovered' })
    else if (phase !== 'idle') enqueue(tx, task)
  }
  return unfinished.length
}

async function fill(tx: Transaction, source: DatabaseSync, files: Map<string, string>) {
  const taken = await tx.db.all(
    `SELECT WHERE EXISTS (TABLE errand.tasks) OR EXISTS (TABLE errand.records)
       OR EXISTS (TABLE errand.workers)`,
  )
  if (taken.length > 0) return undefined
  tx.run("SET LOCAL idle_in_transaction_session_timeout = '10min'")
  const rows = (text: string) => source.prepare(text).iterate()
  const tasks = await insert(
    tx,
    'tasks',
    rows(TASKS).map(({ place, ...task }) => ({
      ...FRESH,
      ...task,
      place: place === null ? null : indexable(String(place)),
    })),
  )
  for (const table of PLAIN_TABLES) await insert(tx, table, rows(`SELECT * FROM ${table}`))
  // A store that an earlier release wrote last has no feed.
  if (source.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'feed'").get())
    await insert(tx, 'feed', rows('SELECT * FROM feed'))
  // Tasks remember the ids of wake-ups that are gone, and new ones must come after those.
  const lastWake = source.prepare("SELECT seq FROM sqlite_sequence WHERE name = 'wakes'").get()?.seq
  tx.run("SELECT setval('errand.wakes_id_seq', $1)", lastWake ?? 1)
  tx.run("SELECT setval('errand.feed_position_seq', max(position)) FROM errand.feed")
  tx.run(
    `INSERT INTO errand.places SELECT place, $1, bool_or(started) FROM errand.tasks
     WHERE place IS NOT NULL GROUP BY place`,
    tx.host,
  )
  tx.run(
    "INSERT INTO errand.hosts VALUES ($1, 'stopped', $2, $2) ON CONFLICT DO NOTHING",
    tx.host,
    tx.now,
  )
  for (const [path, root] of files) {
    await tx.db.all(PUT_FILE, root, path, tx.host, await readFile(path))
  }
  return { tasks, unfinished: await resume(tx, source), files: files.size }
}

/** Refuses with `store-not-empty` unless the database has no task, record or running host. */
export async function copyStore({ backup, dataRoot, url, ...given }: CopyOptions): Promise<Copied> {
  const host = checkHostName(given.host ?? (await keptHostName(dataRoot)))
  const settings = { sharesFiles: false, heartbeatMs: 30_000, connections: 1, report: () => {} }
  const target = await PostgresStore.open({ ...settings, url, dataRoot, host })
  const source = new DatabaseSync(join(backup, 'tasks.db'), { readOnly: true })
  try {
    const files = await findFiles(source, dataRoot)
    const copied = await target.commit({ apply: (tx) => fill(tx, source, files) })
    if (copied) return { host, ...copied }
    throw new ErrandError(
      'store-not-empty',
      'The database already has tasks, records or a running host, so nothing was copied. Use an empty one.',
    )
  } finally {
    source.close()
    await target.close()
  }
}
