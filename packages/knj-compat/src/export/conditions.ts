/** From Errand's conditions to KNJ's, which compare one field with constants or with a text. */
import type { Json } from '@dsh-errand/plugin-kit'
import { fillIn, valueProblems } from '@dsh-errand/workflow-graph/expressions'
import { numberPattern } from '../mapping.ts'
import type { Condition } from '../knj/graph.ts'
import { NotExportableError, type KnjPaths } from './paths.ts'

/** A field is one of the values, or with `negated` none of them. */
type FieldTest = { cel: string; values: Json[]; negated: boolean }

const TEXT_PART = /'(?:[^'\\]|\\.)*'|string\((\S+)\)/gu

function constant(cel: string): Json | undefined {
  const text = `\${{ ${cel} }}`
  return valueProblems(text, []).length === 0 ? fillIn(text, {}) : undefined
}

function numberTest(source: string): FieldTest | undefined {
  const [, cel, pattern = ''] = /^string\((\S+)\)\.matches\('(.+)'\)$/u.exec(source) ?? []
  const number = Number(pattern.replace('([.]0*)?', '').replaceAll(/0\*|[^\d.-]/gu, ''))
  if (!cel || numberPattern(number) !== pattern) return undefined
  return { cel, values: [number], negated: false }
}

/** KNJ's equality lets `true` stand for "true" too, and "3" for 3. */
function isImplied(value: Json, values: Json[]): boolean {
  if (value === 'true' || value === 'false') return values.includes(value === 'true')
  return values.some(
    (other) => typeof other === 'string' && other !== '' && Number(other) === value,
  )
}

function comparison(source: string): FieldTest | undefined {
  const [, not, flag] = /^(!?)([^\s()]+)$/u.exec(source) ?? []
  if (flag) return { cel: flag, values: [true], negated: not === '!' }
  const [, cel, op, right = ''] = /^(\S+?) ?(==|!=| in) ?(.+)$/su.exec(source) ?? []
  // Anything that binds more loosely than the comparison would be taken for part of its right side.
  const isWhole = !/&&|\|\||[?<>=]/u.test(
    right.replaceAll(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gu, ''),
  )
  const value = cel && isWhole ? constant(right) : undefined
  const values = op === ' in' ? value : value !== undefined && [value]
  if (!cel || !Array.isArray(values) || values.some((one) => typeof one === 'object'))
    return undefined
  return { cel, values: values.filter((one) => !isImplied(one, values)), negated: op === '!=' }
}

function textTest(source: string, paths: KnjPaths): FieldTest | undefined {
  const [, cel, sum = ''] = /^(\S+) != null && string\(\1\) == (.+)$/su.exec(source) ?? []
  const parts = [...sum.matchAll(TEXT_PART)]
  if (!cel || parts.map(([part]) => part).join(' + ') !== sum) return undefined
  const texts = parts.map(([part, read]) => (read ? `\${${paths.path(read)}}` : constant(part)))
  return {
    cel,
    values: [texts.filter((text) => typeof text === 'string').join('')],
    negated: false,
  }
}

function testOf(source: string, paths: KnjPaths): FieldTest | undefined {
  const inner = /^!\((.+)\)$/su.exec(source)?.[1]
  const opposite = inner ? testOf(inner, paths) : undefined
  if (opposite) return { ...opposite, negated: !opposite.negated }
  const whole = textTest(source, paths) ?? comparison(source)
  if (whole) return whole
  const tests = source.split(' || ').map((part) => numberTest(part) ?? comparison(part))
  const cel = tests[0]?.cel
  if (!cel || tests.some((test) => test?.cel !== cel || test.negated)) return undefined
  return { cel, values: tests.flatMap((test) => test?.values ?? []), negated: false }
}

export function toKnjCondition(condition: string, step: string, paths: KnjPaths): Condition {
  const source = condition.trim().replace(/^\$\{\{\s*(.*?)\s*\}\}$/su, '$1')
  if (source === 'false') return { field: '${nothing}', op: 'in', value: [] }
  if (source === 'true') return { field: '${nothing}', op: 'neq', value: '' }
  const test = testOf(source, paths)
  const path = test && paths.find(test.cel, step)
  if (test && path) {
    const field = `\${${path}}`
    const [value, another] = test.values
    if (value !== undefined && another === undefined)
      return { field, op: test.negated ? 'neq' : 'eq', value }
    if (!test.negated) return { field, op: 'in', value: test.values }
  }
  throw new NotExportableError(`KNJ has nothing like the condition "${source}".`)
}
