import dns from 'node:dns'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { isIP } from 'node:net'
import { text } from 'node:stream/consumers'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createGuard } from '../src/guard.ts'
import { guardedPost } from '../src/post.ts'

// A POST that lost the addresses of its guard would ask the system for the name.
beforeAll(() => {
  const lookup = vi.spyOn(dns, 'lookup').mockImplementation((host, _options, done) => {
    if (isIP(host)) process.nextTick(done, null, [{ address: host, family: isIP(host) }])
    else process.nextTick(done, new Error(`The system was asked for ${host}.`))
  })
  return () => lookup.mockRestore()
})

const answers =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: isIP(address) }))

async function receiver(respond) {
  const received = []
  const server = createServer((request, response) => {
    text(request).then(
      (body) => {
        received.push({ url: request.url, host: request.headers.host, body })
        respond(response)
      },
      () => {},
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  return { received, port: server.address().port }
}

const post = (guard, url, timeoutMs = 60_000) =>
  guardedPost(guard, { url, headers: {}, body: 'héllo', timeoutMs })

// The guard alone opens no connection, and DNS is stubbed throughout.
describe('the guard', () => {
  test.each([
    '127.0.0.1',
    '0.0.0.0',
    '10.0.0.1',
    '172.16.0.1',
    '192.168.0.1',
    '169.254.0.1',
    '100.64.0.1',
    '224.0.0.1',
    '::',
    '::1',
    'fe80::1',
    'fd00::1',
    '::ffff:10.0.0.1',
    '::7f00:1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
  ])('refuses a name that also resolves to %s', async (address) => {
    const guard = createGuard({ resolve: answers('93.184.215.14', address) })
    await expect(guard('https://hook.test/')).rejects.toMatchObject({ code: 'address-refused' })
  })

  test.each(['127.1', '2130706433', '0x7f.0.0.1', '[::ffff:127.0.0.1]', '[::1]'])(
    'refuses loopback written as %s',
    async (host) => {
      const guard = createGuard({ resolve: answers('93.184.215.14') })
      await expect(guard(`http://${host}/`)).rejects.toMatchObject({ code: 'address-refused' })
    },
  )

  test.each(['file:///tmp/x', 'ftp://hook.test/', 'hook.test', 'https://me:secret@hook.test/'])(
    'refuses the URL %s',
    async (url) => {
      const guard = createGuard({ resolve: answers('93.184.215.14') })
      await expect(guard(url)).rejects.toMatchObject({ code: 'invalid-url' })
    },
  )

  test('passes public addresses of both families', async () => {
    const guard = createGuard({ resolve: answers('93.184.215.14', '2606:2800:21f::1') })
    expect(await guard('https://hook.test/')).toHaveLength(2)
  })

  test('refuses a name that has turned private since it last passed', async () => {
    let address = '93.184.215.14'
    const guard = createGuard({ resolve: () => answers(address)() })
    expect(await guard('https://hook.test/')).toHaveLength(1)
    address = '127.0.0.1'
    await expect(guard('https://hook.test/')).rejects.toMatchObject({ code: 'address-refused' })
  })

  test('passes a private target only by its name, address or range on the list', async () => {
    const check = (...allow) =>
      createGuard({ allow, resolve: answers('10.1.2.3') })('http://hook.test/')
    for (const entry of ['Hook.test', '10.1.2.3', '10.1.0.0/16']) {
      expect(await check(entry)).toHaveLength(1)
    }
    await expect(check('other.test', '10.2.0.0/16', '::1')).rejects.toMatchObject({
      code: 'address-refused',
    })
  })

  test('names an entry of the list that is not a name, an address or a range', () => {
    expect(() => createGuard({ allow: ['http://hook.test'] })).toThrow('"http://hook.test"')
  })
})

describe('a guarded POST', () => {
  const local = createGuard({ allow: ['127.0.0.1'], resolve: answers('127.0.0.1') })

  test('connects to the address that was checked, under the name in the URL', async () => {
    const { port, received } = await receiver((response) => response.end('thanks'))
    expect(await post(local, `http://hook.test:${port}/a?b`)).toEqual({
      status: 200,
      body: 'thanks',
    })
    expect(received).toEqual([{ url: '/a?b', host: `hook.test:${port}`, body: 'héllo' }])
  })

  test('is not sent to an address that the guard refuses', async () => {
    const { port, received } = await receiver((response) => response.end())
    const guard = createGuard({ resolve: answers('127.0.0.1') })
    await expect(post(guard, `http://hook.test:${port}/`)).rejects.toMatchObject({
      code: 'address-refused',
    })
    expect(received).toEqual([])
  })

  test('follows no redirect', async () => {
    const { port, received } = await receiver((response) =>
      response.writeHead(307, { location: '/next' }).end(),
    )
    expect((await post(local, `http://127.0.0.1:${port}/`)).status).toBe(307)
    expect(received).toHaveLength(1)
  })

  test('reads only the opening of an answer that never ends', async () => {
    const { port } = await receiver((response) => response.write('x'.repeat(200_000)))
    expect((await post(local, `http://127.0.0.1:${port}/`)).body).toHaveLength(65_536)
  })

  test('gives up on a receiver that never answers, and keeps the path out of the error', async () => {
    const { port } = await receiver(() => {})
    await expect(post(local, `http://127.0.0.1:${port}/secret`, 50)).rejects.toMatchObject({
      code: 'post-failed',
      message: `The POST to 127.0.0.1:${port} failed: no answer in 50 ms.`,
    })
  })
})

test('a POST whose process freezes past its time for sending is not sent', async () => {
  const { received, port } = await receiver((response) => response.end())
  const guard = createGuard({ allow: ['127.0.0.1'], resolve: answers('127.0.0.1') })
  const sendBy = Date.now() + 600_000
  const request = { url: `http://127.0.0.1:${port}/`, headers: {}, timeoutMs: 60_000, sendBy }
  const late = guardedPost(guard, { ...request, body: 'late' })
  vi.setSystemTime(sendBy + 1)
  await expect(late.finally(() => vi.useRealTimers())).rejects.toThrow('too-late')
  await guardedPost(guard, { ...request, body: 'in time' })
  expect(received.map(({ body }) => body)).toEqual(['in time'])
})
