import { readFileSync, readdirSync } from 'node:fs'
import { parseWorkflow } from '@dsh-errand/workflow-graph'
import { expect, test } from 'vitest'
import { closedInputs } from '../src/start/closed-inputs.ts'

/** The definitions of workflows that call each other by id. */
function definitionsOf(sources) {
  const entries = Object.entries(sources).map(([file, source]) => {
    const { workflow, problems } = parseWorkflow(source)
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
    const calling = workflow.steps.filter(({ action }) => action?.kind === 'workflow')
    const calls = Object.fromEntries(calling.map(({ id, action }) => [id, action.settings.id]))
    return [file, { id: file, file, workflow, calls }]
  })
  return Object.fromEntries(entries)
}

const inputs = { x: { default: 'a' }, y: { default: 'b' } }
const flow = (steps, more = {}) => JSON.stringify({ version: 1, inputs, steps, ...more })
const run = (value, more = {}) => ({ shell: { run: 'true', env: { V: value } }, ...more })
const say = (prompt, more = {}) => ({ agent: { prompt }, ...more })
const call = (id, given) => ({ workflow: { id, inputs: given } })
const X = '${{ inputs.x }}'

test.each([
  ['env', flow({ a: run(`-${X}-`) }), ['x']],
  ['stdin', flow({ a: { shell: { run: 'sh', stdin: "${{ inputs['x'] }}" } } }), ['x']],
  ['all inputs at once', flow({ a: run('${{ inputs }}') }), ['x', 'y']],
  ['a computed name', flow({ a: run('${{ inputs[brief] }}') }), ['x', 'y']],
  ['an item', flow({ a: run('${{ item }}', { forEach: { in: 'lines(inputs.x)' } }) }), ['x']],
  ["a step's output", flow({ a: say(X, { next: 'b' }), b: run('${{ steps.a.output }}') }), ['x']],
  [
    'a conversation',
    flow({
      a: say(X, { next: 'b' }),
      b: say('Again', { conversation: 'a', next: 'c' }),
      c: run('${{ steps.b.output }}'),
    }),
    ['x'],
  ],
  ["a checkout's base", flow({ a: say('Hi') }, { checkout: { base: X } }), ['x']],
  [
    'the choice of a remote',
    flow({ a: { a2a: { remote: X, message: '${{ inputs.y }}' } } }),
    ['x'],
  ],
  ["another plugin's executor", flow({ a: { sql: { query: X } } }), ['x']],
  ['a sub-workflow', flow({ a: call('inner', { x: '${{ inputs.y }}', y: X }) }), ['y']],
  [
    'a ring of workflows',
    flow({ a: call('main', { x: '${{ inputs.y }}' }), b: run(X) }),
    ['x', 'y'],
  ],
  ['only a prompt', flow({ a: say(X, { next: 'b' }), b: run('${{ steps.a.state }}') }), []],
  ['only a route', flow({ a: { routes: [{ if: "inputs.x == 'a'", to: 'b' }] }, b: run('1') }), []],
  ['env, with no default', flow({ a: run(X) }, { inputs: { x: {} } }), []],
  [
    'env, when it may be left out',
    flow({ a: run(X) }, { inputs: { x: { required: false } } }),
    ['x'],
  ],
])('an input that reaches %s', async (_what, main, closed) => {
  const all = definitionsOf({ main, inner: flow({ a: run(X) }) })
  expect(await closedInputs(all.main, all)).toEqual(closed)
})

test('no input of a shipped workflow is open where it reaches a command', async () => {
  const folder = new URL('../../../examples/workflows/', import.meta.url)
  const sources = Object.fromEntries(
    readdirSync(folder)
      .filter((file) => !file.endsWith('.test.yaml'))
      .map((file) => [file.replace('.yaml', ''), readFileSync(new URL(file, folder))]),
  )
  const [all, closed] = [definitionsOf(sources), {}]
  for (const id of Object.keys(sources)) closed[id] = await closedInputs(all[id], all)
  expect(closed).toEqual({
    'answer-review': ['test'],
    'code-review': ['range'],
    draft: [],
    'fix-bug': ['test'],
    'issue-to-pull-request': ['test', 'base'],
    'mend-checks': [],
    'merge-branch': ['ref'],
    'nightly-review': ['since', 'until'],
    'resolve-conflicts': ['test'],
    'review-pull-request': ['angles'],
    'second-opinion': ['remote'],
    triage: [],
    'triage-issue': ['labels', 'base'],
    'update-dependencies': ['updates', 'test', 'base'],
  })
})
