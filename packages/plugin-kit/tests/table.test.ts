import { expect, test } from 'vitest'
import { oneLine, printable } from '../src/text/printable.ts'
import { fields, table } from '../src/text/table.ts'

test('columns line up around Chinese text, and a cell stays on its line', () => {
  const rows = [
    ['修复登录', true],
    ['a\nb', null],
  ]
  expect(table(['TITLE', 'DONE'], rows)).toBe('TITLE     DONE\n修复登录  yes\na b       -')
})

test('fields keep their whole values and leave out the empty ones', () => {
  expect(fields({ Id: 0, Error: null, Brief: 'a\nb\n' })).toBe('Id     0\nBrief  a\n       b')
})

test('text keeps no control character, wherever a stream of it is cut', () => {
  const text = 'a\x1b[2Jb\x1b]0;title\x07c\x9b1md\b\u202E\te\r\n'
  expect(printable(text)).toBe('abcd\te\n')
  for (let cut = 0; cut < text.length; cut++) {
    const shown = printable(text.slice(0, cut)) + printable(text.slice(cut))
    expect(shown).not.toMatch(/[^\P{Cc}\t\n]|\u202E/u)
  }
})

test('a line is cut between characters', () => {
  expect(oneLine('😀'.repeat(10), 4)).toBe('😀😀😀…')
})
