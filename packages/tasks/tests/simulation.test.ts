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

test.each([
  ['a cancel was lost', overlookingCancel],
  ['a task never ended', seeingTooMuch],
])('the simulation finds that %s, if a commit goes beyond its snapshot', (finding, decide) => {
  expect(() => simulate(5000, { decide })).toThrow(finding)
})
