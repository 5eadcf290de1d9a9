import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { WorkflowExport } from '../src/export/export.ts'
import { parseFile } from '../src/workflow-files.ts'
import { samples } from './graphs.ts'
import { imported } from './walk.ts'

function exported(source, id = 'wf') {
  const { workflow, origin } = parseFile(
    id,
    typeof source === 'string' ? source : JSON.stringify(source),
  )
  const { file, misfits, notes } = new WorkflowExport(id, workflow, origin)
  return { file: JSON.parse(JSON.stringify(file)), misfits, notes }
}

const say = (prompt, more = {}) => ({ agent: { prompt }, ...more })

test.each(Object.entries(samples))('the sample %s comes back as it went in', async (_, sample) => {
  const first = await imported({ ...sample, id: 'wf' })
  const { file, misfits } = exported(first.source)
  expect(misfits).toEqual([])
  expect(Object.keys(file)).toEqual([
    'id',
    'name',
    'description',
    'schemaVersion',
    'inputs',
    'nodes',
    'edges',
  ])
  const inOrder = ({ workflow }) => ({
    ...workflow,
    steps: workflow.steps.toSorted((a, b) => a.id.localeCompare(b.id)),
  })
  expect(inOrder(await imported(file))).toEqual(inOrder(first))
  for (const { body, ...node } of sample.nodes ?? []) {
    const same = body && { body: { ...body, prompt: body.prompt.replace('ctx.', '') } }
    expect(file.nodes.find(({ id }) => id === node.id)).toMatchObject({ ...node, ...same })
  }
})

test('parallel steps get their gateways, and a review its routes', () => {
  const { file, misfits, notes } = exported({
    steps: {
      start: say('${{ brief }} ${{ steps.look.output.comment }}', { next: ['a', 'b'] }),
      a: say('a', { next: 'look' }),
      b: say('${{ steps.start.output }}', { next: 'look' }),
      look: {
        human: { question: 'Good?', choices: ['yes', 'no'] },
        routes: [{ if: "output.choice != 'yes'", to: 'start' }, { to: 'end' }],
      },
    },
  })
  const typeOf = (id) => (id.includes('fork') ? id.split('.').at(-1) : id)
  expect(misfits).toEqual([])
  expect(file.edges.map(({ from, to }) => `${typeOf(from)} ${typeOf(to)}`).sort()).toEqual([
    'a join',
    'b join',
    'fork1 a',
    'fork1 b',
    'join look',
    'start start.step',
    'start.step fork1',
  ])
  expect(file.nodes.find(({ id }) => id === 'look').routes).toEqual([
    { label: 'yes', to: 'end' },
    { label: 'no', to: 'start.step' },
  ])
  expect(notes.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('before the prompt'),
  )
})

test.each([
  [{ shell: { run: 'ls' } }, 'no "shell" steps'],
  [say('a', { retry: { attempts: 2 }, timeout: '1m' }), 'no "retry" or "timeout"'],
  [{ agent: { prompt: 'a', access: 'read' } }, 'no "access"'],
  [say('${{ item }}', { forEach: { in: [1] } }), 'no "forEach"'],
  [say('${{ brief.trim() }}'), 'the expression "brief.trim()"'],
  [say('echo ${HOME}'), 'take for a reference'],
  [say('a', { routes: [{ if: 'size(output) > 1', to: 'end' }, { to: 'x' }] }), 'the condition'],
  [
    say('a', { routes: [{ if: "output == 'a' && false", to: 'end' }, { to: 'x' }] }),
    'the condition',
  ],
  [say('a', { routes: [{ if: "output == 'a'", to: 'end' }] }), 'a sole edge'],
  [{ human: { question: 'Why?' } }, 'list of choices'],
])('the step %j is named as not fitting', (step, reason) => {
  expect(exported({ steps: { x: step } }).misfits).toEqual([
    { step: 'x', message: expect.stringContaining(reason) },
  ])
})

test('branches that nest, and a review inside a branch, do not fit', () => {
  const tail = { c: say('c', { next: 'last' }), d: say('d', { next: 'last' }), last: say('last') }
  const nested = {
    a: say('a', { next: ['b', 'c'] }),
    b: say('b', { next: ['d', 'e'] }),
    e: say('e', { next: 'last' }),
  }
  const asked = {
    a: say('a', { next: ['b', 'c'] }),
    b: { human: { question: '?', choices: ['ok'] }, next: 'd' },
  }
  expect(exported({ steps: { ...nested, ...tail } }).misfits).toEqual([
    { step: 'a', message: expect.stringContaining('nest') },
  ])
  expect(exported({ steps: { ...asked, ...tail } }).misfits).toEqual([
    { step: 'a', message: expect.stringContaining('the review "b"') },
  ])
})

test('a workflow that does not fit still has a node for each step', () => {
  const source = readFileSync(
    new URL('../../../examples/workflows/fix-bug.yaml', import.meta.url),
    'utf8',
  )
  const { file, misfits } = exported(source)
  expect(misfits.length).toBeGreaterThan(0)
  const ids = parseFile('wf', source).workflow.steps.map(({ id }) => id)
  expect(file.nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(ids))
})
