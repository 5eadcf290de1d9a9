import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { done } from '../../tasks/tests/world.ts'
import { accept, REVISIONS } from './clients.ts'
import { mcpWorld, readUntil, SHIP } from './world.ts'

const [OLD] = REVISIONS
const skills = { slow: { slow: {} } }
const session = { 'mcp-session-id': 'one', 'mcp-protocol-version': OLD }
const call = (id, params) => ({ id, method: 'tools/call', params })
const cancel = (requestId) => ({ method: 'notifications/cancelled', params: { requestId } })
const EVENT_ID = /^id: (.*)\n/mu

/** Breaks a stream off at the pattern, and waits until the server has noticed. */
async function lose({ ctx }, response, pattern) {
  const read = await readUntil(response, pattern)
  await expect
    .poll(async () => (await ctx.errandControl.call('peers.list', {})).peers[0].openRequests)
    .toBe(0)
  return read
}

/** Reads a stream up to the pattern and leaves it open. Gives a function that reads it all. */
async function keepOpen(response, pattern) {
  let read = ''
  const ended = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (read += text) }))
    .catch(() => {})
  await expect.poll(() => read).toMatch(pattern)
  return () => ended.then(() => read)
}

async function lostCall() {
  const world = await mcpWorld({ skills })
  const { turn } = world.gate('slow')
  await lose(world, await world.post(call(1, { name: 'slow' }), session), EVENT_ID)
  const repeat = async () =>
    keepOpen(await world.post(call(2, { name: 'slow' }), session), EVENT_ID)
  return { ...world, turn, first: await turn(0), repeat }
}

test('cancelling a lost request leaves the task to the repeat that has taken it up', async () => {
  const { post, first, repeat } = await lostCall()
  const reply = await repeat()
  await post(cancel(1), session)
  first.end(done())
  expect(await reply()).toContain('"state":"completed"')
})

test('cancelling a lost request leaves the task whose id its repeat has returned', async () => {
  const { post, tasks, turn, first, repeat } = await lostCall()
  const reply = await repeat()
  first.end({ status: 'input-required', question: { text: 'More?', audience: 'caller' } })
  expect(await reply()).toContain('More?')
  await post(cancel(1), session)
  const [question] = await tasks.questions()
  expect(question).toMatchObject({ text: 'More?' })
  await tasks.answer(question.id, { text: 'yes' })
  ;(await turn(1)).end(done())
  expect((await tasks.settled(first.task.id)).state).toBe('completed')
})

test.each([
  ['a lost request that was not repeated', 1],
  ['the repeat of a lost request', 2],
])('cancelling %s cancels the task', async (_which, id) => {
  const { post, tasks, first, repeat } = await lostCall()
  if (id === 2) await repeat()
  await post(cancel(id), session)
  expect((await tasks.settled(first.task.id)).state).toBe('canceled')
})

test('with no token, cancelling a request leaves the task to a later one with its key', async () => {
  const { post, gate } = await mcpWorld({ skills, endpoint: { anonymous: true } })
  const { turn } = gate('slow')
  const headers = { ...session, authorization: '' }
  const params = { name: 'slow', _meta: { 'errand/key': randomUUID() } }
  await keepOpen(await post(call(1, params), headers), EVENT_ID)
  const first = await turn(0)
  const reply = await keepOpen(await post(call(2, params), headers), EVENT_ID)
  await post(cancel(1), headers)
  first.end(done())
  expect(await reply()).toContain('"state":"completed"')
})

const withForms = { ...session, 'mcp-session-id': 'one.forms' }
const ship = { name: 'ship', arguments: { area: 'docs' } }
const FORM = /^data: (.*"elicitation\/create".*)\n\n/mu
const lastEventIn = (text) => [...text.matchAll(/^id: (.*)\n/gmu)].at(-1)[1]

/** A call whose connection is lost once its form has been sent. */
async function lostForm() {
  const world = await mcpWorld({ workflows: { ship: SHIP } })
  const read = await lose(world, await world.post(call(1, ship), withForms), FORM)
  const [{ id: task }] = await world.roots()
  return {
    ...world,
    task,
    form: JSON.parse(read[1]),
    beforeForm: read.input.slice(0, read.input.lastIndexOf('\n\n', read.index)),
    withForm: read.input,
    resume: (received) =>
      fetch(world.url, {
        headers: {
          ...withForms,
          authorization: 'Bearer alice',
          'last-event-id': lastEventIn(received),
        },
      }),
  }
}

test.each([
  ['the same call', ({ post }) => post(call(2, ship), withForms)],
  [
    'follow_task',
    ({ post, task }) => post(call(2, { name: 'follow_task', arguments: { task } }), withForms),
  ],
  [
    'tasks/result',
    ({ post, task }) =>
      post({ id: 2, method: 'tasks/result', params: { taskId: task } }, withForms),
  ],
  ['a stream that is resumed from before it', ({ resume, beforeForm }) => resume(beforeForm)],
])('a form whose connection was lost is sent again to %s', async (_how, goOn) => {
  const lost = await lostForm()
  const [, form] = await readUntil(await goOn(lost), FORM)
  await lost.post({ id: JSON.parse(form).id, result: accept({ choice: 'ship' }) }, withForms)
  expect((await lost.tasks.settled(lost.task)).output.choice).toBe('ship')
})

test('a form that a resumed stream shows to have arrived is not sent again', async () => {
  const { post, resume, withForm, form, task } = await lostForm()
  const resumed = await keepOpen(await resume(withForm), EVENT_ID)
  const follow = call(2, { name: 'follow_task', arguments: { task } })
  const followed = await keepOpen(await post(follow, withForms), EVENT_ID)
  await post({ id: form.id, result: accept({ choice: 'ship' }) }, withForms)
  for (const reply of [await resumed(), await followed()]) {
    expect(reply).toContain('"state":"completed"')
    expect(reply).not.toMatch(FORM)
  }
})

test('declining a form ends the resumed call that waits for it', async () => {
  const { post, resume, withForm, form } = await lostForm()
  const resumed = await keepOpen(await resume(withForm), EVENT_ID)
  await post({ id: form.id, result: { action: 'decline' } }, withForms)
  expect(await resumed()).toContain('"state":"input-required"')
})
