/** What a long `forEach` reads, writes and holds. */
import { expect, test } from 'vitest'
import { planAgain } from '../src/index.ts'
import { BOOM, Driver, GIVEN, start } from './driver.ts'
import { graphOf } from './known.ts'

const LONG = 'x'.repeat(260_000)
const items = (length) => Array.from({ length }, (_, at) => at)

const file = (length, after, forEach = {}) => ({
  steps: {
    each: { do: {}, forEach: { in: items(length), ...forEach }, next: 'after' },
    after: { do: after },
  },
})

async function completeItems(run, length, output = () => LONG) {
  for (const at of items(length)) await run.complete(`each/1/${at}`, output(at))
  return run
}

test('outputs that no expression names are stored once, and never read back', async () => {
  const run = await start(file(20, '${{ steps.each.state }} ${{ size(steps.each.errors) }}'))
  const [read, keys] = [run.read, []]
  run.read = (key) => keys.push(key) && read(key)
  await completeItems(run, 20)
  expect(run.open.get('after/1').action.do).toBe('completed 0')
  expect(keys.filter((key) => key.startsWith('result/'))).toEqual([])
  expect([...run.memo.values()].join('').length).toBeLessThan(21 * LONG.length)
})

test.each(['steps.each.output', "steps['each']['out' + 'put']", '[steps.each][0].output'])(
  '%s has them all, in order',
  async (expression) => {
    const run = await start(file(40, `\${{ ${expression} }}`))
    await completeItems(run, 40, (at) => at)
    expect(run.open.get('after/1').action.do).toEqual(items(40))
  },
)

test('a resumed run takes them over a few at a time, and so does the one after it', async () => {
  const first = await completeItems(await start(file(40, '${{ steps.each.output[39] }}')), 40)
  await first.finish({ 'after/1': BOOM })
  const again = { mode: 'resume' }
  const plan = await planAgain(first.graph, GIVEN, again, first.read)
  expect(plan).toMatchObject({ kept: ['each'], first: ['after'] })
  const opening = await new Driver(first.graph, first).attempt([
    { type: 'start', given: GIVEN, again },
  ])
  expect(JSON.stringify(opening.writes).length).toBeLessThan(20 * LONG.length)

  const second = await (await first.again(again)).finish({ 'after/1': BOOM })
  const third = await second.again(again)
  expect([third.keys, third.open.get('after/1').action.do]).toEqual([['after/1'], LONG])
})

test('one that an earlier release left under way still lists the items that had failed', async () => {
  const run = await start(file(3, '${{ steps.each }}', { onItemError: 'skip', concurrency: 3 }))
  await run.fail('each/1/0')
  const state = JSON.parse(run.checkpoint)
  state.running[0].items = { total: 3, next: 3, running: [1, 2] }
  run.checkpoint = JSON.stringify(state)
  await run.complete('each/1/1', 'one')
  await run.complete('each/1/2', 'two')
  expect(run.open.get('after/1').action.do).toMatchObject({
    output: ['one', 'two'],
    errors: [{ code: 'boom', index: 0 }],
  })
})

test('a checkpoint stays small with 1,000 items running, which may end in any order', async () => {
  const run = await start(file(1000, '${{ steps.each.output }}', { concurrency: 1000 }))
  for (const at of [0, 500, 999, 501]) await run.complete(`each/1/${at}`, at)
  expect(run.checkpoint.length).toBeLessThan(500)
  await run.send({ type: 'settled', key: 'each/1/500', result: { state: 'failed', error: BOOM } })
  expect(run.cancels).toEqual([])
  await run.fail('each/1/1')
  expect(run.cancels).toEqual(run.running)
})

test.each([
  ["the run's output", { next: undefined }, "The workflow's output"],
  ['a later step', {}, 'Step "after" failed. It could not start'],
  [
    'a route',
    { next: undefined, routes: [{ if: 'size(output) > 0', to: 'after' }, { to: 'end' }] },
    'The routes',
  ],
])('outputs past the limit fail %s, and a resume repeats no item', async (_name, more, where) => {
  const { each, after } = file(4, '${{ steps.each.output[0] }}').steps
  const isLast = 'next' in more && !more.routes
  const run = await start({ steps: { each: { ...each, ...more }, ...(!isLast && { after }) } })
  await completeItems(run, 4, () => 'x'.repeat(8_000_000))
  expect(run.end.error).toMatchObject({
    code: 'output-too-large',
    message: expect.stringMatching(`^${where}.*"each".*32,000,000`),
  })
  const edited = await graphOf({ ...file(4, 'go'), output: 'done' })
  const resumed = await (await run.again({ mode: 'resume' }, edited)).finish()
  expect([resumed.keys, resumed.end.output]).toEqual([['after/1'], 'done'])
})
