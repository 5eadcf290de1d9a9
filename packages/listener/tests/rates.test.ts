import { expect, test } from 'vitest'
import { RateLimiter } from '../src/rates.ts'

test.each([1, 7, 600, 100_000])('a limit of %i lets that many through at once', (limit) => {
  const rates = new RateLimiter()
  const waits = Array.from({ length: limit + 1 }, () => rates.take('peer', limit, 1234.5))
  expect(waits.findIndex((wait) => wait > 0)).toBe(limit)
})

test('a refused request costs nothing, and may be sent again when it was told to', () => {
  const rates = new RateLimiter()
  const at = (now) => rates.take('peer', 2, now)
  expect([at(0), at(0), at(0), at(10_000), at(30_000), at(30_000)]).toEqual([
    0, 0, 30_000, 20_000, 0, 30_000,
  ])
})

test("a long silence saves up no more than a minute's worth", () => {
  const rates = new RateLimiter()
  const at = (now) => rates.take('peer', 1, now)
  expect([at(0), at(600_000), at(600_000)]).toEqual([0, 0, 60_000])
})
