/** Real DSH hosts on one PostgreSQL, each behind a 5 ms round trip. It reads `/proc`, so it needs Linux. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasPostgres, type Postgres, startPostgres } from '@dsh-errand/testkit'
import { build } from '../../scripts/build/build.ts'
import { clusterBundle, fullBundle, root } from '../../scripts/workspace.ts'
import { load, message, rpc, send } from '../caller.ts'
import { startLatencyProxy } from '../latency-proxy.ts'
import { type Benchmark, figures, interleave, ratio, type Measurement, timed } from '../measure.ts'
import { hasReleased, releasedBundles } from '../released.ts'
import { type Errand, startErrand } from '../subjects.ts'

const HEARTBEAT_MS = 10_000
/** A frozen host keeps its locks for 3 s. */
const WINDOW_MS = 2500
const STEPS = 100
const LISTENERS = 50
const NOTICES = 200

const onPostgres =
  (benchmark: Benchmark): Benchmark =>
  async () => {
    if (!existsSync('/proc') || !hasPostgres('the cluster benchmark')) return []
    await build([clusterBundle])
    return benchmark()
  }

async function startCluster(count: number, bundles = [fullBundle.dir, clusterBundle.dir]) {
  const postgres = await startPostgres({ fsync: 'on' })
  const database = await postgres.createDatabase()
  async function startMember() {
    const proxy = await startLatencyProxy(database)
    const env = { ERRAND_SECRET_DATABASE_URL: proxy.url }
    const config = { 'errand-task-store-postgres': { heartbeat: HEARTBEAT_MS } }
    return { ...(await startErrand({ env, config }, bundles)), proxy }
  }
  const [first, others] = await Promise.all([
    startMember(),
    Promise.all(Array.from({ length: count - 1 }, startMember)),
  ])
  return { postgres, database, first, others }
}

/** Gives each host one caller, who sends task after task for a while. Gives their times. */
async function latencies(hosts: Errand[]): Promise<number[]> {
  const until = performance.now() + WINDOW_MS
  const times: number[] = []
  const caller = async ({ url }: Errand) => {
    while (performance.now() < until) times.push(await timed(() => send(url)))
  }
  await Promise.all(hosts.map(caller))
  return times
}

const warmUp = (hosts: Errand[], count = 300) =>
  Promise.all(hosts.map(({ url }) => many(url, count)))

const many = (url: string, count: number) =>
  load(
    () => send(url),
    (made) => made < count,
  )

export const clusterScale = onPostgres(async () => {
  const { first, others } = await startCluster(4)
  await warmUp([first, ...others])
  const rate = (hosts: Errand[]) => async () => ((await latencies(hosts)).length * 1000) / WINDOW_MS
  const { one, four } = await interleave(3, { one: rate([first]), four: rate([first, ...others]) })
  return [
    ...figures('/s', { 'tasks, 1 host': one, 'tasks, 4 hosts': four }),
    ratio('4 hosts beside 1', four / one, { atLeast: 3 }),
  ]
})

export const clusterFrozen = onPostgres(async () => {
  const { first, others } = await startCluster(4)
  await warmUp([first, ...others])
  const [calm, frozen]: [number[], number[]] = [[], []]
  for (let round = 0; round < 3; round += 1) {
    calm.push(...(await latencies(others)))
    const held = first.proxy.holdCommit()
    const interrupted = send(first.url)
    await held
    process.kill(Number(first.host.pid), 'SIGSTOP')
    frozen.push(...(await latencies(others)))
    process.kill(Number(first.host.pid), 'SIGCONT')
    await interrupted
  }
  const p99 = (times: number[]) =>
    times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1] ?? NaN
  return [
    ...figures('ms', { 'p99, undisturbed': p99(calm), 'p99, a host frozen': p99(frozen) }),
    ratio('frozen beside undisturbed', p99(frozen) / p99(calm), { atMost: 2 }),
  ]
})

export const clusterTakeover = onPostgres(async () => {
  const { first, others } = await startCluster(2)
  const endless = message({ chunks: 1, text: 'a', gapMs: 3_600_000 })
  const params = { message: endless, configuration: { returnImmediately: true } }
  const { task } = await rpc<{ task: { id: string } }>(first.url, 'SendMessage', params)
  const epoch = () =>
    others[0]?.host.evaluate(async (ctx, id) => (await ctx.errandStore.task(id))?.epoch, task.id)
  const value = await timed(async () => {
    await first.host.kill()
    while ((await epoch()) === 1) await sleep(100)
  })
  const name = `takeover, with a heartbeat of ${HEARTBEAT_MS / 1000} s`
  return [{ name, value, unit: 'ms', atMost: HEARTBEAT_MS + 5000 }]
})

/** Of the server and all its processes, those that have ended included. */
function cpuMs({ pid }: Postgres): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ')
  const fields = (id: string | number | undefined, file: string) =>
    readFileSync(`/proc/${id}/${file}`, 'utf8').split(' ')
  const nanoseconds = [pid, ...children.filter(Boolean)].map((id) => fields(id, 'schedstat')[0])
  const ticksOfEnded = fields(pid, 'stat').slice(15, 17)
  const sum = (numbers: unknown[]) => numbers.reduce<number>((all, one) => all + Number(one), 0)
  return sum(nanoseconds) / 1e6 + sum(ticksOfEnded) * 10
}

/** The database's CPU for each of the units of work that `work` says it did. */
async function cpuFor(postgres: Postgres, work: () => Promise<number>): Promise<number> {
  const before = cpuMs(postgres)
  const count = await work()
  return (cpuMs(postgres) - before) / count
}

export const clusterCpu = onPostgres(async () => {
  if (!hasReleased("the comparison with the last release's database CPU")) return []
  const [now, released] = await Promise.all([startCluster(1), startCluster(1, releasedBundles())])
  // That release opens its port after the boot.
  await released.first.host.evaluate((ctx) => ctx.get('a2aServer')?.address())
  await warmUp([now.first, released.first])
  const loads = {
    alone: async (host: Errand) => (await latencies([host])).length,
    '32 at once': (host: Errand) => many(host.url, 500),
  }
  const results: Measurement[] = []
  for (const [name, work] of Object.entries(loads)) {
    const trial =
      ({ postgres, first }: typeof now) =>
      () =>
        cpuFor(postgres, () => work(first))
    const ms = await interleave(9, { now: trial(now), released: trial(released) })
    results.push(
      ...figures('ms', { [`a task, ${name}`]: ms.now, '  in 0.1.0': ms.released }),
      ratio('  beside 0.1.0', ms.now / ms.released, { atMost: 0.5 }),
    )
  }
  return results
})

/** What docs/cluster.md works its estimate out from. */
export const clusterCosts = onPostgres(async () => {
  const { postgres, database, first } = await startCluster(1)
  const file = join(first.cwd, 'chain.json')
  const steps = Array.from({ length: STEPS }, (_, n) => [
    `s${n}`,
    { idle: {}, next: n + 1 < STEPS ? `s${n + 1}` : 'end' },
  ])
  writeFileSync(file, JSON.stringify({ version: 1, steps: Object.fromEntries(steps) }))
  const pieces = { message: message({ chunks: 100, text: 'a few words of text ', gapMs: 25 }) }
  const works = {
    'a task': async () => (await latencies([first])).length,
    'a step': () => first.call('run', { file, steps: STEPS }).then(() => STEPS),
    'a piece of text': () => rpc(first.url, 'SendMessage', pieces).then(() => 100),
    'an idle second': () => sleep(6300, 6.3),
  }
  const logKilobytes = async () =>
    Number(await postgres.query(database, "SELECT (pg_current_wal_insert_lsn() - '0/0') / 1000"))
  await warmUp([first])
  const results: Measurement[] = []
  for (const [name, work] of Object.entries(works)) {
    const before = await logKilobytes()
    let count = 0
    const cpu = await cpuFor(postgres, async () => (count = await work()))
    results.push(
      { name: `${name}: database CPU`, value: cpu, unit: 'ms' },
      {
        name: `${name}: write-ahead log`,
        value: ((await logKilobytes()) - before) / count,
        unit: 'kB',
      },
    )
  }
  await first.host.kill()
  const value = await hearingCpu(postgres, database)
  return [...results, { name: 'a host that hears a commit: database CPU', value, unit: 'ms' }]
})

/** Bare connections stand for the hosts. They end with their server. */
async function hearingCpu(postgres: Postgres, connectionString: string): Promise<number> {
  const { Client } = createRequire(join(root, 'packages/task-store-postgres/'))('pg')
  const clients = Array.from({ length: LISTENERS }, () => new Client({ connectionString }))
  for (const client of clients) {
    await client.on('error', () => {}).connect()
    await client.query('LISTEN errand')
  }
  return cpuFor(postgres, async () => {
    for (let sent = 0; sent < NOTICES; sent += 1) {
      await clients[0].query(`NOTIFY errand, '${'x'.repeat(150)}'`)
      await sleep(10)
    }
    return NOTICES * LISTENERS
  })
}
