import { randomBytes } from 'node:crypto'
import { hasPostgres } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { newTask } from '../../testkit/src/store-contract/fixture.ts'
import { fixtureAt, openStore, startServer } from './database.ts'
import { startLink } from './link.ts'

const put = (key, value = key) => ({ changes: [{ do: 'put', namespace: 'n', key, value }] })

async function open(url, options) {
  const store = await openStore(url, options)
  onTestFinished(() => store.close())
  return store
}

describe.skipIf(!hasPostgres('the PostgreSQL store'))('the PostgreSQL store', () => {
  let server
  beforeAll(async () => {
    server = await startServer()
  })

  it('creates its tables once when several hosts start together', async () => {
    const url = await server.postgres.createDatabase()
    const stores = await Promise.all([1, 2, 3, 4].map(() => open(url)))
    await Promise.all(stores.map((store) => store.write(put('k'))))
    expect(await stores[0].record('n', 'k')).toMatchObject({ version: 4 })
  })

  it.each([
    ['store-too-new', 'UPDATE errand.store_version SET version = 99'],
    ['store-foreign', 'DROP TABLE errand.store_version'],
  ])('refuses a database as %s', async (code, sql) => {
    const url = await server.newDatabase()
    await server.postgres.query(url, sql)
    await expect(open(url)).rejects.toMatchObject({ code })
  })

  it('says what is wrong with a URL or a database, and never repeats the password', async () => {
    const url = new URL(await server.newDatabase())
    await server.postgres.query(
      url.href,
      "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'",
    )
    const refusal = (text) => open(text).catch(({ code, message }) => `${code} ${message}`)
    const at = (name) => `postgres://errand:hunter2@${url.host}/${name}`
    const told = await Promise.all([at('latin'), at('absent'), 'errand:hunter2@db'].map(refusal))
    expect(told).toEqual([
      expect.stringMatching(/^store-unsuitable .*LATIN1/),
      expect.stringMatching(/^store-unavailable .*"absent" does not exist/),
      expect.stringMatching(/^invalid-database-url /),
    ])
    expect(JSON.stringify(told)).not.toContain('hunter2')
  })

  it('takes names that are too long for an index, and finds nothing under a NUL', async () => {
    const store = await open(await server.newDatabase())
    const long = randomBytes(6000).toString('hex')
    const task = newTask({ key: long, context: long, lane: long, place: long, pools: [[long, 1]] })
    await store.write({ changes: [{ do: 'create', task: { ...task, startsHere: true } }] })
    await Promise.all(['b', 'a', 'c'].map((end) => store.write(put(long + end))))
    const ends = async (query) => (await store.records('n', query)).map(({ key }) => key.at(-1))
    expect(await ends({ prefix: long, after: `${long}a` })).toEqual(['b', 'c'])
    expect(await ends({ after: `${long}c`, reverse: true })).toEqual(['b', 'a'])
    expect((await store.taskByKey('ann', long))?.id).toBe(task.id)
    expect((await store.tasks({ owner: 'ann', context: long, limit: 1 })).total).toBe(1)
    expect(await store.task('\0')).toBeUndefined()
  })

  it('sends a flood of reads at once, and so lets none time out in a queue', async () => {
    const link = await startLink(await server.newDatabase())
    const store = await open(link.url)
    const flood = () => Array.from({ length: 200 }, (_, n) => store.record('n', `flood ${n}`))
    await Promise.all(flood())
    link.silence()
    const reads = Promise.allSettled(flood())
    await expect.poll(() => new Set(link.lost().match(/flood \d+/g)).size).toBe(200)
    link.up()
    await reads
  })

  it('tells another host of every task in a commit, however many', async () => {
    const url = await server.newDatabase()
    const [one, two] = [await open(url), await open(url)]
    const heard = new Set()
    two.onCommit(({ tasks }) => tasks.forEach((id) => heard.add(id)))
    const changes = Array.from({ length: 500 }, () => ({ do: 'create', task: newTask() }))
    await one.write({ changes })
    await expect.poll(() => heard.size).toBe(500)
  })

  it('has pg-boss carry each turn, from the commit that makes it ready to its end', async () => {
    const url = await server.newDatabase()
    const { create, write, work, end } = await fixtureAt(url)
    const jobs = () =>
      server.postgres.query(
        url,
        "SELECT data->>'task', name, state, heartbeat_seconds, dead_letter FROM errand_jobs.job",
      )
    const [first, behind] = [await create({ lane: 'l' }), await create({ lane: 'l' })]
    expect(await jobs()).toBe(`${first}|turns|created|600|alarms`)
    const { turn } = await work()
    const claim = await turn(first)
    expect(await jobs()).toBe(`${first}|turns|active|600|alarms`)
    // This one begins in the commit that makes it ready.
    await end(claim, { end: 'completed' })
    expect(await jobs()).toBe(`${behind}|turns|active|600|alarms`)
    await end(await turn(behind), { dueAt: Date.now() + 86_400_000 })
    expect(await jobs()).toBe(`${behind}|alarms|created||`)
    await write({ do: 'wake', task: behind, wake: { type: 'more' } })
    await end(await turn(behind, 2), { end: 'completed' })
    expect(await jobs()).toBe('')
  })

  it.each([
    [10, 120],
    [120, 60],
  ])('gives a turn queued under a heartbeat of %i s the %i s of its taker', async (was, is) => {
    const url = await server.newDatabase()
    const id = await (await fixtureAt(url, { heartbeatMs: was * 1000 })).create()
    const { work } = await fixtureAt(url, { heartbeatMs: is * 1000 })
    await (await work()).turn(id)
    const jobs = 'SELECT state, heartbeat_seconds FROM errand_jobs.job'
    expect(await server.postgres.query(url, jobs)).toBe(`active|${is}`)
  })

  it('lets a turn go on past the 14 days after which pg-boss would end it', async () => {
    const url = await server.newDatabase()
    const { create, work } = await fixtureAt(url)
    await (await work()).turn(await create())
    const years = 'SELECT expire_seconds / 86400 / 365 FROM errand_jobs.job'
    expect(await server.postgres.query(url, years)).toBe('68')
  })

  it('makes its index for search with no superuser, and searches alike without it', async () => {
    const url = new URL(await server.postgres.createDatabase())
    await server.postgres.query(
      url.href,
      `CREATE ROLE plain LOGIN; GRANT CREATE ON DATABASE ${url.pathname.slice(1)} TO plain`,
    )
    url.username = 'plain'
    const { store, create } = await fixtureAt(url.href)
    const id = await create({ search: 'Fix the 100% bug' })
    const found = async () => (await store.tasks({ search: '100% fix', limit: 5 })).tasks
    expect(await found()).toMatchObject([{ id }])
    await server.postgres.query(url.href, 'DROP INDEX errand.specs_by_words')
    expect(await found()).toMatchObject([{ id }])
  })

  it.each(['commit', 'answer', 'news'])('writes once when it loses the %s', async (what) => {
    const link = await startLink(await server.newDatabase())
    const store = await open(link.url)
    const lost = link.lose(what, 'precious')
    expect(await store.write(put('precious'))).toEqual({ applied: true })
    await lost
    expect(await store.record('n', 'precious')).toMatchObject({ version: 1 })
  })

  it('tells the other hosts of a commit that was made without its news', async () => {
    const url = await server.newDatabase()
    const link = await startLink(url)
    const [writer, other] = [await open(link.url), await fixtureAt(url)]
    const { turn, woken } = await other.work()
    const task = await other.create()
    await turn(task)
    const heard = []
    other.store.onCommit(({ elsewhere }) => heard.push(elsewhere))
    const lost = link.lose('news', 'precious')
    await writer.write({ changes: [{ do: 'wake', task, wake: { type: 'precious' } }] })
    await lost
    await expect.poll(() => [woken, heard]).toEqual([[task], [true]])
  })

  it.each(['everything', 'the end of a statement'])(
    'frees what a commit has locked when the network loses %s',
    async (what) => {
      const url = await server.newDatabase()
      const link = await startLink(url)
      const [cutOff, other] = [await open(link.url), await open(url)]
      await other.write(put('k'))
      const silent = link.lose(what, 'tardy')
      const unchanged = { is: 'record', namespace: 'n', key: 'k', version: 1 }
      const late = cutOff.write({ if: [unchanged], ...put('k', 'tardy') })
      await silent
      expect(await other.write({ if: [unchanged], ...put('k') })).toEqual({ applied: true })
      link.up()
      expect(await late).toEqual({ applied: false, failed: unchanged })
    },
  )

  it('gives a turn once when the network loses the answer to the commit that began it', async () => {
    const link = await startLink(await server.newDatabase())
    const { create, write, work, end } = await fixtureAt(link.url)
    const { turn, turnCount } = await work()
    const id = await create({ body: 'kept' })
    await end(await turn(id))
    const lost = link.lose('answer', 'precious')
    await write({ do: 'wake', task: id, wake: { type: 'precious' } })
    await lost
    expect(await turn(id, 2)).toMatchObject({
      task: { body: 'kept' },
      wakes: [{ type: 'precious' }],
    })
    expect(await turnCount(id)).toBe(2)
  })

  it('reports a commit as made when the connection breaks again just after it has learnt so', async () => {
    const link = await startLink(await server.newDatabase())
    const { store, create, work, end } = await fixtureAt(link.url)
    const { turn } = await work()
    const task = await create({ body: 'kept' })
    await end(await turn(task))
    const lost = link.lose('answer', 'precious')
    const written = store.write({ changes: [{ do: 'wake', task, wake: { type: 'precious' } }] })
    await lost
    link.breakAt('NOTIFY')
    expect(await written).toMatchObject({ applied: true })
    expect(await turn(task, 2)).toMatchObject({ task: { body: 'kept' } })
  })

  it.each(['is late', 'is lost'])(
    'tells a new turn of a wake-up from another host while the answer to its commit %s',
    async (fate) => {
      const url = await server.newDatabase()
      const link = await startLink(url)
      const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
      const told = []
      await a.work({ onTurn: () => told.push('turn'), onWake: () => told.push('wake') })
      const task = newTask()
      const sent = link.lose('time for the answer', task.id)
      const written = a.write({ do: 'create', task })
      await sent
      await expect.poll(async () => (await b.store.task(task.id))?.turn).toBe('running')
      if (fate === 'is lost') link.down()
      await b.write({ do: 'wake', task: task.id, wake: { type: 'stop' }, urgent: true })
      if (fate === 'is lost') link.up()
      else {
        await expect.poll(link.late).toContain(`"woken":[["${task.id}"`)
        link.catchUp()
      }
      await written
      await expect.poll(() => told.join(' ')).toContain('turn wake')
    },
  )

  it.each([
    ['first', 'again'],
    ['later', 'recovered'],
  ])('keeps a %s turn from a worker that drains during its commit', async (which, type) => {
    const url = await server.newDatabase()
    const link = await startLink(url)
    const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
    const { worker, claims, turn } = await a.work()
    const task = newTask({ spec: which === 'first' ? 'precious' : null })
    let change = { do: 'create', task }
    if (which === 'later') {
      await a.write(change)
      await a.end(await turn(task.id))
      claims.length = 0
      change = { do: 'wake', task: task.id, wake: { type: 'precious' } }
    }
    const sent = link.lose('time for the answer', 'precious')
    const written = a.write(change)
    await sent
    worker.drain()
    const closed = worker.close()
    link.catchUp()
    await Promise.all([written, closed])
    expect(claims).toEqual([])
    const { wakes } = await (await b.work()).turn(task.id)
    expect(wakes.filter((wake) => wake.type !== 'precious')).toMatchObject([{ type }])
  })

  it('frees no slot a second time when a turn that has lapsed is given back', async () => {
    // With no ticks, the lapse is noticed as a commit begins or ends, and so only once.
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => vi.useRealTimers())
    const { create, write, work, end } = await fixtureAt(await server.newDatabase())
    const onLapse = vi.fn()
    const { turn, turnCount } = await work({ slots: 1, onLapse })
    const [first, second, third] = [await create(), await create(), await create()]
    const lapsed = await turn(first)
    const now = performance.now.bind(performance)
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 600_000)
    onTestFinished(() => clock.mockRestore())
    await write()
    const running = await turn(second)
    expect(onLapse).toHaveBeenCalledOnce()
    await end(lapsed, { end: 'completed' })
    expect(await turnCount(third)).toBe(0)
    await end(running, { end: 'completed' })
    await turn(third)
  })

  it('recalls a task for a host that is back, however many ended while it was away', async () => {
    const url = await server.newDatabase()
    const a = await fixtureAt(url, { host: 'a' })
    await a.create({ kind: 'absent', place: 'p', startsHere: true })
    await a.close()
    const { create, write, work, end } = await fixtureAt(url)
    const { turn } = await work({ slots: 256 })
    const ended = Array.from({ length: 256 }, () => newTask({ place: 'p' }))
    await write(...ended.map((task) => ({ do: 'create', task })))
    const claims = await Promise.all(ended.map(({ id }) => turn(id)))
    expect(claims[0].away).toMatchObject({ host: 'a' })
    await Promise.all(claims.map((claim) => end(claim, { end: 'canceled' })))
    const query = (text) => server.postgres.query(url, text)
    expect.soft(await query('SELECT count(away) FROM errand.task_rows')).toBe('0')
    // As an earlier release left them.
    await query("UPDATE errand.task_rows SET away = 'a' WHERE outcome IS NOT NULL")
    const waiting = await create({ place: 'p' })
    await end(await turn(waiting))
    const back = await (await fixtureAt(url, { host: 'a' })).work()
    expect((await back.turn(waiting)).wakes).toMatchObject([{ type: 'host' }])
  })

  it('does not fire a timer early that is moved in the commit in which it was due', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => vi.useRealTimers())
    const url = await server.newDatabase()
    const { store, create, work, end } = await fixtureAt(url)
    const claim = await (await work()).turn(await create())
    await end(claim, { dueAt: Date.now() + 3_600_000 })
    await server.postgres.query(url, 'UPDATE errand_jobs.job SET start_after = now()')
    // After this tick the next commit looks for alarms.
    vi.advanceTimersByTime(500)
    const dueAt = Date.now() + 7_200_000
    await end(claim, { dueAt })
    expect(await store.wakes(claim.task.id)).toEqual([])
    expect(await server.postgres.query(url, 'SELECT due_at FROM errand.task_rows')).toBe(`${dueAt}`)
  })

  it('refuses with a retryable error while the database is down, and goes on after', async () => {
    const reports = []
    const store = await open(await server.newDatabase(), { report: (text) => reports.push(text) })
    await store.write(put('before'))
    await server.postgres.stop('crash')
    await expect.poll(() => reports.at(-1)).toContain('ECONNREFUSED')
    const refusal = { code: 'store-unavailable', retryable: true }
    await expect(store.write(put('during'))).rejects.toMatchObject(refusal)
    await expect(store.records('n')).rejects.toMatchObject(refusal)
    await server.postgres.start()
    await expect.poll(() => reports.at(-1)).toBe('The database answers again.')
    expect((await store.records('n')).map(({ key }) => key)).toEqual(['before'])
  })
})
