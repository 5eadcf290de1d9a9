import { beforeAll, describe, expect, test } from 'vitest'
import { ask, newFlag, startWorkflows, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflows()
})

const back = (to) => ({ routes: [{ if: "output.choice == 'no'", to }, { to: 'end' }] })

describe('steps', () => {
  test('each visit keeps its rendered input, output, duration and tokens', async () => {
    const run = await errand.run(
      {
        inputs: { n: { type: 'number', default: 2 } },
        steps: {
          a: work('a', { give: '${{ inputs.n * 2 }}', tokens: 7 }, { next: 'b' }),
          b: work('b', { give: '${{ brief }} ${{ steps.a.output }}' }),
        },
      },
      { brief: 'Twice is' },
    )
    expect(run).toMatchObject({ state: 'completed', output: 'Twice is 4', title: 'Twice is' })
    expect(await errand.visits(run.id)).toMatchObject([
      {
        step: 'a',
        visit: 1,
        input: { give: 4 },
        output: 4,
        tokens: 7,
        activeMs: expect.any(Number),
      },
      { step: 'b', visit: 1, input: { give: 'Twice is 4' }, state: 'completed' },
    ])
  })

  test('a run reports its steps, and nothing of their errors, as status', async () => {
    const run = await errand.run({
      steps: { a: work('a', {}, { next: 'b' }), b: work('b', { needs: 'secret' }) },
    })
    const events = await errand.tasks('events', run.id)
    expect(events.flatMap(({ event }) => (event.type === 'status' ? event.text : []))).toEqual([
      'Step a started',
      expect.stringMatching(/^Step a completed in \d/u),
      'Step b started',
      'Step b failed',
    ])
  })

  test('a failing branch fails the run with its own cause, and its sibling shows as canceled', async () => {
    const flag = newFlag()
    const id = await errand.start({
      start: ['slow', 'bad'],
      steps: {
        slow: work('slow', { hold: newFlag() }),
        bad: work('bad', { hold: flag, needs: 'x' }),
      },
    })
    await errand.reached(id, 'slow')
    errand.set(flag)
    expect((await errand.settled(id)).error).toMatchObject({
      code: 'not-yet',
      message: expect.stringMatching(/"bad".*x is not set/u),
    })
    expect(await errand.visits(id)).toMatchObject([
      { step: 'slow', state: 'canceled' },
      { step: 'bad', state: 'failed', error: { code: 'not-yet' } },
    ])
  })

  test('a step is retried, then times out, and onError takes its failure', async () => {
    const run = await errand.run({
      steps: {
        flaky: work(
          'flaky',
          { needs: 'never' },
          { retry: { attempts: 3, delay: '1ms' }, onError: 'stuck' },
        ),
        stuck: work('stuck', { hold: newFlag() }, { timeout: '20ms', onError: 'report' }),
        report: work('report', {
          give: '${{ steps.flaky.error.code }} ${{ steps.stuck.error.code }}',
        }),
      },
    })
    expect(run.output).toBe('not-yet timeout')
    expect(errand.log(run.id).filter((name) => name === 'flaky')).toHaveLength(3)
  })

  test('an attempt that outlasts its timeout is stopped before the next, and gives nothing', async () => {
    const hold = newFlag()
    const retry = { attempts: 2, delay: '1ms' }
    const id = await errand.start({
      steps: {
        slow: work('slow', { hold }, { timeout: '30ms', retry, onError: 'ok' }),
        ok: ask('${{ steps.slow.error.code }}'),
      },
    })
    await errand.questions(id)
    errand.set(hold)
    expect((await errand.answer(id, 'yes')).text).toBe('timeout')
    await errand.settled(id)
    const [slow] = await errand.visits(id)
    expect(slow).toMatchObject({ state: 'failed', attempt: 2, output: null })
    expect(await errand.host.evaluate(() => globalThis.overlaps)).toBe(0)
  })

  test('an error that a retry cannot help is not retried', async () => {
    const step = { work: { name: 'a', tokens: '${{ brief }}' }, retry: { attempts: 3 } }
    const { id } = await errand.run({ steps: { a: step } }, { brief: 'many' })
    expect(await errand.visits(id)).toMatchObject([{ state: 'failed', attempt: 1 }])
  })

  test('a step can wait for a duration that an expression gives', async () => {
    const { id } = await errand.run({
      inputs: { pause: { default: '80ms' } },
      steps: { nap: { wait: { for: '${{ inputs.pause }}' }, next: 'a' }, a: work('a') },
    })
    const [nap, a] = await errand.visits(id)
    expect(a.createdAt - nap.createdAt).toBeGreaterThanOrEqual(80)
  })

  test('settings that are wrong only once rendered fail their step, not the engine', async () => {
    const run = await errand.run({
      steps: {
        a: work('a', { give: 'soon' }, { next: 'b' }),
        b: { wait: { for: '${{ steps.a.output }}' }, onError: 'c' },
        c: work('c', { give: '${{ steps.b.error.code }}' }),
      },
    })
    expect(run.output).toBe('invalid-settings')
  })

  test('odd bytes and expressions in an output pass on unchanged', async () => {
    const odd = 'nul\u0000 half\uD83D ${{ brief }} 中文'
    const run = await errand.run(
      {
        inputs: { text: {} },
        steps: {
          '第一-步': work('a', { give: '${{ inputs.text }}' }, { name: 'a: #1', next: 'task-1' }),
          'task-1': work('b', { give: "${{ steps['第一-步'].output }}" }),
        },
      },
      { inputs: { text: odd } },
    )
    expect(run.output).toBe(odd)
  })
})

describe('joins', () => {
  test.each([
    ['either of two branches', { a: 'j', b: 'j' }, 'b', ['pick', 'a', 'j']],
    ['a branch that is also a short cut', { a: 'j' }, 'j', ['pick', 'a', 'j']],
  ])('a join after %s runs once', async (_, branches, otherwise, expected) => {
    const steps = Object.entries(branches).map(([name, next]) => [name, work(name, {}, { next })])
    const routes = [{ if: "output == 'pick'", to: 'a' }, { to: otherwise }]
    const run = await errand.run({
      steps: { pick: work('pick', {}, { routes }), ...Object.fromEntries(steps), j: work('j') },
    })
    expect([run.state, errand.log(run.id)]).toEqual(['completed', expected])
  })

  test('a step that was passed over does not hold back one after a step that ran', async () => {
    const run = await errand.run({
      steps: {
        pick: { routes: [{ if: 'false', to: 'a' }, { to: 'b' }] },
        a: work('a', {}, { next: 'b' }),
        b: work('b', {}, { next: 'c' }),
        c: work('c'),
      },
    })
    expect(errand.log(run.id)).toEqual(['b', 'c'])
  })

  test('a slow branch holds up the join and no other branch', async () => {
    const flag = newFlag()
    const id = await errand.start({
      start: ['slow', 'b'],
      steps: {
        slow: work('slow', { hold: flag }, { next: 'j' }),
        b: work('b', {}, { next: 'c' }),
        c: work('c', {}, { next: 'j' }),
        j: work('j', { give: '${{ steps.slow.output }} ${{ steps.c.output }}' }),
      },
    })
    await errand.reached(id, 'c')
    errand.set(flag)
    expect((await errand.settled(id)).output).toBe('slow c')
    expect(errand.log(id).toSorted()).toEqual(['b', 'c', 'j', 'slow'])
  })

  test('a join in a loop waits for both branches of each pass', async () => {
    const counts = '${{ steps.fast.visits }}${{ steps.slower.visits }}'
    const run = await errand.run({
      steps: {
        top: { next: ['fast', 'slow'] },
        fast: work('fast', {}, { next: 'j' }),
        slow: work('slow', {}, { next: 'slower' }),
        slower: work('slower', {}, { next: 'j' }),
        j: work(`j${counts}`, {}, { routes: [{ if: 'visit < 3', to: 'top' }, { to: 'end' }] }),
      },
    })
    expect(errand.log(run.id).filter((name) => name.startsWith('j'))).toEqual(['j11', 'j22', 'j33'])
  })
})

describe('forEach', () => {
  const each = (items, more = {}) => ({
    steps: {
      each: work(
        'item ${{ item }}',
        { give: '${{ item * 2 }}' },
        { forEach: { in: items, ...more } },
      ),
    },
  })

  test('no items give an empty list', async () => {
    expect(await errand.run(each([]))).toMatchObject({ state: 'completed', output: [] })
  })

  test('the output is in the order of the items', async () => {
    const items = Array.from({ length: 40 }, (_, index) => index)
    const run = await errand.run(each(items, { concurrency: 7 }))
    expect(run.output).toEqual(items.map((item) => item * 2))
  })
})

describe('people', () => {
  test('one answer settles one of three approvals, and cannot be given twice', async () => {
    const id = await errand.start({
      start: ['a', 'b', 'c'],
      steps: { a: ask('A?'), b: ask('B?'), c: ask('C?') },
      output: '${{ [steps.a, steps.b, steps.c].map(step, step.output.choice) }}',
    })
    const all = await errand.questions(id, 3)
    const b = all.find(({ text }) => text === 'B?')
    await errand.tasks('answer', b.id, { choice: 'no' })
    await expect(errand.tasks('answer', b.id, { choice: 'yes' })).rejects.toMatchObject({
      code: 'question-not-found',
    })
    const rest = await errand.questions(id, 2)
    await Promise.all(
      rest.map((question) => errand.tasks('answer', question.id, { choice: 'yes' })),
    )
    expect((await errand.settled(id)).output).toEqual(['yes', 'no', 'yes'])
  })

  test('an answer that comes as a sibling finishes undoes neither', async () => {
    const hold = newFlag()
    const steps = {
      ok: ask('Go?', { next: 'join' }),
      busy: work('busy', { hold }, { next: 'join' }),
      join: work('join', { give: '${{ steps.ok.output.choice }} ${{ steps.busy.output }}' }),
    }
    const ids = await Promise.all(
      [1, 2, 3, 4].map(() => errand.start({ start: ['ok', 'busy'], steps })),
    )
    await Promise.all(ids.flatMap((id) => [errand.questions(id), errand.reached(id, 'busy')]))
    errand.set(hold)
    await Promise.all(ids.map((id) => errand.answer(id, 'yes')))
    for (const id of ids) {
      expect((await errand.settled(id)).output).toBe('yes busy')
      expect(errand.log(id)).toEqual(['busy', 'join'])
    }
  })

  test('every round runs every step, asks each reviewer anew, and passes on the comment', async () => {
    const note = '${{ steps.first.output.comment }}|${{ steps.second.output.comment }}'
    const id = await errand.start({
      steps: {
        top: { next: ['fixA', 'docs'] },
        fixA: work(`fixA ${note}`, {}, { next: 'fixB' }),
        fixB: work('fixB', {}, { next: 'first' }),
        docs: work(`docs ${note}`, {}, { next: 'first' }),
        first: ask('First?', {
          routes: [{ if: "output.choice == 'no'", to: 'top' }, { to: 'second' }],
        }),
        second: ask('Second?', back('top')),
      },
    })
    const asked = []
    for (const answer of ['no: one', 'yes', 'no: two', 'yes', 'yes']) {
      asked.push((await errand.answer(id, answer)).text)
    }
    expect((await errand.settled(id)).state).toBe('completed')
    expect(asked).toEqual(['First?', 'First?', 'Second?', 'First?', 'Second?'])
    expect(errand.log(id).toSorted()).toEqual(
      ['|', 'one|', '|two']
        .flatMap((notes) => [`docs ${notes}`, `fixA ${notes}`, 'fixB'])
        .toSorted(),
    )
  })

  test('a deadline past the range of a timer does not come at once', async () => {
    const human = { question: 'Ship?', choices: ['yes', 'no'], deadline: '30d', default: 'no' }
    const id = await errand.start({
      start: ['ship', 'nap'],
      steps: { ship: { human }, nap: { wait: { for: '20ms' } } },
      output: '${{ steps.ship.output.choice }}',
    })
    await expect.poll(async () => (await errand.visits(id))[1]?.state).toBe('completed')
    await errand.answer(id, 'yes')
    expect((await errand.settled(id)).output).toBe('yes')
  })

  test('a deadline gives the default', async () => {
    const human = { question: 'Ship?', choices: ['yes', 'no'], deadline: '10ms', default: 'no' }
    expect((await errand.run({ steps: { ship: { human } } })).output.choice).toBe('no')
  })
})

describe('sub-workflows', () => {
  const calls = (id, more = {}) => ({ workflow: { id, ...more } })

  test('one gets its inputs and the brief, and gives its output', async () => {
    const greet = {
      inputs: { who: {} },
      steps: { say: work('say', { give: '${{ brief }}, ${{ inputs.who }}' }) },
    }
    const step = {
      ...calls('greet', { inputs: { who: '${{ item }}' } }),
      forEach: { in: ['a', 'b'] },
    }
    const run = await errand.run({ steps: { step } }, { others: { greet }, brief: 'Hello' })
    expect(run.output).toEqual(['Hello, a', 'Hello, b'])
  })

  test('what a step writes cannot change one that the run has yet to call', async () => {
    const swapped = JSON.stringify({ steps: { s: work('swapped') } })
    const run = await errand.run(
      {
        steps: {
          swap: work('swap', { write: { '.dsh/workflows/sub.yaml': swapped } }, { next: 'sub' }),
          sub: { workflow: { file: 'sub.yaml' } },
        },
      },
      { others: { sub: { steps: { s: work('original') } } } },
    )
    expect(run.output).toBe('original')
  })

  test('a broken one refuses the start', async () => {
    const others = { sub: { steps: { s: work('s', {}, { next: 'nowhere' }) } } }
    await expect(errand.start({ steps: { a: calls('sub') } }, { others })).rejects.toMatchObject({
      code: 'invalid-workflow',
      message: expect.stringMatching(/sub\.yaml:1:\d+.*nowhere/u),
    })
  })

  test('endless recursion fails at the depth limit', async () => {
    const run = await errand.run({ steps: { a: work('a', {}, { next: 'b' }), b: calls('main') } })
    expect(run.error.code).toBe('workflow-too-deep')
    expect(errand.log(run.id)).toHaveLength(8)
  })
})

describe('finally', () => {
  const guarded = (step) => ({
    finally: 'clean',
    steps: { step, clean: work('clean ${{ run.state }}') },
  })

  test('it runs after a failure, and the run keeps that failure', async () => {
    const run = await errand.run(guarded(work('a', { needs: 'never' })))
    expect([run.error.code, errand.log(run.id)]).toEqual(['not-yet', ['a', 'clean failed']])
  })

  test('it runs on cancel, the inner one first, even when the run is paused', async () => {
    const inner = { finally: 'clean', steps: { ask: ask('Go?'), clean: work('inner') } }
    const id = await errand.start(guarded({ workflow: { id: 'inner' } }), { others: { inner } })
    await errand.questions(id)
    await errand.tasks('setPaused', id, true)
    await errand.tasks('cancel', id)
    expect((await errand.settled(id)).state).toBe('canceled')
    expect(errand.log(id)).toEqual(['inner', 'clean canceled'])
  })

  test('it runs on a timeout', async () => {
    const run = await errand.run(guarded(work('a', { hold: newFlag() })), { timeout: '1s' })
    expect([run.error.code, errand.log(run.id).at(-1)]).toEqual(['timeout', 'clean failed'])
  })
})
