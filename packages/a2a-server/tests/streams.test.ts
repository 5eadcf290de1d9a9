import { connect } from 'node:net'
import { TaskFold } from '@dsh-errand/a2a-protocol'
import * as fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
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
  const skills = { puppet: { puppet: {}, retry: { attempts: 2, delay: '1ms' } } }
  world = await startWorld(
    { endpoints: { main: puppetEndpoint({ skills }) } },
    { packages: ['control'] },
  )
  alice = world.as('alice')
})

const sendStream = (parts, more) =>
  alice.stream('SendStreamingMessage', { message: message(parts, more) })
const chunksOf = (events) => events.flatMap((event) => textOf(event.artifactUpdate?.artifact) ?? [])
/** The text as it came, without the last chunk, which repeats the whole. */
const growthOf = (events) => chunksOf(events.filter((event) => !event.artifactUpdate?.lastChunk))
const hasText = (text) => (event) => chunksOf([event]).join('').includes(text)
const openRequests = async () => (await world.operate('peers.list')).peers[0].openRequests

function folded(events) {
  const fold = new TaskFold()
  for (const event of events) fold.apply(event)
  const { status, artifacts } = fold.task
  return { status, artifacts }
}

test('a stream taken up at any position adds up to the task that GetTask gives', async () => {
  const word = fc.constantFrom('', 'a', 'b\n', '好', '\ud83d', '\ude00')
  const move = fc.oneof(
    word.map((text) => say(text)),
    word.map((text) => say(text, { restart: true })),
    word.map((text) => ({ emit: { type: 'status', text } })),
    fc
      .record({
        id: fc.constantFrom('x', 'y'),
        append: fc.boolean(),
        parts: word.map((text) => [{ text }]),
      })
      .map((artifact) => ({ emit: { type: 'artifact', ...artifact } })),
  )
  const output = fc.oneof(
    fc.array(word).map((words) => words.join('')),
    fc.constant({ n: 1 }),
  )
  const property = fc.asyncProperty(fc.array(move), output, fc.nat(), async (list, result, cut) => {
    const events = await Array.fromAsync(await sendStream(moves(...list, { output: result })))
    const { id } = events[0].task
    const task = await alice.get(id)
    const whole = { status: task.status, artifacts: task.artifacts }
    expect(folded(events)).toEqual(whole)
    expect(resultOf(task) ?? '').toBe(typeof result === 'string' ? result : '')

    const marked = events.filter(({ eventId }) => eventId !== undefined)
    const last = marked[cut % marked.length]
    const header = { 'last-event-id': last.eventId }
    const again = await Array.fromAsync(await alice.stream('SubscribeToTask', { id }, header))
    expect(again.slice(1)).toEqual(events.slice(events.indexOf(last) + 1))
    expect(folded(again)).toEqual(whole)
  })
  await fc.assert(property, { seed: 3, numRuns: 25 })
})

test('the last chunk is the whole output, whether or not that continues the text', async () => {
  const ending = async (output) => {
    const events = await Array.fromAsync(
      await sendStream(moves(say('a \ud83d'), { wait: 'open' }, say('\ude00'), { output })),
    )
    return events.findLast((event) => event.artifactUpdate).artifactUpdate
  }
  await world.open('open')
  for (const text of ['a 😀', 'a 😀!', 'b 😀!']) {
    const { artifact, append, lastChunk } = await ending(text)
    expect([textOf(artifact), append, lastChunk]).toEqual([text, undefined, true])
  }
})

test("a skill's second attempt replaces the text of its first", async () => {
  const parts = moves(
    { attempt: 1, ...say('wrong') },
    { attempt: 1, fail: { code: 'flaky', message: 'Not now.', retryable: true } },
    say('right'),
    { wait: 'retried' },
  )
  const events = await sendStream(parts)
  const read = await readUntil(events, hasText('right'))
  expect([chunksOf(read), resultOf(folded(read))]).toEqual([['wrong', 'right'], 'right'])
  expect(textOf(folded(read).status.message)).toBe('The attempt failed. Attempt 2 follows.')
  await world.open('retried')
  await Array.fromAsync(events)
})

test('logs and notes stay with the operator', async () => {
  const hidden = moves(
    { emit: { type: 'log', stream: 'stdout', text: 'private' } },
    {
      emit: {
        type: 'note',
        name: 'agent/tool',
        data: { id: '1', tool: 'private', state: 'started' },
      },
    },
  )
  const [, ...updates] = await Array.fromAsync(await sendStream([{ text: 'public' }, ...hidden]))
  expect(chunksOf(updates)).toEqual(['public'])
  expect(JSON.stringify(updates)).not.toContain('private')
})

test('a reader that hangs up affects neither the task nor its other streams', async () => {
  const sender = await sendStream(
    moves(say('one '), { wait: 'hang-up' }, say('two'), { output: 'one two' }),
  )
  const [{ task }] = await readUntil(sender, hasText('one'))
  const readers = await Promise.all(
    [1, 2].map(() => alice.stream('SubscribeToTask', { id: task.id })),
  )
  sender.hangUp()
  await expect.poll(openRequests).toBe(2)
  await world.open('hang-up')
  const [first, second] = await Promise.all(readers.map((events) => Array.fromAsync(events)))
  expect(first).toEqual(second)
  expect(resultOf(first[0].task) + growthOf(first).join('')).toBe('one two')
  await expect.poll(openRequests).toBe(0)
})

test('a request that waits behind another on its connection ends when that closes', async () => {
  const { id } = await alice.start(moves({ wait: 'pipelined' }))
  const { host, port, pathname } = new URL(alice.url)
  const headers = Object.entries(alice.headers({ host })).map((header) => header.join(': '))
  const head = [`GET ${pathname}/tasks/${id}:subscribe HTTP/1.1`, ...headers, '', ''].join('\r\n')
  const socket = connect(port, '127.0.0.1').resume()
  socket.write(head.repeat(3))
  await expect.poll(openRequests).toBe(3)
  socket.destroy()
  await world.open('pipelined')
  await expect.poll(openRequests).toBe(0)
})

test('a send stream ends at a question, and a subscription goes on through it', async () => {
  const sent = await Array.fromAsync(
    await sendStream(moves({ ask: { text: 'Well?', audience: 'caller' } })),
  )
  expect(stateOf(sent.at(-1))).toBe('TASK_STATE_INPUT_REQUIRED')
  const { id } = sent[0].task
  const subscription = await alice.stream('SubscribeToTask', { id })
  const answered = await Array.fromAsync(await sendStream('Yes', { taskId: id }))
  expect(stateOf(answered[0])).toBe('TASK_STATE_WORKING')
  expect(answered[0].task.history).toHaveLength(3)
  expect((await Array.fromAsync(subscription)).flatMap((event) => stateOf(event) ?? [])).toEqual([
    'TASK_STATE_INPUT_REQUIRED',
    'TASK_STATE_WORKING',
    'TASK_STATE_COMPLETED',
  ])
})

test('a send stream stays open while credentials are given out of band', async () => {
  const events = await sendStream(
    moves({ ask: { text: 'Sign in.', audience: 'caller', topic: 'auth' } }),
  )
  const read = await readUntil(events, (event) => stateOf(event) === 'TASK_STATE_AUTH_REQUIRED')
  const question = read.at(-1).statusUpdate.status.message.messageId
  await world.host.evaluate((ctx, id) => ctx.errandTasks.answer(id, { text: 'done' }), question)
  expect(stateOf((await Array.fromAsync(events)).at(-1))).toBe('TASK_STATE_COMPLETED')
})

test('a crash loses and repeats nothing: not text, a question or a message id', async () => {
  const parts = moves(say('before '), { wait: 'crash' }, say('after'), { output: 'before after' })
  const before = await readUntil(await sendStream(parts, { messageId: 'crash' }), hasText('before'))
  const asked = await alice.send(moves({ ask: { text: 'Still there?', audience: 'caller' } }))
  await world.crash()

  const header = { 'last-event-id': before.at(-1).eventId }
  const resumed = await alice.stream('SubscribeToTask', { id: before[0].task.id }, header)
  await world.open('crash')
  expect(growthOf([...before, ...(await Array.fromAsync(resumed))]).join('')).toBe('before after')
  expect((await alice.send(parts, { messageId: 'crash' })).id).toBe(before[0].task.id)
  expect(await alice.get(asked.id)).toEqual(asked)
  expect(resultOf(await alice.send('Yes', { taskId: asked.id }))).toBe('Yes')
})

test('a reload ends open requests in a way that tells callers to come back', async () => {
  const events = await sendStream(moves({ wait: 'reload' }))
  const [{ task }] = await readUntil(events, (event) => stateOf(event) === 'TASK_STATE_WORKING')
  const blocked = alice
    .send([{ text: 'blocked' }, ...moves({ wait: 'reload' })])
    .catch((error) => error)
  await expect.poll(() => world.runsOf('blocked')).toHaveLength(1)
  await world.reconfigure({ heartbeat: '20ms', readerTimeout: '200ms' })
  expect(await Array.fromAsync(events)).toEqual([])
  expect(await blocked).toMatchObject({ status: 503, reason: 'UNAVAILABLE' })
  expect(stateOf(await alice.get(task.id))).toBe('TASK_STATE_WORKING')
  await world.open('reload')
})

test('a quiet stream carries heartbeats, which end no event', async () => {
  const response = await alice.post('SendStreamingMessage', {
    message: message(moves({ wait: 'beat' })),
  })
  let text = ''
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk
    if (/^:/mu.test(text)) await world.open('beat')
  }
  expect(text).toContain('\n:\n')
  expect(text).not.toContain('\n:\n\n')
})

test('a reader that never reads is dropped, and the task finishes', async () => {
  const flood = { ...say('x'.repeat(100_000)), times: 200 }
  const stalled = await sendStream(moves(flood, { wait: 'flood' }, { output: 'done' }), {
    contextId: 'flood',
  })
  await expect.poll(openRequests).toBe(0)
  await world.open('flood')
  const listed = () => alice.rpc('ListTasks', { contextId: 'flood' })
  await expect.poll(async () => stateOf((await listed()).tasks[0])).toBe('TASK_STATE_COMPLETED')
  stalled.hangUp()
})
