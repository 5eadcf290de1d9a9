import { spawn } from 'node:child_process'
import { chmodSync, existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { freePort, hasPostgres, scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { fixtureAt, openStore, startServer } from './database.ts'

const PGBOUNCER = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync)

function hasPgBouncer() {
  const advice = 'PgBouncer is missing. On Debian or Ubuntu: apt-get install pgbouncer.'
  if (!PGBOUNCER && process.env.ERRAND_NO_SKIP === '1') throw new Error(advice)
  if (!PGBOUNCER) process.stderr.write(`Skipping the tests of a pooler. ${advice}\n`)
  return PGBOUNCER !== undefined
}

describe.runIf(hasPostgres('the tests of a pooler') && hasPgBouncer())('behind PgBouncer', () => {
  let server
  beforeAll(async () => {
    server = await startServer()
  })

  /** Gives the URL of the database through the pooler. */
  async function startPooler(databaseUrl, settings) {
    const url = new URL(databaseUrl)
    const folder = scratchDir()
    const port = await freePort()
    const lines = [
      '[databases]',
      `* = host=127.0.0.1 port=${url.port} user=errand`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      ...settings,
    ]
    chmodSync(folder, 0o755)
    writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'))
    const user = process.getuid() === 0 ? ['--user=nobody'] : []
    const pooler = spawn(PGBOUNCER, [...user, 'pgbouncer.ini'], { cwd: folder, stdio: 'ignore' })
    onTestFinished(() => void pooler.kill('SIGKILL'))
    url.port = port
    await vi.waitFor(() => server.postgres.query(url.href, 'SELECT 1'), { timeout: 60_000 })
    return url.href
  }

  it.each([
    ['transaction', 1, 0],
    ['transaction', 2, 0],
    ['transaction', 2, 1],
    ['statement', 1, 0],
  ])('%s mode is refused, and leaks nothing (%i servers, round robin %i)', async (...given) => {
    const [mode, size, roundRobin] = given
    const direct = await server.postgres.createDatabase()
    const url = await startPooler(direct, [
      `pool_mode = ${mode}`,
      `default_pool_size = ${size}`,
      `server_round_robin = ${roundRobin}`,
    ])
    const onEachServer = (sql) =>
      Promise.all(Array.from({ length: size }, () => server.postgres.query(url, sql)))
    await onEachServer('SELECT pg_sleep(0.1)')
    await expect(openStore(url)).rejects.toMatchObject({
      code: 'store-unsuitable',
      message: expect.stringMatching(/pooler in transaction mode, such as PgBouncer/),
    })
    const leaked = `SELECT count(*), pg_sleep(0.1) FROM (SELECT name FROM pg_prepared_statements
      UNION SELECT name FROM pg_settings WHERE source = 'session' AND name != 'application_name'
      UNION SELECT nspname FROM pg_namespace WHERE nspname LIKE 'errand%') found`
    expect(new Set(await onEachServer(leaked))).toEqual(new Set(['0|']))
  })

  it('session mode carries turns and news', async () => {
    const url = await startPooler(await server.newDatabase(), ['pool_mode = session'])
    const [a, b] = [await fixtureAt(url), await fixtureAt(url)]
    const heard = []
    b.store.onCommit(({ tasks }) => heard.push(...tasks))
    const id = await a.create()
    await expect.poll(() => heard).toContain(id)
    await (await b.work()).turn(id)
  })
})
