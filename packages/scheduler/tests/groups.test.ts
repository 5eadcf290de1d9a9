import { expect, test } from 'vitest'
import { groupOf, UNDELIVERED } from '../src/engine/action.ts'
import { startClockedCore } from './clocked-core.ts'

const schedule = (overlap) => ({
  webhook: { secretEnv: 'X' },
  group: 'payload.pull',
  overlap,
  slow: {},
})

async function grouped(overlap) {
  const base = await startClockedCore()
  const scheduler = await base.boot({ s: schedule(overlap) })
  let count = 0
  const deliver = (group) =>
    scheduler.engine.update('s', ({ machine }) =>
      machine.offer({ cause: 'webhook', slot: base.clock.now, delivery: String(++count), group }),
    )
  async function outcomes() {
    await scheduler.engine.update('s', () => undefined)
    return (await scheduler.history()).map((it) => `${it.group} ${it.reason ?? it.outcome}`)
  }
  return { ...base, deliver, outcomes }
}

test.each([
  ['replace', ['1 replaced', '2 running', '1 running']],
  ['skip', ['1 running', '2 running', '1 overlap']],
  ['queue', ['1 running', '2 running', '1 queued']],
])('%s applies within a group, and leaves the others alone', async (overlap, expected) => {
  const { deliver, outcomes } = await grouped(overlap)
  for (const group of ['1', '2', '1']) await deliver(group)
  await expect.poll(outcomes).toEqual(expected)
})

test('a firing that waits for its own group holds up no other', async () => {
  const { deliver, outcomes, slow } = await grouped('queue')
  for (const group of ['1', '1', '2']) await deliver(group)
  expect(await outcomes()).toEqual(['1 running', '1 queued', '2 running'])
  ;(await slow.turn(0)).end({ status: 'completed', output: null })
  await expect.poll(outcomes).toEqual(['1 completed', '1 running', '2 running'])
})

test('slots have groups too', async () => {
  const { boot } = await startClockedCore()
  const { pass, outcomes } = await boot({
    s: { cron: '0 */12 * * *', group: '${{ slot.substring(0, 10) }}', slow: {} },
  })
  for (const _ of [1, 2, 3]) await pass('12h')
  expect(await outcomes()).toEqual(['12 running', '24 running', '36 overlap'])
})

test('a group is an expression with or without its braces, and is checked', async () => {
  const variables = { ...UNDELIVERED, payload: { pull: 7 } }
  for (const group of ['payload.pull', '${{ payload.pull }}'])
    expect((await groupOf({ group }))(variables)).toBe('7')
  const { schedules } = await (
    await startClockedCore()
  ).boot({ s: { ...schedule('skip'), group: 'pull' } })
  expect((await schedules.get('s')).problem).toContain('group:')
})
