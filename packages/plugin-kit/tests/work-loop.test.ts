import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { paged } from '../src/durable/pages.ts'
import { WorkLoop } from '../src/durable/work-loop.ts'
import { ErrandError } from '../src/index.ts'

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => vi.useRealTimers())

/** A loop whose steps end when and how the test says. */
function byHand() {
  const steps = []
  const listeners = { onFault: vi.fn(), onOver: vi.fn() }
  const step = () => steps[steps.push(Promise.withResolvers()) - 1].promise
  const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
  return { loop: new WorkLoop(step, listeners), steps, pass, ...listeners }
}

test('wake-ups during a step give one more step, even if that step was to be the last', async () => {
  const { loop, steps, pass, onOver } = byHand()
  loop.wake()
  await pass()
  loop.wake()
  loop.wake()
  steps[0].resolve('over')
  await pass()
  expect([steps.length, onOver.mock.calls.length]).toEqual([2, 0])

  steps[1].resolve('over')
  await pass()
  expect([steps.length, onOver.mock.calls.length]).toEqual([2, 1])
})

test('a step that throws is reported and taken again later, until the loop is stopped', async () => {
  const { loop, steps, pass, onFault } = byHand()
  loop.wake()
  await pass()
  steps[0].reject('full disk')
  await pass()
  expect([onFault.mock.calls, loop.isWaiting]).toEqual([[['full disk']], true])

  await pass(5000)
  const stopped = loop.stop()
  steps[1].resolve(1000)
  await stopped
  loop.wake()
  await pass(5000)
  expect(steps).toHaveLength(2)
})

test('a wait that is too long for a timer does not end at once', async () => {
  const { loop, steps, pass } = byHand()
  loop.wake()
  await pass()
  steps[0].resolve(2 ** 31)
  await pass(2 ** 31 - 2)
  expect(steps).toHaveLength(1)

  await pass(2)
  expect(steps).toHaveLength(2)
})

test.each([0, 200, 401])('a list of %i is read whole, a page at a time', async (length) => {
  const all = Array.from({ length }, (_, index) => ({ index }))
  const read = async (last, limit) => all.slice(last ? last.index + 1 : 0).slice(0, limit)
  expect(await Array.fromAsync(paged(read))).toEqual(all)
})

test('a store that has closed is no fault', async () => {
  const { loop, steps, pass, onFault } = byHand()
  loop.wake()
  await pass()
  steps[0].reject(new ErrandError('store-closed', 'The task store is closed.'))
  await pass(5000)
  expect([steps.length, onFault.mock.calls]).toEqual([2, []])
})
