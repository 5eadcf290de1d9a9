import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { SharedPass } from '../src/durable/shared-pass.ts'

test('those who ask during a pass share the next one, also when it fails', async () => {
  const passes = []
  const shared = new SharedPass(() => passes[passes.push(Promise.withResolvers()) - 1].promise)
  const first = Promise.allSettled([shared.run(), shared.run()])
  await nextTurn()
  const second = Promise.allSettled([shared.run(), shared.run()])
  await nextTurn()
  expect(passes).toHaveLength(1)

  passes[0].reject('broken')
  expect((await first).map(({ reason }) => reason)).toEqual(['broken', 'broken'])
  expect(await Promise.race([shared.ended, nextTurn('under way')])).toBe('under way')
  passes[1].resolve()
  expect((await second).map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled'])
  await shared.ended
  expect(passes).toHaveLength(2)
})
