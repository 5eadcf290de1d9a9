import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { aborted, done } from '../../tasks/tests/world.ts'
import { accept, REVISIONS, textOf } from './clients.ts'
import { ask, mcpWorld, SHIP } from './world.ts'

const TRACE = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01'
const TWICE = {
  steps: { one: { ...ask('First?'), next: 'two' }, two: ask('Second?') },
  output: '${{ steps.one.output.comment }} ${{ steps.two.output.comment }}',
}

describe.each(REVISIONS)('in %s', (revision) => {
  test('a workflow is a tool whose steps are progress and whose question is a form', async () => {
    const { as, ctx } = await mcpWorld({ workflows: { ship: SHIP } })
    const forms = []
    const progress = []
    const { client, call } = await as(revision, {
      onForm: (form) => forms.push(form) && accept({ choice: 'ship', text: '好' }),
    })
    const { tools } = await client.listTools()
    expect(tools.map(({ name }) => name)).toEqual([
      'ship',
      'follow_task',
      'answer_task',
      'cancel_task',
    ])
    expect(tools[0]).toMatchObject({
      description: 'Builds and ships.',
      inputSchema: {
        properties: { brief: { type: 'string' }, area: { description: 'What to ship.' } },
        required: ['area'],
      },
    })

    const onprogress = ({ message }) => progress.push(message)
    const result = await call('ship', { brief: '发布', area: 'docs' }, { onprogress })
    const by = { name: 'alice', via: 'mcp', verified: true }
    const output = { said: '发布 docs', choice: 'ship', comment: '好', by }
    expect(result).toMatchObject({
      isError: false,
      structuredContent: { state: 'completed', output },
    })
    expect(JSON.parse(textOf(result))).toEqual(output)
    expect(forms).toMatchObject([
      {
        message: 'Ship it?\n\nThe diff',
        requestedSchema: {
          properties: { choice: { enum: ['ship', 'rework'] } },
          required: ['choice'],
        },
      },
    ])
    const { task } = result.structuredContent
    expect(progress[0]).toBe(`Started the task ${task}.`)
    expect(progress.join('\n')).toMatch(/Step build completed[^]*Step review completed/u)
    const { entries } = await ctx.errandControl.call('audit.list', {})
    expect(entries.filter((entry) => entry.task === task)).toMatchObject([
      { kind: 'task.completed' },
      { kind: 'task.answered', by },
      { kind: 'task.created', peer: 'alice' },
    ])
  })

  test('a call that is refused is counted by its cause, and a run is found by its inputs', async () => {
    const { as, ctx, tasks } = await mcpWorld({ workflows: { ship: SHIP } })
    const { call } = await as(revision)
    expect((await call('ship', {})).isError).toBe(true)
    await call('ship', { area: 'wombats' })
    const outcomes = []
    await ctx.parallel('errand/metrics', {
      add(_metric, { operation, outcome }, count) {
        if (operation === 'SendMessage' && count > 0) outcomes.push([outcome, count])
      },
      expect() {},
    })
    expect(Object.fromEntries(outcomes)).toEqual({ 'invalid-params': 1, ok: 1 })
    expect((await tasks.list({ search: 'wombat', limit: 1 })).total).toBe(1)
  })

  test('a client with no forms answers by a tool, and a repeat does not answer the next question', async () => {
    const { call } = await (await mcpWorld({ workflows: { twice: TWICE } })).as(revision)
    const first = await call('twice')
    const { task, state, questions } = first.structuredContent
    expect([state, textOf(first)]).toEqual([
      'input-required',
      expect.stringContaining('answer_task'),
    ])
    const answer = { task, question: questions[0].id, text: 'a' }
    const [second] = (await call('answer_task', answer)).structuredContent.questions
    expect(second.text).toBe('Second?')
    expect(await call('answer_task', answer)).toMatchObject({ isError: true })
    expect(textOf(await call('answer_task', { task, question: second.id, text: 'b' }))).toBe('a b')
  })

  test.each([
    ['declined', { action: 'decline' }, 'has not finished'],
    ['filled in wrongly', accept({ choice: 'maybe' }), 'must be one of: "ship", "rework"'],
  ])('a form that is %s leaves its question open', async (_how, response, told) => {
    const { as, roots } = await mcpWorld({ workflows: { ship: SHIP } })
    const responses = [response, accept({ choice: 'rework' })]
    const { call } = await as(revision, { onForm: () => responses.shift() })
    const first = textOf(await call('ship', { area: 'docs' }))
    const [{ id: task }] = await roots()
    expect([first, first]).toEqual([expect.stringContaining(told), expect.stringContaining(task)])
    expect((await call('follow_task', { task })).structuredContent.output.choice).toBe('rework')
  })

  test('more questions than a client has rounds for still get their answers', async () => {
    const step = (index) => [
      `s${index}`,
      { ...ask(`${index}?`), next: index < 11 ? `s${index + 1}` : 'end' },
    ]
    const steps = Object.fromEntries(Array.from({ length: 12 }, (_, index) => step(index)))
    const { as } = await mcpWorld({ workflows: { many: { steps, output: 'All.' } } })
    const { call } = await as(revision, { onForm: () => accept({ text: 'yes' }) })
    const { task } = (await call('many')).structuredContent
    expect(textOf(await call('follow_task', { task }))).toBe('All.')
  })

  test('long work gives its id, and is followed, hidden from other peers, and cancelled', async () => {
    const { as, gate, tasks } = await mcpWorld({ skills: { slow: { slow: {} } }, wait: '20ms' })
    const { turn } = gate('slow')
    const { call, finish } = await as(revision)
    const first = await call('slow')
    const { task } = first.structuredContent
    expect(first).toMatchObject({ isError: false, structuredContent: { state: 'working' } })
    expect(textOf(first)).toContain(`follow_task with {"task": "${task}"}`)

    const bob = await as(revision, { token: 'bob' })
    for (const tool of ['follow_task', 'cancel_task']) {
      expect(textOf(await bob.call(tool, { task }))).toBe(`There is no task ${task}.`)
    }
    ;(await turn(0)).end(done('Late.'))
    expect(textOf(await finish(first))).toBe('Late.')
    expect(await call('cancel_task', { task })).toMatchObject({ isError: true })

    const { task: other } = (await call('slow')).structuredContent
    expect(await call('cancel_task', { task: other })).toMatchObject({ isError: false })
    expect((await tasks.get(other)).state).toBe('canceled')
    expect(await call('follow_task', { task: other })).toMatchObject({ isError: true })
  })

  test('cancelling the call that started a task cancels it, and the same call starts anew', async () => {
    const { as, define, tasks } = await mcpWorld({ skills: { slow: { slow: {} } } })
    const [running, stopping, stopped] = [1, 2, 3].map(() => Promise.withResolvers())
    let first
    define('slow', ({ task, reason, signal }) => {
      first ??= task.id
      if (task.id !== first) return done('Anew.')
      if (reason !== 'stopping') return running.resolve() ?? aborted(signal)
      stopping.resolve()
      return stopped.promise
    })
    const { call } = await as(revision)
    const stop = new AbortController()
    const calling = call('slow', {}, { signal: stop.signal }).catch(() => {})
    await running.promise
    stop.abort()
    await Promise.all([calling, stopping.promise])
    expect(textOf(await call('slow'))).toBe('Anew.')
    stopped.resolve(done())
    expect((await tasks.settled(first)).state).toBe('canceled')
  })

  test.each(['mcp', 'endpoints', 'port'])(
    'unloading %s gives the id, and cancels nothing',
    async (row) => {
      const { as, gate, tasks, fibers } = await mcpWorld({ skills: { slow: { slow: {} } } })
      const { turn } = gate('slow')
      const begun = Promise.withResolvers()
      const calling = (await as(revision)).call('slow', {}, { onprogress: begun.resolve })
      const { task, end } = await turn(0)
      await begun.promise
      await fibers[row].dispose()
      expect((await calling).structuredContent).toMatchObject({ task: task.id, state: 'working' })
      end(done())
      expect((await tasks.settled(task.id)).state).toBe('completed')
    },
  )

  test("a failure is an error, without the operator's paths", async () => {
    const { as, define } = await mcpWorld({ skills: { broken: { broken: {} } } })
    const error = { code: 'boom', message: 'No /srv/secret/file here.', retryable: false }
    define('broken', () => ({ status: 'failed', error }))
    const result = await (await as(revision)).call('broken')
    expect(result).toMatchObject({
      isError: true,
      structuredContent: { state: 'failed', error: { code: 'boom', message: 'No … here.' } },
    })
    expect(textOf(result)).toMatch(/failed: No … here\.$/u)
  })

  test('a call with a key of its own starts once, and passes its trace on', async () => {
    const { as, define, roots } = await mcpWorld({ skills: { echo: { echo: {} } } })
    define('echo', ({ task }) => done(`${task.labels.traceparent} ${task.labels.tracestate}`))
    const { call } = await as(revision, { headers: { traceparent: TRACE.replace('b7', 'c8') } })
    const _meta = { 'errand/key': 'k', traceparent: TRACE, tracestate: 'a=1' }
    const results = await Promise.all([call('echo', {}, { _meta }), call('echo', {}, { _meta })])
    expect([results.map(textOf), (await roots()).length]).toEqual([
      [`${TRACE} a=1`, `${TRACE} a=1`],
      1,
    ])
    expect(textOf(await call('echo', {}, { _meta: { traceparent: 'x' } }))).toContain('-c8ad')
  })
})

test('a choice that is given to a question with no choices is part of its answer', async () => {
  const { call } = await (await mcpWorld({ workflows: { twice: TWICE } })).as(REVISIONS[1])
  let result = await call('twice')
  for (const text of ['', 'The tests pass.']) {
    const { task, questions } = result.structuredContent
    result = await call('answer_task', { task, question: questions[0].id, choice: 'no', text })
  }
  expect(textOf(result)).toBe('no no\nThe tests pass.')
})

test("the operator's question is neither shown to a peer nor open to its answer", async () => {
  const guarded = { steps: { check: { human: { question: 'The secret?' } } } }
  const { as, question } = await mcpWorld({ workflows: { guarded }, wait: '20ms' })
  const { call } = await as(REVISIONS[1], { onForm: () => accept({ text: 'yes' }) })
  const { task } = (await call('guarded')).structuredContent
  const { id } = await question(task)
  const result = await call('follow_task', { task })
  expect(textOf(result)).toContain('waits for an answer from the operator')
  expect(JSON.stringify(result)).not.toContain('secret')
  expect(await call('answer_task', { task, question: id, text: 'yes' })).toMatchObject({
    isError: true,
  })
  await question(task)
})

test('closed, pinned and mistaken inputs are refused by name, and start nothing', async () => {
  const inputs = {
    flags: { type: 'text', default: '-q' },
    pinned: { type: 'text' },
    count: { type: 'number' },
  }
  const steps = { run: { command: { run: '${{ inputs.flags }}' } } }
  const skills = { build: { workflow: { id: 'build', inputs: { pinned: 'x' } } } }
  const { as, define, roots } = await mcpWorld({ workflows: { build: { inputs, steps } }, skills })
  define('command', () => done())
  const { client, call } = await as(REVISIONS[1])
  const [{ inputSchema }] = (await client.listTools()).tools
  expect(Object.keys(inputSchema.properties)).toEqual(['brief', 'count'])
  for (const [given, told] of [
    [{ count: 1, flags: '; rm' }, 'takes no "flags" from its caller. It takes: brief, count.'],
    [{ count: 1, pinned: 'y' }, 'takes no "pinned"'],
    [{ count: 'many' }, '"count"'],
    [{}, '"count"'],
    [{ count: 1, brief: 7 }, 'takes a text as its brief'],
  ]) {
    const result = await call('build', given)
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(told)])
  }
  await expect(call('missing')).rejects.toMatchObject({ code: -32_602 })
  expect(await roots()).toEqual([])
})

test('a skill named as a task tool gets another name, and an input named brief its argument', async () => {
  const echo = {
    inputs: { brief: { type: 'text' } },
    steps: { pause: { wait: { for: '1ms' } } },
    output: '${{ brief }}/${{ inputs.brief }}',
  }
  const { client, call } = await (
    await mcpWorld({ workflows: { cancel_task: echo } })
  ).as(REVISIONS[0])
  const [tool] = (await client.listTools()).tools
  expect(tool).toMatchObject({ title: 'cancel_task', inputSchema: { required: ['brief'] } })
  expect(tool.name).toMatch(/^cancel_task_[\da-f]{8}$/u)
  expect(textOf(await call(tool.name, { brief: 'x' }))).toBe('x/x')
})

test('a key holds in whatever order the arguments come', async () => {
  const two = { inputs: { a: {}, b: {} }, steps: { nap: { wait: { for: '1ms' } } } }
  const { as, roots } = await mcpWorld({ workflows: { two } })
  const { call } = await as(REVISIONS[1])
  const _meta = { 'errand/key': 'k' }
  await call('two', { a: '1', b: '2' }, { _meta })
  await call('two', { b: '2', a: '1' }, { _meta })
  expect(await roots()).toHaveLength(1)
})

test('files go in as inputs, and never as paths', async () => {
  const read = {
    inputs: { spec: { type: 'file' }, more: { type: 'files' } },
    steps: { read: { cat: { paths: '${{ [inputs.spec] + inputs.more }}' } } },
    output: '${{ steps.read.output }}',
  }
  const { as, define } = await mcpWorld({ workflows: { read } })
  define('cat', ({ settings }) =>
    done(settings.paths.map((path) => readFileSync(path, 'utf8')).join()),
  )
  const { client, call } = await as(REVISIONS[1])
  const [{ inputSchema }] = (await client.listTools()).tools
  expect(inputSchema.properties).toMatchObject({
    spec: { type: 'object' },
    more: { items: { type: 'object' } },
  })
  const more = [
    { name: '../a.txt', base64: btoa('two') },
    { name: 'b.txt', text: '' },
  ]
  expect(textOf(await call('read', { spec: { name: 'a.txt', text: '一' }, more }))).toBe('一,two,')
  const [spec, same] = ['one', 'two'].map((text) => ({ name: `${'x'.repeat(300)}.txt`, text }))
  expect(textOf(await call('read', { spec, more: [same] }))).toBe('one,two')
  expect(textOf(await call('read', { spec: 'a.txt', more }))).toContain('"spec" takes a file')
})

test('files come back as images, texts and bytes', async () => {
  const { as, define, cwd } = await mcpWorld({ skills: { draw: { draw: {} } } })
  const bytes = Buffer.from([0x89, 0, 0xff])
  const files = [
    ['a.png', 'image/png', bytes],
    ['说明.md', 'text/markdown', '# 好'],
    ['a.zip', 'application/zip', bytes],
  ]
  define('draw', (turn) => {
    for (const [name, mediaType, contents] of files) {
      const path = join(cwd, name)
      writeFileSync(path, contents)
      turn.emit({ type: 'artifact', id: name, parts: [{ file: { name, mediaType, path } }] })
    }
    return done('Drawn.')
  })
  const result = await (await as(REVISIONS[0])).call('draw')
  expect(result.content).toMatchObject([
    { text: 'Drawn.' },
    { type: 'image', mimeType: 'image/png', data: bytes.toString('base64') },
    { type: 'resource', resource: { mimeType: 'text/markdown', text: '# 好' } },
    { type: 'resource', resource: { blob: bytes.toString('base64') } },
  ])
  expect(JSON.stringify(result)).not.toContain(cwd)
})
