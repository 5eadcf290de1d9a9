import { expect, test } from 'vitest'
import { parseArguments } from '../src/arguments.ts'
import { splitWords } from '../src/words.ts'

test.each([
  ['  a\u3000b\n c ', ['a', 'b', 'c']],
  [`"a b" 'c d' ""`, ['a b', 'c d', '']],
  ['“修复 登录” ‘a b’ 「周 报」 『月 报』', ['修复 登录', 'a b', '周 报', '月 报']],
  ['”wrong way“ “mixed pair"', ['wrong way', 'mixed pair']],
  ['“甲 乙”“丙 丁”', ['甲 乙', '丙 丁']],
  [`don't 'it's fine' 5"`, ["don't", "it's fine", '5"']],
  ['"he said “hi” twice"', ['he said “hi” twice']],
  [String.raw`"say \"hi\" now"`, ['say "hi" now']],
  [String.raw`C:\tmp "C:\my files\"`, ['C:\\tmp', 'C:\\my files\\']],
  [`'{"a": "b c"}'`, ['{"a": "b c"}']],
  ['--name="a b" --input=k=“c d” $HOME', ['--name=a b', '--input=k=c d', '$HOME']],
])('%j splits as it was meant', (line, words) => {
  expect(splitWords(line).map(({ text }) => text)).toEqual(words)
})

const syntax = {
  args: { id: 'required', text: 'rest' },
  flags: { all: { type: 'switch' }, cwd: { type: 'value' }, input: { type: 'list' } },
}

test.each([
  ['x', { text: '', all: false, input: [] }],
  ['--cwd "/a b" x --input a=1 --input=b=2', { cwd: '/a b', input: ['a=1', 'b=2'] }],
  ['x —all', { all: true }],
  ['x "only this"', { text: 'only this' }],
  ['x fix "a"  and\n  b --all', { text: 'fix "a"  and\n  b', all: true }],
  ['x why does --force fail', { text: 'why does --force fail' }],
  ["x 'tis the season", { text: "'tis the season" }],
  ['x 「计划」是什么', { text: '「计划」是什么' }],
  ['x -- --all of it', { text: '--all of it', all: false }],
  ['"--all"', { id: '--all', all: false }],
])('%j gives its arguments and flags', (line, expected) => {
  const { args, flags } = parseArguments(line, syntax)
  expect({ ...args, ...flags }).toMatchObject(expected)
})

test.each([
  ['"a b', 'The quote in "a is never closed.'],
  ['x --cwd', '--cwd needs a value.'],
  ['x --cwd --all', '--cwd needs a value.'],
  ['x --cwd a --cwd b', '--cwd is given twice.'],
  ['x --all=no', '--all takes no value.'],
  ['x --constructor', 'There is no flag --constructor.'],
])('%j is refused with the cause', (line, message) => {
  expect(() => parseArguments(line, syntax)).toThrow(message)
})

test('words beyond the last argument are refused', () => {
  expect(() => parseArguments('a b', { args: { id: 'optional' } })).toThrow('too many arguments')
})
