/** Two real DSH hosts: the near one calls the far one over A2A, and with DSH's own MCP client. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { outline, startReceiver } from './receiver.ts'

const CORE = ['task-store', 'tasks', 'executor-agent', 'a2a-server', 'telemetry']
const TRACE = '1f'.repeat(16)
const CALLER = '2e'.repeat(8)
const TOKEN = 'PRIVATE-token'

const STEPS = {
  think: { agent: { prompt: 'PRIVATE: use the tool.' }, next: 'approve' },
  approve: { human: { question: 'PRIVATE question?' }, next: 'call' },
  call: { a2a: { remote: 'far', message: script({ error: { status: 401, message: 'PRIVATE' } }) } },
}

function useTool({ prompt, toolResults }) {
  if (!prompt.includes('use the tool') || toolResults.length > 0) return undefined
  const usage = { input: 100, output: 9, cached: 30 }
  return { tools: [{ name: 'mcp__far__chat', args: { brief: 'PRIVATE brief' } }], usage }
}

test('one trace shows a run across two hosts, a SIGKILL and a receiver that is down', async () => {
  const [otlp, farPort, nearPort] = [await freePort(), await freePort(), await freePort()]
  const model = await startModel({ handler: useTool })
  onTestFinished(() => model.close())
  const cwd = scratchDir()
  mkdirSync(join(cwd, 'flows'))
  const file = join(cwd, 'flows', 'ship.yaml')
  writeFileSync(file, JSON.stringify({ steps: STEPS }))
  const rows = (serviceName, port, skills) => ({
    'errand-telemetry': { endpoint: `http://127.0.0.1:${otlp}`, serviceName },
    'errand-a2a-server': {
      listen: { port },
      peers: { peer: { tokenEnv: 'PEER' } },
      endpoints: { main: { cwd, peers: ['peer'], access: 'full', skills } },
    },
  })
  const shared = { model, env: { PEER: TOKEN } }
  const far = await startHost({
    ...shared,
    packages: [...CORE, 'mcp-server'],
    config: { ...rows('far', farPort), 'errand-mcp-server': { wait: '1h' } },
  })
  onTestFinished(() => far.stop())
  const farUrl = await far.evaluate((ctx) => ctx.a2aServer.address())
  const authorization = `Bearer ${TOKEN}`
  const mcp = { transport: 'streamable-http', serverName: 'far', url: `${farUrl}/mcp/main` }
  const config = { ...mcp, headers: { authorization } }
  const near = await startHost({
    ...shared,
    packages: [...CORE, 'workflow', 'a2a-client'],
    patch: [{ insert: [{ id: 'mcp-far', name: '@deepseek-ai/dsh-mcp-client', config }] }],
    config: {
      ...rows('near', nearPort, { ship: { workflow: { file } } }),
      'errand-a2a-client': { remotes: { far: { url: `${farUrl}/a2a/main`, tokenEnv: 'PEER' } } },
    },
  })
  onTestFinished(() => near.stop())

  const nearUrl = await near.evaluate((ctx) => ctx.a2aServer.address())
  const parts = [{ text: 'PRIVATE message' }]
  const message = { messageId: 'm', role: 'ROLE_USER', parts, metadata: { skill: 'ship' } }
  const params = { message, configuration: { returnImmediately: true } }
  const reply = await fetch(`${nearUrl}/a2a/main`, {
    method: 'POST',
    headers: {
      authorization,
      'content-type': 'application/json',
      'a2a-version': '1.0',
      traceparent: `00-${TRACE}-${CALLER}-01`,
      tracestate: 'a=1',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'SendMessage', params }),
  })
  expect(await reply.json()).toHaveProperty('result.task.id')
  const questions = () => near.evaluate((ctx) => ctx.errandTasks.questions())
  await expect.poll(questions).toHaveLength(1)

  await near.kill()
  await near.restart()
  const received = await startReceiver(otlp)
  const [{ id }] = await questions()
  await near.evaluate((ctx, question) => ctx.errandTasks.answer(question, { text: 'PRIVATE' }), id)

  const { spans } = received
  const chat = `chat ${model.requests[0].body.model}`
  await expect
    .poll(() => outline(spans, CALLER))
    .toEqual([
      'near: invoke_workflow ship',
      '  near: invoke_agent think',
      `    near: ${chat}`,
      '    near: execute_tool mcp__far__chat',
      '      far: invoke_agent',
      `        far: ${chat}`,
      `    near: ${chat}`,
      '  near: human approve',
      '  near: invoke_agent far',
      '    far: invoke_agent',
      `      far: ${chat}`,
    ])
  expect(spans.map(({ traceId }) => traceId)).toEqual(Array(11).fill(TRACE))
  expect(
    spans.find((span) => span.name === chat && span['gen_ai.usage.output_tokens'] === 9),
  ).toMatchObject({
    'gen_ai.provider.name': 'deepseek',
    'gen_ai.conversation.id': expect.any(String),
    'gen_ai.usage.input_tokens': 100,
    'gen_ai.usage.cache_read.input_tokens': 30,
  })
  const failed = spans.filter((span) => span.failed).map((span) => span.name)
  expect(failed.toSorted((a, b) => a.localeCompare(b))).toEqual([
    chat,
    'invoke_agent',
    'invoke_agent far',
    'invoke_workflow ship',
  ])
  const { tasks } = await far.evaluate((ctx) => ctx.errandTasks.list({ limit: 10 }))
  expect(tasks.map(({ labels }) => labels.tracestate)).toEqual(['a=1', 'a=1'])
  expect(received.raw).not.toContain('PRIVATE')
})
