import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { WorkflowExport } from '../src/export/export.ts'
import { parseFile } from '../src/workflow-files.ts'
import { knj, review, task } from './graphs.ts'
import { holds, translated, walkImported, walkOriginal } from './walk.ts'

const options = (runs) => ({ seed: 9, numRuns: process.env.ERRAND_LONG ? 30 * runs : runs })

const VALUES = [
  true,
  false,
  'true',
  'false',
  'True',
  3,
  '3',
  '03',
  '3.0',
  ' 3',
  0.5,
  '.50',
  -2,
  '-2',
  0,
  '',
  "it's",
  '是',
]
const value = fc.constantFrom(...VALUES)
const when = fc.oneof(
  fc.record({ field: fc.constant('v'), op: fc.constantFrom('eq', 'neq', 'gt'), value }),
  fc.record({
    field: fc.constant('v'),
    op: fc.constant('in'),
    value: fc.array(value, { maxLength: 3 }),
  }),
)

async function exportedAgain(workflow) {
  const { workflow: read, origin } = parseFile('wf', (await translated(workflow)).source)
  const { file, misfits } = new WorkflowExport('wf', read, origin)
  return { file: JSON.parse(JSON.stringify(file)), misfits }
}

test('a condition holds exactly where loose equality does, whatever the schema says', async () => {
  const schemas = [
    {},
    { type: 'string' },
    { type: 'number' },
    { type: 'boolean' },
    { enum: ['3.0', 'true'] },
  ]
  const property = fc.asyncProperty(
    when,
    fc.constantFrom(...schemas),
    async (condition, schema) => {
      const workflow = knj(
        [task('a', 'a', { v: schema }), task('yes')],
        ['start a', ['a yes', { when: condition }], ['a end', { default: true }], 'yes end'],
      )
      const again = (await exportedAgain(workflow)).file.edges.find(({ to }) => to === 'yes').when
      for (const v of [
        undefined,
        ...(schema.enum ?? VALUES.filter((one) => typeof one === (schema.type ?? typeof one))),
      ]) {
        const responder = { output: () => ({ v }) }
        const expected = holds(condition, v) ? ['a', 'yes'] : ['a']
        expect((await walkImported(workflow, responder)).seen).toEqual(expected)
        expect(holds(again, again.field === '${a.v}' ? v : undefined)).toBe(holds(condition, v))
      }
    },
  )
  await fc.assert(property, options(35))
})

/** Each node has a way onward, so every one is reached, and other ways that lead anywhere. */
const graphsOf = (types, otherTargets) =>
  fc
    .array(
      fc.record({
        type: types,
        others: otherTargets,
        maxRuns: fc.constantFrom(undefined, 1, 2),
        hooks: fc.constantFrom('', '', 'prehook', 'posthook'),
      }),
      { minLength: 2, maxLength: 6 },
    )
    .map((drawn) => {
      const idOf = (index) => (index < drawn.length ? `n.${index}` : 'end')
      const edges = ['start n.0']
      const nodes = drawn.map(({ type, others, maxRuns, hooks }, index) => {
        const [id, onward] = [idOf(index), idOf(index + 1)]
        // Gateways that lead to each other would loop with nothing to stop them.
        const allowed = others.filter((to) => to > index || drawn[to].type !== 'gateway-xor')
        const targets = [...new Set<string>(allowed.map(idOf))].filter((to) => to !== onward)
        if (type === 'human')
          return review(id, Object.fromEntries([onward, ...targets].map((to) => [`to ${to}`, to])))
        edges.push([`${id} ${onward}`, { default: true }])
        edges.push(
          ...targets.map((to, v) => [`${id} ${to}`, { when: { field: 'v', op: 'eq', value: v } }]),
        )
        const actions = hooks && { [hooks]: [{ type: 'exec', prompt: `${hooks} of ${id}` }] }
        return type === 'task' ? task(id, id, { v: {} }, { maxRuns, ...actions }) : { id, type }
      })
      return knj(nodes, edges)
    })

const anyGraphs = graphsOf(
  fc.constantFrom('task', 'task', 'task', 'human', 'gateway-xor'),
  fc.uniqueArray(fc.nat(6), { maxLength: 2 }),
)

/** Only 7% of those reach a task's `maxRuns` with no review before it. These all lead back. */
const loopingGraphs = graphsOf(fc.constant('task'), fc.uniqueArray(fc.nat(1), { minLength: 1 }))

const responders = fc.array(fc.nat(11), { minLength: 7, maxLength: 7 }).map((dice) => {
  const roll = (count) => dice[count % dice.length]
  return {
    output: (_, count) =>
      roll(count) === 11 ? null : { v: roll(count) % 2 ? roll(count) % 3 : `${roll(count) % 3}` },
    decide: (labels, count) =>
      count > 25
        ? undefined
        : {
            choice: labels[roll(count) % labels.length],
            comment: count % 4 ? `note ${count}` : '',
          },
  }
})

test('any graph runs in the same order, with the same feedback, also after an export', async () => {
  const counts = { exported: 0, commented: 0, capped: 0 }
  async function runsAlike(workflow, responder) {
    const { capped, ...original } = walkOriginal(workflow, responder)
    const ours = await walkImported(workflow, responder)
    // Visits that a round did not use are kept, which the import reports.
    const mayGoOn = capped && original.seen.some((seen) => seen.startsWith('[n'))
    if (mayGoOn) expect(ours.seen.slice(0, original.seen.length)).toEqual(original.seen)
    else expect(ours).toEqual(original)
    counts.capped += Number(capped && !mayGoOn) || 0
    counts.commented += Number(ours.seen.join().includes('note'))

    if ((await translated(workflow)).faults.length > 0) return
    const { file, misfits } = await exportedAgain(workflow)
    expect(misfits).toEqual([])
    expect(await walkImported(file, responder)).toEqual(ours)
    counts.exported += 1
  }
  await fc.assert(fc.asyncProperty(anyGraphs, responders, runsAlike), options(50))
  await fc.assert(fc.asyncProperty(loopingGraphs, responders, runsAlike), options(12))
  expect(Math.min(...Object.values(counts)), JSON.stringify(counts)).toBeGreaterThan(2)
})

test('any text reaches the agent as KNJ would have sent it', async () => {
  const pieces = [
    '$',
    '{',
    '}',
    '${{',
    '}}',
    '${gone}',
    '${inputDescription}',
    "'",
    '"',
    '\\',
    ': ',
    ' #',
    '中',
    'a',
    '\n',
  ]
  const prompts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 8 })
    .map((all) => `<${all.join('')}>`)
  const brief = '${{ brief }} ${cwd}'
  const property = fc.asyncProperty(prompts, async (prompt) => {
    const expected = prompt.replaceAll(/\$\{([^}]+)\}/gu, (_, path) =>
      path === 'inputDescription' ? brief : '',
    )
    const workflow = knj([task('a', prompt)], ['start a', 'a end'])
    const { seen } = await walkImported(workflow, { output: () => '' }, { brief })
    expect(seen).toEqual([expected.replaceAll(/\n+/gu, '\n')])
  })
  await fc.assert(property, options(100))
})
