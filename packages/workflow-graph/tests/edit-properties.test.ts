import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { applyToData } from '../src/edit/apply.ts'
import { applyEdits, outline, record, redo, startHistory, undo } from '../src/edit/index.ts'
import { checkWorkflow } from '../src/index.ts'
import { FIX_BUG, known } from './known.ts'

const COMMENTED = readFileSync(new URL('fixtures/commented.yaml', import.meta.url), 'utf8')
const AS_JSON = `${JSON.stringify(parse(FIX_BUG), null, 2)}\n`
const runs = { seed: 8, numRuns: process.env.ERRAND_LONG ? 400 : 20 }

const dataOf = (text) => JSON.parse(JSON.stringify(parse(text, { merge: true })))

/** A step leaves a merged key empty, where any other map would leave it out. */
function withoutEmpty(data) {
  const copy = structuredClone(data)
  for (const step of Object.values(copy.steps ?? {})) {
    for (const key of ['retry', 'timeout']) if (step?.[key] === null) delete step[key]
  }
  return copy
}

const AWKWARD = [
  'a: b',
  ' # c',
  '#',
  '\n',
  '\n\n',
  '  ',
  '"',
  "'",
  '${{ brief }}',
  '- ',
  '[',
  '}',
  ', ',
  '\\',
  'null',
  '1.0',
  '中文',
  '🙂',
  '\t',
  '*a',
  '|',
  'word',
  '---',
]
const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 5 }).map((parts) => parts.join(''))
const value = fc.oneof(
  { weight: 3, arbitrary: text },
  fc.constantFrom(0, -1.5, true, null, 'x'.repeat(90)),
  fc.array(text, { maxLength: 3 }),
  fc.dictionary(
    text,
    fc.oneof(text, fc.array(fc.dictionary(text, text, { maxKeys: 2 }), { maxLength: 2 })),
    { maxKeys: 3 },
  ),
)

function* pathsIn(data, path) {
  yield path
  if (typeof data !== 'object' || data === null) return
  for (const [key, item] of Array.isArray(data) ? data.entries() : Object.entries(data)) {
    yield* pathsIn(item, [...path, key])
  }
}

/** Numbers and values that `toEdit` turns into an edit that suits the file as it then is. */
const choice = fc.record({ kind: fc.nat(10), a: fc.nat(999), b: fc.nat(999), value, text })
const choices = fc.array(choice, { minLength: 1, maxLength: 8, size: 'max' })

function toEdit(source, { kind, a, b, ...given }) {
  const { data, links } = outline(source)
  const ids = Object.keys(data.steps)
  const pick = (list, n) => list[n % list.length]
  const [id, other, fresh] = [pick(ids, a), pick(ids, b), `${pick(['new', '步骤-', 'a_b'], a)}${b}`]
  if (id === undefined) return { op: 'add_step', id: fresh }
  const path = pick([...pathsIn(data.steps[id], ['steps', id])], b)
  const { from, to, route, onError } = pick(links, a) ?? { to: id }
  return [
    { op: 'add_step', id: fresh, after: id, step: { do: given.value, next: other } },
    { op: 'remove_step', id },
    { op: 'rename_step', id, to: fresh },
    { op: 'connect', from: id, to: other, onError: a % 4 === 0 },
    { op: 'connect', from: id, to: other, if: given.text },
    { op: 'disconnect', from, to, route, onError },
    { op: 'reroute', from, to, route, onError, instead: other },
    { op: 'set', path: path.length > 2 ? path : [...path, 'do'], value: given.value },
    {
      op: 'set',
      path: ['steps', id, pick(['name', 'timeout', 'description'], b)],
      value: given.text,
    },
    { op: 'unset', path: path.length > 2 ? path : ['output'] },
    { op: 'set', path: ['x-layout', id], value: [a, b] },
  ][kind]
}

/** Each edit that the data allows, with the text before it and the data that it must give. */
function* session(source, list) {
  for (const one of list) {
    const edit = JSON.parse(JSON.stringify(toEdit(source, one)))
    const expected = dataOf(source)
    try {
      applyToData(expected, structuredClone(edit))
    } catch (error) {
      expect(error.code).toBe('invalid-edit')
      continue
    }
    const after = applyEdits(source, [edit])
    yield { before: source, after, expected }
    source = after
  }
}

test('any edits give the data that they should, in YAML and in JSON', async () => {
  const sources = fc.constantFrom(COMMENTED, FIX_BUG, AS_JSON, COMMENTED.replaceAll('\n', '\r\n'))
  const holds = async (source, list) => {
    for (const { after, expected } of session(source, list)) {
      const data = source === AS_JSON ? JSON.parse(after) : dataOf(after)
      expect(withoutEmpty(data)).toEqual(withoutEmpty(expected))
      expect(/(?<!\r)\n/u.test(after)).toBe(!source.includes('\r'))
    }
  }
  await fc.assert(fc.asyncProperty(sources, choices, holds), runs)
})

/** Each step of the fixture as it is written, from the comment above it to its last line. */
const WRITTEN = Object.fromEntries(
  [
    ['plan', '# plan: above', '# plan: last, indented'],
    ['code', '# code: above', 'next: test'],
    ['test', '  test:', '# test: beside a route'],
    ['audit', '  audit:', '# audit: beside'],
    ['docs', '  docs:', '# docs: beside an item'],
    ['review', '  review:', 'onError:'],
  ].map(([id, first, last]) => [
    id,
    COMMENTED.slice(COMMENTED.indexOf(first), COMMENTED.indexOf(last) + last.length),
  ]),
)
const LOOSE = ['# about the file', '# beside the name', '# beside an input', '# the last line']

test('any edits leave untouched steps as they are written, comments and order included', async () => {
  const original = dataOf(COMMENTED).steps
  const holds = async (list) => {
    let untouched = Object.keys(original)
    for (const { after, expected } of session(COMMENTED, list)) {
      untouched = untouched.filter(
        (id) => JSON.stringify(expected.steps[id]) === JSON.stringify(original[id]),
      )
      for (const id of untouched) expect(after).toContain(WRITTEN[id])
      const places = untouched.map((id) => after.indexOf(WRITTEN[id]))
      expect(places).toEqual(places.toSorted((a, b) => a - b))
      for (const comment of LOOSE) expect(after).toContain(comment)
      if (untouched.length > 0) expect(after).toContain('# between steps')
    }
  }
  await fc.assert(fc.asyncProperty(choices, holds), runs)
})

test('any edits, alone or in groups, are undone and redone exactly', async () => {
  const groups = fc.array(fc.constantFrom(undefined, 'a', 'a', 'b'), { minLength: 8, maxLength: 8 })
  const holds = async (list, names) => {
    let history = startHistory(COMMENTED)
    let open
    const stops = [COMMENTED]
    for (const [index, { before, after }] of [...session(COMMENTED, list)].entries()) {
      if (before === after) continue
      if (open !== undefined && open === names[index]) stops.pop()
      open = stops.at(-1) === after ? undefined : names[index]
      if (stops.at(-1) !== after) stops.push(after)
      // A draft's history is stored, and read again after a reload.
      history = JSON.parse(JSON.stringify(record(history, after, names[index])))
    }
    for (const stop of stops.toReversed().slice(1))
      expect((history = undo(history)).text).toBe(stop)
    expect(history.past).toEqual([])
    for (const stop of stops.slice(1)) expect((history = redo(history)).text).toBe(stop)
  }
  await fc.assert(fc.asyncProperty(choices, groups, holds), runs)
})

test('renamed steps still pass the check, and renaming them back restores every byte', async () => {
  const renames = fc.array(
    fc.tuple(fc.nat(5), fc.constantFrom('in', 'a-b', '修复', 'steps', 'co')),
    { minLength: 1, maxLength: 3 },
  )
  const holds = async (source, list) => {
    const ids = Object.keys(dataOf(source).steps)
    const edits = list.map(([index, stem], count) => {
      const edit = { op: 'rename_step', id: ids[index], to: stem + '_'.repeat(count) }
      ids[index] = edit.to
      return edit
    })
    const renamed = applyEdits(source, edits)
    expect((await checkWorkflow(renamed, known)).problems).toEqual([])
    const back = edits.toReversed().map(({ op, id, to }) => ({ op, id: to, to: id }))
    expect(applyEdits(renamed, back)).toBe(source)
  }
  const sources = fc.constantFrom(COMMENTED, FIX_BUG, AS_JSON)
  await fc.assert(fc.asyncProperty(sources, renames, holds), { ...runs, numRuns: runs.numRuns / 4 })
})
