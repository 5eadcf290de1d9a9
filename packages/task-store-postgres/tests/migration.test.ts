import { readFileSync } from 'node:fs'
import { hasPostgres, startPostgres } from '@dsh-errand/testkit'
import { PgBoss } from 'pg-boss'
import { beforeAll, describe, expect, it } from 'vitest'
import { MIGRATIONS } from '../src/database/migrations.ts'
import { fixtureAt } from './database.ts'

const ROWS = readFileSync(new URL('fixtures/0.1.0.sql', import.meta.url), 'utf8')

describe.skipIf(!hasPostgres('the migrations of PostgreSQL'))('an earlier database', () => {
  let postgres
  beforeAll(async () => {
    postgres = await startPostgres()
  })

  async function oldDatabase(version, more = '') {
    const url = await postgres.createDatabase()
    const boss = new PgBoss({ connectionString: url, schema: 'errand_jobs', schedule: false })
    await boss.start()
    for (const queue of ['alarms', 'leases', 'any/kind.later']) await boss.createQueue(queue)
    await boss.stop()
    await postgres.query(
      url,
      `CREATE SCHEMA errand; CREATE TABLE errand.store_version AS SELECT ${version} AS version;
       ${MIGRATIONS.slice(0, version).join('\n')} ${ROWS} ${more}
       UPDATE errand_jobs.job SET heartbeat_on = now() - interval '1h' WHERE name = 'leases';
       UPDATE errand_jobs.job SET start_after = now() WHERE data->>'task' = 'n-due'`,
    )
    return url
  }

  it.each([1, 2])('of format %i opens whole, and its waiting work goes on', async (version) => {
    const url = await oldDatabase(version)
    const { store, write, work, end } = await fixtureAt(url, { host: 'old' })
    const idsOf = async (query) =>
      (await store.tasks({ ...query, limit: 20 })).tasks.map(({ id }) => id).toSorted()
    expect((await store.tasks({ limit: 1 })).total).toBe(13)
    expect(await idsOf({ lineage: 'a-first' })).toEqual(['a-first', 'b-second', 'c-third'])
    expect(await idsOf({ search: 'of k-SLEEPS' })).toEqual(['k-sleeps'])
    expect((await store.taskByKey('ann', 'k')).spec.text).toBe('\0 \uD83D \\u0000')
    expect((await store.events('a-first')).map(({ event }) => event)).toContain('said')
    expect(await store.record('n', 'memo')).toMatchObject({ value: 'kept', version: 1 })

    const { worker, turn, turnCount } = await work()
    const recovered = await turn('d-running')
    expect(recovered).toMatchObject({
      task: { body: 'half', epoch: 2 },
      wakes: [{ type: 'pending' }, { type: 'recovered' }],
    })
    expect((await turn('m-parked')).wakes).toMatchObject([{ type: 'recovered' }])
    expect((await turn('n-due')).wakes).toMatchObject([{ type: 'timer' }])
    worker.offer(['job', 'later', 'free'].map((kind) => ({ kind, slot: kind !== 'free' })))
    await turn('h-admitted')
    const held = ['e-behind', 'f-behind', 'g-queued', 'k-sleeps', 'l-paused']
    for (const id of held) expect([id, await turnCount(id)]).toEqual([id, 0])
    await end(recovered, { end: 'completed' })
    await turn('g-queued')
    await end(await turn('e-behind'))
    await turn('f-behind')
    await write({ do: 'pause', root: 'l-paused', paused: false })
    await turn('l-paused')

    expect(await store.task('i-asks')).toMatchObject({ waitingOn: 'caller' })
    await write({ do: 'close', question: 'q' })
    expect(await idsOf({ states: ['input-required'] })).toEqual([])
    await postgres.query(
      url,
      "UPDATE errand_jobs.job SET start_after = now() WHERE name = 'alarms'",
    )
    expect((await turn('k-sleeps')).wakes).toMatchObject([{ type: 'timer' }])
  })

  it("finds old tasks by later lines of their prompts, and not by their first run's id", async () => {
    const url = await oldDatabase(
      2,
      String.raw`UPDATE errand.specs SET search = E'review\na-first\nbrief' WHERE task < 'd';
       UPDATE errand.tasks SET kind = 'agent' WHERE id = 'k-sleeps';
       UPDATE errand.specs SET spec = '{"settings":{"prompt":"Tidy \u0000.\nThen REPORT ＡＢＣ."}}'
         WHERE task = 'k-sleeps';`,
    )
    const { store } = await fixtureAt(url)
    const count = async (search) => (await store.tasks({ search, limit: 9 })).total
    const counts = await Promise.all(['a-first', 'review brief', 'report abc'].map(count))
    expect(counts).toEqual([0, 3, 1])
  })

  it("keeps a turn from others until its old host's lease has run out", async () => {
    const url = await oldDatabase(1)
    await postgres.query(url, "UPDATE errand_jobs.job SET heartbeat_on = now() + interval '1h'")
    const { turn, turnCount } = await (await fixtureAt(url)).work()
    await turn('n-due')
    expect([await turnCount('m-parked'), await turnCount('e-behind')]).toEqual([0, 0])
  })

  it('tells an old host why its statements are refused', async () => {
    const url = await oldDatabase(1)
    await fixtureAt(url)
    for (const sql of [
      'SELECT queue FROM errand.tasks',
      "INSERT INTO errand.workers VALUES ('w', 'old', 1, FALSE, gen_random_uuid())",
      "INSERT INTO errand.writers VALUES ('w', 1, 1)",
    ]) {
      await expect(postgres.query(url, sql)).rejects.toThrow('a newer Errand has upgraded it')
    }
  })
})
