import { expect, test } from 'vitest'
import { head, tail } from '../src/values/truncate.ts'

test('a cut that falls inside a character leaves that character out', () => {
  const lengths = [0, 1, 2, 3, 4, 5]
  expect(lengths.map((n) => head('a😀b', n))).toEqual(['', 'a', 'a', 'a😀', 'a😀b', 'a😀b'])
  expect(lengths.map((n) => tail('a😀b', n))).toEqual(['', 'b', 'b', '😀b', 'a😀b', 'a😀b'])
})
