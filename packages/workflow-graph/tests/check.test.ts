import { Ajv2020 } from 'ajv/dist/2020.js'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { checkWorkflow, editorSchema, formatProblem } from '../src/index.ts'
import { FIX_BUG, known } from './known.ts'
import { MISTAKES } from './mistakes.ts'

const problemsOf = async (text) => (await checkWorkflow(text, known)).problems

/** Checks a file in which `▸` marks where its one problem is. */
async function expectProblem(marked, code, advice) {
  const before = marked.slice(0, marked.indexOf('▸')).split('\n')
  const problems = await problemsOf(marked.replace('▸', ''))
  expect(problems).toMatchObject([{ code, line: before.length, column: before.at(-1).length + 1 }])
  expect(`${problems[0].message} ${problems[0].suggestion}`).toContain(advice)
}

describe('a route on the exit code of a command that may not fail', () => {
  const routes = (condition) => `routes: [{ if: ${condition}, to: c }, { to: end }]`
  const file = (a, b = 'next: c', more = '') =>
    `${more}steps:\n  a: { ${a} }\n  b: { ${b} }\n  c: { do: 1 }\n`
  const [command, own, theirs] = ['shell: { run: x }', 'output.exitCode', 'steps.a.output.exitCode']
  const found = async (text) =>
    (await problemsOf(text)).filter(({ code }) => code !== 'unreachable-step')

  test.each([
    file(`${command}, ${routes(`${own} != 0`)}`),
    file(`shell: { run: x, allowFailure: false }, ${routes(`${own} == 0`)}`),
    file(`${command}, onError: b, ${routes(`${theirs} > 1`)}`),
    file(`${command}, next: b`, routes(`${theirs} == 0`)),
  ])('is a problem in %j', async (text) => {
    expect(await found(text)).toMatchObject([{ code: 'exit-code-always-zero' }])
  })

  test.each([
    file(`shell: { run: x, allowFailure: true }, ${routes(`${own} != 0`)}`),
    file(`${command}, onError: b, ${routes(`${own} == 0`)}`),
    file(`${command}, onError: b`, routes(`${theirs} == 2`)),
    file(command, routes(`${theirs} == 0`), 'finally: b\n'),
  ])('is none in %j', async (text) => expect(await found(text)).toEqual([]))
})

test('the bug-fixing example has no problems', async () => {
  expect(await problemsOf(FIX_BUG)).toEqual([])
})

test.each(MISTAKES)('%s, at its place: %s written as %s', async (code, right, wrong, advice) => {
  await expectProblem(
    FIX_BUG.replace(right, () => wrong),
    code,
    advice,
  )
})

test('every problem is reported at once, in the order of the file', async () => {
  const mistakes = [0, 10, 6, 8, 14, 15].map((at) => MISTAKES[at])
  const text = mistakes.reduce(
    (file, [, right, wrong]) => file.replace(right, () => wrong.replace('▸', '')),
    FIX_BUG,
  )
  const { workflow, problems } = await checkWorkflow(text, known)
  expect(workflow).toBeUndefined()
  expect(problems.map(({ code }) => code.replace('unknown-', '')).join(' ')).toBe(
    'key name step step field remote',
  )
  expect(formatProblem('fix.yaml', problems[0])).toBe(
    'fix.yaml:2:1: error: There is no key "nmae". Did you mean "name"? (unknown-key)',
  )
})

test("an agent's fields are those of its schema", async () => {
  const schema =
    '{ type: object, properties: { bugs: { type: array, items: { properties: { file: {} } } } } }'
  const file = `steps: { a: { agent: { output: ${schema} } } }\noutput: \${{ steps.a.output.bugs[0].▸fiel }}`
  await expectProblem(file, 'unknown-field', 'Did you mean "file"?')
})

test('a name is not checked against a list that the host lacks', async () => {
  const file = 'steps: { a: { workflow: { id: ▸code-reveiw } } }'
  await expectProblem(file, 'unknown-workflow', 'code-review')
  expect((await checkWorkflow(file, { executors: known.executors })).problems).toEqual([])
})

test.each([
  [
    'unknown-input',
    'workflow: { id: code-review, inputs: { ▸rnage: x } }',
    'Did you mean "range"?',
  ],
  ['missing-input', '▸workflow: { id: code-review }', 'needs the input "range"'],
  ['unknown-workflow', 'workflow: { file: ▸gone.yaml }', 'no file gone.yaml'],
])('a call of a sub-workflow is checked for %s', (code, action, advice) =>
  expectProblem(`steps: { a: { ${action} } }`, code, advice),
)

describe('the shape of the graph', () => {
  const either = (a, b) => `{ routes: [{ if: 'true', to: ${a} }, { to: ${b} }] }`
  const steps = (...lines) => `steps:\n${lines.map((line) => `  ${line}\n`).join('')}`
  const fork = ['h: { next: [a, b] }', 'b: { next: j }']

  test.each([
    ['unreachable-step', steps('a:', '▸b:'), 'can never run'],
    [
      'unreachable-route',
      steps("a: { routes: [▸{ to: end }, { if: 'true', to: end }] }"),
      'last route',
    ],
    ['no-way-out', steps('a: { next: b }', 'b: { next: c }', '▸c: { next: b }'), '"b", "c"'],
    ['no-way-out', steps('▸a: { next: [a, end] }'), 'no way out'],
    ['invalid-value', steps('a: { ▸routes: [] }'), 'routes'],
    [
      'loop-with-two-ways-in',
      steps(`s: ${either('a', 'b')}`, '▸a: { next: b }', `b: ${either('a', 'end')}`),
      '"a", "b"',
    ],
    [
      'branch-bypasses-join',
      steps(...fork, `▸a: ${either('j', 'x')}`, 'x: { next: h }', 'j:'),
      'the join "j"',
    ],
    ['finally-reached', `finally: ▸b\n${steps('a: { next: b }', 'b:')}`, '"b"'],
    ['missing-action', steps('a: { ▸timeout: 1m }'), 'needs an action'],
    ['conflicting-keys', steps('a: { ▸next: end, routes: [{ to: end }] }'), 'last route'],
    ['unknown-step', steps('a:', '  next: ▸b, c', 'b:', 'c:'), '[b, c]'],
  ])('%s is reported', (code, file, advice) => expectProblem(file, code, advice))

  test.each([
    ['a branch that loops straight back', steps(...fork, `a: ${either('j', 'h')}`, 'j:')],
    [
      'a loop within one branch',
      steps(...fork, `a: ${either('j', 'x')}`, 'x: { next: a }', `j: ${either('h', 'end')}`),
    ],
    [
      'a bypass that ends',
      steps(...fork, `a: ${either('j', 'x')}`, 'x:', `j: ${either('h', 'end')}`),
    ],
    [
      'a bypass that meets the join again',
      steps(...fork, `a: ${either('j', 'x')}`, 'j: { next: x }', `x: ${either('h', 'end')}`),
    ],
    [
      'an either-or with a rework',
      steps(
        `h: ${either('a', 'b')}`,
        'b: { next: j }',
        `a: ${either('j', 'x')}`,
        'x: { next: h }',
        'j:',
      ),
    ],
    ['a loop that only a failure leaves', steps('a: { do: 1, next: a, onError: end }')],
  ])('%s is sound', async (_, file) => {
    expect(await problemsOf(file)).toEqual([])
  })

  test('a workflow with only warnings may still run', async () => {
    expect((await checkWorkflow(steps('a:', 'b:'), known)).workflow.start).toEqual(['a'])
  })
})

describe('the schema for editors', () => {
  const accepts = new Ajv2020({ strict: true, allowUnionTypes: true }).compile(
    editorSchema(known.executors),
  )
  const step = (a) => ({ steps: { 步骤: a } })

  test('accepts the example, and an expression in place of a setting', () => {
    expect(accepts(parse(FIX_BUG))).toBe(true)
    expect(accepts(step({ agent: { maxTokens: '${{ 1 }}', output: { a: [{ b: 1 }] } } }))).toBe(
      true,
    )
  })

  test.each([
    { shel: {} },
    { shell: {} },
    { agent: { access: 'all' } },
    { timeout: 30 },
    { shell: { run: '', credentials: '${{ 1 }}' } },
  ])('refuses %j', (a) => {
    expect(accepts(step(a))).toBe(false)
  })
})
