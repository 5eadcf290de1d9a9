/** Which rows MCP needs, and which row the endpoints take their config from. */
import { startInProcess } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { connect, REVISIONS } from './clients.ts'

const A2A = 'errand-a2a-server'
const ENDPOINTS = 'errand-endpoints'
const main = { peers: ['alice'], defaultSkill: 'nap', skills: { nap: { wait: { for: '1ms' } } } }
const served = { peers: { alice: { tokenEnv: 'ALICE' } }, endpoints: { main } }

async function start({ packages = ['a2a-server'], config, disabled = [] }) {
  const host = await startInProcess({
    packages: ['task-store', 'tasks', 'listener', 'endpoints', 'mcp-server', ...packages],
    config: { 'errand-listener': { listen: { port: 0 } }, ...config },
    disabled,
    env: { ALICE: 'alice' },
  })
  onTestFinished(() => host.stop())
  return host
}

const originOf = (host) => host.ctx.errandListener.address()

async function callTool(host, tool = 'nap', input = {}, token = 'alice') {
  const { call } = await connect(REVISIONS[1], `${await originOf(host)}/mcp/main`, { token })
  return (await call(tool, input)).structuredContent
}

async function mcpStatus(host) {
  return (await fetch(`${await originOf(host)}/mcp/main`, { method: 'POST' })).status
}

async function a2aStatus(host) {
  const headers = { authorization: 'Bearer alice', 'a2a-version': '1.0' }
  return (await fetch(`${await originOf(host)}/a2a/main/tasks`, { headers })).status
}

test.each([
  ['not installed', { packages: [] }],
  ['disabled', { disabled: [A2A] }],
])('MCP is served to peers alone with the A2A server %s', async (_how, rows) => {
  const host = await start({ ...rows, config: { [ENDPOINTS]: served } })
  expect(await callTool(host)).toMatchObject({ state: 'completed' })
  expect(await mcpStatus(host)).toBe(401)
  expect(await a2aStatus(host)).toBe(404)
})

test('with no A2A server and no config, an endpoint can be made at run time', async () => {
  const host = await start({ packages: ['catalog', 'control'] })
  const { token } = await host.call('peers.create', { id: 'alice' })
  await host.call('endpoints.create', { id: 'main', ...main })
  expect(await callTool(host, 'nap', {}, token)).toMatchObject({ state: 'completed' })
})

test("endpoints on the A2A server's row are served in both protocols, until it is disabled", async () => {
  const host = await start({ config: { [A2A]: served } })
  const { task } = await callTool(host)
  expect(await a2aStatus(host)).toBe(200)
  await host.update({ disabled: [A2A] })
  expect([await mcpStatus(host), await a2aStatus(host)]).toEqual([404, 404])
  await host.update({ disabled: [] })
  expect(await callTool(host, 'follow_task', { task })).toMatchObject({ task, state: 'completed' })
})

test('a peer keeps its tasks when the keys move from one row to the other, and back', async () => {
  const host = await start({ config: { [A2A]: served } })
  const { task } = await callTool(host)
  for (const config of [
    { [A2A]: {}, [ENDPOINTS]: served },
    { [A2A]: served, [ENDPOINTS]: {} },
  ]) {
    await host.update({ config })
    expect(await callTool(host, 'follow_task', { task })).toMatchObject({
      task,
      state: 'completed',
    })
    expect(await a2aStatus(host)).toBe(200)
  }
})

test('keys on both rows serve nothing, are named, and cost no peer its tasks', async () => {
  const host = await start({ config: { [A2A]: served } })
  const { task } = await callTool(host)
  await host.update({ config: { [ENDPOINTS]: { retention: '7d' } } })
  await expect.poll(() => host.output).toMatch(/move these keys .*: endpoints, peers\./u)
  expect([await mcpStatus(host), await a2aStatus(host)]).toEqual([404, 404])
  await host.restart({ config: { [A2A]: {}, [ENDPOINTS]: { ...served, retention: '7d' } } })
  expect(await callTool(host, 'follow_task', { task })).toMatchObject({ task, state: 'completed' })
})
