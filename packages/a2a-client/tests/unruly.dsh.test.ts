import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { drive } from './driver.ts'
import { STREAM } from './pair.ts'
import { skill, startRemote } from './test-remote.ts'

const ANSWER = ['One, ', '二, ', 'three.']
const CORE = ['errand-task-store', 'errand-tasks', 'errand-catalog']
let host, on, model, remote

beforeAll(async () => {
  model = await startModel()
  remote = await startRemote()
  const { url } = remote
  const remotes = {
    unruly: { url },
    hasty: { url, timeout: '2s', tools: false },
    pinned: { url, version: '1.0', tools: false },
  }
  host = await startHost({
    packages: ['task-store', 'tasks', 'catalog', 'workflow', 'a2a-client'],
    config: {
      'errand-a2a-client': { remotes, refresh: '500ms' },
      'errand-catalog': { backend: 'store' },
    },
    disabled: CORE,
    model,
  })
  on = drive(host)
})

afterAll(() => model.close())

/** What a model reads when it calls a remote. */
async function call(name) {
  const session = await on.session()
  const args = { remote: name, message: 'hold' }
  await on.prompt(session, script({ tools: [{ name: 'a2a_send', args }] }, 'Done.'))
  await on.turnEnd(session)
  return model.requests.findLast(({ sessionId }) => sessionId === session).toolResults[0]
}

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
])('%s, a model', (_how, disabled) => {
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
    expect(await call(name)).toBe(ANSWER.join(''))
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
    expect(await call(name)).toMatch(cause)
  })

  test('gets the answer of a remote whose card lies about its version', async () => {
    remote.once(STREAM, (request) => request.error(-32601, 'Method not found'))
    remote.once('message/stream', (request) =>
      request.event({ kind: 'message', role: 'agent', parts: [{ kind: 'text', text: 'Old.' }] }),
    )
    expect(await call('unruly')).toBe('Old.')
  })
})

test('the calls became tasks when the core came', async () => {
  expect((await on.tasks('list', { kind: 'a2a', limit: 1 })).total).toBe(10)
})

test('a card is fetched again by itself, and its new skill becomes a tool', async () => {
  remote.card.skills.push(skill('learnt'))
  await expect.poll(() => on.toolNames()).toContain('a2a__unruly__learnt')
})

test('a remote that was loaded switched off connects when it is switched on', async () => {
  const session = await on.session()
  const a2a = async (line) => (await on.command(session, `/a2a ${line}`)).text
  await a2a(`remotes add late ${remote.url}`)
  await a2a('remotes disable late')
  await host.update({ disabled: ['errand-catalog'] })
  expect(await a2a('remotes')).not.toContain('late')
  await host.update({ disabled: [] })

  expect(await a2a('remotes enable late')).toContain('connected')
  expect(await on.tool(session, 'a2a__late__work', { message: 'hi' })).toBe('Got: hi')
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
