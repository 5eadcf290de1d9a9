import { describe, expect, test } from 'vitest'
import { dryRun, planAgain } from '../src/index.ts'
import { BOOM, Driver, GIVEN, start } from './driver.ts'
import { FIX_BUG, graphOf } from './known.ts'

const to = (next, more = {}) => ({ do: {}, next, ...more })
const PIPELINE = {
  finally: 'cleanup',
  steps: {
    setup: to(['unit', 'lint']),
    unit: to('report'),
    lint: to('report'),
    report: { do: '${{ steps.unit.output }} ${{ steps.lint.output }}' },
    cleanup: to('end'),
  },
}
const finished = async (file, outputs) => (await start(file)).finish(outputs)
const planOf = (run, again) => planAgain(run.graph, GIVEN, again, run.read)

describe('resuming', () => {
  test('runs what failed and what was cut off, and cleans up again', async () => {
    const old = await finished(PIPELINE, { 'unit/1': BOOM })
    const run = await (await old.again({ mode: 'resume' })).finish()
    expect([run.keys, run.end.state]).toEqual([
      ['unit/1', 'lint/1', 'report/1', 'cleanup/1'],
      'completed',
    ])
  })

  test('keeps the result of a branch that finished, for its join', async () => {
    const old = await finished(PIPELINE, { 'unit/1': 'kept', 'lint/1': BOOM })
    const run = await (await old.again({ mode: 'resume' })).complete('lint/1', 'new')
    expect(run.launches.map(({ action }) => action.do)).toEqual([{}, 'kept new'])
  })

  test("keeps a reviewer's comment for every branch that reads it", async () => {
    const note = to('review', { do: '${{ steps.review.output }}' })
    const routes = [{ if: "output == 'ok'", to: 'end' }, { to: ['a', 'b'] }]
    const old = await finished(
      { steps: { review: { do: {}, routes }, a: note, b: note } },
      { 'review/1': 'Redo', 'a/1': BOOM },
    )
    const { launches } = await old.again({ mode: 'resume' })
    expect(launches.map(({ action }) => action.do)).toEqual(['Redo', 'Redo'])
  })

  test('keeps the items that finished', async () => {
    const old = await finished(
      { steps: { a: { do: {}, forEach: { in: [1, 2, 3] } } } },
      { 'a/1/0': 'kept', 'a/1/1': BOOM },
    )
    const run = await (await old.again({ mode: 'resume' })).finish()
    expect([run.keys, run.end.output]).toEqual([
      ['a/1/1', 'a/1/2'],
      ['kept', 'a/1/1', 'a/1/2'],
    ])
  })

  test('does not keep the result of an item that is now another', async () => {
    const file = (items) => ({ steps: { a: { do: {}, forEach: { in: items } } } })
    const old = await finished(file([1, 2, 3]), { 'a/1/2': BOOM })
    const run = await (await old.again({ mode: 'resume' }, await graphOf(file([1, 9, 3])))).finish()
    expect(run.keys).toEqual(['a/1/1', 'a/1/2'])
  })

  test('keeps what a resume had yet to take over when it was stopped', async () => {
    const forEach = { in: [...Array(1100).keys()], concurrency: 50 }
    const steps = { each: to('pay', { forEach }), pay: to('tell'), tell: to('end') }
    const old = await finished({ steps }, { 'tell/1': BOOM })
    const stopped = new Driver(old.graph, old)
    const first = await stopped.attempt([
      { type: 'start', given: GIVEN, again: { mode: 'resume' } },
    ])
    expect(first.more).toBe(true)
    await stopped.commit(first).send({ type: 'stop' })
    expect([stopped.keys, stopped.end]).toEqual([[], { state: 'canceled' }])
    expect((await stopped.again({ mode: 'resume' })).keys).toEqual(['tell/1'])
  })

  test('allows each step its maxVisits again, each time', async () => {
    const routes = [{ if: 'visit < 5', to: 'a' }, { to: 'end' }]
    const steps = { a: { do: {}, maxVisits: 2, next: 'b' }, b: { do: {}, maxVisits: 2, routes } }
    const old = await finished({ steps })
    expect(await planOf(old, { mode: 'resume' })).not.toHaveProperty('error')
    const second = await (await old.again({ mode: 'resume' })).finish()
    expect([second.keys.join(' '), second.end.error.code]).toEqual([
      'a/3 b/3 a/4 b/4',
      'max-visits',
    ])
    const third = await (await second.again({ mode: 'resume' })).finish()
    expect([third.keys.join(' '), third.end.state]).toEqual(['a/5 b/5', 'completed'])
  })
})

describe('rerunning', () => {
  test('from a step says what will run, then redoes its dependants and the cleanup', async () => {
    const old = await finished(PIPELINE, { 'lint/1': 'kept' })
    const history = new Map(old.memo)
    expect(await planOf(old, { mode: 'from', step: 'unit' })).toEqual({
      kept: ['setup', 'lint'],
      first: ['unit'],
      later: ['report', 'cleanup'],
      repeated: ['unit', 'report', 'cleanup'],
    })
    const run = await (await old.again({ mode: 'from', step: 'unit' })).finish({ 'unit/1': 'new' })
    expect([run.keys, run.launches[1].action.do]).toEqual([
      ['unit/1', 'report/1', 'cleanup/1'],
      'new kept',
    ])
    expect(old.memo).toEqual(history)
  })

  test('one step alone gives its output, and a later resume goes on from it', async () => {
    const old = await finished(PIPELINE, { 'unit/1': 'kept', 'lint/1': BOOM })
    const again = { mode: 'only', step: 'lint' }
    expect(await planOf(old, again)).toMatchObject({
      kept: ['setup', 'unit'],
      first: ['lint'],
      later: ['cleanup'],
    })
    const alone = await (await old.again(again)).finish({ 'lint/1': 'new' })
    expect([alone.keys, alone.end.output]).toEqual([['lint/1', 'cleanup/1'], 'new'])
    expect((await alone.again({ mode: 'resume' })).launches).toMatchObject([
      { action: { do: 'kept new' } },
    ])
  })

  test('a join cannot run alone while a branch has yet to go on to it', async () => {
    const steps = { test: to('sign'), sign: to('ship'), build: to('ship'), ship: to('end') }
    const old = await start({ start: ['test', 'build'], steps })
    await old.complete('build/1')
    await old.fail('test/1')
    const alone = await (await old.again({ mode: 'only', step: 'test' })).finish()
    expect(await planOf(alone, { mode: 'only', step: 'ship' })).toMatchObject({
      first: [],
      error: { code: 'step-not-reached' },
    })
  })

  test('a visit in a loop gets the input that it had then', async () => {
    const routes = [{ if: 'visit < 3', to: 'a' }, { to: 'end' }]
    const old = await finished({
      steps: { a: to('b'), b: { do: '${{ steps.a.output }}', routes } },
    })
    const inputOf = async (visit) =>
      (await old.again({ mode: 'only', step: 'b', visit })).launches[0].action.do
    expect([await inputOf(2), await inputOf(undefined)]).toEqual(['a/2', 'a/3'])
  })

  test('redoes a join that the step no longer leads to', async () => {
    const routes = [{ if: "output == 'skip'", to: 'end' }, { to: 'j' }]
    const old = await finished({
      start: ['a', 'b'],
      steps: { a: { do: {}, routes }, b: to('j'), j: to('end') },
    })
    const run = await (await old.again({ mode: 'from', step: 'a' })).finish({ 'a/1': 'skip' })
    expect(run.keys).toEqual(['a/1', 'j/1'])
  })

  test('with an edited workflow runs a new step and what follows it', async () => {
    const old = await finished({ steps: { a: to('c'), c: to('end') } })
    const edited = await graphOf({ steps: { a: to('b'), b: to('c'), c: to('end') } })
    expect((await (await old.again({ mode: 'resume' }, edited)).finish()).keys).toEqual([
      'b/1',
      'c/1',
    ])
  })

  test('refuses a step or a visit that there never was', async () => {
    const old = await finished(PIPELINE, { 'unit/1': BOOM })
    await expect(planOf(old, { mode: 'from', step: 'uint' })).rejects.toThrow(
      'Did you mean "unit"?',
    )
    await expect(planOf(old, { mode: 'from', step: 'unit', visit: 2 })).rejects.toThrow(
      'no visit 2',
    )
    expect((await planOf(old, { mode: 'only', step: 'report' })).error.code).toBe(
      'step-not-reached',
    )
  })
})

describe('a dry run', () => {
  const walk = async (samples) =>
    dryRun(
      await graphOf(FIX_BUG),
      { brief: 'B', inputs: { area: 'ui' } },
      ({ step }) => samples[step] ?? 'text',
    )

  test('gives each launch with its rendered action', async () => {
    const { visits, notes, end } = await walk({ test: { exitCode: 0 }, review: { choice: 'ship' } })
    expect(visits.map(({ key }) => key).join(' ')).toBe(
      'plan/1 code/1 test/1 audit/1 docs/1/0 docs/1/1 review/1',
    )
    expect(visits[0].action).toEqual({ agent: { prompt: 'Plan a fix in ui: B' } })
    expect([notes, end]).toEqual([[], { state: 'completed', output: 'text' }])
  })

  test('goes once round a loop that its samples would never leave, and says so', async () => {
    const { visits, notes, end } = await walk({
      test: { exitCode: 0 },
      review: { choice: 'rework' },
    })
    expect([visits.at(-1).key, end.state]).toEqual(['review/2', 'completed'])
    expect(notes).toEqual([expect.stringContaining('"review" would keep the loop going')])
  })

  test('gets through nested loops whose samples all say to go back', async () => {
    const { end } = await walk({ test: { exitCode: 1 }, review: { choice: 'rework' } })
    expect(end.state).toBe('completed')
  })
})
