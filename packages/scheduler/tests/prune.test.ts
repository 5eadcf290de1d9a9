import { ErrandError } from '@dsh-errand/plugin-kit'
import { expect, test } from 'vitest'
import { whyKeep } from '../src/engine/keep-task.ts'
import { startClockedCore } from './clocked-core.ts'

test('a schedule keeps its last success, and a task whose end it has yet to record', async () => {
  const { boot, store, tasks, slow } = await startClockedCore()
  const { pass, finish, history } = await boot({ s: { every: '1h', slow: {} } })
  const error = { code: 'boom', message: 'It broke.', retryable: false }
  const [good, bad] = [
    { status: 'completed', output: 1 },
    { status: 'failed', error },
  ]
  for (const [at, outcome] of [good, good, bad, good].entries()) {
    await pass('1h')
    const turn = await slow.turn(at)
    // Tasks are told apart by when they were created.
    await expect.poll(() => Date.now()).toBeGreaterThan(turn.task.createdAt)
    turn.end(outcome)
    await (at < 3 ? finish() : tasks.settled(turn.task.id))
  }
  const reasons = (await history()).map(async ({ task }) => whyKeep(store, await tasks.get(task)))
  expect(await Promise.all(reasons)).toEqual([
    undefined,
    'It is the last success of the schedule s.',
    undefined,
    'The schedule s has yet to record how it ended.',
  ])
})

test('a firing waits for room on the disk, says so once, and then runs', async () => {
  const { boot, tasks, reports } = await startClockedCore()
  let isFull = true
  const full = new ErrandError('disk-unavailable', 'The disk is nearly full.', { retryable: true })
  const start = (request) => (isFull ? Promise.reject(full) : tasks.start(request))
  const declared = { s: { every: '1h', quick: {} } }
  const { pass, finish, history } = await boot(declared, { tasks: { ...tasks, start } })
  await pass('1h')
  await pass('1m')
  expect(await history()).toMatchObject([{ outcome: 'queued', error: { code: full.code } }])
  expect(reports).toEqual(['Schedule s: It cannot start yet: The disk is nearly full.'])
  isFull = false
  await pass('1m')
  await finish()
  expect((await history()).map(({ outcome, error }) => [outcome, error])).toEqual([
    ['completed', undefined],
  ])
})
