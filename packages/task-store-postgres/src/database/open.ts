import { ErrandError } from '@dsh-errand/plugin-kit'
import { MIGRATIONS } from './migrations.ts'
import { Pool } from './pool.ts'
import { DatabaseSession } from './session.ts'
import { Jobs } from '../turns/jobs.ts'

export interface DatabaseOptions {
  url: string
  /** How long a host may be silent before its turns are taken over. pg-boss's least is 10 s. */
  heartbeatMs: number
  /** The connections for reading. Commits have one more. */
  connections: number
  /** Gets what the operator should know. */
  report: (message: string) => void
}

/** Hosts up to 0.2.0 take this lock for each commit, so none is under way while it is held. */
export const BEGIN_ALONE = `BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s';
  SELECT pg_advisory_xact_lock(${0x45_72_6e_64})`

/** What processes that were killed have left behind. */
const TIDY = `DELETE FROM errand.heartbeats WHERE expires_at < now() - interval '1 day';
  DELETE FROM errand.last_commits WHERE at < extract(epoch FROM now() - interval '1 day') * 1000`

/** The message never repeats the URL, which may hold a password. */
function checkUrl(url: string): void {
  if (/^postgres(?:ql)?:\/\//u.test(url)) return
  throw new ErrandError(
    'invalid-database-url',
    'The database URL must look like postgres://user:password@host:5432/database.',
  )
}

async function checkedVersion(db: DatabaseSession): Promise<number> {
  const [found] = await db.all<{ encoding: string; tables: string[] }>(
    `SELECT current_setting('server_encoding') AS encoding,
       array(SELECT tablename::text FROM pg_tables WHERE schemaname = 'errand') AS tables`,
  )
  if (found?.encoding !== 'UTF8') {
    throw new ErrandError(
      'store-unsuitable',
      `The database's encoding is ${found?.encoding}. Create one with ENCODING 'UTF8'.`,
    )
  }
  if (found.tables.length === 0) return 0
  if (!found.tables.includes('store_version')) {
    throw new ErrandError(
      'store-foreign',
      'The schema "errand" holds another program\'s tables. It has been left as it is. Use another database.',
    )
  }
  const version = (await db.all<{ version: number }>('TABLE errand.store_version'))[0]?.version ?? 0
  if (version <= MIGRATIONS.length) return version
  throw new ErrandError(
    'store-too-new',
    `The database was written by a newer Errand (format ${version}; this one reads up to ${MIGRATIONS.length}). It has been left as it is. Upgrade Errand.`,
  )
}

/** Hosts that start together take turns. */
async function migrate(db: DatabaseSession): Promise<void> {
  db.run(BEGIN_ALONE)
  const version = await checkedVersion(db)
  if (version === 0) {
    db.run(`CREATE SCHEMA IF NOT EXISTS errand;
      CREATE TABLE errand.store_version (version integer PRIMARY KEY);
      INSERT INTO errand.store_version VALUES (0)`)
  }
  for (const migration of MIGRATIONS.slice(version)) db.run(migration)
  db.run('UPDATE errand.store_version SET version = $1', MIGRATIONS.length)
  await db.all('COMMIT')
}

/** Brings the schemas of Errand and of pg-boss to the current format, or refuses the database. */
export async function openDatabase(options: DatabaseOptions): Promise<{ pool: Pool; jobs: Jobs }> {
  checkUrl(options.url)
  const db = await DatabaseSession.open(options.url)
  const pool = new Pool(options.url, options.connections)
  let jobs: Jobs | undefined
  try {
    const version = await checkedVersion(db)
    jobs = await Jobs.open(pool, options.heartbeatMs, options.report)
    if (version < MIGRATIONS.length) await migrate(db)
    await db.all(TIDY)
    return { pool, jobs }
  } catch (error) {
    await jobs?.close()
    await pool.close()
    throw error
  } finally {
    db.close()
  }
}
