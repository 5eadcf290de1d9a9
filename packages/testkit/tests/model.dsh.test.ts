import { afterAll, beforeAll, expect, test } from 'vitest'
import { script, startHost, startModel } from '../src/index.ts'

let model
let host

beforeAll(async () => {
  model = await startModel({
    handler({ prompt }) {
      if (prompt === 'Throw.') throw new Error('a mistake')
      return prompt === 'Who answers?' ? 'The handler.' : undefined
    },
  })
  host = await startHost({ model })
})
afterAll(async () => {
  await host.stop()
  await model.close()
})

/** One turn of a real DSH agent, as its session log tells it. */
function turn(prompt) {
  return host.evaluate(async (ctx, text) => {
    const sessionId = `session-${crypto.randomUUID()}`
    const { agent, dispose } = await ctx.agents.create({
      sessionId,
      meta: { cwd: process.cwd() },
      agentOptions: ctx.agentDefaultModel.currentSelection(),
    })
    const content = [{ type: 'text', text }]
    agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } })
    await agent.whenIdle()
    const events = agent.session.snapshotEvents?.() ?? agent.session.events
    const last = (type) => events.findLast((event) => event.type === type)?.data
    const { message, usage } = last('assistant/message') ?? {}
    const { reason } = last('turn/end')
    await dispose()
    return { sessionId, content: message?.content, usage, reason }
  }, prompt)
}

test('a prompt with no script is echoed, and recorded once with its session', async () => {
  const { sessionId, content } = await turn('Good morning.')
  expect(content).toEqual([{ type: 'text', text: 'Echo: Good morning.' }])
  const requests = model.requests.filter((request) => request.sessionId === sessionId)
  expect(requests).toMatchObject([{ prompt: 'Good morning.', aborted: false }])
  expect(requests[0].tools).toContain('read')
})

test('a script plays its replies in order, with tool calls, reasoning and usage', async () => {
  const { content, usage } = await turn(
    script(
      { tools: [{ name: 'read', args: { file_path: 'absent.txt' } }] },
      { reasoning: 'Hm.', text: ['No ', 'file.'], usage: { input: 30, output: 4, cached: 10 } },
    ),
  )
  expect(content).toMatchObject([{ type: 'reasoning', text: 'Hm.' }, { text: 'No file.' }])
  expect(usage).toMatchObject({ inputTokens: 20, outputTokens: 4, cacheReadTokens: 10 })
  expect(model.requests.at(-1).toolResults).toEqual([expect.stringContaining('absent.txt')])
})

test.each([
  [{ error: { status: 401 } }, { kind: 'error', error: { code: 'AUTH' } }],
  [
    { text: 'Half', finish: 'cut' },
    { kind: 'error', error: { code: 'STREAM_CLOSED' } },
  ],
  [{ text: 'Half', finish: 'length' }, { kind: 'max-tokens' }],
])('the reply %j ends the turn as %j', async (reply, reason) => {
  expect((await turn(script(reply))).reason).toMatchObject(reason)
})

test('a reply waits at a hold until it is released', async () => {
  let ended = false
  const result = turn(`Wait. ${script({ text: ['One, ', { hold: 'middle' }, 'two.'] })}`).finally(
    () => (ended = true),
  )
  expect((await model.held('middle')).prompt).toBe('Wait.')
  await turn('Another turn ends meanwhile.')
  expect(ended).toBe(false)
  model.release('middle')
  expect((await result).content).toMatchObject([{ text: 'One, two.' }])
})

test('a handler answers before the script, and its mistakes fail the turn', async () => {
  const { content } = await turn(`Who answers? ${script('The script.')}`)
  expect(content).toMatchObject([{ text: 'The handler.' }])
  expect((await turn('Throw.')).reason.error.message).toContain('a mistake')
})
