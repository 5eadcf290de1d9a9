import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { hasPostgres, scratchDir, startPostgres } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { program } from '../../../e2e/programs.ts'
import { done, failure, ONE_SHOT, startTaskHost } from '../../usage/tests/task-host.ts'
import { count, MAX_LABEL_SETS, readTotals } from '../src/totals.ts'
import { startMetricsHost } from './metrics-host.ts'

const promtool = program('promtool', 'On Debian or Ubuntu: apt-get install prometheus')

const labels = (kind, { workflow = '', schedule = '', level = 'root' } = {}) =>
  `kind="${kind}",workflow="${workflow}",schedule="${schedule}",level="${level}"`
const ended = (kind, outcome, more) =>
  `errand_tasks_ended_total{${labels(kind, more)},outcome="${outcome}"}`

/** A run whose one step spends tokens, and fails if the run's settings say so. */
function defineRuns({ define }) {
  define('step', (turn) => {
    turn.addUsage({ input: 7, output: 2, cached: 5 })
    return turn.settings.fails ? failure(false) : done()
  })
  define('run', ({ settings: { name = 'nightly', fails }, children: [step] }) => {
    if (step) return step.state === 'failed' ? failure(false) : done()
    return { status: 'waiting', refs: { workflow: name }, start: [{ action: { step: { fails } } }] }
  })
}

test('the page is served with A2A, webhooks and answer links left out', async () => {
  const host = await startMetricsHost({ packages: ['listener', 'metrics'] })
  host.define('job', () => done())
  await host.run('job')
  expect(await host.read()).toMatchObject({
    [ended('job', 'completed')]: 1,
    errand_metrics_complete: 1,
  })
  const others = ['a2aServer', 'errandSchedules', 'errandAnswerLinks']
  expect(others.filter((service) => host.ctx.get(service))).toEqual([])
})

test('five runs, one of them failed, are counted and timed with their steps and tokens', async () => {
  const host = await startMetricsHost()
  defineRuns(host)
  for (const fails of [false, false, true, false, false]) {
    await host.run('run', { action: { run: { fails } }, owner: 'schedule:night' })
  }
  const run = { workflow: 'nightly', schedule: 'night' }
  const step = { ...run, level: 'child' }
  const page = await host.read()
  expect(page).toMatchObject({
    [ended('run', 'completed', run)]: 4,
    [ended('run', 'failed', run)]: 1,
    [ended('run', 'canceled', run)]: 0,
    [ended('step', 'failed', step)]: 1,
    [`errand_task_duration_seconds_count{${labels('run', run)},outcome="completed"}`]: 4,
    [`errand_task_queue_wait_seconds_count{${labels('step', step)}}`]: 5,
    errand_metrics_complete: 1,
  })
  const tokens = Object.entries(page).filter(([series]) => series.startsWith('errand_tokens'))
  expect(tokens.map(([series, value]) => [/type="(\w+)"/u.exec(series)[1], value])).toEqual([
    ['input', 35],
    ['output', 10],
    ['cached', 25],
  ])
})

test('a task is timed from its creation, and its wait until its first turn or its end', async () => {
  const host = await startMetricsHost()
  const entry = { type: 'ended', parent: null, kind: 'x', owner: 'operator', refs: {} }
  const times = { usage: { input: 0, output: 0, cached: 0 }, activeMs: 1500, createdAt: 0 }
  await host.store.write(
    await count(host, [
      { ...entry, ...times, state: 'completed', startedAt: 4000, at: 61_000 },
      { ...entry, ...times, state: 'canceled', startedAt: null, at: 20_000 },
    ]),
  )
  const completed = `${labels('x')},outcome="completed"`
  expect(await host.read()).toMatchObject({
    [`errand_task_duration_seconds_sum{${completed}}`]: 61,
    [`errand_task_duration_seconds_bucket{${completed},le="60"}`]: 0,
    [`errand_task_duration_seconds_bucket{${completed},le="300"}`]: 1,
    [`errand_task_queue_wait_seconds_sum{${labels('x')}}`]: 24,
    [`errand_task_queue_wait_seconds_bucket{${labels('x')},le="5"}`]: 1,
    [`errand_task_working_seconds_total{${labels('x')}}`]: 3,
  })
})

test('open questions and unfinished tasks are shown until they are answered', async () => {
  const host = await startMetricsHost()
  const id = await host.start('human', { action: { human: { question: 'Go on?' } } })
  const question = await host.question(id)
  const open = 'errand_questions_open{audience="operator"}'
  const age = 'errand_questions_oldest_age_seconds{audience="operator"}'
  expect(await host.read()).toMatchObject({ [open]: 1, 'errand_tasks{state="input-required"}': 1 })
  await expect.poll(async () => (await host.read())[age]).toBeGreaterThan(0)
  await host.tasks.answer(question.id, { text: 'Yes.' })
  await host.tasks.settled(id)
  expect(await host.read()).toMatchObject({ [open]: 0, [age]: 0 })
})

test('a scraper gets a new series at 0 once, and an old one whole after a restart', async () => {
  const home = scratchDir()
  const [first, second] = ['first', 'second'].map((workflow) =>
    ended('run', 'failed', { workflow }),
  )
  const fail = (host, name) => host.run('run', { action: { run: { name, fails: true } } })
  const before = await startMetricsHost({ home })
  defineRuns(before)
  await fail(before, 'first')
  expect(await before.read()).toMatchObject({ [first]: 1 })
  expect(await before.scrape()).toMatchObject({ [first]: 0 })
  expect(await before.scrape()).toMatchObject({ [first]: 1 })
  await before.stop()

  const command = await startTaskHost({ home, plugins: ONE_SHOT })
  defineRuns(command)
  await fail(command, 'second')
  await command.stop()

  const after = await startMetricsHost({ home })
  expect(await after.scrape()).toMatchObject({ [first]: 1, [second]: 0 })
  expect(await after.scrape()).toMatchObject({ [first]: 1, [second]: 1 })
})

test('processes that share a store count each task once, and the totals outlast it', async () => {
  const home = scratchDir()
  const hosts = [await startMetricsHost({ home }), await startMetricsHost({ home })]
  for (const host of hosts) host.define('job', () => done())
  const tasks = await Promise.all(Array.from({ length: 20 }, (_, n) => hosts[n % 2].run('job')))
  await hosts[0].tasks.remove(tasks[0].id)
  for (const page of await Promise.all(hosts.map((host) => host.read()))) {
    expect(page).toMatchObject({ [ended('job', 'completed')]: 20 })
  }
})

test('labels are bounded: more go under (other), until old ones have long been idle', async () => {
  const host = await startTaskHost()
  const usage = { input: 0, output: 0, cached: 0 }
  const common = { type: 'ended', parent: null, kind: 'run', state: 'failed', usage, activeMs: 0 }
  const entry = (workflow, at, peer = 'ann') => ({
    ...common,
    owner: `a2a:main:${peer}`,
    refs: { workflow },
    createdAt: at,
    startedAt: at,
    at,
  })
  const counts = async (entries) => {
    await host.store.write(await count(host, entries))
    const totals = await readTotals(host.store)
    return new Map(totals.map((one) => [one.labels.workflow, one.durations.failed.count]))
  }
  const many = Array.from({ length: MAX_LABEL_SETS + 20 }, (_, n) => entry(`w${n}`, 0))
  const full = await counts([...many, entry('w0', 0, 'bob')])
  expect([full.size, full.get('w0'), full.get('(other)')]).toEqual([MAX_LABEL_SETS + 1, 2, 20])
  const later = await counts([entry('w0', 40 * 86_400_000), entry('new', 40 * 86_400_000)])
  expect([later.size, later.get('w0'), later.get('new')]).toEqual([MAX_LABEL_SETS, 3, 1])
})

test('a plugin adds its own figures, and one that fails takes no others with it', async () => {
  const host = await startMetricsHost()
  const metric = { name: 'greetings_total', help: 'Greetings.', type: 'counter' }
  host.ctx.on('errand/metrics', () => Promise.reject(new Error('It is down.')))
  host.ctx.on('errand/metrics', (scrape) => {
    scrape.add(metric, { to: 'all' }, 2)
    scrape.add(metric, { to: 'all' }, 3)
    scrape.expect({ kind: 'run', schedule: 'night' })
  })
  expect(await host.read()).toMatchObject({
    'greetings_total{to="all"}': 5,
    [ended('run', 'failed', { schedule: 'night' })]: 0,
    errand_metrics_complete: 0,
  })
})

test.each([
  ['a name', { name: 'two words' }, 1],
  ['a value', { name: 'greetings_total' }, -1],
])(
  'a counter with %s that Prometheus does not allow is left out, and spoils no page',
  async (_what, named, value) => {
    const host = await startMetricsHost()
    host.ctx.on('errand/metrics', (scrape) =>
      scrape.add({ ...named, help: 'Bad.', type: 'counter' }, {}, value),
    )
    const text = await (await host.get()).text()
    expect(text).not.toContain(named.name)
    expect(text).toContain('errand_metrics_complete 0')
  },
)

test('with the store down, the page says so and shows no counter as reset', async () => {
  const host = await startMetricsHost()
  await host.read()
  await host.store.close()
  expect(await host.read()).toEqual({ errand_metrics_complete: 0 })
})

test('the page needs its token, and goes with the plugin', async () => {
  const host = await startMetricsHost()
  const refused = await host.get({ authorization: 'Bearer wrong' })
  expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([401, 'Bearer'])
  expect((await fetch(host.url)).status).toBe(401)
  expect((await fetch(host.url, { method: 'POST' })).status).toBe(405)
  await host.update({ disabled: ['errand-metrics'] })
  expect((await host.get()).status).toBe(404)
})

test('a credential that is not set lets nobody in', async () => {
  const host = await startMetricsHost({ config: { tokenEnv: 'UNSET' } })
  expect((await host.get({ authorization: 'Bearer undefined' })).status).toBe(401)
})

test('nothing is followed or served until a token is named, here or by another plugin', async () => {
  const host = await startMetricsHost({ config: {} })
  expect((await host.get()).status).toBe(404)
  expect(await host.store.records('feed/positions')).toEqual([])
  const undo = host.ctx.errandMetrics.setDefaultToken('METRICS')
  await expect.poll(async () => (await host.get()).status).toBe(200)
  await undo()
  expect((await host.get()).status).toBe(404)
})

describe.runIf(promtool)('promtool', () => {
  test('finds no fault in a page, whatever a workflow is named', async () => {
    const host = await startMetricsHost()
    defineRuns(host)
    await host.run('run', { action: { run: { name: '夜 "a"\\\nb' } } })
    const input = await (await host.get()).text()
    expect(input).toContain(String.raw`workflow="夜 \"a\"\\\nb"`)
    execFileSync(promtool, ['check', 'metrics'], { input })
  })

  test('passes the cases of the alert rules', () => {
    const cases = join(import.meta.dirname, 'alerts.cases.yml')
    expect(String(execFileSync(promtool, ['test', 'rules', cases]))).toContain('SUCCESS')
  })
})

test.runIf(hasPostgres('metrics in a cluster'))(
  'every host of a cluster has the same totals',
  async () => {
    const database = await (await startPostgres()).createDatabase()
    const hosts = [await startMetricsHost({ database }), await startMetricsHost({ database })]
    for (const host of hosts) host.define('job', () => done())
    await Promise.all(Array.from({ length: 10 }, (_, n) => hosts[n % 2].run('job')))
    for (const page of await Promise.all(hosts.map((host) => host.read()))) {
      expect(page).toMatchObject({ [ended('job', 'completed')]: 10 })
    }
  },
)
