/** What a later run takes over from a `forEach` or a sub-workflow that did not finish. */
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { newFlag, project, startWorkflows, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflows()
})

const resume = ({ id }, more) => errand.again('runs.resume', { id, ...more })
const rerun = ({ id }, mode, step) => errand.again('runs.rerun', { id, mode, step })

async function cancel(id) {
  await errand.tasks('cancel', id)
  return errand.settled(id)
}

const call = { workflow: { id: 'sub' } }
const paying = (settings) => ({
  sub: { steps: { pay: work('pay', {}, { next: 'tell' }), tell: work('tell', settings) } },
})

describe('a sub-workflow', () => {
  test('runs whole again if it is the finally step', async () => {
    const ok = newFlag()
    const main = { steps: { up: work('up', { needs: ok }), clean: call }, finally: 'clean' }
    const failed = await errand.run(main, { others: paying({ needs: ok }) })
    errand.set(ok)
    expect((await resume(failed)).log).toEqual(['up', 'pay', 'tell'])
  })

  test('gets nothing from an item that stood in its place', async () => {
    const [ok, cwd] = [newFlag(), scratchDir()]
    const build = work('build', { give: '${{ inputs.name }}' }, { next: 'ship' })
    const ship = work('ship', { needs: ok, give: '${{ steps.build.output }}' })
    const sub = { inputs: { name: {} }, steps: { build, ship } }
    const workflow = { id: 'sub', inputs: { name: '${{ item }}' } }
    const main = (list) => ({ steps: { each: { forEach: { in: list }, workflow } } })
    const failed = await errand.run(main(['bad', 'good']), { cwd, others: { sub } })
    errand.set(ok)
    project({ main: main(['good']) }, cwd)
    expect((await resume(failed, { edited: true })).output).toEqual(['good'])
  })

  test('keeps its finished steps when the run is repeated from a step beside it', async () => {
    const [ok, fail] = [newFlag(), newFlag()]
    const main = { start: ['call', 'b'], steps: { call, b: work('b', { hold: fail, needs: ok }) } }
    const id = await errand.start(main, { others: paying({ hold: ok }) })
    await errand.reached(id, 'tell')
    errand.set(fail)
    const failed = await errand.settled(id)
    errand.set(ok)
    expect((await rerun(failed, 'from', 'b')).log.toSorted()).toEqual(['b', 'tell'])
  })

  test('keeps them across a resume in which it fails again at once', async () => {
    const [go, cwd] = [newFlag(), scratchDir()]
    const sub = (routes) => ({
      start: ['check', 'pay'],
      steps: {
        check: work('check', { hold: go }, { routes }),
        pay: work('pay', {}, { next: 'tell' }),
        tell: work('tell', { hold: newFlag() }),
      },
    })
    const broken = sub([{ if: "output == 'other'", to: 'end' }])
    const id = await errand.start({ steps: { call } }, { cwd, others: { sub: broken } })
    await errand.reached(id, 'tell')
    errand.set(go)
    const failed = await resume(await errand.settled(id))
    expect(failed.error.code).toBe('no-route')
    const mended = sub([{ to: 'end' }])
    mended.steps.tell = work('tell')
    project({ sub: mended }, cwd)
    expect((await resume(failed, { edited: true })).log).toEqual(['tell'])
  })

  test('keeps them across a step that is run alone', async () => {
    const ok = newFlag()
    const main = { steps: { a: work('a', {}, { next: 'call' }), call } }
    const alone = await rerun(
      await errand.run(main, { others: paying({ needs: ok }) }),
      'only',
      'a',
    )
    errand.set(ok)
    expect((await resume(alone)).log).toEqual(['tell'])
  })
})

describe('the finished items of a forEach', () => {
  /** Each item is the flag that it needs. `last` comes after two that are set. */
  function withItems(last, first = newFlag()) {
    errand.set(first)
    const each = work(
      'item ${{ index }}',
      { needs: '${{ item }}' },
      { forEach: { in: [first, first, last] } },
    )
    return { steps: { a: work('a', {}, { next: 'each' }), each } }
  }

  test('are kept across steps that are run alone', async () => {
    const ok = newFlag()
    const failed = await errand.run(withItems(ok))
    const alone = await rerun(await rerun(failed, 'only', 'a'), 'only', 'a')
    errand.set(ok)
    expect((await resume(alone)).log).toEqual(['item 2'])
  })

  test('are kept across a resume that is cancelled before it comes to them', async () => {
    const [first, set, last] = [newFlag(), newFlag(), newFlag()]
    errand.set(set)
    const forEach = { in: [first, set, set, last], concurrency: 2 }
    const cwd = scratchDir()
    const main = (each) => ({
      steps: { each: work('item ${{ index }}', { hold: '${{ item }}' }, { forEach: each }) },
    })
    const id = await errand.start(main(forEach), { cwd })
    await errand.reached(id, 'item 3')
    await cancel(id)
    project({ main: main({ ...forEach, concurrency: 1 }) }, cwd)
    const { run } = await errand.call('runs.resume', { id, edited: true })
    await errand.reached(run.id, 'item 0')
    await cancel(run.id)
    for (const flag of [first, last]) errand.set(flag)
    expect((await resume(run)).log).toEqual(['item 0', 'item 3'])
  })

  test('are dropped once a step before them has run again', async () => {
    const [ok, cwd] = [newFlag(), scratchDir()]
    const main = withItems(ok)
    const failed = await errand.run(main, { cwd })
    main.steps.a.work.needs = ok
    project({ main }, cwd)
    const cutShort = await errand.again('runs.rerun', {
      id: failed.id,
      mode: 'from',
      step: 'a',
      edited: true,
    })
    errand.set(ok)
    expect((await resume(cutShort)).log).toEqual(['a', 'item 0', 'item 1', 'item 2'])
  })

  test('are not taken for other items that have come in their place', async () => {
    const [ok, other, cwd] = [newFlag(), newFlag(), scratchDir()]
    const main = withItems(ok)
    const failed = await errand.run(main, { cwd })
    main.steps.each.forEach.in = [other, other, ok]
    project({ main }, cwd)
    const edited = await resume(failed, { edited: true })
    for (const flag of [ok, other]) errand.set(flag)
    expect((await resume(edited)).log).toEqual(['item 0', 'item 1', 'item 2'])
  })
})

test('a join that the earlier run never came to cannot run alone', async () => {
  const fail = newFlag()
  const tests = work('tests', { hold: fail, needs: 'never' }, { next: 'ship' })
  const steps = { tests, build: work('build', {}, { next: 'ship' }), ship: work('ship') }
  const id = await errand.start({ start: ['tests', 'build'], steps })
  await expect.poll(() => errand.visits(id)).toMatchObject([{}, { state: 'completed' }])
  errand.set(fail)
  const failed = await errand.settled(id)
  await expect(rerun(failed, 'only', 'ship')).rejects.toMatchObject({ code: 'step-not-reached' })
})
