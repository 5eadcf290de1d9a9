import { expect, test } from 'vitest'
import { EMPTY_LOG, extendLog } from '../src/browser/pages/task/work/log.ts'

const logged = (events) => events.map((event, index) => ({ seq: index + 1, at: 0, event }))
const tool = (state) => ({
  type: 'note',
  name: 'agent/tool',
  data: { id: 'c1', tool: 'read', state },
})

const EVENTS = logged([
  { type: 'text', text: 'Lost' },
  { type: 'retry', attempt: 2, at: 0, error: { code: 'x', message: 'Failed', retryable: true } },
  { type: 'text', text: 'Let me look.' },
  tool('started'),
  tool('failed'),
  { type: 'text', text: 'Hel', restart: true },
  { type: 'text', text: 'lo' },
  { type: 'artifact', id: 'a', parts: [{ text: 'Old' }] },
  { type: 'artifact', id: 'a', parts: [{ text: 'Ne' }] },
  { type: 'artifact', id: 'a', parts: [{ text: 'w' }, { data: 1 }], append: true },
])

test('a log gives the same however its events are split between reads', () => {
  const whole = extendLog(EMPTY_LOG, EVENTS)
  expect(whole).toMatchObject({
    seq: 10,
    text: 'Hello',
    artifacts: [{ id: 'a', parts: [{ text: 'New' }, { data: 1 }] }],
    activity: [{ type: 'retry' }, { type: 'tool', tool: 'read', state: 'failed' }],
  })
  const inTwo = (at) => extendLog(extendLog(EMPTY_LOG, EVENTS.slice(0, at)), EVENTS.slice(at))
  for (const at of EVENTS.keys()) expect(inTwo(at)).toEqual(whole)
})

test('only the end of a long output is kept, and the log says so', () => {
  const print = (text) => ({ type: 'log', stream: 'stdout', text })
  const log = extendLog(EMPTY_LOG, logged([print('a'.repeat(300_000)), print('end')]))
  expect([log.printed.length, log.printed.endsWith('aend'), log.cut]).toEqual([200_000, true, true])
})

test('the notes that are kept for a trace are not shown', () => {
  const note = { type: 'note', name: 'telemetry/model-call', data: {} }
  expect(extendLog(EMPTY_LOG, logged([note])).activity).toEqual([])
})
