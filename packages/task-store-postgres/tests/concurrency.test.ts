/** Hosts that commit at the same time, with no lock that they all share. */
import { setImmediate } from 'node:timers/promises'
import { hasPostgres } from '@dsh-errand/testkit'
import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { newTask } from '../../testkit/src/store-contract/fixture.ts'
import { fixtureAt, startServer } from './database.ts'
import { startLink } from './link.ts'

const create = (task) => ({ do: 'create', task })
const put = (key, value) => ({ do: 'put', namespace: 'n', key, value })
const startBelow = (count) => ({
  if: [{ is: 'unfinished-below', owner: 'ann', count }],
  changes: [create(newTask())],
})
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n))
const entriesOf = async (store, after) =>
  (await store.feed({ after, limit: 1000 })).map(({ entry }) => entry)

describe.skipIf(!hasPostgres('concurrent commits'))('commits of several hosts', () => {
  let server
  let url
  beforeAll(async () => {
    server = await startServer()
  })
  beforeEach(async () => {
    url = await server.newDatabase()
  })
  const hosts = (count) => Promise.all(times(count, () => fixtureAt(url)))

  /** Has a host stop just before the COMMIT of a batch. Gives the way to end that transaction. */
  async function freeze({ store }, link, batch) {
    const frozen = link.lose('nothing but time', 'frozen')
    const written = store.write({ ...batch, changes: [...batch.changes, put('own', 'frozen')] })
    await frozen
    const sleepers = "FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    await expect.poll(() => server.postgres.query(url, `SELECT count(*) ${sleepers}`)).toBe('1')
    const thaw = async () => {
      await server.postgres.query(url, `SELECT pg_terminate_backend(pid) ${sleepers}`)
      return written
    }
    onTestFinished(thaw)
    return thaw
  }

  it('go on beside a frozen one, under the same owner, limits and feed', async () => {
    const link = await startLink(url)
    const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
    const batchOf = (name) => {
      const task = newTask({ pools: [['pool', 4]], lane: name, key: name })
      const conditions = [
        { is: 'unfinished-below', owner: 'ann', count: 4 },
        { is: 'key-free', owner: 'ann', key: name },
      ]
      return { if: conditions, changes: [create(task), { do: 'publish', entry: name }] }
    }
    const [here] = [await b.work(), await a.work()]
    const thaw = await freeze(a, link, batchOf('a'))
    for (const name of ['b1', 'b2']) {
      const { tasks } = await b.store.write(batchOf(name))
      await b.end(await here.turn(tasks[0].id), { end: 'completed' })
    }
    const read = await b.store.feed({ limit: 9 })
    expect(read.map(({ entry }) => entry)).toEqual(['b1', 'b2'])
    expect(await thaw()).toMatchObject({ applied: true })
    expect(await entriesOf(b.store, read[1].position)).toEqual(['a'])
    expect((await b.store.tasks({ limit: 1 })).total).toBe(3)
  })

  it("put off only the batches that need a frozen one's tree, and keep those in order", async () => {
    const link = await startLink(url)
    const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
    const [held, free] = [await b.create(), await b.create()]
    const step = await b.child(held)
    const append = (task, event) => ({ do: 'append', task, events: [event] })
    const thaw = await freeze(a, link, { changes: [append(held, 'a')] })
    const waiting = [b.write(append(step, 1), put('k', 1)), b.write(put('k', 2))]
    await b.write(append(free, 'past'))
    expect(await b.store.record('n', 'k')).toBeUndefined()
    await Promise.all([thaw(), ...waiting])
    expect(await b.store.record('n', 'k')).toMatchObject({ value: 2, version: 2 })
  })

  it('go on while one batch waits for a key that a frozen one is taking', async () => {
    const link = await startLink(url)
    const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
    const start = () => ({
      if: [{ is: 'key-free', owner: 'ann', key: 'k' }],
      changes: [create(newTask({ key: 'k' }))],
    })
    const thaw = await freeze(a, link, start())
    const repeat = b.store.write(start())
    await b.create()
    const results = await Promise.all([thaw(), repeat])
    expect(results.filter(({ applied }) => applied)).toHaveLength(1)
  })

  it('give a key to one task, and an owner no more roots than its limit', async () => {
    const all = await hosts(3)
    const race = async (condition, fields) => {
      const start = (n) =>
        all[n % 3].store.write({ if: [condition], changes: [create(newTask(fields))] })
      return (await Promise.all(times(18, start))).filter(({ applied }) => applied).length
    }
    for (const owner of ['x', 'y', 'z']) {
      expect(await race({ is: 'key-free', owner, key: 'k' }, { owner, key: 'k' })).toBe(1)
      expect(await race({ is: 'unfinished-below', owner, count: 8 }, { owner })).toBe(7)
    }
  })

  it('fill a limit that is large enough for their search to skip seats, and no more', async () => {
    const all = await hosts(3)
    await all[0].create()
    const start = (n) => all[n % 3].store.write(startBelow(1100))
    for (let n = 0; n < 9; n += 1) await start(n)
    await Promise.all(times(1200, start))
    expect((await all[0].store.tasks({ limit: 1 })).total).toBe(1100)
  })

  it('leave a frozen one its room under a limit, beside a root that was started under none', async () => {
    const link = await startLink(url)
    const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
    const start = () => startBelow(3)
    const started = async () => (await b.store.tasks({ owner: 'ann', limit: 1 })).total
    await b.create()
    const thaw = await freeze(a, link, start())
    await b.store.write(start())
    const third = b.store.write(start())
    await b.create({ owner: 'other' })
    expect(await started()).toBe(2)
    await Promise.all([thaw(), third])
    expect(await started()).toBe(3)
  })

  it('find all the room under a limit that a frozen one has not taken', async () => {
    const link = await startLink(url)
    const [a, b] = [await fixtureAt(link.url), await fixtureAt(url)]
    const start = () => startBelow(4)
    const worker = await b.work()
    const { tasks } = await b.store.write(start())
    await b.store.write(start())
    await b.end(await worker.turn(tasks[0].id), { end: 'completed' })
    const thaw = await freeze(a, link, start())
    const next = b.store.write(start())
    await b.create({ owner: 'other' })
    expect((await b.store.tasks({ owner: 'ann', limit: 1 })).total).toBe(3)
    await Promise.all([thaw(), next])
  })

  it('lose no update of a record, and no entry of the feed for a reader beside them', async () => {
    const all = await hosts(3)
    const count = async ({ store }) => {
      for (let done = 0; done < 15;) {
        const { value = 0, version = 0 } = (await store.record('n', 'k')) ?? {}
        const { applied } = await store.write({
          if: [{ is: 'record', namespace: 'n', key: 'k', version }],
          changes: [put('k', value + 1), { do: 'publish', entry: value + 1 }],
        })
        done += Number(applied)
      }
    }
    const follow = async ({ store }) => {
      const seen = []
      while (seen.length < 45)
        seen.push(...(await store.feed({ after: seen.at(-1)?.position, limit: 7 })))
      return seen.map(({ entry }) => entry)
    }
    const [one, two] = await Promise.all([follow(all[0]), follow(all[1]), ...all.map(count)])
    expect([one, two]).toEqual(times(2, () => times(45, (n) => n + 1)))
  })

  it('pass no pool, lane or slot, and leave no task, job or seat behind', async () => {
    const all = await hosts(3)
    const sizes = { wide: 4, narrow: 2 }
    const tasks = times(90, (n) => {
      const pools = Object.entries(sizes).slice(0, n % 3)
      return newTask({ pools, lane: n % 2 ? `lane ${n % 10}` : null, owner: `owner ${n % 4}` })
    })
    const running = new Map()
    const most = {}
    const turns = []
    for (const [host, { work, end }] of all.entries()) {
      async function run(claim) {
        const { id, lane, pools } = tasks.find((task) => task.id === claim.task.id)
        running.set(id, [`host ${host}`, lane ?? id, ...pools.map(([name]) => name)])
        const names = [...running.values()].flat()
        for (const name of running.get(id)) {
          most[name] = Math.max(most[name] ?? 0, names.filter((one) => one === name).length)
        }
        await all[host].store.task(id)
        await setImmediate()
        running.delete(id)
        await end(claim, claim.task.epoch < 2 ? { dueAt: 0 } : { end: 'completed' })
      }
      await work({ slots: 3, onTurn: (claim) => turns.push(run(claim)) })
    }
    await Promise.all(tasks.map((task, n) => all[n % 3].write(create(task))))
    const completed = async () =>
      (await all[0].store.tasks({ states: ['completed'], limit: 1 })).total
    await expect.poll(completed, { interval: 200 }).toBe(90)
    await Promise.all(turns)
    expect(turns).toHaveLength(180)
    const limitOf = (name) => sizes[name] ?? (name.startsWith('host') ? 3 : 1)
    expect(Object.entries(most).filter(([name, count]) => count > limitOf(name))).toEqual([])
    const left =
      'SELECT (SELECT count(*) FROM errand.seats) + (SELECT count(*) FROM errand_jobs.job)'
    await expect.poll(() => server.postgres.query(url, left)).toBe('0')
  })

  it('read no more for a step of a long backlog than for one of a short', async () => {
    const link = await startLink(url)
    const { create: createRoot, write, work, end } = await fixtureAt(link.url)
    const { claims } = await work()
    async function bytesForSteps(count) {
      const root = await createRoot({ kind: 'absent' })
      const steps = times(count, () => newTask({ root, parent: root, pools: [[root, 2]] }))
      const first = claims.length
      await write(...steps.map(create))
      const before = link.received()
      for (let n = 0; n < 20; n += 1) await end(claims[first + n], { end: 'completed' })
      expect(claims.slice(first)).toHaveLength(22)
      const bytes = link.received() - before
      await write({ do: 'pause', root, paused: true })
      return bytes
    }
    const short = await bytesForSteps(100)
    expect(await bytesForSteps(2000)).toBeLessThan(short * 2)
  })

  it('leave a freed seat to the owner with fewer, also when its turn is tied to another host', async () => {
    const [a, b] = await hosts(2)
    const [here, there] = [await a.work(), await b.work()]
    const tied = (owner) => ({ owner, pools: [['pool', 2]], place: owner, startsHere: true })
    const many = []
    for (let n = 0; n < 20; n += 1) many.push(await a.create(tied('many')))
    const few = await b.create(tied('few'))
    await a.end(await here.turn(many[0]), { end: 'completed' })
    await there.turn(few)
    expect(here.claims).toHaveLength(2)
  })

  it('take back a seat that the other host has no slot for', async () => {
    const [a, b] = await hosts(2)
    const [here, there] = [await a.work(), await b.work({ slots: 1 })]
    await there.turn(await b.create({ place: 'b', startsHere: true }))
    const tied = (place) => ({ pools: [['pool', 1]], place, startsHere: true })
    const first = await here.turn(await a.create(tied('a')))
    await b.create(tied('b'))
    const younger = await a.create(tied('a'))
    await a.end(first, { end: 'completed' })
    await here.turn(younger)
    expect(there.claims).toHaveLength(1)
  })
})
