import { describe, expect, test } from 'vitest'
import { LIMITS, render } from '../src/index.ts'
import { start } from './driver.ts'

const inputs = {
  n: 7,
  half: 0.5,
  text: ' Hello, 世界\n',
  list: ['a', 'b'],
  map: { key: 1, constructor: 'mine', 名字: '张', 'a-b': 2 },
  none: null,
  'base-ref': 'main',
  附件: ['x.png'],
}
const valueOf = (source, more = {}) =>
  render(`\${{ ${source} }}`, { brief: '', inputs: { ...inputs, ...more } })

test.each([
  ['inputs.n + 1', 8],
  ['inputs.n / 2', 3.5],
  ['7 / 2', 3],
  ["lines('a\\r\\n\\n b\\n')", ['a', ' b']],
  ['inputs.n % 2 == 1 && -inputs.half < 0', true],
  ['size(inputs.list) * inputs.half', 1],
  ['inputs.list[inputs.n - 6]', 'b'],
  ["inputs.list + [1] == ['a', 'b', 1.0]", true],
  ["'b' in inputs.list && 'key' in inputs.map && !('toString' in inputs.map)", true],
  ["[inputs.n in {7: 'a'}, 7 in {7: 'a'}, 8 in {7: 'a'}]", [true, true, false]],
  ["string(int('1234567890123456789'))", '1234567890123456789'],
  ["int('1234567890123456789')", '1234567890123456789'],
  ['[9007199254740991, -9007199254740993]', [9007199254740991, '-9007199254740993']],
  ["toJson({'id': 9007199254740993})", '{"id":"9007199254740993"}'],
  ["int('1234567890123456789') == 1234567890123456788", false],
  ["inputs.n > 5 ? 'big' : null", 'big'],
  ["{'a': {'b': inputs.n}}", { a: { b: 7 } }],
  ["inputs.text.trim().lowerAscii().split(', ')", ['hello', '世界']],
  ['inputs.text.substring(1, inputs.n - 1)', 'Hello'],
  ["inputs.text.matches('(?i)^ hello, \\\\p{Han}+')", true],
  ["int(' 12\\n') + double('0.5')", 12.5],
  ["inputs.list.map(项, 项 + '!').join(' ')", 'a! b!'],
  ['[1, 2, 3].map(x, x > 1, x * 2).filter(x, x < 5)', [4]],
  [
    '[[1, 2].all(x, x > 1), [1, 2].exists(x, x > 1), [1, 2].exists_one(x, x > 0)]',
    [false, true, false],
  ],
  ['fromJson(toJson(inputs.map)) == inputs.map', true],
  [
    '[inputs.base-ref, inputs.附件[0], inputs.map.名字, inputs.map["a-b"]]',
    ['main', 'x.png', '张', 2],
  ],
  ["'inputs.base-ref }} 附件'", 'inputs.base-ref }} 附件'],
  ['[inputs.map.constructor, inputs.constructor, inputs.map.__proto__]', ['mine', null, null]],
])('%s gives %j', (source, value) => {
  expect(valueOf(source)).toEqual(value)
})

describe('text is counted in code points', () => {
  const brief = 'ab😀cd😀'

  test.each([
    ['inputs.brief.substring(0, 3)', 'ab😀'],
    ['inputs.brief.substring(3)', 'cd😀'],
    ['inputs.brief.substring(size(inputs.brief))', ''],
    ['size(inputs.brief)', 6],
    ["['c', '😀', 'x', ''].map(s, inputs.brief.indexOf(s))", [3, 2, -1, 0]],
    ["['c', '😀', 'x', ''].map(s, inputs.brief.lastIndexOf(s))", [3, 5, -1, 6]],
    ["[2, 3, 6].map(n, inputs.brief.indexOf('😀', n))", [2, 5, -1]],
    ["[1, 4, 5].map(n, inputs.brief.lastIndexOf('😀', n))", [-1, 2, 5]],
    ["inputs.brief.split('')", ['a', 'b', '😀', 'c', 'd', '😀']],
    ["inputs.brief.split('', 4)", ['a', 'b', '😀', 'cd😀']],
    ["[0, 1, 2, -1].map(n, 'a,b,c'.split(',', n))", [[], ['a,b,c'], ['a', 'b,c'], ['a', 'b', 'c']]],
    ['inputs.brief.split(inputs.half)', [brief]],
    ["inputs.brief.matches('^.{6}$')", true],
    ["['ÉİA'.lowerAscii(), 'éßa'.upperAscii()]", ['Éİa', 'éßA']],
    ["'\\u0085\\u3000a\\ufeff '.trim()", 'a\ufeff'],
    ["['～' < '😀', '😀' < '😁', 'a' < 'a😀', 'a' >= 'a']", [true, true, true, true]],
  ])('%s gives %j', (source, value) => {
    expect(valueOf(source, { brief, half: '\uD83D' })).toEqual(value)
  })

  test.each([
    ['inputs.brief.substring(7)', 'out of range'],
    ['inputs.brief.substring(0, 7)', 'out of range'],
    ['inputs.brief.substring(-1)', 'out of range'],
    ['inputs.brief.substring(3, 2)', 'before the start'],
    ['inputs.brief.substring(0.5)', 'a whole number'],
    ["inputs.brief.indexOf('a', 7)", 'out of range'],
  ])('%s fails', (source, cause) => {
    expect(() => valueOf(source, { brief })).toThrow(cause)
  })

  test.each([`'${'😀'.repeat(150)}' - 1`, `1['a${'😀'.repeat(50)}']`, '😀', 'fromJson("😀")'])(
    'the message about faulty expression %# has no half of a character',
    async (source) => {
      const { message } = await Promise.try(valueOf, source).catch((error) => error)
      expect(message.isWellFormed()).toBe(true)
    },
  )
})

test.each([
  ['inputs.none.a.b[0]', null],
  ['inputs.list[9]', null],
  ["inputs.none.contains('x')", null],
  ['!inputs.none.ok', true],
  ['inputs.none > 1 || inputs.none <= 1', false],
  ["'a' + inputs.none", 'a'],
  ['[size(inputs.none), inputs.none.map(x, x), has(inputs.none.a)]', [0, [], false]],
  ["coalesce(inputs.none, 'else')", 'else'],
])('null carries through %s', (source, value) => {
  expect(valueOf(source)).toEqual(value)
})

test.each([
  ['inputs.text + 1', '"+" cannot take text and a number'],
  ['inputs.text.length', 'cannot read "length" from text'],
  ["inputs.text || 'x'", 'expected true or false, not text'],
  ['inputs.n / 0.0', 'division by zero'],
  ["int('1,200')", 'cannot convert'],
  ["int('')", 'cannot convert'],
  ["int(' \\n')", 'cannot convert'],
  ["b'bytes'", 'no bytes'],
])('%s fails, saying why', (source, cause) => {
  expect(() => valueOf(source)).toThrow(cause)
})

describe('a template', () => {
  const given = { brief: '${{ inputs.n }} $& }}', inputs }

  test('shows null as nothing, and lists and maps as JSON', () => {
    expect(render('<${{ inputs.none }}|${{ inputs.list }}|${{inputs.n}}>', given)).toBe(
      '<|["a","b"]|7>',
    )
  })

  test('can hold a plain ${{', () => {
    expect(render("${{ '${{' }} github.sha }}", given)).toBe('${{ github.sha }}')
  })

  test('is never expanded twice, through any number of steps', async () => {
    const run = await start(
      {
        inputs: { n: {} },
        steps: {
          a: { do: 'x ${{ brief }}', next: 'b' },
          b: { forEach: { in: '[steps.a.output]' }, do: '${{ item }}' },
        },
        output: '${{ steps.b.output[0] }}',
      },
      given,
    )
    for (const [key, { action }] of run.open) await run.complete(key, action.do)
    expect(run.end.output).toBe(`x ${given.brief}`)
  })

  test('gives text to a setting that takes only text, and null leaves an option unset', async () => {
    const agent = {
      prompt: '${{ inputs.list }}',
      model: '${{ inputs.none }}',
      maxTokens: '${{ inputs.n }}',
    }
    const steps = { a: { agent }, b: { agent: { prompt: '${{ inputs.none }}' } } }
    const declared = { list: { type: 'list' }, none: {}, n: { type: 'number' } }
    const { launches } = await start({ inputs: declared, start: ['a', 'b'], steps }, given)
    expect(launches.map(({ action }) => action.agent)).toStrictEqual([
      { prompt: '["a","b"]', maxTokens: 7 },
      { prompt: '' },
    ])
  })
})

describe('an expression cannot stall the host', () => {
  const big = { numbers: Array.from({ length: 1000 }, (_, at) => at), long: 'a'.repeat(1_000_000) }
  const doubled = (seed, twice) => `[${seed}]${`.map(x, ${twice})`.repeat(50)}`

  test('a pattern that backtracks for ever elsewhere just gives its answer', () => {
    expect(valueOf("inputs.a.matches('^(a+)+$')", { a: `${'a'.repeat(5000)}!` })).toBe(false)
  })

  test.each([
    [
      'nested comprehensions',
      'inputs.numbers.all(a, inputs.numbers.all(b, inputs.numbers.all(c, true)))',
    ],
    ['a text that doubles', doubled("'ab'", 'x + x')],
    ['a list that doubles', doubled('[1]', 'x + x')],
    ['a value that holds itself twice', doubled('1', '[x, x]')],
    ['comparing such values', `${doubled('1', '[x, x]')}.all(y, y == y)`],
    ['JSON of JSON', doubled("'\"'", 'toJson(x)')],
    ['a long separator', 'inputs.numbers.join(inputs.long)'],
    ['many copies of a long text', 'inputs.numbers.map(x, inputs.long)'],
    ['a long needle', "inputs.long.lastIndexOf(inputs.long.substring(500000) + 'b')"],
    ['a large pattern on a long text', "inputs.long.matches('(a?){100}b')"],
    [
      'a pattern for each of many items',
      "inputs.numbers.map(n, 'a'.matches('(?i)[a-z]' + string(n)))",
    ],
  ])('%s is stopped', (_, source) => {
    expect(() => valueOf(source, big)).toThrow(
      expect.objectContaining({ code: 'expression-too-costly' }),
    )
  })

  test('the expressions of one value share the limit', () => {
    expect(render('${{ inputs.long }}.'.repeat(20), { brief: '', inputs: big })).toHaveLength(
      20_000_020,
    )
    expect(() => render('${{ inputs.long }}.'.repeat(40), { brief: '', inputs: big })).toThrow(
      `${LIMITS.operations} operations`,
    )
  })

  test('ordinary work on a large output is within the limit', () => {
    const source =
      "!inputs.long.contains('FAILED') && !inputs.long.matches('[1-9][0-9]* (failed|errors?)') && inputs.numbers.all(x, string(x).matches('^[0-9]+$'))"
    expect(valueOf(source, big)).toBe(true)
  })
})
