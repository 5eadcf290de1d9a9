import { beforeAll, expect, test } from 'vitest'
import { ask, newFlag, project, startWorkflows, work, write } from './workflow-host.ts'

let errand
const flag = newFlag()
const runs = {}

// One crash meets runs in many states.
beforeAll(async () => {
  errand = await startWorkflows()
  const approve = { steps: { send: work('send', {}, { next: 'ok' }), ok: ask('Sent. Go on?') } }
  const outer = {
    finally: 'clean',
    steps: { sub: { workflow: { id: 'approve' } }, clean: work('clean') },
  }
  const item = work('item ${{ item }}', { hold: `\${{ item == 3 ? '${flag}' : '' }}` })
  const cwd = project()

  runs.line = await errand.start(
    {
      steps: {
        a: work('a', {}, { next: 'b' }),
        b: work('b', { hold: flag }, { next: 'c' }),
        c: work('c'),
      },
    },
    { cwd },
  )
  runs.items = await errand.start({ steps: { each: { ...item, forEach: { in: [1, 2, 3, 4] } } } })
  runs.approved = await errand.start(outer, { others: { approve } })
  runs.canceled = await errand.start(outer, { others: { approve } })
  runs.cleaning = await errand.start({
    finally: 'clean',
    steps: { ok: ask('Go?'), clean: work('clean', { hold: flag }) },
  })
  runs.paused = await errand.start({ steps: { a: work('a') } }, { paused: true })

  await errand.reached(runs.line, 'b')
  await errand.reached(runs.items, 'item 3')
  for (const id of [runs.approved, runs.canceled, runs.cleaning]) await errand.questions(id)
  await errand.tasks('cancel', runs.cleaning)
  await errand.reached(runs.cleaning, 'clean')
  await errand.kill()
  write(cwd, { '.dsh/workflows/main.yaml': 'not: [a workflow' })
  errand.set(flag)
  await errand.host.restart()
})

test('a run goes on from its own snapshot, and repeats only the step that was cut short', async () => {
  expect((await errand.settled(runs.line)).output).toBe('c')
  expect(errand.log(runs.line)).toEqual(['a', 'b', 'b', 'c'])
  expect(await errand.visits(runs.line)).toHaveLength(3)
})

test('finished items of a forEach are not repeated', async () => {
  expect((await errand.settled(runs.items)).output).toEqual([
    'item 1',
    'item 2',
    'item 3',
    'item 4',
  ])
  expect(errand.log(runs.items)).toEqual(['item 1', 'item 2', 'item 3', 'item 3', 'item 4'])
})

test("a sub-workflow's question is still open, and what came before it is not repeated", async () => {
  await errand.answer(runs.approved, 'yes')
  expect((await errand.settled(runs.approved)).state).toBe('completed')
  expect(errand.log(runs.approved)).toEqual(['send', 'clean'])
})

test('a cancel reaches a grandchild that was waiting before the restart', async () => {
  const [question] = await errand.questions(runs.canceled)
  await errand.tasks('cancel', runs.canceled)
  expect((await errand.settled(runs.canceled)).state).toBe('canceled')
  expect((await errand.tasks('get', question.task)).state).toBe('canceled')
})

test("a canceled run's clean-up is finished", async () => {
  expect((await errand.settled(runs.cleaning)).state).toBe('canceled')
  expect((await errand.visits(runs.cleaning)).at(-1)).toMatchObject({
    step: 'clean',
    state: 'completed',
  })
})

test('a run that was created without starting waits until it is resumed', async () => {
  expect(await errand.tasks('get', runs.paused)).toMatchObject({ state: 'queued', paused: true })
  expect(await errand.call('runs.resume', { id: runs.paused })).toMatchObject({
    run: { id: runs.paused },
    created: false,
  })
  expect((await errand.settled(runs.paused)).output).toBe('a')
})

test('unloading the plugin leaves nothing behind, and its runs go on when it is back', async () => {
  const hold = newFlag()
  const id = await errand.start({ steps: { a: work('a', { hold }, { next: 'b' }), b: work('b') } })
  const present = () =>
    errand.host.evaluate((ctx) => [
      ctx.get('errandWorkflows') !== undefined,
      ctx.errandTasks.executors().some(({ kind }) => kind === 'workflow'),
      ctx.errandControl.operations().some(({ name }) => /^(runs|workflows)\./u.test(name)),
    ])
  await errand.reached(id, 'a')
  expect(await present()).toEqual([true, true, true])
  await errand.host.update({ disabled: ['errand-workflow'] })
  expect(await present()).toEqual([false, false, false])
  errand.set(hold)
  await errand.host.update({ disabled: [] })
  expect((await errand.settled(id)).output).toBe('b')
  expect(errand.log(id)).toEqual(['a', 'b'])
})
