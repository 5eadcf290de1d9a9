import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { jsonCopy } from '../src/json-copy.ts'

test('a plain copy is what a trip through JSON gives', async () => {
  const all = {
    withDate: true,
    withMap: true,
    withSparseArray: true,
    withNullPrototype: true,
    withBoxedValues: true,
  }
  const key = fc.constantFrom('a', 'b', '__proto__', 'toJSON')
  const odd = fc.constantFrom(undefined, NaN, -0, 1.5, 2, 'text', null, Symbol('odd'), () => 1)
  const property = fc.asyncProperty(fc.anything({ ...all, key, values: [odd] }), async (value) => {
    expect(jsonCopy({ value })).toStrictEqual(JSON.parse(JSON.stringify({ value })))
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})
