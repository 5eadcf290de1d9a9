import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { hasPostgres, scratchDir, startPostgres } from '@dsh-errand/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { done } from './task-host.ts'
import { BIG, ODD, PRICES, run, spend, startUsageHost } from './usage-host.ts'

async function loaded(config = { prices: PRICES }) {
  const host = await startUsageHost()
  await host.load(config)
  return host
}

const costs = async (host, by) =>
  (await host.report({ by })).rows.map(({ name, cost }) => [name, cost])

function setTime(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) })
  onTestFinished(() => vi.useRealTimers())
}

test('counts each token once, under the outermost workflow, its schedule or its peer', async () => {
  const host = await loaded()
  const nightly = run('nightly', spend(BIG, BIG), run('inner', spend(BIG)))
  const root = await host.finish({ ...nightly, owner: 'schedule:night' })
  await host.finish({ ...spend(BIG), owner: 'a2a:desk:ann' })
  await host.finish({ ...spend(BIG), owner: 'a2a:other:ann #2' })

  expect(root.charges).toMatchObject({ input: 60_000, cost: expect.closeTo(0.3), unpriced: 0 })
  expect((await host.report()).total).toEqual({
    input: 100_000,
    cached: 100_000,
    output: 25_000,
    cost: 0.5,
    knownCost: 0.5,
    unpriced: 0,
  })
  expect(Object.fromEntries(await costs(host, 'workflow'))).toEqual({ nightly: 0.3, null: 0.2 })
  expect(Object.fromEntries(await costs(host, 'schedule'))).toEqual({ night: 0.3, null: 0.2 })
  expect(Object.fromEntries(await costs(host, 'peer'))).toEqual({ ann: 0.2, null: 0.3 })
  expect(await costs(host, 'model')).toEqual([['acme/big', 0.5]])
})

test('counts failed attempts, a task that still works and one that is cancelled', async () => {
  const host = await loaded()
  const action = { spend: { requests: [BIG], fails: true } }
  await host.finish({ action, retry: { attempts: 3, delay: '1ms' } })
  const begun = Promise.withResolvers()
  host.define('slow', async (turn) => {
    if (turn.reason === 'stopping') return done()
    begun.resolve(turn)
    await once(turn.signal, 'abort')
    throw turn.signal.reason
  })
  const id = await host.start('slow')
  const turn = await begun.promise
  turn.addUsage(BIG)
  await expect.poll(async () => (await host.report()).total.cost).toBe(0.4)
  turn.addUsage(BIG)
  await host.tasks.cancel(id)
  await host.tasks.settled(id)
  expect((await host.report()).total.cost).toBe(0.5)
})

test('an unknown price makes every sum that has it unknown, until it is configured', async () => {
  const host = await loaded()
  await host.finish(spend(BIG, ODD))
  expect(await host.report()).toMatchObject({
    rows: [{ cost: null, knownCost: 0.1, unpriced: 10 }],
    total: { cost: null, knownCost: 0.1, unpriced: 10 },
    unpricedModels: ['acme/odd'],
  })

  const free = { input: 0, output: 0, cached: 0 }
  await host.load({ prices: { odd: free, 'acme/big': { input: 99, output: 99, cached: 99 } } })
  expect(await costs(host, 'model')).toEqual([
    ['acme/big', 0.1],
    ['acme/odd', 0],
  ])
})

test('prices what is written to the cache apart, and never mixes currencies', async () => {
  const host = await loaded()
  await host.finish(spend({ ...BIG, cacheWrite: 10_000 }))
  expect((await host.report()).total.cost).toBe(0.11)
  await host.load({ currency: 'CNY' })
  expect(await host.report()).toMatchObject({
    currency: 'CNY',
    total: { cost: null, knownCost: 0 },
  })
})

test('tokens that name no model have no price', async () => {
  const host = await loaded()
  await host.finish(spend({ input: 5 }, { model: 'constructor', input: 1 }))
  expect(await costs(host, 'model')).toEqual([
    [null, null],
    ['constructor', null],
  ])
})

test('totals outlast a task, even one that is deleted before they are counted', async () => {
  const host = await loaded()
  const nightly = run('nightly', run('inner', spend(BIG)))
  const first = await host.finish(nightly)
  await host.report()
  await host.unload()
  const second = await host.finish(nightly)
  for (const { id } of [first, second]) await host.tasks.remove(id)
  await host.load()
  expect(await costs(host, 'workflow')).toEqual([['nightly', 0.2]])
})

test('a day is that of the stated time zone, and a change of zone is told', async () => {
  setTime('2031-03-01T15:59:00Z')
  const host = await loaded({ prices: PRICES, timeZone: 'Asia/Shanghai' })
  await host.finish(spend(BIG))
  vi.setSystemTime('2031-03-01T16:00:00Z')
  await host.finish(spend(BIG, BIG))
  expect(await host.report()).toMatchObject({
    since: '2031-02-01',
    until: '2031-03-02',
    timeZone: 'Asia/Shanghai',
    rows: [
      { name: '2031-03-02', cost: 0.2 },
      { name: '2031-03-01', cost: 0.1 },
    ],
  })
  expect((await host.report({ days: 1 })).total.cost).toBe(0.2)
  expect((await host.report({ since: '2031-03-01', until: '2031-03-01' })).total.cost).toBe(0.1)
  await host.load()
  expect(await host.report()).toMatchObject({ timeZone: 'UTC', otherTimeZones: ['Asia/Shanghai'] })
})

test.each([
  [{ since: '2031-02-30' }, /since: expected a day/u],
  [{ since: '2031-03-02', until: '2031-03-01' }, /is after the last/u],
  [{ since: '2020-01-01', days: 3 }, /not both/u],
  [{ by: 'week' }, /by: /u],
])('refuses %j', async (query, message) => {
  await expect((await loaded()).report(query)).rejects.toThrow(message)
})

test('a task that uses no tokens adds nothing to the feed or to the totals', async () => {
  const host = await loaded()
  await host.finish(spend({ input: 0 }))
  expect((await host.report()).rows).toEqual([])
  expect((await host.store.feed({ limit: 9 })).map(({ entry }) => entry.type)).toEqual(['ended'])
})

async function shareTheCounting(options) {
  const hosts = [await startUsageHost(options), await startUsageHost(options)]
  await Promise.all(hosts.map((host) => host.load()))
  const work = async (host) => {
    for (let round = 0; round < 10; round += 1) {
      await host.finish(run('both', spend(BIG)))
      await host.report()
    }
  }
  await Promise.all(hosts.map(work))
  for (const host of hosts) expect(await costs(host, 'workflow')).toEqual([['both', 2]])
}

test('two processes on one store count each token once', async () => {
  await shareTheCounting({ home: scratchDir() })
})

test.skipIf(!hasPostgres('usage in a cluster'))('so do two hosts of a cluster', async () => {
  const database = await (await startPostgres()).createDatabase()
  await shareTheCounting({ database })
})

test.each(['0.1.0', '0.2.0'])('takes in the tasks that %s stored, once', async (release) => {
  const home = scratchDir()
  const stored = `../../../e2e/faults/fixtures/stores/${release}/tasks.db`
  cpSync(new URL(stored, import.meta.url), `${home}/errand/tasks.db`)
  const file = new DatabaseSync(`${home}/errand/tasks.db`)
  const { input } = file
    .prepare("select sum(body ->> '$.usage.input') as input from tasks where parent is null")
    .get()
  file.close()
  expect(input).toBeGreaterThan(0)

  const host = await startUsageHost({ home })
  await host.finish(spend(BIG))
  const query = { by: 'model', since: '2020-01-01', until: '2999-01-01' }
  for (let boot = 0; boot < 2; boot += 1) {
    await host.load()
    expect((await host.report(query)).rows).toMatchObject([
      { name: 'acme/big', input: BIG.input, cost: 0.1 },
      { name: null, input, cost: null },
    ])
  }
})
