import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { hasCome, olderThan } from '../src/durable/clock.ts'

const HOUR = 3_600_000
const YEAR = 365 * 24 * HOUR
const move = (ms) => vi.setSystemTime(Date.now() + ms)
let before

beforeAll(() => void vi.useFakeTimers({ toFake: ['performance', 'Date'] }))
afterAll(() => void vi.useRealTimers())
beforeEach(() => {
  vi.advanceTimersByTime(HOUR)
  before = olderThan(0)
})

test('a clock that keeps its pace is believed', () => {
  expect(before).toBe(Date.now())
  expect([hasCome(before), hasCome(before + 1)]).toEqual([true, false])
})

test('a leap that is undone brings no time on, and makes nothing old', () => {
  move(YEAR)
  expect([hasCome(before), hasCome(before + HOUR), olderThan(0)]).toEqual([true, false, before])
  vi.advanceTimersByTime(3000)
  move(-YEAR)
  expect([hasCome(before + 3000), olderThan(0)]).toEqual([true, before + 3000])
})

test('a time that is set after a leap comes as usual', () => {
  move(YEAR)
  const soon = Date.now() + 100
  vi.advanceTimersByTime(100)
  expect(hasCome(soon)).toBe(true)
})

test('a leap that lasts, as after a sleep, is believed by timers first', () => {
  move(8 * HOUR)
  expect(hasCome(before + HOUR)).toBe(false)
  vi.advanceTimersByTime(15_000)
  expect([hasCome(before + HOUR), olderThan(0)]).toEqual([true, before])
  vi.advanceTimersByTime(600_000)
  expect(olderThan(HOUR)).toBe(Date.now() - HOUR)
})
