import { expect, test } from 'vitest'
import {
  enumFrom,
  enumText,
  fitsOneLine,
} from '../src/browser/pages/workflows/inspector/controls/enum-text.ts'

test.each([
  [{ enum: [1, 2.5] }, '-3', -3],
  [{ enum: [true] }, 'false', false],
  [{ type: 'integer', enum: [] }, '1', 1],
  [{ enum: [1] }, 'many', 'many'],
  [{ enum: ['1', 'true'] }, '2', '2'],
  [{ type: ['string', 'null'], enum: ['a', null] }, '2', '2'],
  [{ enum: [1, '1', null, 'null'] }, '"2"', '2'],
  [{ enum: ['a, b', '甲，乙', '', ' c', '"d', 'e"', 'f\ng'] }, 'h i ,', 'h i'],
])('%j keeps its values when %s is added', (schema, typed, added) => {
  expect(enumFrom(`${enumText(schema)}，${typed}`, schema)).toEqual([...schema.enum, added])
})

test('only a text that would be misread is shown in quotes', () => {
  expect(enumText({ enum: ['yes', '1', 'a, b'] })).toBe('yes, 1, "a, b"')
})

test('values that are lists or maps are not offered on one line', () => {
  expect([null, [1, 2], { a: 1 }].map((it) => fitsOneLine({ enum: [it] }))).toEqual([
    true,
    false,
    false,
  ])
})
