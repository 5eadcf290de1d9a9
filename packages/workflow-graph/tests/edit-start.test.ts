import { expect, test } from 'vitest'
import { applyEdits, outline } from '../src/edit/index.ts'
import { checkWorkflow } from '../src/index.ts'
import { FIX_BUG, known } from './known.ts'

const without = (source, id) => applyEdits(source, [{ op: 'remove_step', id }])
const startOf = (source) => outline(source).workflow.start
const withFirst = (exits) => `steps:
  first: { ${exits} }
  mend: { next: tell }
  tell: {}
  ship: { next: note }
  note: {}
`

test.each([
  ['next: ship, onError: mend', ['ship']],
  ['next: [first, ship, note, nowhere], onError: mend', ['ship', 'note']],
  ['routes: [{ if: output.exitCode != 0, to: mend }, { to: ship }]', ['ship']],
  ['routes: [{ if: output.exitCode == 0, to: note }, { to: mend }]', ['note']],
  ['routes: [{ if: 0 == output.exitCode, to: note }, { to: mend }]', ['note']],
  ['routes: [{ if: steps.first.output.exitCode < 2, to: note }, { to: mend }]', ['note']],
  ['routes: [{ if: output.exitCode == 0 && output.ready, to: note }, { to: mend }]', ['note']],
  [`routes: [{ if: '!(output.exitCode == 0)', to: mend }, { to: note }]`, ['note']],
  ['routes: [{ if: output.exitCode != 0 || output.broken, to: mend }, { to: note }]', ['note']],
  [
    'routes: [{ if: output.exitCode > 0 && output.exitCode < 3, to: mend }, { to: note }]',
    ['note'],
  ],
  [
    'routes: [{ if: (output.exitCode == 0 && output.ready) || output.forced, to: note }, { to: mend }]',
    ['note'],
  ],
  [
    `routes: [{ if: '\${{ !(output.exitCode == 0 && output.ready) }}', to: mend }, { to: note }]`,
    ['note'],
  ],
  ['routes: [{ if: output.broken, to: mend }, { to: note }]', ['note']],
  ['routes: [{ if: output.ready, to: note }, { to: end }]', ['note']],
  // Nothing followed these, and `ship` is the one step that no other leads to.
  ['onError: mend', ['ship']],
  ['routes: [{ if: output.exitCode == 0, to: end }, { to: mend }]', ['ship']],
  ['routes: [{ if: output.exitCode > 0, to: mend }, { to: end }]', ['ship']],
])('without a first step that has %s, a run starts with %j', (exits, start) => {
  expect(startOf(without(withFirst(exits), 'first'))).toEqual(start)
})

test('a start that is named moves on too, unless another step starts', () => {
  const source = withFirst('next: ship')
  expect(startOf(without(`start: mend\n${source}`, 'mend'))).toEqual(['tell'])
  expect(startOf(without(`start: [mend, ship]\n${source}`, 'mend'))).toEqual(['ship'])
  expect(startOf(without(source, 'mend'))).toEqual(['first'])
})

test('no start is written where the step that follows is the first, or none is left', () => {
  expect(outline(without(FIX_BUG, 'plan')).data).not.toHaveProperty('start')
  expect(outline(without('start: a\nsteps: { a: {} }', 'a')).data).toEqual({ steps: {} })
})

test('where only a failure led on, nothing starts until a step is connected', async () => {
  const after = without('steps:\n  a: { onError: mend }\n  mend: { shell: { run: x } }\n', 'a')
  expect((await checkWorkflow(after, known)).problems).toMatchObject([{ code: 'no-start' }])
  expect(outline(without(after, 'mend')).data).toEqual({ steps: {} })
  expect(applyEdits(after, [{ op: 'connect', to: 'mend' }])).toBe(
    'steps:\n  mend: { shell: { run: x } }\n',
  )
})
