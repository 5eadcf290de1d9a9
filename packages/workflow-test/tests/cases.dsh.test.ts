import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { afterAll, describe, expect, test } from 'vitest'
import {
  ask,
  project,
  startWorkflowsOnDsh,
  work,
  write,
} from '../../workflow/tests/workflow-host.ts'

const errand = await startWorkflowsOnDsh({
  packages: ['executor-agent', 'executor-shell', 'workflow-test'],
})
afterAll(() => errand.host.stop())

const LOOP = {
  inputs: { version: { default: '1' } },
  steps: {
    code: {
      agent: { prompt: 'v${{ inputs.version }}: ${{ steps.test.output.stdout }}' },
      next: 'test',
    },
    test: {
      shell: { run: 'touch ran', allowFailure: true },
      routes: [{ if: 'output.exitCode == 0', to: 'review' }, { to: 'code' }],
      onError: 'end',
    },
    review: ask('Keep it?'),
  },
}

function run(workflow, cases, others = {}) {
  const source = Array.isArray(cases)
    ? { cases: cases.map((one) => ({ name: 'it', ...one })) }
    : cases
  const cwd = project({ main: workflow, 'main.test': source, ...others })
  return errand.call('cases.run', { file: join(cwd, '.dsh/workflows/main.yaml'), cwd })
}

async function failuresOf(workflow, testCase, others) {
  const { cases, problems } = await run(workflow, [testCase], others)
  expect(problems).toEqual([])
  return cases[0].failures.map(({ message }) => message)
}

test('a case walks the loop visit by visit, and starts no task', async () => {
  const before = (await errand.tasks('list', { limit: 1 })).total
  const report = await run(LOOP, [
    {
      steps: {
        code: [{ settings: { prompt: 'v1: ' } }, { settings: { prompt: 'v1: boom' } }],
        test: [{ output: { exitCode: 1, stdout: 'boom' } }, {}],
        review: { output: { choice: 'no' } },
      },
      expect: { output: { $contains: '"choice":"no"' } },
    },
  ])
  expect(report.cases).toEqual([
    { name: 'it', path: ['code', 'test', 'code', 'test', 'review'], failures: [] },
  ])
  expect(report.untaken).toEqual([
    { step: 'test', route: null, text: 'the onError of "test", to end' },
  ])
  expect((await errand.tasks('list', { limit: 1 })).total).toBe(before)
})

test('the routes that no case took are reported', async () => {
  const { untaken } = await run(LOOP, [{ steps: { test: { error: {} } } }])
  expect(untaken.map(({ text }) => text)).toEqual([
    'the route from "test" to review (if output.exitCode == 0)',
    'the route from "test" to code',
  ])
})

test.for([
  ['path', { expect: { path: ['code', 'review'] } }, /should be code, review\nbut is code, test/],
  ['output', { expect: { output: null } }, /output should be null/],
  [
    'state',
    { expect: { error: 'timeout' } },
    /should end failed with timeout, but it ended completed/,
  ],
  [
    'error beside a state',
    { expect: { state: 'completed', error: 'timeout' } },
    /with timeout, but it ended completed/,
  ],
  ['failure', { steps: { code: { error: { code: 'timeout' } } } }, /should end completed.*timeout/],
  ['code', { steps: { code: { error: {} } }, expect: { error: 'timeout' } }, /with step-failed/],
  ['setting', { steps: { code: { settings: { prompt: 'v2: ' } } } }, /prompt should be "v2: "/],
  [
    'absent setting',
    { steps: { code: { settings: { model: { $lacks: 'x' } } } } },
    /model is not set/,
  ],
  [
    'text',
    { steps: { code: { settings: { prompt: { $contains: 'v2' } } } } },
    /should contain "v2"/,
  ],
  ['unwanted text', { steps: { code: { settings: { prompt: { $lacks: 'v1' } } } } }, /not contain/],
  ['input', { inputs: { versoin: '2' } }, /no input "versoin". Did you mean "version"/],
  ['visit that never comes', { steps: { code: [{}, {}] } }, /visit 2 to "code", which never came/],
  [
    'setting of a step that never runs',
    { steps: { test: { error: {} }, review: { settings: { question: 'Keep it?' } } } },
    /visit 1 to "review", which never came/,
  ],
  [
    'list of visits',
    { steps: { test: [{ output: { exitCode: 1 } }] } },
    /Visit 2 to "test": the case gives no result/,
  ],
])('a wrong %s fails the case', async ([, testCase, message]) => {
  expect(await failuresOf(LOOP, testCase)).toEqual([expect.stringMatching(message)])
})

const counted = { type: 'object', required: ['n'], properties: { n: { type: 'integer' } } }

test.for([
  [{ shell: { run: 'ls' } }, { exitCode: 1 }, /without allowFailure/],
  [{ shell: { run: 'ls' } }, { exitcode: 0 }, /no field "exitcode". Did you mean "exitCode"\?/],
  [{ shell: { run: 'ls' } }, 'text', /expected object/],
  [ask('Well?'), { choice: 'maybe' }, /choices are \["yes","no"\]/],
  [{ agent: { prompt: 'Count.', output: counted } }, { m: 1 }, /required property 'n'/],
  [{ agent: { prompt: 'Count.' } }, { n: 1 }, /gives text/],
])('an output that no real step gives is refused: %j %j', async ([step, output, message]) => {
  const failures = await failuresOf({ steps: { step } }, { steps: { step: { output } } })
  expect(failures).toEqual([expect.stringMatching(message)])
})

test('settings and inputs that a real run would refuse fail the step', async () => {
  const waits = { inputs: { for: {} }, steps: { a: { wait: { for: '${{ inputs.for }}' } } } }
  const invalid = { inputs: { for: 'soon' }, expect: { error: 'invalid-settings' } }
  expect(await failuresOf(waits, invalid)).toEqual([])

  const inner = { inputs: { n: { type: 'number' } }, steps: { a: {} } }
  const calls = { steps: { a: { workflow: { id: 'inner', inputs: { n: '${{ brief }}' } } } } }
  const refused = { brief: 'many', expect: { error: 'invalid-inputs' } }
  expect(await failuresOf(calls, refused, { inner })).toEqual([])
  expect(await failuresOf(calls, { brief: '3' }, { inner })).toEqual([])
})

test('parallel steps end in the order that is expected, and a failure cuts the others off', async () => {
  const forked = { start: ['a', 'b'], finally: 'c', steps: { a: ask('A?'), b: ask('B?'), c: {} } }
  const { cases } = await run(forked, [
    {},
    { expect: { path: ['b', 'a', 'c'] } },
    { steps: { b: { error: {} } }, expect: { path: ['b', 'c'], state: 'failed' } },
    { steps: { a: { cancel: 'run' } }, expect: { path: ['c'], state: 'canceled' } },
    { steps: { a: { cancel: 'step' } }, expect: { path: ['a', 'c'], error: 'step-canceled' } },
  ])
  expect(cases.flatMap(({ failures }) => failures)).toEqual([])
  expect(cases[0].path).toEqual(['a', 'b', 'c'])
})

test('$lacks finds text with quotes and line breaks inside a map', async () => {
  const said = 'say "no"\nagain'
  const failures = await failuresOf(
    { steps: { a: { shell: { run: 'ls' } } } },
    { steps: { a: { output: { stdout: said } } }, expect: { output: { $lacks: said } } },
  )
  expect(failures).toEqual([expect.stringContaining('should not contain')])
})

test.for([{ output: 'x' }, { error: {} }, { cancel: 'run' }])(
  '%j beside items is refused, since no item would get it',
  async (ending) => {
    const each = { steps: { a: { forEach: { in: [1] }, agent: { prompt: 'Go.' } } } }
    const { problems } = await run(each, [{ steps: { a: { ...ending, items: [{}] } } }])
    expect(problems).toMatchObject([{ message: expect.stringContaining('in an item') }])
  },
)

test('the items of a forEach must be as many as the case lists', async () => {
  const each = { steps: { a: { forEach: { in: [1, 2] }, agent: { prompt: '${{ item }}' } } } }
  const items = (count) => ({ steps: { a: { items: Array.from({ length: count }, () => ({})) } } })
  expect(await failuresOf(each, items(2))).toEqual([])
  expect(await failuresOf(each, items(1))).toEqual([
    expect.stringContaining('item 2: the case gives'),
  ])
  expect(await failuresOf(each, items(3))).toEqual([expect.stringContaining('lists 3 items')])
})

describe('expected settings are never passed over', () => {
  const settings = { prompt: 'Wrong.' }
  const each = (items) => ({ forEach: { in: items }, agent: { prompt: 'Right.' } })

  test.for([
    ['beside items', { steps: { a: each([1]) } }, { a: { settings, items: [{}] } }, /should be/],
    [
      'of a forEach with no items',
      { inputs: { all: { default: '' } }, steps: { a: each('lines(inputs.all)') } },
      { a: { settings } },
      /had no items/,
    ],
    [
      'of the items of a step that never runs',
      { steps: { b: { routes: [{ if: "brief != ''", to: 'a' }, { to: 'end' }] }, a: each([1]) } },
      { a: { items: [{ settings }] } },
      /never came/,
    ],
  ])('%s', async ([, workflow, steps, message]) => {
    expect(await failuresOf(workflow, { steps })).toEqual([expect.stringMatching(message)])
  })

  test('of a step that is cut off', async () => {
    const forked = { start: ['a', 'b'], steps: { a: ask('A?'), b: { agent: { prompt: 'B.' } } } }
    const cutOff = { steps: { a: { error: {} }, b: { settings } }, expect: { state: 'failed' } }
    expect(await failuresOf(forked, cutOff)).toEqual([expect.stringContaining('prompt should be')])
  })
})

describe('a sub-workflow that would refuse the start is a problem, and no case runs', () => {
  const calls = (workflow) => ({ steps: { a: { workflow } } })
  const inner = { steps: { a: { next: 'nowhere' } } }
  const onFailure = {
    steps: { a: { wait: { for: '1ms' }, onError: 'b' }, b: { workflow: { id: 'inner' } } },
  }
  const middle = {
    steps: { a: { workflow: { id: 'main' }, next: 'b' }, b: { workflow: { file: 'inner.yaml' } } },
  }

  test.each([
    ['when it is called', calls({ id: 'inner' })],
    ['when no case comes to it', onFailure],
    ['two calls deep, past a call back', calls({ id: 'middle' })],
  ])('%s', async (_how, main) => {
    const { problems, cases } = await run(main, [{}], { inner, middle })
    expect(problems.map(({ file, message }) => `${file} ${message}`)).toEqual([
      expect.stringMatching(/inner\.yaml.*nowhere/su),
    ])
    expect(cases).toEqual([])
  })
})

test('mistakes in the file are named with their places, and no case runs', async () => {
  const problemsIn = async (lines) => {
    const { problems, cases } = await run(LOOP, `\ufeff${lines.join('\r\n')}\r\n`)
    expect(cases).toEqual([])
    return problems.map(({ line, column, message }) => `${line}:${column} ${message}`)
  }
  const start = ['cases:', '  - name: it', '    steps:']
  expect(await problemsIn([...start, '      tset: {}'])).toEqual([
    '4:7 tset: there is no step "tset". Did you mean "test"?',
  ])
  expect(await problemsIn([...start, '      test:', '        - ouptut: 1'])).toEqual([
    '5:11 ouptut: there is no key "ouptut". Did you mean "output"?',
  ])
  expect(await problemsIn([...start, '      code: Done.'])).toEqual([
    expect.stringMatching(/^4:7 code: expected a map, whose keys may be output, error/),
  ])
  expect(await problemsIn(['cases: []'])).toEqual(['1:1 cases: expected a case.'])
  expect(await problemsIn([''])).toEqual([expect.stringContaining('whose keys may be cases')])
})

test('a number for a text input keeps its digits', async () => {
  const source =
    "cases: [{ name: it, inputs: { version: 1.10 }, steps: { code: { settings: { prompt: 'v1.10: ' } } } }]"
  expect((await run(LOOP, source)).cases).toMatchObject([{ failures: [] }])
})

test('cases are not listed as a workflow, but a file of that name with steps is', async () => {
  const cwd = project({ a: LOOP, 'a.test': 'cases: []', 'deploy.test': 'steps:\n  a: {}\n' })
  const { workflows } = await errand.call('workflows.list', { cwd })
  expect(workflows.map(({ id }) => id)).toEqual(['a', 'deploy.test'])
})

describe('recording', () => {
  async function record(id, cwd) {
    const { casesFile, text } = await errand.call('cases.record', { id })
    appendFileSync(casesFile, text)
    return errand.call('cases.run', { file: casesFile, cwd })
  }
  const passing = (report) => report.cases.map(({ failures }) => failures)

  test('a run becomes a case that passes, until the workflow changes', async () => {
    const cwd = scratchDir()
    const flow = (greeting) => ({
      steps: {
        list: { shell: { run: "printf 'a\\n  b: \\r\\n'" }, next: 'each' },
        each: {
          forEach: { in: 'lines(steps.list.output.stdout)' },
          shell: { run: 'cat', stdin: `${greeting} \${{ item }} in \${{ run.id }}` },
          next: 'ask',
        },
        ask: ask('${{ brief }}'),
      },
    })
    const id = await errand.start(flow('Hello'), { cwd, brief: '可以吗？' })
    await errand.questions(id)
    await expect(errand.call('cases.record', { id })).rejects.toThrow('has not ended')
    await errand.answer(id, 'no')
    await errand.settled(id)

    const report = await record(id, cwd)
    expect(report.cases).toEqual([
      { name: '可以吗？', path: ['list', 'each', 'ask'], failures: [] },
    ])
    project({ main: flow('Goodbye') }, cwd)
    const changed = await errand.call('cases.run', { file: report.file, cwd })
    expect(changed.cases[0].failures[0].message).toMatch(/stdin should be "Hello a in/)
  })

  test('failed, resumed and cancelled runs are added to what the file has', async () => {
    const cwd = scratchDir()
    const old = '# Mine.\r\ncases:\r\n- name: mine'
    write(cwd, { '.dsh/workflows/main.test.yaml': old })
    const steps = {
      a: work('a', {}, { next: 'b' }),
      b: { shell: { run: 'test -e ready' }, next: 'c' },
      c: ask('Well?'),
      z: work('z'),
    }
    const failed = await errand.run({ finally: 'z', steps }, { cwd })
    write(cwd, { ready: '' })
    const resumed = (await errand.call('runs.resume', { id: failed.id })).run.id
    await errand.questions(resumed)
    await errand.tasks('cancel', resumed)
    await errand.settled(resumed)

    await record(failed.id, cwd)
    const report = await record(resumed, cwd)
    expect(passing(report)).toEqual([[], [], []])
    expect(report.cases.map(({ path }) => path.join(''))).toEqual(['abcz', 'abz', 'abz'])
    const text = readFileSync(report.casesFile, 'utf8')
    expect(text.startsWith(old)).toBe(true)
    expect(text).not.toMatch(/[^\r]\n/)
  })

  test('a run that its steps do not explain, or a file that cannot take it, is refused', async () => {
    const cwd = scratchDir()
    const slow = { steps: { a: { shell: { run: 'sleep 60' } } } }
    const timedOut = await errand.run(slow, { cwd, timeout: '1s' })
    await expect(record(timedOut.id, cwd)).rejects.toThrow('do not explain')

    const { id } = await errand.run({ steps: { a: work('a') } }, { cwd })
    write(cwd, { '.dsh/workflows/main.test.yaml': 'cases: [{ name: mine }]\n' })
    await expect(record(id, cwd)).rejects.toThrow('must end with its list of cases')
  })
})
