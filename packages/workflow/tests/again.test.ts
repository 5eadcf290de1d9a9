import { basename } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { ask, newFlag, project, startWorkflows, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflows({
    config: { 'errand-workflow': { maxSteps: 3, cleanupTimeout: '50ms' } },
  })
})

async function again(operation, input) {
  const run = await errand.settled((await errand.call(operation, input)).run.id)
  return { ...run, log: errand.log(run.id) }
}

describe('resume', () => {
  test('it keeps what finished, with its comments, and leaves the old run as it was', async () => {
    const mended = newFlag()
    const id = await errand.start({
      steps: {
        ok: ask('Go?', { next: 'a' }),
        a: work('a', {}, { next: 'b' }),
        b: work('b', {
          needs: mended,
          give: '${{ steps.ok.output.comment }} ${{ steps.a.output }}',
        }),
      },
    })
    await errand.answer(id, 'yes: gently')
    const failed = await errand.settled(id)
    errand.set(mended)
    const resumed = await again('runs.resume', { id })
    expect(resumed).toMatchObject({ output: 'gently a', log: ['b'], continues: id, error: null })
    expect(await errand.tasks('get', id)).toEqual(failed)
    expect((await again('runs.resume', { id })).id).toBe(resumed.id)
    for (const run of [id, resumed.id]) {
      const { history } = await errand.call('runs.get', { id: run })
      expect(history.map(({ state }) => state)).toEqual(['failed', 'completed'])
    }
  })

  test('asking twice gives one run, and its results cannot be deleted from under it', async () => {
    const mended = newFlag()
    const { id } = await errand.run({
      steps: { a: work('a', { needs: mended }, { next: 'ok' }), ok: ask('Go?') },
    })
    errand.set(mended)
    const both = await Promise.all([1, 2].map(() => errand.call('runs.resume', { id })))
    expect(both[0].run.id).toBe(both[1].run.id)
    await expect(errand.call('tasks.delete', { id })).rejects.toMatchObject({ code: 'run-in-use' })
    await errand.answer(both[0].run.id, 'yes')
    await errand.settled(both[0].run.id)
    await expect(errand.call('tasks.delete', { id })).rejects.toMatchObject({ code: 'run-in-use' })
    await errand.call('tasks.delete', { id: both[0].run.id })
    expect(await errand.call('tasks.delete', { id })).toEqual({ id })
  })

  test('a history is pruned whole, once its latest run has ended', async () => {
    const mended = newFlag()
    const steps = { a: work('a', { needs: mended }, { next: 'ok' }), ok: ask('Go?') }
    const first = await errand.run({ steps }, { brief: 'Aardvark' })
    const second = await errand.resume(first.id)
    errand.set(mended)
    const { id: third } = (await errand.call('runs.resume', { id: second.id })).run
    const prune = (dry) => errand.call('tasks.prune', { olderThan: '0s', search: 'aardvark', dry })
    await errand.questions(third)
    await expect
      .poll(async () => (await prune(false)).kept.tasks.map(({ code }) => code).toSorted())
      .toEqual(['run-in-use', 'run-in-use', 'task-unfinished'])
    await errand.answer(third, 'yes')
    await errand.settled(third)
    await expect.poll(async () => (await prune(true)).deleted.total).toBe(3)
    expect(await prune(false)).toMatchObject({ deleted: { total: 3 }, kept: { total: 0 } })
  })

  test('a long output is stored only in its task, and is whole for each who reads it', async () => {
    const [mended, long] = [newFlag(), 'x'.repeat(2000)]
    const give = '${{ steps.a.output.long }}${{ steps.each.output[1] }}'
    const failed = await errand.run({
      steps: {
        a: work('a', { give: { long } }, { next: 'each' }),
        each: work('each', { give: `${long}\${{ item }}` }, { forEach: { in: [1, 2] }, next: 'b' }),
        b: work('b', { needs: mended, give }),
      },
    })
    errand.set(mended)
    const resumed = await again('runs.resume', { id: failed.id })
    expect(resumed).toMatchObject({ output: `${long}${long}2`, log: ['b'] })
    for (const { id } of [failed, resumed]) {
      const { records, trace } = await errand.host.evaluate(
        async (ctx, run) => ({
          records: await ctx.errandStore.records(`memo/${run}`, { prefix: '1/' }),
          trace: await ctx.errandWorkflows.trace(run),
        }),
        id,
      )
      expect(records.length).toBeGreaterThan(4)
      expect(JSON.stringify(records)).not.toContain(long)
      expect(trace.visits.slice(0, 2).map(({ result }) => result)).toEqual([
        { state: 'completed', output: { long } },
        { state: 'completed', output: [`${long}1`, `${long}2`] },
      ])
    }
  })

  test("an edit of its file or a sub-workflow's is noticed, and a comment is none", async () => {
    const main = {
      steps: { a: work('${{ brief }}', {}, { next: 's' }), s: { workflow: { id: 'sub' } } },
    }
    const sub = { steps: { b: work('b', { needs: newFlag() }) } }
    const { id, cwd } = await errand.run(main, { others: { sub }, brief: 'a' })
    const edited = async (files) => {
      project(files, cwd)
      return (await errand.call('runs.edited-files', { id })).files.map((file) => basename(file))
    }
    expect(await edited({ main: `# Mine.\n${JSON.stringify(main, null, 2)}` })).toEqual([])
    expect(await edited({ main: 'steps: [' })).toEqual(['main.yaml'])
    expect(await edited({ main, sub: { steps: { b: work('b') } } })).toEqual(['sub.yaml'])
    const resumed = await again('runs.resume', { id, edited: true })
    expect(resumed).toMatchObject({ state: 'completed', log: ['b'], refs: { againMode: 'resume' } })
  })

  test('it goes on from a step that was run alone, and does not repeat that step', async () => {
    const mended = newFlag()
    const { id } = await errand.run({
      steps: { a: work('a', { needs: mended }, { next: 'b' }), b: work('b') },
    })
    errand.set(mended)
    const alone = await again('runs.rerun', { id, mode: 'only', step: 'a' })
    expect(alone).toMatchObject({ log: ['a'], refs: { againMode: 'only', againStep: 'a' } })
    expect(await again('runs.resume', { id: alone.id })).toMatchObject({ log: ['b'], error: null })
  })

  test('it goes into a sub-workflow and a forEach, time after time', async () => {
    const [second, third] = [newFlag(), newFlag()]
    const each = work(
      'item ${{ item }}',
      { needs: '${{ item }}' },
      { forEach: { in: ['', second, third] } },
    )
    const sub = { steps: { send: work('send', {}, { next: 'each' }), each } }
    const first = await errand.run(
      { steps: { sub: { workflow: { id: 'sub' } } } },
      { others: { sub } },
    )
    errand.set(second)
    const next = await again('runs.resume', { id: first.id })
    expect([next.state, next.log]).toEqual(['failed', [`item ${second}`, `item ${third}`]])
    await expect(errand.call('runs.resume', { id: first.id })).rejects.toMatchObject({
      code: 'run-resumed',
    })
    errand.set(third)
    const last = await again('runs.resume', { id: next.id })
    expect([last.state, last.log]).toEqual(['completed', [`item ${third}`]])
  })

  test('it allows a loop its maxVisits again', async () => {
    const routes = [{ if: 'visit < 4', to: 'a' }, { to: 'end' }]
    const { id, error } = await errand.run({
      steps: { a: work('a', {}, { maxVisits: 2, routes }) },
    })
    expect(error.code).toBe('max-visits')
    expect(await again('runs.resume', { id })).toMatchObject({
      state: 'completed',
      log: ['a', 'a'],
    })
  })

  test("a peer's run keeps its owner and its defaults", async () => {
    const mended = newFlag()
    const cwd = project({ main: { steps: { a: work('a', { needs: mended }) } } })
    const { task } = await errand.tasks('start', {
      action: { workflow: { id: 'main' } },
      cwd,
      owner: 'peer:ci',
      defaults: { work: { give: 'from the endpoint' } },
    })
    await errand.settled(task.id)
    errand.set(mended)
    expect(await again('runs.resume', { id: task.id })).toMatchObject({
      owner: 'peer:ci',
      output: 'from the endpoint',
    })
  })

  test('a run that has completed is refused', async () => {
    const { id } = await errand.run({ steps: { a: work('a') } })
    await expect(errand.call('runs.resume', { id })).rejects.toMatchObject({
      code: 'run-completed',
    })
  })
})

describe('rerun', () => {
  const pipeline = (word = 'tested') => ({
    finally: 'cleanup',
    steps: {
      setup: work('setup', {}, { next: ['unit', 'lint'] }),
      unit: work('unit', { give: word }, { next: 'report' }),
      lint: work('lint', {}, { next: 'report' }),
      report: work('report', { give: '${{ steps.unit.output }} ${{ steps.lint.output }}' }),
      cleanup: work('cleanup'),
    },
  })

  test('from a step, it says first what will run, then redoes dependants and clean-up', async () => {
    const { id, cwd } = await errand.run(pipeline())
    project({ main: pipeline('edited') }, cwd)
    const request = { id, mode: 'from', step: 'unit' }
    expect(await errand.call('runs.preview', request)).toMatchObject({
      kept: ['setup', 'lint'],
      first: ['unit'],
      later: ['report', 'cleanup'],
      repeated: ['unit', 'report', 'cleanup'],
    })
    expect(await again('runs.rerun', request)).toMatchObject({
      log: ['unit', 'report', 'cleanup'],
      output: 'tested lint',
    })
    expect((await again('runs.rerun', { ...request, edited: true })).output).toBe('edited lint')
  })

  test('a step can run alone', async () => {
    const { id } = await errand.run(pipeline())
    expect(await again('runs.rerun', { id, mode: 'only', step: 'unit' })).toMatchObject({
      log: ['unit', 'cleanup'],
      output: 'tested',
    })
  })

  test('an unknown step and an unfinished run are refused', async () => {
    const id = await errand.start({ steps: { ok: ask('Go?') } })
    const rerun = (step) => errand.call('runs.rerun', { id, mode: 'from', step })
    await expect(rerun('ok')).rejects.toMatchObject({ code: 'run-unfinished' })
    await errand.answer(id, 'yes')
    await errand.settled(id)
    await expect(rerun('nope')).rejects.toMatchObject({ code: 'step-not-found' })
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
    expect((await again('runs.resume', { id })).log).toEqual(['a', 'a', 'clean'])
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
