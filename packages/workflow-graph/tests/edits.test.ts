import { describe, expect, test } from 'vitest'
import {
  applyEdits,
  changedSteps,
  complete,
  drawArrow,
  outline,
  pathAt,
  setArrowCondition,
} from '../src/edit/index.ts'
import { FIX_BUG, known } from './known.ts'

const set = (path, value) => ({ op: 'set', path: path.split('.'), value })
const file = (...lines) => `${lines.join('\n')}\n`
const stepsAfter = (source, ...edits) => outline(applyEdits(source, edits)).data.steps

test('a file that is built by edits reads as one that a person wrote', () => {
  const built = applyEdits('', [
    { op: 'add_step', id: 'code', step: { agent: {} } },
    { op: 'add_step', id: 'test', step: { shell: { run: 'npm test' } } },
    { op: 'connect', from: 'code', to: 'test' },
    { op: 'connect', from: 'test', to: 'code' },
    { op: 'connect', from: 'test', to: 'end', if: 'output.exitCode == 0' },
    set('steps.code.agent.prompt', 'Fix: ${{ brief }}'),
    set('steps.code.agent.prompt', 'Fix: ${{ brief }}\nBe brief.\n'),
    set('steps.code.retry.attempts', 3),
    set('inputs.area.default', 'server'),
    set('name', 'Fix'),
  ])
  expect(built).toBe(
    file(
      'name: Fix',
      'inputs:',
      '  area: { default: server }',
      'steps:',
      '  code:',
      '    agent:',
      '      prompt: |',
      '        Fix: ${{ brief }}',
      '        Be brief.',
      '    retry: { attempts: 3 }',
      '    next: test',
      '  test:',
      '    shell: { run: npm test }',
      '    routes:',
      '      - { if: output.exitCode == 0, to: end }',
      '      - { to: code }',
    ),
  )
})

test('an edit that changes nothing gives the same bytes, and one that does keeps BOM and CRLF', () => {
  const source = '\uFEFFsteps:\r\n  a:   {do:   1.10}\r\n'
  expect(applyEdits(source, [set('steps.a.do', 1.1)])).toBe(source)
  expect(applyEdits(source, [set('name', 'A')])).toBe(`\uFEFFname: A\r\n${source.slice(1)}`)
})

describe('comments', () => {
  test('stay beside a value that is replaced, also by a block of text', () => {
    const source = file('steps:', '  a:', '    name: old # why')
    expect(applyEdits(source, [set('steps.a.name', 'new')])).toContain('name: new # why\n')
    expect(applyEdits(source, [set('steps.a.name', 'x\ny')])).toContain('name: |- # why\n      x\n')
  })

  test('under a value do not become part of its text', () => {
    const source = file('steps:', '  a:', '    name: old', '      # under')
    const edited = applyEdits(source, [set('steps.a.name', 'x\ny')])
    expect(edited).toBe(file('steps:', '  a:', '    name: "x\\ny"', '      # under'))
  })

  test('move with their route, and go with their step', () => {
    const routes = [
      '      # first',
      '      - { if: x, to: b }',
      '      - { if: y, to: b } # second',
    ]
    const source = file('steps:', '  a:', '    routes:', ...routes, '  # about b', '  b: {}')
    const swapped = outline(source).data.steps.a.routes.toReversed()
    expect(applyEdits(source, [set('steps.a.routes', swapped)])).toContain(
      file(routes[2], routes[0], routes[1]),
    )
    expect(applyEdits(source, [{ op: 'remove_step', id: 'b' }])).not.toContain('about b')
  })
})

describe('anchors', () => {
  const source = file(
    'steps:',
    '  a: &same',
    '    do: 1',
    '    name: A',
    '  b: *same',
    '  c: { <<: *same }',
  )

  test('an edit of one changes no step that uses it', () => {
    const [a, others] = [
      { do: 2, name: 'A' },
      { do: 1, name: 'A' },
    ]
    expect(stepsAfter(source, set('steps.a.do', 2))).toEqual({ a, b: others, c: others })
  })

  test('a merged key can be removed, but not an anchor that is in use', () => {
    const without = (key) => applyEdits(source, [{ op: 'unset', path: ['steps', 'c', key] }])
    expect(without('name')).toContain('c: { <<: *same, name: null }')
    expect(without('do')).toContain('c: { name: A }')
    expect(() => stepsAfter(source, { op: 'remove_step', id: 'a' })).toThrow('no anchor "same"')
  })
})

test('a new block of text does not swallow a comment further down', () => {
  const source = file('steps:', '  a:', '    name: old', '', '      # apart', '  b: {}')
  expect(applyEdits(source, [set('steps.a.name', 'x\ny')])).toBe(source.replace('old', '"x\\ny"'))
})

describe('drawing', () => {
  const source = file(
    'steps:',
    '  code: { agent: {}, next: test }',
    '  test: { shell: { run: x } }',
    '  ship: { human: { question: Ship? } }',
  )
  const draw = (text, ...ends) => applyEdits(text, drawArrow(outline(text), ...ends).edits)
  function condition(text, [from, to], when) {
    const view = outline(text)
    const link = view.links.find((it) => it.from === from && it.to === to)
    return applyEdits(text, setArrowCondition(view, link, when).edits)
  }
  const stepIn = (text, id = 'test') => outline(text).data.steps[id]
  const failed = 'output.exitCode != 0'

  test('an arrow back from a command is its failure, in whichever order it is drawn', () => {
    const both = { shell: { run: 'x' }, next: 'ship', onError: 'code' }
    expect(stepIn(draw(draw(source, 'test', 'code'), 'test', 'ship'))).toEqual(both)
    expect(stepIn(draw(draw(source, 'test', 'ship'), 'test', 'code'))).toEqual(both)
  })

  test('a condition on that arrow makes it a route that can be taken, and left', () => {
    const back = condition(draw(source, 'test', 'code'), ['test', 'code'], failed)
    const routed = (to) => ({
      shell: { run: 'x', allowFailure: true },
      routes: [{ if: failed, to: 'code' }, { to }],
    })
    expect(stepIn(back)).toEqual(routed('end'))
    expect(stepIn(draw(back, 'test', 'ship'))).toEqual(routed('ship'))
  })

  test('after a route for success, an arrow back takes the other cases', () => {
    const onward = condition(draw(source, 'test', 'ship'), ['test', 'ship'], 'output.exitCode == 0')
    expect(stepIn(onward).shell).toEqual({ run: 'x' })
    expect(stepIn(draw(onward, 'test', 'code'))).toEqual({
      shell: { run: 'x', allowFailure: true },
      routes: [{ if: 'output.exitCode == 0', to: 'ship' }, { to: 'code' }],
    })
  })

  test('a condition on one of two arrows is on that one alone, until it is taken away', () => {
    const one = condition(draw(source, 'code', 'ship'), ['code', 'ship'], 'visit > 1')
    expect(stepIn(one, 'code').routes).toEqual([{ if: 'visit > 1', to: 'ship' }, { to: 'test' }])
    expect(stepIn(condition(one, ['code', 'ship']), 'code').next).toEqual(['test', 'ship'])
  })
})

describe('renaming', () => {
  test('rewrites links, conversations, positions and expressions, and no other text', () => {
    const source = (id) =>
      file(
        `start: [${id}, b]`,
        `finally: ${id}`,
        'steps:',
        `  ${id}: { do: "steps.a is text, \${{ 'steps.a' + steps.${id}.output + steps['${id}'].state }}" }`,
        '  a-2: { do: "${{ steps.a-2.output.a }} ${{ [1].map(steps, steps.a) }} ${{ steps.a. }}" }',
        `  b: { forEach: { in: steps.${id}.output }, conversation: ${id}, onError: ${id} }`,
        `  c: { routes: [{ if: has(steps.${id}), to: [b, ${id}] }] } # a`,
        `output: { a: '\${{ steps.${id}.output }} \${{ inputs.a }}' }`,
        `x-layout: { ${id}: [0, 0] }`,
      )
    expect(applyEdits(source('a'), [{ op: 'rename_step', id: 'a', to: '修复' }])).toBe(
      source('修复'),
    )
  })

  test('of an input rewrites what reads it', () => {
    const renamed = applyEdits(FIX_BUG, [{ op: 'rename_input', name: 'area', to: 'part' }])
    expect(renamed).toBe(FIX_BUG.replaceAll('area', 'part'))
  })
})

describe('links', () => {
  test('a removed step leaves no link, and a route to it keeps its condition', () => {
    const steps = stepsAfter(
      FIX_BUG,
      { op: 'remove_step', id: 'code' },
      { op: 'remove_step', id: 'docs' },
    )
    expect(steps.plan.next).toBeUndefined()
    expect(steps.test.routes).toEqual([{ if: 'output.exitCode == 0', to: 'audit' }, { to: 'end' }])
  })

  test('rerouting keeps the condition, and the last route with none becomes next', () => {
    const rerouted = stepsAfter(FIX_BUG, {
      op: 'reroute',
      from: 'review',
      to: 'code',
      instead: 'plan',
    })
    expect(rerouted.review.routes[0]).toEqual({ if: "output.choice == 'rework'", to: 'plan' })
    const { review } = stepsAfter(FIX_BUG, { op: 'disconnect', from: 'review', to: 'code' })
    expect(review).toEqual({ human: expect.anything(), next: 'end' })
  })

  test('start is written only where it is not the first step', () => {
    const moved = applyEdits(FIX_BUG, [{ op: 'reroute', to: 'plan', instead: 'code' }])
    expect(moved).toContain('start: code\nsteps:')
    expect(applyEdits(moved, [{ op: 'reroute', to: 'code', instead: 'plan' }])).toBe(FIX_BUG)
  })
})

test.each([
  [{ op: 'connect', from: 'plan', to: 'tset' }, 'There is no step "tset". Did you mean "test"?'],
  [set('steps.cdoe.name', 'x'), 'Did you mean "code"?'],
  [{ op: 'add_step', id: 'plan' }, '"plan" is taken'],
  [{ op: 'rename_step', id: 'plan', to: 'end' }, '"end" cannot be an id. Use letters'],
  [{ op: 'disconnect', from: 'plan', to: 'docs' }, 'no such connection'],
  [{ op: 'disconnect', to: 'plan' }, 'needs a step to start with'],
  [set('steps.test.routes.5.if', 'x'), 'is a list of 2'],
  [set('__proto__.x', 1), 'cannot be a key'],
])('%j is refused', (edit, message) => {
  expect(() => applyEdits(FIX_BUG, [edit])).toThrow(message)
})

test('a step whose conversation another takes up cannot be renamed to "continue"', () => {
  const rename = { op: 'rename_step', id: 'plan', to: 'continue' }
  const shared = applyEdits(FIX_BUG, [set('steps.docs.conversation', 'plan')])
  expect(() => applyEdits(shared, [rename])).toThrow('"continue" is taken')
  expect(stepsAfter('steps: { plan: {} }', rename)).toEqual({ continue: {} })
})

test('a text that is not YAML is not edited, and has no outline', () => {
  expect(() => applyEdits('steps: [', [set('name', 'x')])).toThrow('Mend the source first. Line 1')
  expect(outline('steps: [')).toBeUndefined()
})

test('an outline tells loops and changed steps, also of a file that has problems', () => {
  const edited = outline(applyEdits(FIX_BUG, [set('steps.docs.next', 'nowhere')]))
  const loops = edited.links.filter((link) => link.loops).map(({ from, to }) => `${from}>${to}`)
  expect(loops).toEqual(['test>code', 'review>code'])
  expect(edited.dangling).toEqual([{ from: 'docs', to: 'nowhere' }])
  expect(changedSteps(outline(FIX_BUG), edited)).toEqual(['docs'])
})

test('completion offers what can be read where the cursor is', () => {
  const { workflow } = outline(FIX_BUG)
  const names = (path, before) =>
    complete(workflow, known.executors, path, before)?.options.map(({ name }) => name)
  const [prompt, condition] = ['Bring ${{', 'output.exitCode'].map((text) =>
    pathAt(FIX_BUG, FIX_BUG.indexOf(text)),
  )
  expect(names(prompt, 'See ${{ ')).toEqual(expect.arrayContaining(['item', 'brief', 'steps']))
  expect(names(prompt, '${{ steps.test.output.st')).toEqual(['exitCode', 'stdout', 'stderr'])
  expect(names(prompt, '${{ brief }} steps.')).toBeUndefined()
  expect(names(condition, 'output.')).toEqual(['exitCode', 'stdout', 'stderr'])
  expect(names(['output'], '${{ ')).not.toContain('item')
})
