/** On real DSH, with no A2A server: across a SIGKILL, and called by DSH's own MCP client. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { accept, connect, REVISIONS } from './clients.ts'
import { saveWorkflows, SHIP } from './world.ts'

const long = process.env.ERRAND_LONG === '1'
const cwd = scratchDir()
let host
let model
let url

/** Calls the workflow, answers its question, and repeats the result. */
function useTools({ prompt, toolResults }) {
  if (prompt !== 'Ship the docs.') return undefined
  const last = JSON.stringify(toolResults.at(-1) ?? '')
  const [, task, question] = /task ([\w-]+) has not finished.*Question ([\w-]+):/u.exec(last) ?? []
  const use = (tool, args) => ({ tools: [{ name: `mcp__errand__${tool}`, args }] })
  if (toolResults.length === 0) return use('ship', { area: 'docs' })
  return question ? use('answer_task', { task, question, choice: 'rework' }) : last
}

beforeAll(async () => {
  const port = await freePort()
  url = `http://127.0.0.1:${port}/mcp/main`
  const run = 'echo "$AREA" >> log'
  const shell = { run, env: { AREA: '${{ brief }}' } }
  const ship = { ...SHIP, steps: { ...SHIP.steps, build: { shell, next: 'review' } } }
  const think = {
    steps: { think: { agent: { prompt: '${{ brief }}' } } },
    output: '${{ steps.think.output }}',
  }
  const main = { peers: ['alice'], cwd, skills: saveWorkflows(cwd, { ship, think }) }
  model = await startModel({ handler: useTools })
  host = await startHost({
    packages: [
      'task-store',
      'tasks',
      'executor-agent',
      'executor-shell',
      'workflow',
      'listener',
      'endpoints',
      'mcp-server',
    ],
    model,
    env: { ALICE: 'token-of-alice' },
    config: {
      'errand-listener': { listen: { port } },
      'errand-endpoints': {
        peers: { alice: { tokenEnv: 'ALICE' } },
        endpoints: { main },
      },
      'errand-mcp-server': { wait: '1h' },
    },
  })
  await opened()
})
afterAll(() => model.close())

const opened = () => host.evaluate((ctx) => ctx.errandListener.address())

test.each(long ? REVISIONS : REVISIONS.slice(-1))(
  'in %s one call runs a workflow with a question across a SIGKILL',
  async (revision) => {
    let forms = 0
    let isDown = false
    const restarted = Promise.withResolvers()
    const { call } = await connect(revision, url, {
      token: 'token-of-alice',
      // The client gives a stream up after two tries, however slow this machine is to boot DSH.
      async fetch(...request) {
        if (isDown) await restarted.promise
        return fetch(...request)
      },
      async onForm() {
        forms += 1
        isDown = true
        await host.kill()
        await host.restart()
        await opened()
        restarted.resolve()
        return accept({ choice: 'ship' })
      },
    })
    const result = await call('ship', { brief: revision, area: 'docs' }, { timeout: 120_000 })
    expect(result.structuredContent).toMatchObject({
      state: 'completed',
      output: { choice: 'ship' },
    })
    const builds = readFileSync(join(cwd, 'log'), 'utf8').split('\n')
    expect([forms, builds.filter((line) => line === revision)]).toEqual([1, [revision]])
  },
)

test.runIf(long)(
  'a call that a SIGKILL cut off gets its own task back when it is made again',
  async () => {
    const { call } = await connect(REVISIONS[1], url, { token: 'token-of-alice' })
    const given = { brief: script({ hold: 'thinking', text: 'Thought.' }) }
    const begun = Promise.withResolvers()
    const stop = new AbortController()
    const first = call('think', given, { onprogress: begun.resolve, signal: stop.signal }).catch(
      () => {},
    )
    const { message } = await begun.promise
    await model.held('thinking')
    await host.kill()
    stop.abort()
    await first
    model.release('thinking')
    await host.restart()
    await opened()
    const { task, output } = (await call('think', given)).structuredContent
    expect([message, output]).toEqual([`Started the task ${task}.`, 'Thought.'])
  },
)

test("the endpoint's agent is a tool that needs a brief", async () => {
  const { client, call } = await connect(REVISIONS[1], url, { token: 'token-of-alice' })
  const [chat] = (await client.listTools()).tools
  expect(chat).toMatchObject({ name: 'chat', inputSchema: { required: ['brief'] } })
  expect((await call('chat', { brief: 'Hello.' })).structuredContent.output).toBe('Echo: Hello.')
  expect(await call('chat')).toMatchObject({ isError: true })
})

test("DSH's own MCP client, which shows no forms, finishes a workflow with a question", async () => {
  const headers = { authorization: 'Bearer token-of-alice' }
  const config = { transport: 'streamable-http', serverName: 'errand', url, headers }
  await host.update({
    patch: [{ insert: [{ id: 'mcp', name: '@deepseek-ai/dsh-mcp-client', config }] }],
  })
  await expect
    .poll(() => host.evaluate((ctx) => ctx.tools.get('mcp__errand__ship') !== undefined))
    .toBe(true)
  const { output } = await host.evaluate(async (ctx, dir) => {
    const action = { agent: { prompt: 'Ship the docs.', access: 'full' } }
    return ctx.errandTasks.settled((await ctx.errandTasks.start({ action, cwd: dir })).task.id)
  }, cwd)
  expect(output).toMatch(/choice\W+rework/u)
})
