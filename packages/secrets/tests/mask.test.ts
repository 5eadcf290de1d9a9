import { expect, test } from 'vitest'
import { masked } from '../src/mask.ts'

const [ONE, OTHER] = ['first-secret', 'second-secret']

test('a secret is hidden in the keys of a map too, at any depth', () => {
  const data = { found: [{ [`token ${ONE}`]: { in: `a ${OTHER}` } }] }
  expect(masked(data, [ONE, OTHER])).toEqual({ found: [{ 'token ***': { in: 'a ***' } }] })
  expect(masked({ [ONE]: 1 }, [ONE])).toEqual({ '***': 1 })
})

test('keys that look alike once they are masked all keep their values', () => {
  const data = { [ONE]: 1, [OTHER]: 2, '***': 3 }
  expect(masked(data, [ONE, OTHER])).toEqual({ '*** (2)': 1, '*** (3)': 2, '***': 3 })
})

test('data with no secret is given back as it is', () => {
  const data = { list: [null, 1, { text: 'plain' }], at: new Date(0) }
  expect(masked(data, [ONE])).toBe(data)
})
