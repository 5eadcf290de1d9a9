import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startInProcess } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { drive } from './driver.ts'
import { STREAM } from './pair.ts'
import { skill, startRemote } from './test-remote.ts'

const ANSWER = ['One, ', '二, ', 'three.']
const CORE = ['errand-task-store', 'errand-tasks', 'errand-catalog']
let host, on, remote

beforeAll(async () => {
  remote = await startRemote()
  const { url } = remote
  const remotes = {
    unruly: { url },
    hasty: { url, timeout: '2s', tools: false },
    pinned: { url, version: '1.0', tools: false },
  }
  host = await startInProcess({
    packages: ['task-store', 'tasks', 'control', 'catalog', 'workflow', 'a2a-client'],
    config: {
      'errand-a2a-client': { remotes, refresh: '500ms' },
      'errand-catalog': { backend: 'store' },
    },
    disabled: CORE,
  })
  on = drive(host)
})

const send = (name, message = 'hold') => host.call('remotes.send', { remote: name, message })

const toolsOf = async (name) =>
  (await host.call('remotes.get', { name })).skills.map(({ tool }) => tool)

/** Sends the task as it begins, and then does its work unseen. */
async function begin(request) {
  const task = request.accept()
  task.add(ANSWER[0])
  await request.event({ task: task.wire })
  task.finish(...ANSWER.slice(1))
}

function finished(request) {
  const task = request.accept()
  task.finish(...ANSWER)
  return { task: task.wire }
}

const byteByByte = (eol) => async (request) => {
  for (const byte of Buffer.from(`data: ${request.frame(finished(request))}${eol}${eol}:${eol}`)) {
    await request.write(Buffer.of(byte))
  }
}

/** Each test below runs with the client alone, and again once the core has been mounted beside it. */
describe.each([
  ['alone', CORE],
  ['with the core mounted later', []],
])('%s, a caller', (_how, disabled) => {
  beforeAll(() => host.update({ disabled }))

  test.each([
    ['cuts its stream', 'unruly', (request) => begin(request).then(request.cut)],
    ['stalls part-way', 'hasty', begin],
    ['splits a frame everywhere, with CRLF', 'unruly', byteByByte('\r\n')],
    ['splits a frame everywhere, with CR', 'unruly', byteByByte('\r')],
    ['answers with plain JSON', 'unruly', (request) => request.result(finished(request))],
    [
      'answers 429',
      'unruly',
      (request) => {
        remote.once(STREAM, (again) => again.event(finished(again)))
        request.json({}, 429, { 'retry-after': '1' })
      },
    ],
  ])('gets the whole answer, worked out once, from a remote that %s', async (_what, name, act) => {
    const before = remote.messages.length
    remote.once(STREAM, act)
    expect(await send(name)).toMatchObject({ state: 'completed', text: ANSWER.join('') })
    expect(remote.messages).toHaveLength(before + 1)
  })

  test.each([
    ['never answers', 'hasty', () => {}, /timed out: nothing came for 2s.*not sent again/],
    [
      'asks for a long wait',
      'unruly',
      (request) => request.json({}, 429, { 'retry-after': '7200' }),
      /limiting the rate.*wait of 2h/,
    ],
    [
      'lies about the one version allowed',
      'pinned',
      (request) => request.error(-32009, 'Only 0.3'),
      /Only 0\.3.*right A2A version/,
    ],
  ])('is told the cause when a remote %s', async (_what, name, act, cause) => {
    remote.once(STREAM, act)
    await expect(send(name)).rejects.toThrow(cause)
  })

  test('gets the answer of a remote whose card lies about its version', async () => {
    remote.once(STREAM, (request) => request.error(-32601, 'Method not found'))
    remote.once('message/stream', (request) =>
      request.event({ kind: 'message', role: 'agent', parts: [{ kind: 'text', text: 'Old.' }] }),
    )
    expect(await send('unruly')).toMatchObject({ state: 'completed', text: 'Old.' })
  })
})

test('the calls became tasks when the core came', async () => {
  expect((await on.tasks('list', { kind: 'a2a', limit: 1 })).total).toBe(10)
})

test('a card is fetched again by itself, and its new skill becomes a tool', async () => {
  remote.card.skills.push(skill('learnt'))
  await expect.poll(() => toolsOf('unruly')).toContain('a2a__unruly__learnt')
})

test('a remote that was loaded switched off connects when it is switched on', async () => {
  const enable = (enabled) => host.call('remotes.update', { name: 'late', settings: { enabled } })
  await host.call('remotes.add', { name: 'late', url: remote.url })
  await enable(false)
  await host.update({ disabled: ['errand-catalog'] })
  expect((await host.call('remotes.list')).remotes.map(({ name }) => name)).not.toContain('late')
  await host.update({ disabled: [] })

  expect((await enable(true)).state).toBe('connected')
  expect(await toolsOf('late')).toContain('a2a__late__work')
  expect((await send('late', 'hi')).text).toBe('Got: hi')
})

test("a workflow's step passes its remote's question up, and its answer on", async () => {
  const steps = {
    paint: { a2a: { remote: 'unruly', message: 'ask about ${{ brief }}' }, next: 'tell' },
    tell: { a2a: { remote: 'unruly', message: '${{ steps.paint.output }}' } },
  }
  const action = { workflow: { id: 'paint' } }
  const folder = join(host.cwd, '.dsh', 'workflows')
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, 'paint.json'),
    JSON.stringify({ steps, output: '${{ steps.tell.output }}' }),
  )
  const { task } = await on.tasks('start', { action, brief: { text: 'doors' }, cwd: host.cwd })
  const question = await on.question(task.id)
  expect([question.text, remote.messages.at(-1).parts]).toEqual([
    'Which colour?',
    [{ text: 'ask about doors' }],
  ])

  await on.tasks('answer', question.id, { text: 'teal' })
  expect((await on.tasks('settled', task.id)).output).toBe('Got: Got: teal')
})

describe('a remote at run time', () => {
  test('that cannot be reached is kept with its error, and connects once it can', async () => {
    const late = await startRemote()
    await late.down()
    expect(await host.call('remotes.add', { name: '迟到', url: late.url })).toMatchObject({
      state: 'failed',
      lastError: { code: 'remote-unreachable' },
    })
    await late.up()
    await expect
      .poll(() => host.call('remotes.get', { name: '迟到' }))
      .toMatchObject({
        state: 'connected',
        skills: [{ tool: expect.stringMatching(/^a2a__x__work__/) }],
      })
  })

  test('cannot replace or change one from config', async () => {
    for (const operation of ['remotes.remove', 'remotes.update']) {
      await expect(host.call(operation, { name: 'unruly' })).rejects.toMatchObject({
        code: 'remote-read-only',
      })
    }
  })
})

describe("a remote's new address", () => {
  const update = (name, settings, token) => host.call('remotes.update', { name, settings, token })

  test('does not get its token from settings that are sent back whole', async () => {
    const [first, second] = [await startRemote(), await startRemote()]
    const made = await host.call('remotes.add', { name: 'echoed', url: first.url, token: 'old' })
    const settings = { ...made.settings, url: second.url }
    const refusal = { code: 'untrusted-origin' }
    await expect(update('echoed', settings)).rejects.toMatchObject(refusal)
    await expect(host.call('remotes.preview', settings)).rejects.toMatchObject(refusal)
    expect(second.calls).toEqual([])
    await host.call('remotes.remove', { name: 'echoed' })
  })

  test('keeps its token from a call that is still under way at the old one', async () => {
    const [first, second] = [await startRemote({ streaming: false }), await startRemote()]
    await host.call('remotes.add', { name: 'busy', url: first.url, token: 'old-token' })
    const call = host.call('remotes.send', { remote: 'busy', message: 'hold' }).catch(() => {})
    await expect.poll(() => first.count('GetTask')).toBeGreaterThan(0)
    await update('busy', { url: second.url }, 'new-token')
    first.tasks[0].finish('Done')
    await call
    expect(JSON.stringify(first.calls.map(({ headers }) => headers))).not.toContain('new-token')
    await host.call('remotes.remove', { name: 'busy' })
  })
})

test.each([
  [32, 32],
  [33, 0],
])('a card with %i skills gives %i tools of their own', async (length, tools) => {
  const name = `wide${length}`
  const { url } = await startRemote({ skills: Array.from({ length }, (_, at) => skill(`s${at}`)) })
  const { skills } = await host.call('remotes.add', { name, url })
  expect(skills.filter(({ tool }) => tool)).toHaveLength(tools)
})
