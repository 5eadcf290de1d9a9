import { beforeAll, expect, test } from 'vitest'
import { ask, newFlag, project, startBench, work, write } from './bench.ts'

let bench
const flag = newFlag()
const runs = {}

// One SIGKILL meets runs in many states.
beforeAll(async () => {
  bench = await startBench()
  const approve = { steps: { send: work('send', {}, { next: 'ok' }), ok: ask('Sent. Go on?') } }
  const outer = {
    finally: 'clean',
    steps: { sub: { workflow: { id: 'approve' } }, clean: work('clean') },
  }
  const item = work('item ${{ item }}', { hold: `\${{ item == 3 ? '${flag}' : '' }}` })
  const cwd = project()

  runs.line = await bench.start(
    {
      steps: {
        a: work('a', {}, { next: 'b' }),
        b: work('b', { hold: flag }, { next: 'c' }),
        c: work('c'),
      },
    },
    { cwd },
  )
  runs.items = await bench.start({ steps: { each: { ...item, forEach: { in: [1, 2, 3, 4] } } } })
  runs.approved = await bench.start(outer, { others: { approve } })
  runs.canceled = await bench.start(outer, { others: { approve } })
  runs.cleaning = await bench.start({
    finally: 'clean',
    steps: { ok: ask('Go?'), clean: work('clean', { hold: flag }) },
  })
  runs.paused = await bench.start({ steps: { a: work('a') } }, { paused: true })

  await bench.reached(runs.line, 'b')
  await bench.reached(runs.items, 'item 3')
  for (const id of [runs.approved, runs.canceled, runs.cleaning]) await bench.questions(id)
  await bench.tasks('cancel', runs.cleaning)
  await bench.reached(runs.cleaning, 'clean')
  await bench.host.kill()
  write(cwd, { '.dsh/workflows/main.yaml': 'not: [a workflow' })
  bench.set(flag)
  await bench.host.restart()
})

test('a run goes on from its own snapshot, and repeats only the step that was cut short', async () => {
  expect((await bench.settled(runs.line)).output).toBe('c')
  expect(bench.log(runs.line)).toEqual(['a', 'b', 'b', 'c'])
  expect(await bench.visits(runs.line)).toHaveLength(3)
})

test('finished items of a forEach are not repeated', async () => {
  expect((await bench.settled(runs.items)).output).toEqual(['item 1', 'item 2', 'item 3', 'item 4'])
  expect(bench.log(runs.items)).toEqual(['item 1', 'item 2', 'item 3', 'item 3', 'item 4'])
})

test("a sub-workflow's question is still open, and what came before it is not repeated", async () => {
  await bench.answer(runs.approved, 'yes')
  expect((await bench.settled(runs.approved)).state).toBe('completed')
  expect(bench.log(runs.approved)).toEqual(['send', 'clean'])
})

test('a cancel reaches a grandchild that was waiting before the restart', async () => {
  const [question] = await bench.questions(runs.canceled)
  await bench.tasks('cancel', runs.canceled)
  expect((await bench.settled(runs.canceled)).state).toBe('canceled')
  expect((await bench.tasks('get', question.task)).state).toBe('canceled')
})

test("a canceled run's clean-up is finished", async () => {
  expect((await bench.settled(runs.cleaning)).state).toBe('canceled')
  expect((await bench.visits(runs.cleaning)).at(-1)).toMatchObject({
    step: 'clean',
    state: 'completed',
  })
})

test('a run that was created without starting waits until it is resumed', async () => {
  expect(await bench.tasks('get', runs.paused)).toMatchObject({ state: 'queued', paused: true })
  expect(await bench.call('runs.resume', { id: runs.paused })).toMatchObject({
    run: { id: runs.paused },
    created: false,
  })
  expect((await bench.settled(runs.paused)).output).toBe('a')
})

test('unloading the plugin leaves nothing behind, and its runs go on when it is back', async () => {
  const hold = newFlag()
  const id = await bench.start({ steps: { a: work('a', { hold }, { next: 'b' }), b: work('b') } })
  const present = () =>
    bench.host.evaluate((ctx) => [
      ctx.get('errandWorkflows') !== undefined,
      ctx.errandTasks.executors().some(({ kind }) => kind === 'workflow'),
      ctx.errandControl.operations().some(({ name }) => /^(runs|workflows)\./u.test(name)),
      ctx.tools.get('errand_start_workflow') !== undefined,
    ])
  await bench.reached(id, 'a')
  expect(await present()).toEqual([true, true, true, true])
  await bench.host.update({ disabled: ['errand-workflow'] })
  expect(await present()).toEqual([false, false, false, false])
  bench.set(hold)
  await bench.host.update({ disabled: [] })
  expect((await bench.settled(id)).output).toBe('b')
  expect(bench.log(id)).toEqual(['a', 'b'])
})
