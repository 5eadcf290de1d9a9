import { existsSync, readFileSync, readdirSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import {
  message,
  moves,
  puppetEndpoint,
  readUntil,
  resultOf,
  say,
  startWorld,
  stateOf,
  textOf,
} from './world.ts'

let world
let alice

beforeAll(async () => {
  const skills = { puppet: { puppet: {} }, quick: { puppet: { direct: true } } }
  world = await startWorld({
    endpoints: {
      main: puppetEndpoint({ skills, cwd: scratchDir() }),
      loose: puppetEndpoint({ dedupe: false, answerByContext: false }),
      lists: puppetEndpoint(),
    },
  })
  alice = world.as('alice')
})

const ask = (text, more) => ({ ask: { text, audience: 'caller', ...more } })
const fail = (code) => ({ fail: { code, message: `Because of ${code}.` } })
const folderOf = (id) => world.host.evaluate((ctx, root) => ctx.errandTasks.folder(root), id)

describe('a message', () => {
  test('keeps its uploads if its task is committed, although the store reports a failure', async () => {
    await world.host.evaluate(({ errandStore: store }) => {
      const write = store.write.bind(store)
      store.write = async (batch) => {
        const result = await write(batch)
        const created = batch.changes.find((change) => change.do === 'create')
        if (!created) return result
        delete store.write
        globalThis.inDoubt = created.task.id
        throw Object.assign(new Error('The connection was lost.'), { code: 'store-unavailable' })
      }
    })
    await expect(alice.send([{ raw: btoa('kept'), filename: 'a.txt' }])).rejects.toThrow()
    const { brief } = await world.host.evaluate((ctx) => ctx.errandTasks.get(globalThis.inDoubt))
    expect(readFileSync(brief.files[0].path, 'utf8')).toBe('kept')
  })

  test('becomes a brief, with the labels of where it came from', async () => {
    const link = { url: 'https://files.test/a.pdf', filename: 'a.pdf' }
    const parts = [{ text: 'one' }, { text: 'two' }, ...moves({ show: true }), link]
    const task = await alice.send(parts, {
      contextId: '../not a uuid',
      metadata: { 'errand.hops': 2 },
    })
    expect(task.contextId).toBe('../not a uuid')
    expect(task.artifacts[0].parts[0].data).toMatchObject({
      brief: { text: 'one\ntwo', files: [{ name: 'a.pdf', url: link.url }] },
      labels: { endpoint: 'main', peer: 'alice', hops: '2' },
    })
  })

  test('returns at once when asked to, and its task goes on', async () => {
    const { id, status } = await alice.start(moves({ wait: 'later' }, { output: 'done' }))
    expect(status.state).toBe('TASK_STATE_SUBMITTED')
    await expect(alice.send('more', { taskId: id })).rejects.toMatchObject({ code: -32004 })
    await world.open('later')
    await expect.poll(async () => resultOf(await alice.get(id))).toBe('done')
  })

  test('to a finished, unknown or mismatched task is refused', async () => {
    const { id } = await alice.send('first')
    await expect(alice.send('x', { taskId: id })).rejects.toMatchObject({ code: -32004 })
    await expect(alice.send('x', { taskId: 'none' })).rejects.toMatchObject({ code: -32001 })
    await expect(alice.send('x', { taskId: id, contextId: 'other' })).rejects.toMatchObject({
      code: -32602,
    })
  })

  test('that is sent many times at once runs once', async () => {
    const copies = await Promise.all(
      [1, 2, 3, 4].map(() => alice.send('once', { messageId: 'same' })),
    )
    expect(new Set(copies.map(({ id }) => id)).size).toBe(1)
    expect(await alice.send('once', { messageId: 'same' })).toEqual(copies[0])
    expect(await world.runsOf('once')).toHaveLength(1)
  })

  test("with an id that was used elsewhere is refused, not given the other's task", async () => {
    const reused = { code: -32602, message: expect.stringContaining('message.messageId') }
    const first = await alice.send(moves(ask('?')), { messageId: 'reused', contextId: 'here' })
    await expect(
      alice.send('x', { messageId: 'reused', contextId: 'there' }),
    ).rejects.toMatchObject(reused)
    const second = await alice.send(moves(ask('?')))
    const answer = (taskId) => alice.send('yes', { messageId: 'reused', taskId })
    expect(resultOf(await answer(first.id))).toBe('yes')
    await expect(answer(second.id)).rejects.toMatchObject(reused)
  })

  test('runs each time on an endpoint with dedupe off', async () => {
    const loose = world.as('alice', 'loose')
    const results = [
      await loose.send('a', { messageId: '1' }),
      await loose.send('b', { messageId: '1' }),
    ]
    expect(results.map(resultOf)).toEqual(['a', 'b'])
  })

  test('to a skill that answers directly gets a message, and no task is listed', async () => {
    const params = () => ({
      message: message('at once', { contextId: 'direct', metadata: { skill: 'quick' } }),
      configuration: { returnImmediately: true },
    })
    const reply = {
      message: {
        messageId: expect.any(String),
        contextId: 'direct',
        role: 'ROLE_AGENT',
        parts: [{ text: 'at once' }],
      },
    }
    expect(await alice.rpc('SendMessage', params())).toEqual(reply)
    expect(await Array.fromAsync(await alice.stream('SendStreamingMessage', params()))).toEqual([
      reply,
    ])
    expect(await alice.rpc('ListTasks', { contextId: 'direct' })).toMatchObject({ totalSize: 0 })
  })
})

describe('the end of a task', () => {
  test('gives data as a data part, or as text to a caller who takes only that', async () => {
    const parts = moves({ output: { n: 0 } })
    const [asData] = (await alice.send(parts)).artifacts[0].parts
    expect(asData).toEqual({ data: { n: 0 }, mediaType: 'application/json' })
    expect(resultOf(await alice.send(parts, {}, { acceptedOutputModes: ['text/plain'] }))).toBe(
      '{"n":0}',
    )
  })

  test('says so when there is no output', async () => {
    const task = await alice.send(moves({ output: '' }))
    expect(task).not.toHaveProperty('artifacts')
    expect(task.status.message.metadata).toEqual({ reason: 'no-visible-output' })
  })

  test("gives a failure's cause and code, but not an exception's text", async () => {
    const { status } = await alice.send(moves(fail('out-of-paper')))
    expect([status.state, textOf(status.message)]).toEqual([
      'TASK_STATE_FAILED',
      'Because of out-of-paper.',
    ])
    expect(status.message.metadata['errand.error'].code).toBe('out-of-paper')
    const thrown = await alice.send(moves({ throw: 'at /srv/private' }), {}, { historyLength: 0 })
    expect(stateOf(thrown)).toBe('TASK_STATE_FAILED')
    expect(JSON.stringify(thrown)).not.toContain('/srv/private')
  })

  test("gives no place on the server's side, unless the executor rejects the task", async () => {
    const text = 'No card at http://crm.test/x?key=1 (10.1.2.3), nor in "/srv/a/b" as text/plain.'
    const told = async (code) =>
      textOf((await alice.send(moves({ fail: { code, message: text } }))).status.message)
    expect(await told('remote-unreachable')).toBe('No card at … (…), nor in "…" as text/plain.')
    expect(await told('rejected')).toBe(text)
  })

  test('by cancel can be repeated, also for a task that waits for an answer', async () => {
    for (const { id } of [
      await alice.start(moves({ wait: 'never' })),
      await alice.send(moves(ask('?'))),
    ]) {
      const canceled = await alice.rpc('CancelTask', { id })
      expect(stateOf(canceled)).toBe('TASK_STATE_CANCELED')
      expect(await alice.rpc('CancelTask', { id })).toEqual(canceled)
    }
  })
})

describe('a question', () => {
  test('is answered by task id with no skill named, and both are in the history', async () => {
    const asked = await alice.send(moves(ask('Which?', { choices: ['red', 'blue'] })))
    expect(textOf(asked.status.message)).toBe('Which?\n\nChoices: red, blue')
    await expect(alice.send('green', { taskId: asked.id })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('"red", "blue"'),
    })
    const done = await alice.send('Blue', { taskId: asked.id })
    expect([done.id, done.contextId, resultOf(done)]).toEqual([asked.id, asked.contextId, 'blue'])
    expect(done.history.map(({ role }) => role)).toEqual(['ROLE_USER', 'ROLE_AGENT', 'ROLE_USER'])
    expect((await alice.get(done.id, { historyLength: 1 })).history.map(textOf)).toEqual(['Blue'])
  })

  test('is answered by a message with only its context, but not by a copy of the first', async () => {
    const first = { contextId: 'only-context', messageId: 'opening' }
    const asked = await alice.send(moves(ask('Name?')), first)
    expect(await alice.send(moves(ask('Name?')), first)).toEqual(asked)
    const answer = { contextId: 'only-context', messageId: 'the-answer' }
    const done = await alice.send('Ada', answer)
    expect([done.id, resultOf(done)]).toEqual([asked.id, 'Ada'])
    expect(await alice.send('Ada', answer)).toEqual(done)
  })

  test('is left waiting by such a message where answerByContext is off', async () => {
    const loose = world.as('alice', 'loose')
    const asked = await loose.send(moves(ask('Name?')))
    expect((await loose.send('Ada', { contextId: asked.contextId })).id).not.toBe(asked.id)
    expect(stateOf(await loose.get(asked.id))).toBe('TASK_STATE_INPUT_REQUIRED')
  })

  test('takes copies of one answer once, so that none answers the next question', async () => {
    const { id } = await alice.send(moves(ask('First?'), ask('Second?')))
    const copy = () => alice.send('one', { taskId: id, messageId: 'copied' })
    await Promise.all([copy(), copy(), copy()])
    expect(textOf((await copy()).status.message)).toBe('Second?')
  })

  test('comes oldest first when several are open', async () => {
    const askAll = ['A?', 'B?'].map((text) => ({ text, audience: 'caller' }))
    const first = await alice.send(moves({ askAll }, { output: 'both' }))
    const second = await alice.send('a', { taskId: first.id })
    expect([first, second].map(({ status }) => textOf(status.message))).toEqual(['A?', 'B?'])
    expect(resultOf(await alice.send('b', { taskId: first.id }))).toBe('both')
  })

  test("for the operator shows as work, without its text, and is not the caller's to answer", async () => {
    const { id } = await alice.start(moves({ ask: { text: 'Run rm?', topic: 'approval' } }))
    const seen = () => alice.get(id, { historyLength: 0 })
    await expect
      .poll(async () => textOf((await seen()).status.message))
      .toContain('operator to approve')
    expect(stateOf(await seen())).toBe('TASK_STATE_WORKING')
    expect(JSON.stringify(await seen())).not.toContain('rm?')
    await expect(alice.send('allow', { taskId: id })).rejects.toMatchObject({ code: -32004 })
  })
})

describe('files', () => {
  test("are saved in the task's folder under safe names, and not in the store", async () => {
    const upload = (filename, text) => ({ raw: btoa(text), filename, mediaType: 'text/plain' })
    const parts = [
      ...moves({ show: true }),
      upload('../../a.txt', 'first file'),
      upload('a.txt', 'second'),
    ]
    const task = await alice.send(parts)
    const { files } = task.artifacts[0].parts[0].data.brief
    const folder = await folderOf(task.id)
    expect(
      files.map(({ name, path }) => [name, path.startsWith(folder), readFileSync(path, 'utf8')]),
    ).toEqual([
      ['a.txt', true, 'first file'],
      ['2-a.txt', true, 'second'],
    ])
    expect(task.history[0].parts).toEqual(parts)
    const stored = await world.host.evaluate((ctx, id) => ctx.errandTasks.get(id), task.id)
    expect(JSON.stringify(stored)).not.toContain(btoa('first file'))
  })

  test('of an answer that is refused are removed again', async () => {
    const { id } = await alice.send(moves(ask('Which?', { choices: ['a'] })))
    await expect(alice.send([{ text: 'b' }, { raw: 'AA==' }], { taskId: id })).rejects.toThrow(
      'one of',
    )
    const folder = await folderOf(id)
    expect(existsSync(folder) ? readdirSync(folder) : []).toEqual([])
  })

  test('are named, and not sent, past 32 MiB', async () => {
    const path = join(scratchDir(), 'big.bin')
    writeFileSync(path, '')
    truncateSync(path, 32 * 1024 * 1024 + 1)
    const parts = [{ file: { name: 'big.bin', path } }]
    const task = await alice.send(
      moves({ emit: { type: 'artifact', id: 'made', parts } }, { output: null }),
    )
    expect(task.artifacts[0].parts).toEqual([{ text: expect.stringContaining('is not sent') }])
  })

  test('go out as their bytes, never as a path', async () => {
    const path = join(scratchDir(), 'out.bin')
    writeFileSync(path, Buffer.from([0, 255]))
    const parts = [
      { file: { name: 'out.bin', mediaType: 'image/x', path } },
      { file: { name: 'lost', path: `${path}2` } },
    ]
    const task = await alice.send(
      moves({ emit: { type: 'artifact', id: 'made', parts } }, { output: null }),
    )
    expect(task.artifacts).toEqual([
      {
        artifactId: 'made',
        parts: [
          { raw: 'AP8=', filename: 'out.bin', mediaType: 'image/x' },
          { text: 'The file lost is gone.' },
        ],
      },
    ])
  })
})

describe('a list of tasks', () => {
  let lister
  const made = {}
  const list = (params) => lister.rpc('ListTasks', params)

  beforeAll(async () => {
    lister = world.as('alice', 'lists')
    made.COMPLETED = await lister.send(moves(say('te'), say('xt'), { output: 'text' }))
    made.FAILED = await lister.send(moves(fail('broken')))
    made.REJECTED = await lister.send(moves(fail('rejected')))
    made.INPUT_REQUIRED = await lister.send(moves(ask('Well?')))
    made.AUTH_REQUIRED = await lister.send(moves(ask('Sign in first.', { topic: 'auth' })))
    made.WORKING = await lister.start(moves({ ask: { text: 'For the operator' } }))
    const updates = await lister.stream('SubscribeToTask', { id: made.WORKING.id })
    await readUntil(updates, (event) => (event.task ?? event.statusUpdate).status.message)
    updates.hangUp()
  })

  test('always has its four fields', async () => {
    const empty = { tasks: [], nextPageToken: '', pageSize: 50, totalSize: 0 }
    expect(await list({ contextId: 'nothing here' })).toEqual(empty)
  })

  test.each(['COMPLETED', 'FAILED', 'REJECTED', 'INPUT_REQUIRED', 'AUTH_REQUIRED', 'WORKING'])(
    'by the state %s holds just that task, with the status that GetTask gives',
    async (state) => {
      const { tasks, totalSize } = await list({ status: `TASK_STATE_${state}` })
      const { id, status } = await lister.get(made[state].id)
      expect(status.state).toBe(`TASK_STATE_${state}`)
      expect({ tasks, totalSize }).toMatchObject({ tasks: [{ id, status }], totalSize: 1 })
    },
  )

  test('has artifacts and history only when asked', async () => {
    const params = { status: 'TASK_STATE_COMPLETED' }
    const { artifacts: _a, history: _h, ...bare } = made.COMPLETED
    expect((await list(params)).tasks).toEqual([bare])
    const full = await list({ ...params, includeArtifacts: true, historyLength: 5 })
    expect(full.tasks).toEqual([made.COMPLETED])
  })

  test('ends a page early when its files are large, and goes on from there', async () => {
    const contextId = 'large files'
    const upload = [{ raw: 'AAAA'.repeat(1_100_000) }]
    await Promise.all([1, 2, 3].map(() => alice.send(upload, { contextId }, { historyLength: 0 })))
    const page = (pageToken) => alice.rpc('ListTasks', { contextId, historyLength: 1, pageToken })
    const first = await page()
    const second = await page(first.nextPageToken)
    expect([first.tasks.length, second.tasks.length, second.nextPageToken]).toEqual([2, 1, ''])
  })

  test('includes a task whose time is exactly the bound', async () => {
    const statusTimestampAfter = made.REJECTED.status.timestamp
    const { tasks } = await list({ statusTimestampAfter })
    expect(tasks.map(({ id }) => id)).toContain(made.REJECTED.id)
    expect(tasks.every(({ status }) => status.timestamp >= statusTimestampAfter)).toBe(true)
  })

  test('goes on, newest first, after the task at its cursor has changed', async () => {
    const first = await list({ pageSize: 3 })
    await lister.rpc('CancelTask', { id: first.tasks.at(-1).id })
    const second = await list({ pageSize: 3, pageToken: first.nextPageToken })
    const ids = [...first.tasks, ...second.tasks].map(({ id }) => id)
    expect(ids).toEqual(
      Object.values(made)
        .map(({ id }) => id)
        .toReversed(),
    )
    expect(second).toMatchObject({ nextPageToken: '', totalSize: 6 })
    await expect(list({ pageToken: 'made up' })).rejects.toMatchObject({ code: -32602 })
  })
})
