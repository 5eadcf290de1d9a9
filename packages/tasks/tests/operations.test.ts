import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callOperation } from '@dsh-errand/control/operation'
import { parse, toJsonSchema } from '@dsh-errand/plugin-kit'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { taskOperations } from '../src/operations/index.ts'
import { done, world } from './world.ts'

/** Calls as control does, and holds each output to its declared schema. */
async function setUp() {
  const core = await world()
  core.define('quick', () => done('fine'))
  core.define('fork', ({ reason, settings }) => ({
    status: 'waiting',
    start: reason === 'started' ? settings.children : [],
  }))
  const operations = taskOperations(core.tasks)
  async function call(name, input, signal = new AbortController().signal) {
    const operation = operations.find((one) => one.name === name)
    const output = JSON.parse(JSON.stringify(await callOperation(operation, input, signal)))
    await parse(operation.output, output, 'invalid-output', name)
    return output
  }
  const begin = async (action, more = {}) =>
    (await call('tasks.start', { action, ...more })).task.id
  return { ...core, operations, call, begin }
}

const ask = (question) => ({ human: { question, choices: ['yes', 'no'] } })
const titles = ({ tasks }) => tasks.map(({ title }) => title)

test('pages of a list hold every task once, without its brief or output', async () => {
  const { call, run } = await setUp()
  for (const title of ['a', 'b', 'c', 'd']) await run('quick', { title })
  const first = await call('tasks.list', { limit: 2 })
  const second = await call('tasks.list', { limit: 2, cursor: first.next })
  expect([titles(first), titles(second)]).toEqual([
    ['d', 'c'],
    ['b', 'a'],
  ])
  expect(second).toMatchObject({ total: 4, next: null })
  expect(first.tasks[0]).not.toHaveProperty('output')
})

test('a list is filtered by state, kind, words and the archive', async () => {
  const { call, run, begin, question } = await setUp()
  await run('quick', { title: '修复登录页' })
  await call('tasks.archive', { id: (await run('quick', { title: 'old' })).id })
  await question(await begin(ask('Well?'), { title: 'open' }))
  const found = async (query) => titles(await call('tasks.list', query)).sort()
  expect(await found({})).toEqual(['open', '修复登录页'])
  expect(await found({ states: ['input-required'] })).toEqual(['open'])
  expect(await found({ search: '登录' })).toEqual(['修复登录页'])
  expect(await found({ archived: true })).toEqual(['old'])
  expect(await found({ archived: 'both', kind: 'quick' })).toEqual(['old', '修复登录页'])
})

test.each([
  ['tasks.list', { cursor: 'x' }, 'invalid-input'],
  ['tasks.list', { context: 'c' }, 'invalid-input'],
  ['tasks.list', { state: 'failed' }, 'invalid-input'],
  ['tasks.wait', { id: 'x', timeout: '1h' }, 'invalid-input'],
  ['tasks.wait', { id: 'x', timeout: 'soon' }, 'invalid-input'],
  ['tasks.start', { action: { quick: {} }, cwd: 'here' }, 'invalid-input'],
  ['tasks.start', { action: { quik: {} } }, 'invalid-action'],
  ['tasks.start', { action: {} }, 'invalid-action'],
  ['tasks.answer', { id: 'x', text: 'a' }, 'question-not-found'],
  ...['get', 'children', 'events', 'wait', 'cancel', 'pause', 'archive', 'delete'].map((verb) => [
    `tasks.${verb}`,
    { id: 'x' },
    'task-not-found',
  ]),
])('%s refuses %j with %s', async (name, input, code) => {
  const { call } = await setUp()
  await expect(call(name, input)).rejects.toMatchObject({ code })
})

test('a task comes with its tree and questions, and says when the tree was cut', async () => {
  const { call, begin, question } = await setUp()
  const inner = {
    title: 'inner',
    action: { fork: { children: [{ title: 'leaf', action: ask('A?') }] } },
  }
  const id = await begin({ fork: { children: [inner] } }, { title: 'top' })
  await question(id)
  expect(await call('tasks.get', { id })).toMatchObject({
    tree: [{ title: 'inner', parent: id }, { title: 'leaf' }],
    truncated: false,
    questions: [{ text: 'A?' }],
    idle: true,
  })
  expect(await call('tasks.get', { id, treeLimit: 1 })).toMatchObject({
    tree: [{ title: 'inner' }],
    truncated: true,
  })
  expect(titles(await call('tasks.children', { id }))).toEqual(['inner'])
  expect((await call('tasks.questions', {})).questions).toMatchObject([
    { taskTitle: 'leaf', rootTitle: 'top' },
  ])
})

test("a task's id answers its question only while it has just one", async () => {
  const { call, begin, question, tasks } = await setUp()
  const id = await begin({ fork: { children: [{ action: ask('A?') }, { action: ask('B?') }] } })
  const first = await question(id, 2)
  await expect(call('tasks.answer', { id, text: 'yes' })).rejects.toMatchObject({
    code: 'ambiguous-question',
    message: expect.stringContaining(first.id),
  })
  await call('tasks.answer', { id: first.id, text: 'yes' })
  const answered = await call('tasks.answer', { id, choice: 'no', text: 'Too soon.' })
  expect((await tasks.settled(answered.question.task)).output).toEqual({
    choice: 'no',
    comment: 'Too soon.',
    by: { name: null, via: 'plugin', verified: false },
  })
})

test('a wait ends at the next event, a question or the end, and otherwise on time', async () => {
  const { call, begin, gate } = await setUp()
  const slow = gate('slow')
  const id = await begin({ slow: {} })
  const turn = await slow.turn(0)
  const { task } = await call('tasks.wait', { id, timeout: '10ms' })
  expect(task.state).toBe('working')

  const next = call('tasks.wait', { id, after: task.seq, timeout: '2m' })
  const end = call('tasks.wait', { id, timeout: '2m' })
  turn.emit({ type: 'status', text: 'Halfway' })
  const { events } = await next
  expect(events).toMatchObject([{ event: { text: 'Halfway' } }])
  expect(await call('tasks.events', { id, after: task.seq })).toEqual({ events })
  turn.end(done('result'))
  expect((await end).task.output).toBe('result')

  const asking = await call('tasks.wait', { id: await begin(ask('A?')), timeout: '2m' })
  expect(asking.task.state).toBe('input-required')
})

test('a wait lets go of a caller who has gone', async () => {
  const { call, begin } = await setUp()
  const caller = new AbortController()
  const id = await begin({ quick: {} }, { paused: true })
  const waiting = call('tasks.wait', { id, timeout: '2m' }, caller.signal)
  caller.abort(new Error('gone'))
  await expect(waiting).rejects.toThrow('gone')
})

test('a task is created paused, continued, paused, canceled, archived and deleted', async () => {
  const { call, begin, question, tasks } = await setUp()
  const id = await begin(ask('A?'), { paused: true, key: 'once' })
  expect(await begin(ask('A?'), { key: 'once' })).toBe(id)
  await expect(call('tasks.delete', { id })).rejects.toMatchObject({ code: 'task-unfinished' })
  await call('tasks.continue', { id })
  await question(id)
  expect((await call('tasks.pause', { id })).task.paused).toBe(true)
  await call('tasks.cancel', { id })
  expect((await tasks.settled(id)).state).toBe('canceled')
  expect((await call('tasks.archive', { id })).task.archived).toBe(true)
  expect((await call('tasks.unarchive', { id })).task.archived).toBe(false)
  await call('tasks.delete', { id })
  expect(await tasks.get(id)).toBeUndefined()
})

test('executors and operations describe themselves in JSON Schema', async () => {
  const { call, operations } = await setUp()
  const { executors } = await call('executors.list', {})
  expect(executors.find(({ kind }) => kind === 'human').settings.required).toContain('question')
  for (const { input, output } of operations) {
    const gives = toJsonSchema(output, 'output')
    for (const { type } of [toJsonSchema(input, 'input'), ...(gives.oneOf ?? [gives])])
      expect(type).toBe('object')
  }
})

test("a title is the brief's first line, without the marks of a heading", async () => {
  const { run } = await setUp()
  const titleOf = async (text) => (await run('quick', { brief: { text } })).title
  expect(await titleOf('\r\n## Login fails\r\nMore')).toBe('Login fails')
  expect(await titleOf('#12 is back')).toBe('#12 is back')
})

test('an executor clears up before its task is deleted, or refuses', async () => {
  const { tasks, define, run } = await setUp()
  const cleared = []
  define('tidy', () => done(), {
    beforeRemove({ id, title }) {
      if (title === 'needed') throw new Error('Still needed.')
      cleared.push(id)
    },
  })
  const [spare, needed] = [await run('tidy'), await run('tidy', { title: 'needed' })]
  await tasks.remove(spare.id)
  await expect(tasks.remove(needed.id)).rejects.toThrow('Still needed.')
  expect([cleared, (await tasks.list({ limit: 9 })).total]).toEqual([[spare.id], 1])
})

test("files are read from a task's directory, and from nowhere else", async () => {
  const { call, begin } = await setUp()
  const around = scratchDir()
  const cwd = join(around, 'project')
  mkdirSync(join(cwd, 'docs'), { recursive: true })
  writeFileSync(join(cwd, 'docs', '说明.md'), 'Hello, world')
  writeFileSync(join(around, 'project-secret'), 'secret')
  symlinkSync(around, join(cwd, 'up'))
  execFileSync('mkfifo', [join(cwd, 'pipe')])
  const id = await begin({ quick: {} }, { cwd })
  const read = (path, more) => call('tasks.read', { id, path, ...more })

  const top = await read()
  expect(top).toMatchObject({ type: 'folder', parent: null, total: 3 })
  expect(top.entries[0]).toEqual({ name: 'docs', folder: true })
  expect(await read('docs/说明.md', { maxBytes: 5 })).toMatchObject({
    size: 12,
    base64: btoa('Hello'),
    parent: join(top.path, 'docs'),
  })
  for (const path of [
    '..',
    '../project-secret',
    join(around, 'project-secret'),
    'up/project-secret',
  ]) {
    await expect(read(path)).rejects.toMatchObject({ code: 'file-outside-directory' })
  }
  for (const path of ['absent', 'pipe', 'a\0b']) {
    await expect(read(path)).rejects.toMatchObject({ code: 'file-not-found' })
  }
})

test.each([
  ['tasks.list', { limit: 501 }],
  ['tasks.list', { search: 'x'.repeat(501) }],
  ['tasks.get', { id: 'x'.repeat(201) }],
  ['tasks.get', { id: 'x', treeLimit: 5001 }],
  ['tasks.children', { id: 'x', limit: 1001 }],
  ['tasks.questions', { limit: 1001 }],
  ['tasks.events', { id: 'x', limit: 5001 }],
  ['tasks.read', { id: 'x', path: 'a', maxBytes: 32 * 1024 * 1024 + 1 }],
  ['tasks.wait', { id: 'x', timeout: '120001ms' }],
])('%s refuses a value past its limit, case %#', async (name, input) => {
  const { call } = await setUp()
  const message = expect.stringContaining(Object.keys(input).at(-1))
  await expect(call(name, input)).rejects.toMatchObject({ code: 'invalid-input', message })
})
