import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks'
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js'
import { expect, test } from 'vitest'
import { failure } from '../../tasks/tests/world.ts'
import { accept, REVISIONS, textOf } from './clients.ts'
import { mcpWorld, SHIP } from './world.ts'

const [OLD, NEW] = REVISIONS
const served = { workflows: { ship: SHIP }, skills: { slow: { slow: {} } }, wait: '20ms' }
const onForm = () => accept({ choice: 'ship' })

async function withExtension(as, options) {
  const extension = new TasksClientExtension()
  const { call } = await as(NEW, { ...options, extensions: [extension] })
  const start = async (name, given) =>
    (await extension.callTool({ name, arguments: given })).task.taskId
  return { extension, start, call }
}

test(`in ${NEW} long work is a task, whose question is answered by tasks/update`, async () => {
  const { as, question, tasks } = await mcpWorld(served)
  const { extension, start } = await withExtension(as, { onForm })
  const id = await start('ship', { area: 'docs' })
  const asked = await question(id)
  expect(await extension.get(id)).toMatchObject({
    status: 'input_required',
    inputRequests: { [asked.id]: { params: { message: 'Ship it?\n\nThe diff' } } },
  })
  await extension.update(id, { other: accept({ choice: 'rework' }) })
  await expect(
    extension.update(id, { [asked.id]: accept({ choice: 'maybe' }) }),
  ).rejects.toMatchObject({ code: -32_602 })
  await extension.update(id, { [asked.id]: onForm() })
  await tasks.settled(id)
  expect(await extension.get(id)).toMatchObject({
    status: 'completed',
    result: { isError: false, structuredContent: { output: { choice: 'ship' } } },
  })
  const bob = await withExtension(as, { token: 'bob' })
  await expect(bob.extension.get(id)).rejects.toMatchObject({ code: -32_602 })
  await expect(bob.extension.cancel(id)).rejects.toMatchObject({ code: -32_602 })
})

test(`in ${NEW} a task with no forms says its question, for answer_task`, async () => {
  const { as, question, tasks } = await mcpWorld(served)
  const { extension, start, call } = await withExtension(as)
  const task = await start('ship', { area: 'docs' })
  const { id } = await question(task)
  const { inputRequests, statusMessage } = await extension.get(task)
  expect([inputRequests, statusMessage]).toEqual([{}, expect.stringContaining(`${id}: Ship it?`)])
  await call('answer_task', { task, question: id, choice: 'rework', text: 'Not yet.' })
  expect((await tasks.settled(task)).output).toMatchObject({
    choice: 'rework',
    comment: 'Not yet.',
  })
})

test(`in ${NEW} a task shows its step, fails as an error, and is cancelled`, async () => {
  const { as, gate, tasks } = await mcpWorld(served)
  const { turn } = gate('slow')
  const { extension, start } = await withExtension(as)
  const id = await start('slow')
  const { emit, end } = await turn(0)
  emit({ type: 'status', text: 'Halfway.' })
  await expect
    .poll(() => extension.get(id))
    .toMatchObject({ status: 'working', statusMessage: 'Halfway.' })
  end(failure(false))
  await tasks.settled(id)
  expect((await extension.get(id)).result).toMatchObject({ isError: true })
  const other = await start('slow')
  await extension.cancel(other)
  expect((await extension.get(other)).status).toBe('cancelled')
})

test(`in ${OLD} a call that asks for a task gets one, with its form during tasks/result`, async () => {
  const { as } = await mcpWorld(served)
  const forms = []
  const { client } = await as(OLD, { onForm: (form) => forms.push(form) && onForm() })
  await client.listTools()
  const stream = client.experimental.tasks.callToolStream({
    name: 'ship',
    arguments: { area: 'docs' },
  })
  const messages = await Array.fromAsync(stream)
  const { taskId } = messages[0].task
  expect(messages.at(-1).result.structuredContent).toMatchObject({
    task: taskId,
    output: { choice: 'ship' },
  })
  expect(forms).toMatchObject([{ _meta: { 'io.modelcontextprotocol/related-task': { taskId } } }])
})

test.each([
  [{ action: 'cancel' }, 'Its question was not answered.'],
  [{ action: 'accept', content: { choice: 'maybe' } }, 'The answer was not taken.'],
])(`in ${OLD} tasks/result ends after the response %j, and asks again`, async (first, why) => {
  const { as, tasks } = await mcpWorld(served)
  const responses = [first, onForm()]
  const { client } = await as(OLD, { onForm: () => responses.shift() })
  await client.listTools()
  const calls = client.experimental.tasks
  const messages = await Array.fromAsync(
    calls.callToolStream({ name: 'ship', arguments: { area: 'docs' } }),
  )
  expect(messages.at(-1).error.message).toContain(why)
  const { taskId } = messages[0].task
  await calls.getTaskResult(taskId, CallToolResultSchema)
  expect((await tasks.get(taskId)).output.choice).toBe('ship')
})

test(`in ${OLD} a task fails, and is cancelled only once`, async () => {
  const { as, gate, tasks } = await mcpWorld(served)
  const { turn } = gate('slow')
  const { client } = await as(OLD)
  const { tasks: api } = client.experimental
  const start = async () =>
    (await api.callToolStream({ name: 'slow' }, undefined, { task: {} }).next()).value.task.taskId
  const id = await start()
  ;(await turn(0)).end(failure(false))
  await tasks.settled(id)
  expect(await api.getTask(id)).toMatchObject({ status: 'failed', statusMessage: 'It broke.' })
  expect(textOf(await api.getTaskResult(id, CallToolResultSchema))).toContain('failed: It broke.')
  const other = await start()
  expect((await api.cancelTask(other)).status).toBe('cancelled')
  await expect(api.cancelTask(other)).rejects.toMatchObject({ code: -32_602 })
})
