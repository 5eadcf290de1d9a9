import { basename } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { ask, newFlag, project, startWorkflows, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflows({
    config: { 'errand-workflow': { maxSteps: 3, cleanupTimeout: '50ms' } },
  })
})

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
    const resumed = await errand.again('runs.resume', { id })
    expect(resumed).toMatchObject({ output: 'gently a', log: ['b'], continues: id, error: null })
    expect(await errand.tasks('get', id)).toEqual(failed)
    expect((await errand.again('runs.resume', { id })).id).toBe(resumed.id)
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
    const resumed = await errand.again('runs.resume', { id: failed.id })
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
    const resumed = await errand.again('runs.resume', { id, edited: true })
    expect(resumed).toMatchObject({ state: 'completed', log: ['b'], refs: { againMode: 'resume' } })
  })

  test('it goes on from a step that was run alone, and does not repeat that step', async () => {
    const mended = newFlag()
    const { id } = await errand.run({
      steps: { a: work('a', { needs: mended }, { next: 'b' }), b: work('b') },
    })
    errand.set(mended)
    const alone = await errand.again('runs.rerun', { id, mode: 'only', step: 'a' })
    expect(alone).toMatchObject({ log: ['a'], refs: { againMode: 'only', againStep: 'a' } })
    expect(await errand.again('runs.resume', { id: alone.id })).toMatchObject({
      log: ['b'],
      error: null,
    })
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
    const next = await errand.again('runs.resume', { id: first.id })
    expect([next.state, next.log]).toEqual(['failed', [`item ${second}`, `item ${third}`]])
    await expect(errand.call('runs.resume', { id: first.id })).rejects.toMatchObject({
      code: 'run-resumed',
    })
    errand.set(third)
    const last = await errand.again('runs.resume', { id: next.id })
    expect([last.state, last.log]).toEqual(['completed', [`item ${third}`]])
  })

  test('it allows a loop its maxVisits again', async () => {
    const routes = [{ if: 'visit < 4', to: 'a' }, { to: 'end' }]
    const { id, error } = await errand.run({
      steps: { a: work('a', {}, { maxVisits: 2, routes }) },
    })
    expect(error.code).toBe('max-visits')
    expect(await errand.again('runs.resume', { id })).toMatchObject({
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
    expect(await errand.again('runs.resume', { id: task.id })).toMatchObject({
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
    expect(await errand.again('runs.rerun', request)).toMatchObject({
      log: ['unit', 'report', 'cleanup'],
      output: 'tested lint',
    })
    expect((await errand.again('runs.rerun', { ...request, edited: true })).output).toBe(
      'edited lint',
    )
  })

  test('a step can run alone', async () => {
    const { id } = await errand.run(pipeline())
    expect(await errand.again('runs.rerun', { id, mode: 'only', step: 'unit' })).toMatchObject({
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
