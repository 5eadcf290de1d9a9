/** How the listener's row and the A2A server's share the port. */
import { createHmac } from 'node:crypto'
import { freePort, startInProcess } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'

const SERVER = 'errand-a2a-server'
const schedules = { push: { webhook: { secretEnv: 'HOOK_SECRET' }, wait: { for: '1ms' } } }

let host, port
const rows = (config) => ({
  'errand-scheduler': { schedules },
  [SERVER]: { listen: { port } },
  ...config,
})
const address = () => host.evaluate((ctx) => ctx.get('errandListener')?.address())

async function deliver(origin) {
  const signature = createHmac('sha256', 'secret').update('{}').digest('hex')
  const headers = { 'x-hub-signature-256': `sha256=${signature}`, 'x-delivery-id': origin }
  return (await fetch(`${origin}/hooks/push`, { method: 'POST', body: '{}', headers })).status
}

beforeAll(async () => {
  port = await freePort()
  host = await startInProcess({
    packages: ['task-store', 'tasks', 'listener', 'a2a-server', 'scheduler'],
    env: { HOOK_SECRET: 'secret' },
    config: rows(),
  })
})

test("a webhook is served on the port that the server's row names", async () => {
  expect(await address()).toBe(`http://127.0.0.1:${port}`)
  expect(await deliver(await address())).toBe(202)
})

test("disabling the server's row opens no port, and the schedule says what to set", async () => {
  await host.update({ disabled: [SERVER] })
  expect(await address()).toBeUndefined()
  const { problem } = await host.evaluate((ctx) => ctx.errandSchedules.get('push'))
  expect(problem).toContain('Set listen on the row errand-listener')
})

test("with an address on the listener's row, a webhook needs no A2A server", async () => {
  const config = rows({ 'errand-listener': { listen: { port: 0 } } })
  await host.update({ disabled: [SERVER], config })
  expect(await deliver(await address())).toBe(202)
  expect((await fetch(`${await address()}/healthz`)).status).toBe(200)
})

test("with the listener's row disabled, the server brings none of its own", async () => {
  await host.update({ disabled: ['errand-listener'], config: rows() })
  expect(await host.evaluate((ctx) => ctx.get('errandListener') === undefined)).toBe(true)
})
