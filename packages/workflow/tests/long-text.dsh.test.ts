import { beforeAll, expect, test } from 'vitest'
import { startWorkflowsOnDsh } from './workflow-host.ts'

/** Prints 20,000 lines of 70 characters, which is more than is kept. */
const LIST = { run: "seq -f '%070g' 20000; echo warning >&2", sandbox: 'danger-full-access' }
const BRIEF = Array.from({ length: 3000 }, (_, index) => `line ${index}`).join('\n')

let errand
beforeAll(async () => {
  errand = await startWorkflowsOnDsh({ packages: ['executor-shell'] })
})

const after = (use, more = {}) => ({ steps: { list: { shell: LIST, next: 'use' }, use }, ...more })
const reading = (stdin) => ({ shell: { run: 'wc -c', stdin, sandbox: 'danger-full-access' } })

async function shown(workflow, request) {
  const id = await errand.start(workflow, request)
  await errand.questions(id)
  return (await errand.tasks('children', id)).find(({ kind }) => kind === 'human').settings
}

test.each([
  [
    'a forEach',
    after({ forEach: { in: 'lines(steps.list.output.stdout)' }, wait: { for: '1ms' } }),
  ],
  ['stdin', after(reading('${{ steps.list.output.stdout }}'))],
  ['text around it', after(reading("a ${{ ('b' + steps.list.output['stdout']).trim() }}"))],
  ['the whole output', after(reading('${{ toJson(steps.list) }}'))],
  ["the run's output", after({}, { output: '${{ steps.list.output.stdout }}' })],
  ['a question', after({ human: { question: '${{ size(lines(steps.list.output.stdout)) }}' } })],
  [
    'a route',
    {
      steps: {
        list: { shell: LIST, routes: [{ if: "output.stdout.contains('2500')", to: 'end' }] },
      },
    },
  ],
  [
    "a forEach's results",
    {
      steps: { list: { forEach: { in: [1] }, shell: LIST } },
      output: '${{ steps.list.output.map(one, size(one.stdout)) }}',
    },
  ],
  [
    "a sub-workflow's output",
    {
      steps: { list: { workflow: { id: 'inner' } } },
      output: '${{ size(steps.list.output.stdout) }}',
    },
  ],
])('a run fails, and says why, when %s needs a stream that was cut', async (_, workflow) => {
  const others = { inner: { steps: { list: { shell: LIST } } } }
  const { error } = await errand.run(workflow, { others })
  expect(error.code).toBe('expression-failed')
  expect(error.message).toMatch(/stdout, and 371424 characters were cut.*raise maxKept/u)
})

test('expressions get all of 5,000 paths, and a person their start and end', async () => {
  const list = { shell: { ...LIST, run: "seq -f '%070g' 5000" }, next: 'ask' }
  const paths = 'lines(steps.list.output.stdout)'
  const human = {
    question: `\${{ size(${paths}) }} \${{ ${paths}[2499].substring(66) }}`,
    show: '${{ steps.list.output.stdout }}',
  }
  const { question, show } = await shown({ steps: { list, ask: { human } } })
  expect(question).toBe('5000 2500')
  expect(show).toMatch(/^0+1\n.*\n\[92856 characters were cut here\.\]\n.*5000\n$/su)
})

test('what was not cut can be read, as can whether a stream is empty', async () => {
  const output = ['exitCode', 'stderr', 'truncated', "stdout == ''", 'stdout != null'].map(
    (rest) => `\${{ steps.list.output.${rest} }}`,
  )
  expect((await errand.run(after({}, { output }))).output).toEqual([
    0,
    'warning\n',
    true,
    false,
    true,
  ])
})

test('a person is shown the start and the end of a stream that was cut', async () => {
  const question = '${{ (steps.list.output.stdout + steps.list.output.stderr).trim() }}?'
  const settings = await shown(after({ human: { question, show: '${{ steps.list.output }}' } }))
  expect(settings.question).toMatch(/^0+1\n.*were cut here.*20000\nwarning\?$/su)
  expect(settings.show.stdout).toContain(`[${20_000 * 71 - 262_144} characters were cut here.]`)
})

test('expressions get the whole of a long brief, also in a sub-workflow', async () => {
  const inner = { steps: { none: {} }, output: '${{ size(lines(brief)) }}' }
  const steps = {
    count: { ...reading('${{ brief }}'), next: 'sub' },
    sub: { workflow: { id: 'inner' } },
  }
  const output = [
    '${{ int(steps.count.output.stdout) }}',
    '${{ steps.sub.output }}',
    '${{ brief }}',
  ]
  const run = await errand.run({ steps, output }, { brief: BRIEF, others: { inner } })
  expect(run.output).toEqual([BRIEF.length, 3000, BRIEF])
})

test('a person is shown the opening of a long brief, beside what is worked out from all of it', async () => {
  const question = "${{ size(lines(brief)) }}: ${{ 'about ' + brief }}"
  const settings = await shown({ steps: { ask: { human: { question } } } }, { brief: BRIEF })
  expect(settings.question).toMatch(
    /^3000: about line 0\n.*Read the whole brief in .*brief\.md\]$/su,
  )
})
