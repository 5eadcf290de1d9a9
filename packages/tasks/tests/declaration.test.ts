import { expect, test } from 'vitest'
import { skillFields } from '../../endpoints/src/directory/definitions.ts'
import { fields as scheduleFields } from '../../scheduler/src/definition.ts'
import { STEP } from '../../workflow-graph/src/file/shape.ts'
import { done, world } from './world.ts'

test('no key of a step, a skill or a schedule can be a kind', async () => {
  const { define } = await world()
  const keys = [STEP, skillFields, scheduleFields].flatMap(({ shape }) => Object.keys(shape))
  for (const key of [...keys, 'x-layout']) {
    expect(() => define(key, done), key).toThrow(`"${key}"`)
  }
})

test('an executor that lacks a part is refused, with what it lacks', async () => {
  const { define, tasks } = await world()
  expect(() => define('half', undefined, { output: { type: 'string' } })).toThrow(
    'The executor "half" lacks a schema of its output, a function `run`.',
  )
  expect(tasks.executors().map(({ kind }) => kind)).toEqual(['human', 'wait'])
})
