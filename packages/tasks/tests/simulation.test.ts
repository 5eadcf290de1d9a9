import { expect, test } from 'vitest'
import { transition } from '../src/machine/transition.ts'
import { newest } from '../src/machine/wakes.ts'
import { simulate } from './simulation/simulate.ts'

test('in 2,000 histories nothing is lost or repeated, no limit is passed, and all ends', () => {
  expect(() => simulate(2000)).not.toThrow()
})

test('a task that is rerun and crashes each time becomes a suspect, so no other is blamed', () => {
  expect(() => simulate(1, { from: 539_285 })).not.toThrow()
})

test('a suspect that has made way and then crashes is isolated again, and asked about', () => {
  expect(() => simulate(1, { from: 147_096 })).not.toThrow()
})

/** An answer has beaten an expiry. The wake-ups are read again, but only the answer is looked for. */
function overlookingCancel(at) {
  if (!at.refused.some(({ is }) => is === 'question-open')) return transition(at)
  const wakes = at.wakes.filter(({ type }) => type !== 'stop')
  const { state, effects } = transition({ ...at, wakes })
  const given = (effect) => (effect.do === 'call' ? { ...effect, wakes: at.wakes } : effect)
  return { state, effects: effects.map(given) }
}

/** A turn that waits for its children to stop marks as seen what was read after it had decided. */
function seeingTooMuch(at, tables) {
  const decision = transition(at)
  const end = decision.effects[0].changes?.at(-1)
  if (decision.state.phase.told && end?.do === 'end-turn') end.seen = newest(tables.wakes(end.task))
  return decision
}

/** A task that has timed out ends as a success. */
function completingOnTimeout(at) {
  const decision = transition(at)
  if (decision.state.phase.ending?.error?.code !== 'timeout') return decision
  for (const change of decision.effects[0].changes ?? []) {
    if (change.do === 'end-turn' && change.end) change.end = 'completed'
    if (change.do === 'publish' && change.entry.type === 'ended') change.entry.state = 'completed'
  }
  return decision
}

const ignoringTimeout = (at) =>
  transition({ ...at, task: { ...at.task, spec: { ...at.task.spec, timeoutMs: null } } })

const countingStalls = (at) => transition({ ...at, time: { ...at.time, stalls: [] } })

test.each([
  ['a cancel was lost', overlookingCancel],
  ['a task never ended', seeingTooMuch],
  ['unfinished work passed for completed', completingOnTimeout],
  ['a task outran its timeout', ignoringTimeout],
  ['a task was timed out early', countingStalls],
])('the simulation finds that %s, if that fault is put in', (finding, decide) => {
  expect(() => simulate(5000, { decide })).toThrow(finding)
})
