import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { checkWorkflow, inputsSchema, LIMITS, parseWorkflow, resolveInputs } from '../src/index.ts'
import { FIX_BUG, known } from './known.ts'

const check = (source) => checkWorkflow(source, known)
const codesOf = async (source) => (await check(source)).problems.map(({ code }) => code)

describe('a file as people save it', () => {
  const windows = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)

  test.each([
    ['with a byte-order mark and CRLF', windows(FIX_BUG)],
    ['as text that still has its mark', `\ufeff${FIX_BUG}`],
    ['with only CR', FIX_BUG.replaceAll('\n', '\r')],
    [
      'with a comment and a marker on top',
      `# yaml-language-server: $schema=x.json\n---\n${FIX_BUG}...\n`,
    ],
    ['as JSON on one line', JSON.stringify(parse(FIX_BUG))],
    [
      'as JSON with tabs, from Windows',
      windows(JSON.stringify({ $schema: 'x', ...parse(FIX_BUG) }, null, '\t')),
    ],
    [
      'with anchors and a merge',
      `x-slow: &slow { timeout: 30m, maxVisits: 9 }\n${FIX_BUG.replace('timeout: 30m', '<<: *slow')}`,
    ],
  ])('%s is the same workflow', async (_, source) => {
    expect(await check(source)).toStrictEqual({
      workflow: (await check(FIX_BUG)).workflow,
      problems: [],
    })
  })

  test('has its problems at the same places', async () => {
    const broken = FIX_BUG.replace('version', 'versio').replace('output.stdout', 'output.out')
    expect(await check(windows(broken))).toEqual(await check(broken))
  })

  test('is plain data once read', async () => {
    const { workflow } = await check(FIX_BUG)
    expect(JSON.parse(JSON.stringify(workflow))).toStrictEqual(workflow)
  })

  test('keeps text that looks like a number as it was written', async () => {
    const { workflow } = await check(
      'inputs: { v: { default: 1.10, choices: [1.10, 007] } }\nsteps: { a: { do: [12e3456, 12345678901234567890] } }',
    )
    expect(workflow.inputs.v).toMatchObject({ default: '1.10', choices: ['1.10', '007'] })
    expect(workflow.steps[0].action.settings).toEqual(['12e3456', '12345678901234567890'])
  })

  test('keeps such a text behind an alias too', async () => {
    const { workflow } = await check(
      'inputs: { v: { default: &v 3.10 }, w: { default: *v, choices: [*v] } }\ncheckout: { base: *v }\nsteps: { a: }',
    )
    expect(workflow.inputs.w).toMatchObject({ default: '3.10', choices: ['3.10'] })
    expect(workflow.checkout).toEqual({ base: '3.10' })
  })

  test('keeps a ref that looks like a number as it was written', async () => {
    const { workflow } = await check('checkout: { base: 1.10 }\nsteps: { a: }')
    expect(workflow.checkout).toEqual({ base: '1.10' })
  })

  test.each([
    ['a number that loses digits', 'steps: { a: { do: { env: { MODE: 0755 } } } }', 'number 755'],
    ['steps as a list', 'steps:\n  - id: a', 'no "-" before them'],
    ['a no-break space after a key', FIX_BUG.replace('name: ', 'name:\u00a0'), 'ASCII spaces'],
    ['a Markdown fence', `\`\`\`yaml\n${FIX_BUG}\`\`\``, 'Remove the ``` lines'],
    ['a comment of JavaScript', '// Mine\n{"steps": {"a": {}}}', 'begins with "#"'],
    ['a quoted number', 'steps: { a: { maxVisits: "3" } }', 'Remove the quotes'],
    ['UTF-16', Buffer.from(`\ufeff${FIX_BUG}`, 'utf16le'), 'Save it as UTF-8'],
    ['GBK', Buffer.from([...Buffer.from('name: '), 0xd0, 0xde, 0xb8, 0xb4]), 'Save it as UTF-8'],
    ['tabs', 'steps:\n\ta:', 'Indent with spaces'],
    ['a full-width colon', 'steps：\n  a: {}', 'ASCII colon'],
    ['no-break spaces', 'steps:\n\u00a0\u00a0a: {}', 'ASCII spaces'],
    ['an unquoted colon', 'steps:\n  a:\n    do: Fix: this', 'Put quotes round'],
    ['an unquoted "!"', 'steps:\n  a:\n    do: !output.ok', 'begins with "!"'],
    ['an unquoted "! "', 'steps:\n  a:\n    do: ! output.ok', 'drops it'],
    ['an unquoted " #"', 'steps:\n  a:\n    do: Fix #${{ brief }}', 'start of a comment'],
    ['a missing "$"', 'steps:\n  a:\n    do: {{ brief }}', '${{ }}'],
    ['two documents', `${FIX_BUG}---\n${FIX_BUG}`, 'one workflow in each file'],
    ['nothing', '', 'no steps'],
    ['an id with a space', 'steps:\n  my step:', 'cannot be an id'],
  ])('with %s has its cause named', async (_, source, advice) => {
    const { problems } = await check(source)
    expect(problems.map(({ message, suggestion }) => `${message} ${suggestion}`).join()).toContain(
      advice,
    )
  })
})

describe('limits', () => {
  const doing = (settings) => `steps: { a: { do: ${settings} } }`
  const nested = (levels) => doing(`${'['.repeat(levels - 3)}1${']'.repeat(levels - 3)}`)
  const anchors = (count, body) =>
    `x-0: &a0 x\n${Array.from({ length: count }, (_, at) => `x-${at + 1}: &a${at + 1} ${body(`*a${at}`)}\n`).join('')}${doing(1)}`

  test.each(
    [
      ['file-too-large', doing('x'.repeat(LIMITS.fileBytes))],
      ['file-too-large', doing(`[${'1,'.repeat(LIMITS.fileTokens / 2)}]`)],
      ['too-deep', nested(LIMITS.nesting + 1)],
      ['too-deep', '['.repeat(1_000_000)],
      ['too-deep', anchors(LIMITS.nesting + 1, (alias) => `[${alias}]`)],
      ['too-many-aliases', anchors(40, (alias) => `[${alias}, ${alias}]`)],
      ['invalid-syntax', 'steps: &all { a: *all }'],
      [
        'too-many-steps',
        `steps:\n${Array.from({ length: LIMITS.steps + 1 }, (_, at) => `  s${at}:\n`).join('')}`,
      ],
      ['invalid-expression', doing(`'\${{ "${'x'.repeat(LIMITS.expressionLength)}" }}'`)],
      ['invalid-expression', doing(`'\${{ ${'1+'.repeat(LIMITS.expressionNodes)}1 }}'`)],
      [
        'invalid-expression',
        doing(`'\${{ ${'['.repeat(LIMITS.nesting + 1)}${']'.repeat(LIMITS.nesting + 1)} }}'`),
      ],
      [
        'invalid-expression',
        doing(`'\${{ brief.matches("${'a'.repeat(LIMITS.patternLength + 1)}") }}'`),
      ],
      ['invalid-id', `steps: { ${'a'.repeat(65)}: { do: 1 } }`],
      ['invalid-value', doing(`1, maxVisits: ${LIMITS.maxVisits + 1}`)],
      ['invalid-value', doing('1, forEach: { in: [1], concurrency: 1001 }')],
      ['invalid-value', doing('1, retry: { attempts: 101 }')],
      ['invalid-value', doing('1, retry: { attempts: 2, backoff: 10.1 }')],
      ['invalid-expression', doing(`'\${{ brief.matches("${'a{1000}'.repeat(3)}") }}'`)],
    ].map(([code, source]) => ({ code, source })),
  )('a file past one is refused as $code', { timeout: 120_000 }, async ({ code, source }) => {
    expect(await codesOf(source)).toEqual([code])
  })

  test('a file just within the nesting limit is read', async () => {
    expect(await codesOf(nested(LIMITS.nesting))).toEqual([])
  })

  test('checking stops after a number of problems, and says so', async () => {
    const codes = await codesOf(doing(`'${'${{ nope }}'.repeat(1000)}'`))
    expect([codes.length, codes.at(-1)]).toEqual([LIMITS.problems + 1, 'too-many-problems'])
  })
})

describe('inputs', () => {
  const { workflow } = parseWorkflow(`
inputs:
  区域: { description: Where to look, choices: [ui, server] }
  count: { type: number, default: 3 }
  fast: { type: boolean, default: false }
  tags: { type: list, required: false }
  extra: { type: json, required: false }
  logs: { type: files, required: false }
steps: { a: {} }`)

  test('take their defaults, or null', () => {
    expect(resolveInputs(workflow, { 区域: 'ui' })).toEqual({
      区域: 'ui',
      count: 3,
      fast: false,
      tags: null,
      extra: null,
      logs: null,
    })
  })

  test('are the same typed as text as they are given as data', () => {
    const data = {
      区域: 'ui',
      count: -1.5,
      fast: true,
      tags: ['a'],
      extra: { a: 1 },
      logs: ['a.log'],
    }
    const typed = {
      区域: 'ui',
      count: ' -1.5',
      fast: 'Yes',
      tags: '["a"]',
      extra: '{"a":1}',
      logs: 'a.log',
    }
    expect([resolveInputs(workflow, data), resolveInputs(workflow, typed)]).toEqual([data, data])
  })

  test('take one item for a list, unless it could be several', () => {
    expect(resolveInputs(workflow, { 区域: 'ui', tags: 'speed' }).tags).toEqual(['speed'])
    expect(() => resolveInputs(workflow, { 区域: 'ui', tags: 'a，b' })).toThrow('["a", "b"]')
  })

  test('are refused with every fault named', () => {
    expect(() => resolveInputs(workflow, { cuont: 1, count: '1,200', extra: '{a' })).toThrow(
      'There is no input "cuont". Did you mean "count"? The input "区域" (Where to look) is required. ' +
        'The input "count" must be a number such as 1200.5, not "1,200". The input "extra" must be valid JSON, not "{a".',
    )
    expect(() => resolveInputs(workflow, { 区域: 'db' })).toThrow('one of ui, server')
  })

  test('are described by a JSON Schema', () => {
    expect(inputsSchema(workflow)).toMatchObject({
      required: ['区域'],
      properties: { 区域: { enum: ['ui', 'server'] }, count: { type: 'number', default: 3 } },
    })
  })
})
