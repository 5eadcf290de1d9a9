/** A run's budget inside its agent steps. */
import { randomUUID } from 'node:crypto'
import { script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { longTest, startWorkflowsOnDsh, work } from './workflow-host.ts'

/** What each request of a looping agent costs. */
const COST = 3000
const usage = { input: 2900, output: 100 }

let errand
let model
/** The model's behaviour in the test that is running. */
let reply

beforeAll(async () => {
  model = await startModel({ handler: (request) => reply?.(request) })
  errand = await startWorkflowsOnDsh({ model, packages: ['executor-agent'] })
})
beforeEach(() => {
  reply = undefined
  model.requests.length = 0
})
afterAll(async () => {
  await errand.host.stop()
  await model.close()
  expect(errand.host.output).not.toMatch(/errand-(?:tasks|workflow|executor-agent):/u)
})

const search = () => ({ usage, tools: [{ name: 'glob', args: { pattern: randomUUID() } }] })

/** Has every agent make this many requests, the last of which answers. */
function loop(requests) {
  reply = ({ toolResults }) =>
    toolResults.length + 1 < requests ? search() : { usage, text: 'Done' }
}

const agent = (more = {}) => ({ agent: { prompt: 'Look', access: 'read', ...more } })
const spent = () => model.requests.length * COST
const caps = () => model.requests.map(({ body }) => body.max_tokens)

/** The run's one question, once nothing else is going on in it. */
async function stalled(id) {
  await errand.questions(id)
  await expect.poll(() => errand.tasks('idle', id)).toBe(true)
  const [question] = await errand.questions(id)
  expect(question).toMatchObject({ topic: 'budget', task: id })
  return question
}

test('a step is held at the budget, and goes on in the same conversation', async () => {
  loop(7)
  const id = await errand.start({ budget: { tokens: 10_000 }, steps: { look: agent() } })
  expect((await stalled(id)).text).toMatch(/12000 of its 10000 tokens, and look /u)
  expect(caps()).toEqual([10_000, 7000, 4000, 1000])
  await errand.answer(id, 'continue')
  expect(await errand.settled(id)).toMatchObject({ output: 'Done', usage: { input: 7 * 2900 } })
  expect(caps().slice(4)).toEqual([10_000, 7000, 4000])
  expect(new Set(model.requests.map(({ sessionId }) => sessionId)).size).toBe(1)
  expect(model.requests.at(-1).prompt).toBe('Look')
})

test('stop ends the step, passes over onError and cleans up', async () => {
  loop(Infinity)
  const steps = { look: { ...agent(), onError: 'mend' }, mend: work('mend'), clean: work('clean') }
  const id = await errand.start({ budget: { tokens: 5000 }, steps, finally: 'clean' })
  await errand.answer(id, 'stop')
  expect(await errand.settled(id)).toMatchObject({
    error: { code: 'budget-exceeded' },
    usage: { input: 2 * 2900 },
  })
  expect([errand.log(id), spent()]).toEqual([['clean'], 6000])
})

test('finally has the budget again, and no more', async () => {
  loop(Infinity)
  const steps = { a: work('a', { tokens: 5000 }), clean: agent() }
  const id = await errand.start({ budget: { tokens: 5000 }, steps, finally: 'clean' })
  await errand.answer(id, 'stop')
  expect([(await errand.settled(id)).error.code, spent()]).toEqual(['budget-exceeded', 6000])
})

test('parallel steps and sub-workflows together pass it by one request, and ask once', async () => {
  loop(3)
  const each = (step) => ({ ...step, forEach: { in: [1, 2, 3], concurrency: 3 } })
  const steps = { own: each(agent()), nested: each({ workflow: { id: 'sub' } }) }
  const sub = { steps: { first: { ...work('first'), next: 'look' }, look: agent() } }
  const id = await errand.start(
    { budget: { tokens: 28_000 }, start: ['own', 'nested'], steps },
    { others: { sub } },
  )
  await stalled(id)
  expect(spent()).toBe(30_000)
  await errand.answer(id, 'continue')
  expect(await errand.settled(id)).toMatchObject({
    state: 'completed',
    usage: { input: 18 * 2900 },
  })
})

test('steps share a large budget without waiting for each other', async () => {
  const each = {
    ...agent({ prompt: 'item ${{ item }}' }),
    forEach: { in: [1, 2, 3, 4], concurrency: 4 },
  }
  reply = ({ prompt }) => ({ hold: prompt, text: 'Done' })
  const id = await errand.start({ budget: { tokens: 200_000 }, steps: { each } })
  for (const item of [1, 2, 3, 4]) await model.held(`item ${item}`)
  for (const item of [1, 2, 3, 4]) model.release(`item ${item}`)
  expect((await errand.settled(id)).state).toBe('completed')
})

test("a sub-workflow is held by its parent's budget, and one answer lets it go on", async () => {
  loop(2)
  const sub = { steps: { a: { ...agent(), next: 'b' }, b: agent() } }
  const steps = { sub: { workflow: { id: 'sub' } } }
  const id = await errand.start({ budget: { tokens: 6000 }, steps }, { others: { sub } })
  await stalled(id)
  expect(spent()).toBe(6000)
  await errand.answer(id, 'continue')
  expect((await errand.settled(id)).state).toBe('completed')
})

test("a sub-workflow's own budget holds in a run that has none", async () => {
  loop(3)
  const sub = { budget: { tokens: 4000 }, steps: { look: agent() } }
  const id = await errand.start(
    { steps: { sub: { workflow: { id: 'sub' } } } },
    { others: { sub } },
  )
  expect((await errand.answer(id, 'continue')).text).toContain('6000 of its 4000')
  expect((await errand.settled(id)).state).toBe('completed')
})

test('subagents are held too', async () => {
  const delegate = { name: 'subagent', args: { description: 'Help', prompt: 'Search' } }
  reply = ({ messages, toolResults }) => {
    if (messages.some(({ role, text }) => role === 'user' && text.includes('Search')))
      return search()
    return toolResults.length === 0
      ? { usage, tools: [delegate, delegate] }
      : { usage, text: 'Waiting' }
  }
  const id = await errand.start({
    budget: { tokens: 20_000 },
    steps: { a: agent({ access: 'full' }) },
  })
  await stalled(id)
  expect(spent()).toBe(21_000)
  await errand.answer(id, 'stop')
  expect([(await errand.settled(id)).error.code, spent()]).toEqual(['budget-exceeded', 21_000])
})

test('a reply that loops is cut off at the budget, and asked for again', async () => {
  reply = ({ body }) =>
    model.requests.length > 1
      ? 'Short'
      : { text: 'And so on', finish: 'length', usage: { input: 100, output: body.max_tokens } }
  const id = await errand.start({ budget: { tokens: 20_000 }, steps: { a: agent() } })
  expect((await stalled(id)).text).toContain('20100 of its 20000')
  await errand.answer(id, 'continue')
  expect((await errand.settled(id)).output).toBe('Short')
})

test('a long reply that the budget has room for is not lost to its share', async () => {
  reply = ({ body: { max_tokens: most } }) => ({
    usage: { input: 100, output: Math.min(most, 50_000) },
    ...(most < 50_000 ? { text: 'Lo', finish: 'length' } : { text: 'Long' }),
  })
  const run = await errand.run({ budget: { tokens: 200_000 }, steps: { a: agent() } })
  expect([run.output, caps()]).toEqual(['Long', [32_000, 167_900]])
})

test("maxTokens caps a request too, and the conversation's next task has no cap", async () => {
  for (const more of [{}, { maxTokens: 50_000 }, {}]) {
    const { task } = await errand.tasks('start', { action: agent(more), context: 'capped' })
    await errand.settled(task.id)
  }
  const [usual] = caps()
  expect(caps()).toEqual([usual, 50_000, usual])
  expect(usual).toBeGreaterThan(50_000)
})

test('working time holds a step between its requests', async () => {
  loop(Infinity)
  const id = await errand.start({ budget: { time: '200ms' }, steps: { a: agent() } })
  expect((await stalled(id)).text).toContain('of its 200ms')
  await errand.tasks('cancel', id)
  expect((await errand.settled(id)).state).toBe('canceled')
})

longTest('a crash forgets neither what was spent nor the question', async () => {
  loop(4)
  const id = await errand.start({ budget: { tokens: 5000 }, steps: { a: agent() } })
  const question = await stalled(id)
  await errand.crash()
  expect([(await stalled(id)).id, spent()]).toEqual([question.id, 6000])
  await errand.answer(id, 'continue')
  expect([(await errand.settled(id)).output, spent()]).toEqual(['Done', 12_000])
})

longTest('a request that a crash cut short holds nothing up', async () => {
  const each = {
    ...agent({ prompt: script({ hold: 'cut', text: 'Done' }) }),
    forEach: { in: [1, 2], concurrency: 2 },
  }
  const id = await errand.start({ budget: { tokens: 5000 }, steps: { each } })
  await model.held('cut')
  await errand.host.kill()
  model.release('cut')
  await errand.host.restart()
  expect((await errand.settled(id)).state).toBe('completed')
})
