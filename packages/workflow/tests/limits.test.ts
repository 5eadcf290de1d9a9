import { beforeAll, describe, expect, test } from 'vitest'
import { ask, newFlag, project, startWorkflows, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflows({
    config: { 'errand-workflow': { maxSteps: 3, cleanupTimeout: '50ms' } },
  })
})

describe('budgets', () => {
  const spender = (more = {}) => ({
    steps: {
      a: work('a', { tokens: 40 }, { routes: [{ if: 'visit < 4', to: 'a' }, { to: 'end' }] }),
      ...(more.finally && { clean: work('clean') }),
    },
    ...more,
  })

  test('a run asks the operator before the step that would take it over', async () => {
    const id = await errand.start(spender({ budget: { tokens: 100 } }))
    const [question] = await errand.questions(id)
    expect(question).toMatchObject({ topic: 'budget', audience: 'operator' })
    expect(question.text).toContain('80 of its 100 tokens')
    expect(errand.log(id)).toHaveLength(2)
    await errand.answer(id, 'continue')
    expect(await errand.settled(id)).toMatchObject({ state: 'completed', usage: { input: 160 } })
  })

  test('the steps that are under way count too', async () => {
    const hold = newFlag()
    const item = work('item', { tokens: 30, hold: `\${{ item > 1 ? '${hold}' : '' }}` })
    const each = { ...item, forEach: { in: [1, 2, 3, 4], concurrency: 3 } }
    const id = await errand.start({ budget: { tokens: 100 }, steps: { each } })
    expect((await errand.questions(id))[0].text).toContain('30 of its 100 tokens')
    expect(await errand.visits(id)).toHaveLength(3)
    errand.set(hold)
    await errand.answer(id, 'continue')
    expect(await errand.settled(id)).toMatchObject({ state: 'completed', usage: { input: 120 } })
  })

  test('stopping there cleans up, and the run can be resumed', async () => {
    const id = await errand.start(spender({ budget: { tokens: 100 }, finally: 'clean' }))
    await errand.answer(id, 'stop')
    expect((await errand.settled(id)).error.code).toBe('budget-exceeded')
    expect(errand.log(id)).toEqual(['a', 'a', 'clean'])
    expect((await errand.again('runs.resume', { id })).log).toEqual(['a', 'a', 'clean'])
  })

  test('a cancel there ends the run', async () => {
    const id = await errand.start(spender({ budget: { tokens: 100 }, finally: 'clean' }))
    await errand.questions(id)
    await errand.tasks('cancel', id)
    expect((await errand.settled(id)).state).toBe('canceled')
    expect(errand.log(id)).toEqual(['a', 'a', 'clean'])
  })

  test("a sub-workflow keeps within its parent's", async () => {
    const id = await errand.start(
      { budget: { tokens: 100 }, steps: { sub: { workflow: { id: 'sub' } } } },
      { others: { sub: spender() } },
    )
    expect((await errand.questions(id))[0].topic).toBe('budget')
    expect(errand.log(id)).toHaveLength(2)
  })

  const tenItems = (concurrency) =>
    work('item', { tokens: 40 }, { forEach: { in: [...Array(10).keys()], concurrency } })

  test('items that would only queue are checked when their turn comes', async () => {
    const main = { budget: { tokens: 100 }, concurrency: 1, steps: { each: tenItems(10) } }
    const id = await errand.start(main)
    expect(await errand.questions(id)).toMatchObject([{ topic: 'budget' }])
    expect(errand.log(id)).toHaveLength(2)
  })

  test('the steps of finally are checked too, and a cancel there lets them finish', async () => {
    const host = await startWorkflows()
    const steps = { a: work('a'), each: tenItems(1) }
    const id = await host.start({ budget: { tokens: 100 }, finally: 'each', steps })
    expect(await host.questions(id)).toMatchObject([{ topic: 'budget' }])
    expect(host.log(id)).toEqual(['a', 'item', 'item'])
    await host.tasks('cancel', id)
    expect((await host.settled(id)).state).toBe('canceled')
    expect(host.log(id)).toHaveLength(11)
  })

  test('working time counts', async () => {
    const id = await errand.start({
      budget: { time: '10ms' },
      steps: { nap: { wait: { for: '30ms' }, next: 'a' }, a: work('a') },
    })
    expect((await errand.questions(id))[0].text).toMatch(/of its 10ms/u)
    expect(errand.log(id)).toEqual([])
  })
})

describe('limits', () => {
  /** Starts runs of five held items, and gives the states of all their visits once `count` work. */
  async function crowd(count, ...workflows) {
    const hold = newFlag()
    const each = work('item', { hold }, { forEach: { in: [1, 2, 3, 4, 5], concurrency: 5 } })
    const ids = await Promise.all(
      workflows.map((more) => errand.start({ ...more, steps: { each } })),
    )
    const visits = async () => (await Promise.all(ids.map(errand.visits))).flat()
    await expect.poll(visits).toHaveLength(5 * ids.length)
    await expect.poll(() => ids.flatMap(errand.log).length).toBeGreaterThanOrEqual(count)
    const working = (await visits()).filter(({ state }) => state === 'working').length
    errand.set(hold)
    for (const id of ids) expect((await errand.settled(id)).state).toBe('completed')
    return working
  }

  test("a run's concurrency bounds its working steps", async () => {
    expect(await crowd(2, { concurrency: 2 })).toBe(2)
  })

  test("the host's limit bounds those of all runs", async () => {
    expect(await crowd(3, {}, {})).toBe(3)
  })

  test("one owner's slow steps leave room for the operator and for others", async () => {
    const hold = newFlag()
    const each = work('item', { hold }, { forEach: { in: [1, 2, 3, 4, 5], concurrency: 5 } })
    const cwd = project({ slow: { steps: { each } }, quick: { steps: { a: work('a') } } })
    const start = async (owner, id) =>
      (await errand.tasks('start', { owner, cwd, action: { workflow: { id } } })).task.id
    const slow = await start('greedy', 'slow')
    await expect.poll(() => errand.log(slow)).toHaveLength(2)
    expect((await errand.settled(await start('operator', 'quick'))).state).toBe('completed')
    expect((await errand.settled(await start('modest', 'quick'))).state).toBe('completed')
    errand.set(hold)
    expect((await errand.settled(slow)).state).toBe('completed')
  })

  test('a finally step that hangs after a cancel is given up', async () => {
    const id = await errand.start({
      finally: 'clean',
      steps: { ok: ask('Go?'), clean: work('clean', { hold: newFlag() }) },
    })
    await errand.questions(id)
    await errand.tasks('cancel', id)
    expect((await errand.settled(id)).state).toBe('canceled')
    expect((await errand.visits(id)).at(-1)).toMatchObject({ step: 'clean', state: 'canceled' })
  })

  test("a long run's checkpoint is no larger than a short one's", async () => {
    const sizeAfter = async (visits) => {
      const routes = [{ if: `visit < ${visits}`, to: 'a' }, { to: 'ok' }]
      const id = await errand.start({
        steps: { a: work('a', {}, { maxVisits: 99, routes }), ok: ask('Go?') },
      })
      await errand.questions(id)
      const { body } = await errand.host.evaluate((ctx, run) => ctx.errandStore.task(run), id)
      return JSON.stringify(body.current.checkpoint).length
    }
    expect(await sizeAfter(60)).toBe(await sizeAfter(10))
  })
})

test("an item that names an input or an earlier step's output reads neither again", async () => {
  await errand.host.evaluate(({ errandStore: store }) => {
    const record = store.record.bind(store)
    globalThis.keysRead = []
    store.record = (namespace, key) => globalThis.keysRead.push(key) && record(namespace, key)
  })
  const give = '${{ inputs.word }} ${{ steps.list.output[index] }}'
  const run = await errand.run({
    inputs: { word: { default: 'item' } },
    steps: {
      list: work(
        'list',
        { give: '${{ item }}' },
        { forEach: { in: [...Array(30).keys()] }, next: 'each' },
      ),
      each: work('each', { give }, { forEach: { in: 'steps.list.output' } }),
    },
  })
  const keys = await errand.host.evaluate(
    ({ errandStore: store }) => delete store.record && globalThis.keysRead,
  )
  expect(run.output).toEqual(Array.from({ length: 30 }, (_, at) => `item ${at}`))
  const times = (end) => keys.filter((key) => key.endsWith(end)).length
  expect(Math.max(times('/given'), times('/visit/list/1'), times('/result/list/1/0'))).toBeLessThan(
    5,
  )
})
