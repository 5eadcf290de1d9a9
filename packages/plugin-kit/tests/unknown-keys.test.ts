import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { unknownKeys } from '../src/plugin/unknown-keys.ts'

const Schema = createRequire(import.meta.resolve('../../control/'))('@deepseek-ai/schemastery')

const schema = Schema.object({
  maxSteps: Schema.natural(),
  listen: Schema.union([Schema.const(false), Schema.object({ port: Schema.natural() })]),
  limits: Schema.dict(Schema.object({ slots: Schema.natural() })),
  dirs: Schema.array(Schema.object({ path: Schema.string() })),
  peers: Schema.dict(Schema.any()),
})

test.each([
  [{ maxSteps: 1, listen: false, peers: { a: { anything: 1 } } }, []],
  [{ maxStep: 1, constructor: 2 }, ['maxStep', 'constructor']],
  [{ listen: { prot: 1 } }, ['listen.prot']],
  [
    { limits: { any: { slot: 1 } }, dirs: [{ path: '' }, { pth: '' }] },
    ['limits.any.slot', 'dirs.1.pth'],
  ],
  [{ listen: { __jsExpr: 'process.env.X' } }, []],
])('in %j the unknown keys are %j', (config, keys) => {
  expect(unknownKeys(schema, config)).toEqual(keys)
})

test('a plugin with no schema reads no key', () => {
  expect(unknownKeys(undefined, { a: 1 })).toEqual(['a'])
})
