/** A stop that comes once `finally` has begun, and the bound on cleaning up. */
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { keptIn, newRepo, sh, show } from './repo.ts'
import { newFlag, project, startCheckouts, startWorkflows, work } from './workflow-host.ts'

let errand
beforeAll(async () => {
  errand = await startWorkflows({ config: { 'errand-workflow': { maxSteps: 2 } } })
})

const cleaningUp = (hold) => ({
  finally: 'down',
  steps: { up: work('up'), down: work('down', { hold }, { next: 'tell' }), tell: work('tell') },
})

/** Resolves once the run has had a turn in which to stop. */
const stopHeard = (id) =>
  expect
    .poll(() =>
      errand.host.evaluate(async (ctx, task) => {
        const { body } = await ctx.errandStore.task(task)
        return body.stop?.deadline
      }, id),
    )
    .toBeDefined()

test('a cancel lets a finally that is under way finish', async () => {
  const go = newFlag()
  const id = await errand.start(cleaningUp(go))
  await errand.reached(id, 'down')
  await errand.tasks('cancel', id)
  await stopHeard(id)
  errand.set(go)
  expect((await errand.settled(id)).state).toBe('canceled')
  expect(errand.log(id)).toEqual(['up', 'down', 'tell'])
})

test('a cancel lets a finally that is queued begin', async () => {
  const free = newFlag()
  const each = work('busy', { hold: free }, { forEach: { in: [1, 2], concurrency: 2 } })
  const busy = await errand.start({ steps: { each } })
  await expect.poll(() => errand.log(busy)).toHaveLength(2)
  const steps = { nap: { wait: { for: '1ms' } }, clean: work('clean') }
  const id = await errand.start({ steps, finally: 'clean' })
  await expect.poll(() => errand.visits(id)).toMatchObject([{}, { state: 'queued' }])
  await errand.tasks('cancel', id)
  await stopHeard(id)
  errand.set(free)
  expect((await errand.settled(id)).state).toBe('canceled')
  expect(errand.log(id)).toEqual(['clean'])
})

test('a timeout lets it finish too, and still fails the run', async () => {
  const go = newFlag()
  const cwd = project({ main: cleaningUp(go) })
  const request = { action: { workflow: { id: 'main' } }, cwd, timeout: '1s' }
  const { task } = await errand.tasks('start', request)
  await stopHeard(task.id)
  errand.set(go)
  expect((await errand.settled(task.id)).error.code).toBe('timeout')
  expect(errand.log(task.id).slice(-2)).toEqual(['down', 'tell'])
})

test("a sibling's failure lets a sub-workflow's finally finish", async () => {
  const [fail, go] = [newFlag(), newFlag()]
  const steps = { sub: { workflow: { id: 'sub' } }, b: work('b', { hold: fail, needs: 'never' }) }
  const id = await errand.start({ start: ['sub', 'b'], steps }, { others: { sub: cleaningUp(go) } })
  await errand.reached(id, 'down')
  errand.set(fail)
  await stopHeard((await errand.tasks('children', id)).find(({ kind }) => kind === 'workflow').id)
  errand.set(go)
  expect((await errand.settled(id)).state).toBe('failed')
  expect(errand.log(id).at(-1)).toBe('tell')
})

test('after a cancel, no budget holds the steps of a finally that is a sub-workflow', async () => {
  const each = work('item', { tokens: 40 }, { forEach: { in: [...Array(10).keys()] } })
  const steps = { a: work('a'), clean: { workflow: { id: 'sub' } } }
  const main = { budget: { tokens: 100 }, finally: 'clean', steps }
  const id = await errand.start(main, { others: { sub: { steps: { each } } } })
  await errand.questions(id)
  await errand.tasks('cancel', id)
  await expect.poll(() => errand.log(id)).toHaveLength(11)
  expect((await errand.settled(id)).state).toBe('canceled')
})

test("a stop at the budget lets the requests of a sub-workflow's finally go on", async () => {
  const sub = cleaningUp()
  sub.steps.down.work.requests = 100
  const main = { budget: { tokens: 100 }, steps: { sub: { workflow: { id: 'sub' } } } }
  const id = await errand.start(main, { others: { sub } })
  await errand.answer(id, 'stop')
  await expect.poll(() => errand.log(id)).toEqual(['up', 'down', 'tell'])
  expect((await errand.settled(id)).error.code).toBe('budget-exceeded')
})

test('a cancel does not wait for a finally that is paused', async () => {
  const id = await errand.start(cleaningUp(newFlag()))
  await errand.reached(id, 'down')
  await errand.tasks('setPaused', id, true)
  await errand.tasks('cancel', id)
  expect((await errand.settled(id)).state).toBe('canceled')
})

test('at cleanupTimeout it starts nothing more, even where it would go on after a failure', async () => {
  const brief = await startWorkflows({ config: { 'errand-workflow': { cleanupTimeout: '100ms' } } })
  const hold = newFlag()
  const each = work('item', { hold }, { forEach: { in: [1, 2], onItemError: 'continue' } })
  const id = await brief.start({ finally: 'each', steps: { a: work('a'), each } })
  await brief.reached(id, 'item')
  await brief.tasks('cancel', id)
  expect((await brief.settled(id)).state).toBe('canceled')
  expect(brief.log(id)).toEqual(['a', 'item'])
})

test("a resume saves the kept clone of a finally's sub-workflow, and runs that again", async () => {
  const [host, cwd] = [await startCheckouts(), newRepo()]
  // Git will not hold a file of this name.
  const make = sh('test -e made || { echo it > made; touch git~1; }', { next: 'b' })
  const sub = { checkout: true, steps: { make, b: work('b') } }
  const steps = { a: work('a'), last: { workflow: { id: 'sub' } } }
  const failed = await host.run({ finally: 'last', steps }, { cwd, others: { sub } })
  rmSync(join(keptIn(failed), 'git~1'))
  const resumed = await host.resume(failed.id)
  expect(existsSync(keptIn(failed))).toBe(false)
  expect([resumed.state, host.log(resumed.id)]).toEqual(['completed', ['b']])
  const [last] = await host.tasks('children', resumed.id)
  expect(show(cwd, last, 'made')).toBe('it')
})
