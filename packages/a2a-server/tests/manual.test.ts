import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Config } from '../src/config.ts'
import { endpointFields, peerDefinition, skillFields } from '../src/directory/definitions.ts'
import { COUNTERS } from '../src/operate/counters.ts'

const manual = readFileSync(new URL('../../../docs/serving.md', import.meta.url), 'utf8')

const settingsOf = ({ dict }) =>
  Object.entries(dict).flatMap(([key, schema]) => (schema.dict ? settingsOf(schema) : key))

test('the manual names every setting and counter', () => {
  const names = [
    ...settingsOf(Config),
    ...[endpointFields, peerDefinition, skillFields].flatMap(({ shape }) => Object.keys(shape)),
    ...Object.keys(COUNTERS).map((counter) => `errand_a2a_${counter}_total`),
  ]
  const isNamed = (name) => new RegExp(`[\`.]${name}\`| ${name}:`, 'u').test(manual)
  expect(names.filter((name) => !isNamed(name))).toEqual([])
})
