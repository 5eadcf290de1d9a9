/** A number's spelling can be its meaning: as a default or a ref, `3.10` is not `3.1`. */
import { expect, test } from 'vitest'
import { applyEdits, outline } from '../src/edit/index.ts'

const set = (path, value) => ({ op: 'set', path: path.split('.'), value })
const unset = (path) => ({ op: 'unset', path: path.split('.') })

const ANCHORS = `x-map: &map { python: 3.10, mode: 0755, other: x }
x-list: &list [3.9, 3.1, 3.10]
x-nested: &nested { env: *map, run: x }
x-one: &one 3.10
`

test.each([
  ['*map', unset('x-use.other'), '\n  python: 3.10\n  mode: 0755'],
  ['{ <<: *map }', unset('x-use.other'), '{ python: 3.10, mode: 0755 }'],
  [
    '*map',
    set('x-use', { py: 3.1, mode: 755, other: 'x' }),
    '\n  py: 3.10\n  mode: 0755\n  other: x',
  ],
  ['*map', set('x-use', { python: 3.1, new: 3.1 }), '\n  python: 3.10\n  new: 3.1'],
  ['*map', set('x-use', { python: 3.2 }), '\n  python: 3.2'],
  ['*list', unset('x-use.0'), '[3.1, 3.10]'],
  ['*list', set('x-use.3', 3.1), '[3.9, 3.1, 3.10, 3.1]'],
  ['*list', set('x-list.2', 4), '[3.9, 3.1, 3.10]'],
  ['*nested', unset('x-use.env.other'), '\n  <<: *nested\n  env: { python: 3.10, mode: 0755 }'],
  ['*one', set('x-one', 4), '3.10'],
])('numbers that %s stands for keep their spelling through %j', (use, edit, written) => {
  const after = applyEdits(`${ANCHORS}x-use: ${use}\n`, [edit])
  expect(after.split(/x-use: ?/u)[1]).toBe(`${written}\n`)
})

test("an aliased input's default and choices outlast the removal of another key", () => {
  const source = `inputs:
  old: &version { description: Python, default: 3.10, choices: [3.9, 3.10] }
  new: *version
steps: { a: {} }
`
  const { inputs } = outline(applyEdits(source, [unset('inputs.new.description')])).workflow
  expect(inputs.new).toMatchObject({ default: '3.10', choices: ['3.9', '3.10'] })
})

test.each([
  ['[3.1, 3.10]', 0, '[3.10]'],
  ['[3.1, 3.10]', 1, '[3.1]'],
  ['[3.10, 3.1, 3.100]', 1, '[3.10, 3.100]'],
  ['[{ v: 3.1 }, { v: 3.10 }]', 0, '[{ v: 3.10 }]'],
  ['\n  - a # first\n  - a # second', 0, '\n  - a # second'],
  ['*list', 1, '[3.9, 3.10]'],
])('of the equal items of %j, the one at %i is the one removed', (list, index, written) => {
  for (const key of [index, String(index)]) {
    const after = applyEdits(`${ANCHORS}x-use: ${list}\n`, [{ op: 'unset', path: ['x-use', key] }])
    expect(after.split(/x-use: ?/u)[1]).toBe(`${written}\n`)
  }
})
