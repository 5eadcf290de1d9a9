import { expect, test } from 'vitest'
import { findMissingMethods } from '../src/probe/launch/missing-methods.ts'

const services = new Map([['jobs', { list() {} }]])

const missingIn = (...texts) =>
  findMissingMethods(new Map(texts.map((text, at) => [`${at}.js`, text])), services)

test.each([
  'ctx.jobs.gone()',
  'this.agentCtx.jobs?.gone()',
  'ctx.get("jobs")?.gone()',
  `class A { #host; *b() { const j = this.#host.get('jobs'); if (j) yield j.gone() } }`,
  `const j = ctx.get('jobs'); j.list(); later(() => j.gone())`,
  'try { start() } finally { ctx.jobs.gone() }',
  'if (ctx.jobs.gone()) start()',
])('finds the missing method in %s', (text) => {
  expect(missingIn(`\n${text}`)).toEqual([{ service: 'jobs', method: 'gone', place: '0.js:2' }])
})

test.each([
  ['the method is there', 'ctx.jobs.list()'],
  ['the service is not running', 'ctx.kettle.gone()'],
  ['the call is optional', 'ctx.jobs.gone?.()'],
  ['it tests the method', 'if (ctx.jobs.gone) ctx.jobs.gone()'],
  ['it tests another feature', `const j = ctx.get('jobs'); j.events ? j.list() : j.gone()`],
  ['it tests with "in"', `if (!('events' in ctx.jobs)) ctx.jobs.gone()`],
  [
    'it tests with typeof',
    `const old = typeof ctx.jobs.events === 'undefined'; old && ctx.jobs.gone()`,
  ],
  ['another file tests the method', 'ctx.jobs.gone()', 'export const isOld = (j) => !!j.gone'],
  ['it catches the error', 'try { ctx.jobs.gone() } catch { ctx.jobs.list() }'],
  [
    'the name is of something else',
    `ctx.jobs.list(); queues.get('jobs').gone(); config.jobs.gone()`,
  ],
  ['the name is shadowed', `const j = ctx.get('jobs'); all.forEach((j) => j.gone())`],
  ['the name is assigned again', `let j = ctx.get('jobs'); j = wrap(j); j.gone()`],
  ['it is the result of a method', `const jobs = ctx.get('jobs').list(); jobs.gone()`],
  ['it is a list', `context.get('jobs').push(1)`],
  ['it is no code', `// ctx.jobs.gone()\nconst text = 'ctx.jobs.gone()'`],
  ['it cannot be parsed', 'ctx.jobs.gone() }'],
])('says nothing where %s', (_where, ...texts) => {
  expect(missingIn(...texts)).toEqual([])
})
