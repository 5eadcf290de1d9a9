import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { toSchedule, readScheduledTask } from '../src/import/schedules.ts'
import { readSources } from '../src/import/sources.ts'
import { readDocument } from '../src/knj/document.ts'
import { knj, review, samples, task } from './graphs.ts'
import { imported, translated, walkImported } from './walk.ts'

const said = ({ notes }) => notes.map(({ step = '', message }) => `${step}: ${message}`)
const matching = (...parts) => parts.map((part) => expect.stringContaining(part))
const chain = (...nodes) => {
  const ids = ['start', ...nodes.map(({ id }) => id), 'end']
  return knj(
    nodes,
    ids.slice(1).map((id, index) => `${ids[index]} ${id}`),
  )
}

function mapKeys(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapKeys(item, change))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    change(Object.entries(value).map(([key, item]) => [key, mapKeys(item, change)])),
  )
}

describe.each(Object.entries(samples))('the sample %s', (name, sample) => {
  const sourceOf = async (text) => (await translated(readDocument(text).workflows[0])).source
  const pretty = (value) => JSON.stringify(value, null, 2)
  const stray = mapKeys(sample, (entries) => [...entries, ['action', 'add_node']])
  const forms = {
    'with a byte-order mark and CRLF': `\uFEFF${pretty(sample).replaceAll('\n', '\r\n')}`,
    'with its keys reversed': pretty(mapKeys(sample, (entries) => entries.toReversed())),
    'with its nodes reversed': pretty({ ...sample, nodes: sample.nodes?.toReversed() }),
    'with its types in capitals and its numbers as text': pretty(sample)
      .replaceAll('"task"', '" Task"')
      .replaceAll(/("[xy]": )(\d+)/gu, '$1"$2"'),
    'in the wrapper': pretty({ workflow: sample }),
    'in the store': pretty({ workflows: [sample] }),
    "as a task's snapshot": pretty({
      id: 'task-1',
      workflowId: sample.id,
      workflowSnapshot: sample,
    }),
    ...(name !== 'legacy' && { 'with stray keys': pretty(stray) }),
  }

  test.each(Object.entries(forms))('gives the same file %s', async (_, text) => {
    expect(await sourceOf(text)).toBe(await sourceOf(pretty(sample)))
  })
})

test('the legacy form keeps and reports unknown fields, and applies a skill that is installed', async () => {
  const stages = samples.legacy.stages.map((stage) => ({ ...stage, owner: 'Ann' }))
  const result = await imported({ ...samples.legacy, stages }, ['garden-calendar'])
  const file = parse(result.source)
  expect(file.steps.group.agent.skill).toBe('garden-calendar')
  expect(file['x-knj'].unknown.group).toEqual({ owner: 'Ann' })
  expect(said(result)).toContain('group: These fields are kept under x-knj and do nothing: owner.')
  expect(result.workflow).toEqual((await imported(samples.legacy, ['garden-calendar'])).workflow)
})

test('references follow the longest id, positions, named actions and the older ctx form', async () => {
  const prehook = [{ type: 'exec', prompt: 'hook', as: 'pre', name: 'mkdir' }]
  const prompt =
    '${a.b.list.1}|${ctx.a.list.length}|${a.pre}|${a.nope}|${HOME}|${cwd}|${inputs.2 x}|${inputs.附件}'
  const workflow = chain(
    task('a', 'a', { list: { type: 'array' } }, { prehook }),
    task('a.b', 'a.b', { list: { type: 'array' } }),
    task('cwd'),
    task('last', prompt),
  )
  const outputs = {
    hook: 'H',
    a: { list: [1], nope: { n: 1 } },
    'a.b': { list: ['x', 'y'] },
    cwd: 'mine',
  }
  const given = { files: ['/f1', '/f2'], inputs: { _2_x: 'two' } }
  const { seen } = await walkImported(workflow, { output: (asked) => outputs[asked] ?? '' }, given)
  expect(seen.at(-1)).toBe('y|1|H|{"n":1}||mine|two|/f1\n/f2')
  expect(said(await imported(workflow))).toEqual(
    matching(
      '"a.nope" is in no output schema',
      '"HOME" never has a value',
      'undeclared input "2 x"',
      '"a.b" cannot be',
      '"2 x" is called',
    ),
  )
})

test('a condition may compare with a reference, and a missing field equals no text', async () => {
  const when = { field: 'a.v', op: 'eq', value: '${inputs.want}' }
  const workflow = knj(
    [task('a', 'a', { v: {} }), task('yes')],
    ['start a', ['a yes', { when }], ['a end', { default: true }], 'yes end'],
  )
  const takes = async (v, want) =>
    (await walkImported(workflow, { output: () => ({ v }) }, { inputs: { want } })).seen.includes(
      'yes',
    )
  expect([await takes(5, '5'), await takes('x', 'y'), await takes(undefined, null)]).toEqual([
    true,
    false,
    false,
  ])
})

test('approveTo and rejectTo become routes, and what KNJ ignores is reported', async () => {
  const person = {
    id: 'look',
    type: 'human',
    approveTo: 'end',
    rejectTo: 'a',
    displayFrom: '${cwd}/a.md',
  }
  const when = { field: 'v', op: 'eq', value: 1 }
  const first = task('a', '', undefined, {
    title: 'Do it',
    inputs: [{ from: 'start', field: '*' }],
  })
  const result = await imported(
    knj([first, person], ['start a', ['a look', { when }], 'look a', 'end a']),
  )
  expect(parse(result.source).steps.look.human).toEqual({
    question: 'look',
    choices: ['通过', '驳回'],
    file: './a.md',
  })
  expect(said(result)).toEqual(
    matching(
      'no prompt',
      '"inputs" are left out',
      'KNJ never looks at it',
      'only routes count',
      'leave the end',
    ),
  )
})

test("a review's comment reaches every branch of a fork", async () => {
  const workflow = knj(
    [review('look', { go: 'fork' }), { id: 'fork', type: 'gateway-and' }, task('a'), task('b')],
    ['start look', 'fork a', 'fork b', 'a end', 'b end'],
  )
  const responder = { output: () => '', decide: () => ({ choice: 'go', comment: 'Hurry' }) }
  expect((await walkImported(workflow, responder)).seen).toEqual([
    '[look]',
    '[人工意见]\nHurry\na',
    '[人工意见]\nHurry\nb',
  ])
})

test('a broken draft keeps every prompt, and each fault is listed and marked in the file', async () => {
  const nodes = [
    task('a', 'first'),
    task('a', 'second'),
    task('lost'),
    { id: 'x', type: 'gateway-xor' },
  ]
  const { source, faults, problems } = await imported(knj(nodes, ['start a', 'a x', 'x gone']))
  expect(faults.map(({ message }) => message)).toEqual(
    matching(
      'Several nodes have the id "a"',
      'no node "gone"',
      'two edges',
      'no default',
      '"end" has nothing',
      '"lost" has nothing',
      'dead end',
    ),
  )
  expect(problems.map(({ code }) => code)).toContain('unknown-step')
  expect(source).toMatch(/# FIXME: The node "lost" is a dead end.*\n {2}lost:/u)
  expect(Object.values(parse(source).steps).map(({ agent }) => agent?.prompt)).toEqual([
    'second',
    undefined,
    'first',
    'lost',
  ])
})

test.each([
  ['', 'It is empty'],
  ['{"nodes": [', 'It is not JSON'],
  ['[1]', 'not a file of KNJ'],
  ['{"steps": {}}', 'an Errand workflow already'],
  ['{"id": "t", "workflowId": "w"}', 'no snapshot'],
])('the text %j is refused with its cause', (text, cause) => {
  expect(() => readDocument(text)).toThrow(cause)
})

test('a workflow past the limits, or with a value of the wrong kind, is refused by name', async () => {
  const many = Array.from({ length: 1001 }, (_, index) => task(`n${index}`))
  await expect(imported(knj(many, []))).rejects.toThrow(/nodes.*1000/u)
  const edges = Array.from({ length: 5001 }, () => ({ from: 'a', to: 'a' }))
  await expect(imported({ ...knj([task('a')], []), edges })).rejects.toThrow(/edges.*5000/u)
  await expect(readSources({ source: ' '.repeat(16 * 1024 * 1024 + 1) }, [])).rejects.toThrow(
    '16 MiB',
  )
  await expect(imported(knj([task('a', { text: 1 })], []))).rejects.toThrow(
    /nodes.2.*body.prompt: expected text/u,
  )
})

test.each([
  [{ cron: '0 0 2 * * ?' }, { cron: '0 0 2 * * *' }, ['"?"']],
  [{ cron: '0 9 */2 * 1' }, { cron: '0 9 1-31/2 * 1' }, []],
  [{ cron: '0 0 9 13 * FRI' }, { cron: '0 9 13 * FRI' }, []],
  [{ cron: '30 0 9 * * */2' }, { cron: '30 0 9 * * 0-6/2' }, []],
  [{ type: 'interval', cron: '', everyMinutes: 15 }, { cron: '*/15 * * * *' }, []],
  [{ type: 'interval', everyMinutes: 45 }, { every: '45m' }, ['times change']],
  [{ type: 'interval', everyMinutes: 120 }, { every: '120m' }, ['never fired']],
  [{ type: 'once', runAt: '2099-01-01T00:00:00Z' }, { at: '2099-01-01T00:00:00Z' }, []],
])('the scheduled task %j becomes %j', async (timing, expected, notes) => {
  const given = await readScheduledTask({ ...timing, cwd: '/srv', prompt: 'Say ${{ x }}' })
  const schedule = toSchedule(given, { zone: 'UTC' })
  expect(schedule.definition).toMatchObject({
    ...expected,
    agent: { prompt: "Say ${{ '${{' }} x }}" },
  })
  expect(schedule.notes).toEqual(matching(...notes))
})
