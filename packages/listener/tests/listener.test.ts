import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { Context } from '@deepseek-ai/cordis'
import { freePort, scratchDir } from '@dsh-errand/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { program } from '../../../e2e/programs.ts'
import * as plugin from '../src/index.ts'

const DEFAULTS = { listen: { port: 0 }, trustedProxies: [] }

async function start(config = {}, ctx = new Context()) {
  const told = []
  const write = vi.spyOn(process.stderr, 'write').mockImplementation((line) => told.push(line) > 0)
  const fiber = ctx.plugin(plugin, config)
  onTestFinished(async () => {
    await fiber.dispose()
    write.mockRestore()
  })
  await expect.poll(() => ctx.get('errandListener') ?? told[0]).toBeDefined()
  return { ctx, fiber, told, listener: ctx.get('errandListener') }
}

const echo = async (_request, response, more) =>
  void response.end(`${more.remoteAddress} ${more.baseUrl()} ${await more.body(5)}`)

const refusal = async (origin) =>
  (await once(connect(new URL(origin).port, '127.0.0.1'), 'error'))[0].code

test('with no address from any row, a route opens no port', async () => {
  const { listener } = await start()
  listener.addRoute('/echo', echo)
  expect([listener.mayOpen, await listener.address()]).toEqual([false, undefined])
})

test("with another row's address, it is open while a route wants that and the row is there", async () => {
  const { listener } = await start()
  const unset = listener.setDefaults(DEFAULTS)
  listener.addRoute('/quiet', echo, { opens: false })
  expect([listener.mayOpen, await listener.address()]).toEqual([true, undefined])

  const remove = listener.addRoute('/echo', echo)
  const origin = await listener.address()
  expect((await fetch(`${origin}/quiet`)).status).toBe(200)
  remove()
  listener.addRoute('/echo', echo)
  expect(await listener.address()).toBe(origin)

  await unset()
  expect([await listener.address(), await refusal(origin)]).toEqual([undefined, 'ECONNREFUSED'])
})

test('with an address of its own it stays open, and takes the other keys from the defaults', async () => {
  const port = await freePort()
  const { listener, fiber } = await start({ listen: { port } })
  const origin = `http://127.0.0.1:${port}`
  expect(await listener.address()).toBe(origin)
  listener.addRoute('/echo', echo)
  const ask = async () =>
    (await fetch(`${origin}/echo/a`, { headers: { 'x-forwarded-for': '192.0.2.7' } })).text()

  const publicUrl = 'https://errand.test/x/'
  const unset = listener.setDefaults({ ...DEFAULTS, publicUrl, trustedProxies: ['127.0.0.1'] })
  expect(await ask()).toBe('192.0.2.7 https://errand.test/x ')
  await unset()
  expect(await ask()).toBe(`127.0.0.1 ${origin} `)

  await fiber.dispose()
  expect(await refusal(origin)).toBe('ECONNREFUSED')
})

test('a command such as errand run opens no port', async () => {
  const ctx = new Context()
  ctx.provide('errandOneShot', {})
  const { listener } = await start({ listen: { port: 0 } }, ctx)
  expect(await listener.address()).toBeUndefined()
})

test("a caller is told of its own mistakes, and only the operator of a handler's", async () => {
  const { listener, told } = await start({ listen: { port: 0 }, requestsPerMinute: 1 })
  listener.addRoute('/echo', echo)
  listener.addRoute('/broken', () => Promise.reject(new Error('a private cause')))
  const origin = await listener.address()
  async function ask(path, init) {
    const response = await fetch(origin + path, init)
    const { error, status } = await response.json()
    return [response.status, error?.code ?? status]
  }
  expect(await ask('/echoes')).toEqual([404, 'not-found'])
  expect(await ask('/echo', { method: 'POST', body: '123456' })).toEqual([413, 'payload-too-large'])
  expect(await ask('/healthz')).toEqual([503, 'unavailable'])
  expect(await ask('/healthz')).toEqual([429, 'too-many-requests'])
  expect(await (await fetch(`${origin}/broken`)).text()).not.toContain('private')
  expect(told.join('')).toContain('a request failed: a private cause')
  expect(() => listener.addRoute('/echo/more', echo)).toThrow('overlaps /echo')
})

test('a request for a route whose plugin is starting waits for it', async () => {
  const { ctx, listener } = await start({ listen: { port: 0 } })
  const origin = await listener.address()
  const asked = Promise.withResolvers()
  listener.addRouter(() => asked.resolve())
  ctx.plugin(async () => {
    await asked.promise
    listener.addRoute('/late', echo)
  })
  expect((await fetch(`${origin}/late`)).status).toBe(200)
})

test('a connection past the limit is closed, and there is room again when one ends', async () => {
  expect(plugin.Config({}).maxConnections).toBe(10_000)
  const { listener, told } = await start({ listen: { port: 0 }, maxConnections: 2 })
  const origin = await listener.address()
  const held = [0, 1].map(() => connect(new URL(origin).port, '127.0.0.1'))
  await Promise.all(held.map((socket) => once(socket, 'connect')))
  await once(connect(new URL(origin).port, '127.0.0.1').resume(), 'close')
  expect(told.join('')).toContain('refusing connections, since 2 are open')
  for (const socket of held) socket.destroy()
  await expect.poll(async () => (await fetch(origin)).status).toBe(404)
})

const openssl = program('openssl')

test.runIf(openssl)('it serves TLS', async () => {
  const dir = scratchDir()
  const tls = { certFile: join(dir, 'cert.pem'), keyFile: join(dir, 'key.pem') }
  const flags =
    'req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  const files = ['-out', tls.certFile, '-keyout', tls.keyFile]
  execFileSync(openssl, [...flags.split(' '), ...files], { stdio: 'ignore' })
  const { listener } = await start({ listen: { port: 0 }, tls })
  listener.addRoute('/echo', echo)
  const origin = await listener.address()
  const [response] = await once(
    get(`${origin}/echo`, { ca: readFileSync(tls.certFile) }),
    'response',
  )
  expect(await text(response)).toMatch(/^127\.0\.0\.1 https:\/\/127\.0\.0\.1:\d+ $/u)
})

test.each([
  [{ tls: { certFile: '/cert.pem' } }, 'TLS needs both'],
  [{ trustedProxies: ['nginx'] }, 'trustedProxies: "nginx" is not an IP address'],
])('the setting %j keeps it closed, and is named', async (setting, cause) => {
  const { listener, told } = await start({ listen: { port: 0 }, ...setting })
  expect([listener, told[0]]).toEqual([undefined, expect.stringContaining(cause)])
})
