/** Where a remote leaves its answer, and the form that it takes ours in. */
import { describe, expect, test } from 'vitest'
import { pair, STREAM } from './pair.ts'
import { startRemote } from './test-remote.ts'

const thought = { text: 'Hmm.', metadata: { adk_thought: true } }
const said = (...parts) => ({ messageId: JSON.stringify(parts), role: 'ROLE_AGENT', parts })
const ids = { taskId: 't', contextId: 'c' }
const status = (state, message) => ({
  statusUpdate: { ...ids, status: { state: `TASK_STATE_${state}`, message } },
})
const working = (...parts) => status('WORKING', said(...parts))
const artifact = (...parts) => ({
  artifactUpdate: { ...ids, artifact: { artifactId: 'a', parts } },
})
const done = status('COMPLETED')
const answer = { text: '42' }

async function streamed(events) {
  const { remote, client } = await pair()
  remote.once(STREAM, async (call) => {
    for (const event of events) await call.event(event)
    call.response.end()
  })
  const updates = []
  const result = await client.send({ text: 'go' }, { onUpdate: (one) => void updates.push(one) })
  expect(JSON.stringify([result, updates])).not.toContain('Hmm')
  return result
}

test.each([
  ['its last working status', [working({ text: 'Looking' }), working(answer), done]],
  ['a status before a bare one', [working(answer), status('WORKING'), done]],
  ['a status before a thought', [working(thought, answer), working(thought), done]],
  ['a status before an empty ending', [working(answer), status('COMPLETED', said({ text: '' }))]],
  ['a status before an artifact of thoughts', [working(answer), artifact(thought), done]],
  ['an artifact, after progress', [working({ text: 'Looking' }), artifact(thought, answer), done]],
  ['its ending, after progress', [working({ text: 'Looking' }), status('COMPLETED', said(answer))]],
  ['a direct message', [{ message: said(thought, answer) }]],
  [
    'a status before a closing snapshot',
    [working(answer), { task: { id: 't', contextId: 'c', ...done.statusUpdate } }],
  ],
])('a streamed answer is found in %s, without its reasoning', async (_where, events) => {
  expect(await streamed(events)).toMatchObject({ state: 'completed', text: '42' })
})

test('data and files in a working status are an answer too', async () => {
  const url = `${(await startRemote()).url}/a`
  const parts = [{ data: { n: 1 } }, { url }]
  expect(await streamed([working(...parts), done])).toMatchObject({
    data: [{ n: 1 }],
    files: [{ url }],
  })
})

test('the progress of a task that fails is no answer', async () => {
  expect(await streamed([working(answer), status('FAILED')])).toMatchObject({ text: '' })
})

describe("a function call of Google's ADK", () => {
  const call = (id, name, args) => ({
    data: { id, name, args },
    metadata: { adk_type: 'function_call', adk_is_long_running: true },
  })
  const confirm = (id) =>
    call(id, 'adk_request_confirmation', {
      originalFunctionCall: { name: 'pay', args: { to: id } },
    })

  async function asking(...calls) {
    const { remote, client } = await pair({ streaming: false })
    remote.work = (task, { taskId }) => {
      if (taskId) task.finish('Done')
      else task.wire.status = { state: 'TASK_STATE_INPUT_REQUIRED', message: said(...calls) }
    }
    const { taskId, status: question } = await client.send({ text: 'go' })
    const reply = (outgoing) => client.send({ ...outgoing, taskId }, { question })
    return { remote, question, reply }
  }

  test.each([
    [{ text: 'yes' }, true],
    [{ text: ' Yes. ' }, true],
    [{ text: '同意' }, true],
    [{ text: 'No' }, false],
    [{ data: { confirmed: true } }, true],
  ])(
    'that asks for confirmation is put in words, and gets %j as a response',
    async (given, confirmed) => {
      const { remote, question, reply } = await asking(confirm('ada'), confirm('bob'))
      expect(question).toMatch(/pay \{"to":"ada"\}\? Answer yes or no\.\n.*"bob"/)
      expect(await reply(given)).toMatchObject({ state: 'completed' })
      expect(remote.messages[1].parts).toEqual(
        ['ada', 'bob'].map((id) => ({
          data: { id, name: 'adk_request_confirmation', response: { confirmed } },
          metadata: { adk_type: 'function_response' },
        })),
      )
    },
  )

  test('is asked again after an answer that is neither yes nor no', async () => {
    const { remote, question, reply } = await asking(confirm('ada'))
    expect(await reply({ text: 'yes, but only half' })).toMatchObject({
      state: 'input-required',
      status: question,
    })
    expect(remote.messages).toHaveLength(1)
  })

  test('that asks for input gets the text as its result', async () => {
    const { remote, question, reply } = await asking(
      call('q', 'adk_request_input', { message: 'Who?' }),
    )
    await reply({ text: 'Ada' })
    expect([question, remote.messages[1].parts[0].data.response]).toEqual([
      'Who?',
      { result: 'Ada' },
    ])
  })
})
