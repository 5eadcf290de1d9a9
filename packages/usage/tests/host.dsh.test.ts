/** Agents, budgets in money and the command, on real DSH. */
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, scratchDir, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { errand } from '../../cli/tests/errand.ts'
import { startWorkflowsOnDsh, work } from '../../workflow/tests/workflow-host.ts'

/** Each request to `paid` costs 0.1. The model's `input` includes what is cached. */
const usage = { input: 12_000, output: 300, cached: 10_000 }
const prices = { 'local/paid': { input: 30, output: 100, cached: 1 } }

let bench
let model
let reply

beforeAll(async () => {
  model = await startModel({ handler: (request) => reply(request) })
  const route = { api: 'openai-completions', baseURL: model.url, apiKeyEnv: 'LOCAL_KEY' }
  const providers = {
    local: { ...route, models: [{ id: 'paid' }, { id: 'odd' }] },
    deepseek: { ...route, models: [{ id: 'deepseek-v4-pro' }] },
  }
  const home = scratchDir()
  const settings = { 'llm-pi-ai': { providers } }
  if (!dshAtLeast('0.2.0')) writeFileSync(join(home, 'settings.yaml'), JSON.stringify(settings))
  bench = await startWorkflowsOnDsh({
    home,
    model,
    profile: 'web',
    packages: ['executor-agent', 'usage'],
    config: { 'errand-usage': { prices }, ...(dshAtLeast('0.2.0') && settings) },
    env: { LOCAL_KEY: 'sk-local' },
  })
})
beforeEach(() => {
  model.requests.length = 0
  loop(1)
})
afterAll(async () => {
  await bench.host.stop()
  await model.close()
  expect(bench.host.output).not.toMatch(/errand-[\w-]+:/u)
})

const search = () => ({ usage, tools: [{ name: 'glob', args: { pattern: randomUUID() } }] })

function loop(requests) {
  reply = ({ toolResults }) =>
    toolResults.length + 1 < requests ? search() : { usage, text: 'Done' }
}

/** Has an agent ask a subagent, and then answer. */
function delegate(last = {}) {
  const args = { description: 'Look', prompt: 'Below', run_in_background: false }
  reply = ({ prompt, toolResults }) => {
    if (prompt.includes('Below')) return { usage, text: 'Seen' }
    if (toolResults.length === 0) return { usage, tools: [{ name: 'subagent', args }] }
    return { usage, text: 'Done', ...last }
  }
}

const agent = (id, provider = 'local', more = {}) => ({
  agent: { prompt: 'Look', access: 'read', model: `${provider}/${id}`, ...more },
})

async function rowOf(name) {
  const { rows } = await bench.call('usage.get', { by: 'model', days: 2 })
  return rows.find((row) => row.name === name) ?? { input: 0 }
}

test('a step is held at a budget in money, and the question says what is spent', async () => {
  loop(5)
  const id = await bench.start({ budget: { cost: 0.3 }, steps: { look: agent('paid') } })
  const [{ text }] = await bench.questions(id)
  expect(text).toMatch(/^This run has used \$0\.30 of its \$0\.30, and look would /u)
  const caps = model.requests.map(({ body }) => body.max_completion_tokens ?? body.max_tokens)
  expect(caps).toEqual([3000, 2000, 1000])
  await bench.answer(id, 'continue')
  expect((await bench.settled(id)).output).toBe('Done')
  expect(await rowOf('local/paid')).toMatchObject({ cached: 50_000, cost: 0.5 })
})

test('a step that should not fit waits before it starts, and one that just fits does not', async () => {
  const each = { ...agent('paid'), forEach: { in: [1, 2, 3, 4], concurrency: 1 } }
  const id = await bench.start({ budget: { cost: 0.3 }, steps: { each } })
  await bench.answer(id, 'stop')
  expect([(await bench.settled(id)).error.code, model.requests.length]).toEqual([
    'budget-exceeded',
    3,
  ])
})

test('under a budget in money, a model with no price gets no request, also in a sub-workflow', async () => {
  const inner = { steps: { look: { ...agent('odd'), retry: { attempts: 3 } } } }
  const main = { budget: { cost: 5 }, steps: { sub: { workflow: { id: 'inner' } } } }
  const { state, error } = await bench.run(main, { others: { inner } })
  expect([state, error.code, model.requests]).toEqual(['failed', 'price-unknown', []])
  expect(error.message).toContain('the price of local/odd is unknown')
})

test('a budget in money asks when a step has used tokens that it could not price', async () => {
  const steps = {
    a: work('a', { tokens: 50 }, { next: 'b' }),
    b: work('b', {}, { next: 'c' }),
    c: work('c'),
  }
  const id = await bench.start({ budget: { cost: 5 }, steps })
  const [{ text }] = await bench.questions(id)
  expect(text).toMatch(
    /^The price of 50 tokens is unknown, .* b may take this run over its \$5\.00/u,
  )
  expect(bench.log(id)).toEqual(['a'])
  await bench.answer(id, 'continue')
  expect((await bench.settled(id)).state).toBe('completed')
})

test('replies that report no tokens are estimated, cost an unknown sum, and hold a budget', async () => {
  const none = { input: 0, output: 0 }
  const unpriced = async () => (await bench.call('usage.get', { days: 2 })).total.unpriced
  const before = await unpriced()
  reply = () => ({ usage: none, text: 'Done' })
  const steps = { a: { ...agent('paid'), next: 'b' }, b: agent('paid') }
  const id = await bench.start({ budget: { cost: 5 }, steps })
  const [{ text }] = await bench.questions(id)
  expect(text).toMatch(/^The price of \d{4,} tokens is unknown, .* b may take/u)
  await bench.answer(id, 'stop')
  const { usage: used } = await bench.settled(id)
  expect((await unpriced()) - before).toBe(used.input + used.output)

  // Each request is estimated at 8,000 tokens or more, which cost 0.24.
  model.requests.length = 0
  reply = () => ({ ...search(), usage: none })
  const endless = await bench.start({ budget: { cost: 0.3 }, steps: { look: agent('paid') } })
  await bench.answer(endless, 'stop')
  expect((await bench.settled(endless)).error.code).toBe('budget-exceeded')
  expect(model.requests.length).toBeLessThanOrEqual(2)
})

test("takes a price from DSH's catalog, and none for a model that it lacks", async () => {
  await bench.run({
    steps: { a: agent('deepseek-v4-pro', 'deepseek'), b: agent('odd') },
    start: ['a', 'b'],
  })
  expect((await rowOf('deepseek/deepseek-v4-pro')).cost).toBeGreaterThan(0)
  expect(await rowOf('local/odd')).toMatchObject({ input: 2000, cost: null })
})

test('a subagent counts under its own model, and one with no price fails a budget in money', async () => {
  await bench.host.evaluate((ctx) => {
    globalThis.undo = ctx.on('agent/request', async ({ agent: { session } }, next) => ({
      ...(await next()),
      ...(session.header.origin === 'subagent' && { model: 'odd' }),
    }))
  })
  onTestFinished(() => bench.host.evaluate(() => void globalThis.undo()))
  delegate()
  const inputs = async () => [(await rowOf('local/paid')).input, (await rowOf('local/odd')).input]
  const [paid, odd] = await inputs()
  const steps = { look: agent('paid', 'local', { access: 'full' }) }
  const sent = (id) => model.requests.filter(({ body }) => body.model === id).length * 2000
  expect((await bench.run({ steps })).usage.input).toBe(sent('paid') + 2000)
  expect(await inputs()).toEqual([paid + sent('paid'), odd + 2000])
  expect((await bench.run({ budget: { cost: 5 }, steps })).error.code).toBe('price-unknown')
  expect(sent('odd')).toBe(2000)
})

test.each([
  ['$5', /expected an amount with no currency sign/u],
  [0, /cost/u],
])('a budget that costs %j is refused', async (cost, message) => {
  await expect(bench.start({ budget: { cost }, steps: { a: work('a') } })).rejects.toThrow(message)
})

test('a crash loses no reply and repeats none, also of a subagent or of a task that is then cancelled', async () => {
  const before = (await rowOf('local/paid')).input
  delegate({ hold: 'last' })
  const action = agent('paid', 'local', { access: 'full' })
  const start = async () => (await bench.tasks('start', { action, cwd: scratchDir() })).task.id
  const [kept, dropped] = [await start(), await start()]
  await expect.poll(() => model.requests.length).toBe(6)
  await expect.poll(async () => (await rowOf('local/paid')).input - before).toBe(4 * 2000)
  await bench.host.kill()
  await bench.host.restart()
  await bench.tasks('cancel', dropped)
  expect((await bench.settled(dropped)).usage.input).toBe(2 * 2000)
  model.release('last')
  expect((await bench.settled(kept)).usage.input).toBe(3 * 2000)
  expect((await rowOf('local/paid')).input - before).toBe(5 * 2000)
})

test('errand usage prints a table in which an unknown price is never zero', async () => {
  await bench.run({ steps: { a: agent('paid'), b: agent('odd') }, start: ['a', 'b'] })
  const { env, cwd } = bench.host
  const { code, stdout } = await errand(['usage', '--by', 'model', '--days', '2'], { env, cwd })
  expect(code).toBe(0)
  expect(stdout).toMatch(/^MODEL +INPUT +CACHED INPUT +OUTPUT +COST \(USD\)$/mu)
  expect(stdout).toMatch(/^local\/odd( +[\d,]+){3} +unknown$/mu)
  expect(stdout).toMatch(/^Total( +[\d,]+){3} +\d+\.\d+ \+ unknown$/mu)
  expect(stdout).toMatch(/in UTC\. .* Add local\/odd to the prices/u)
})
