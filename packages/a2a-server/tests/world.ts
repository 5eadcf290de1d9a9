/** A host with the server, and plain HTTP to call it with. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { startHost, startInProcess } from '@dsh-errand/testkit'
import { onTestFinished, vi } from 'vitest'

export const ROW = 'errand-a2a-server'
export const TOKENS = { alice: 'token-of-alice', bob: 'token-of-bob' }

/** An endpoint on which every message goes to the puppet executor. */
export const puppetEndpoint = (more = {}) => ({
  peers: ['alice', 'bob'],
  defaultSkill: 'puppet',
  skills: { puppet: { description: 'Does as it is told', puppet: {} } },
  ...more,
})

export const message = (parts, more = {}) => ({
  messageId: randomUUID(),
  role: 'ROLE_USER',
  parts: typeof parts === 'string' ? [{ text: parts }] : parts,
  ...more,
})

export const moves = (...list) => [{ data: { moves: list } }]
export const say = (text, more = {}) => ({ emit: { type: 'text', text, ...more } })

export const textOf = (holder) => holder?.parts.map((part) => part.text ?? '').join('')
export const resultOf = (task) => textOf(task.artifacts?.find((one) => one.artifactId === 'result'))
export const stateOf = (event) => (event.task ?? event.statusUpdate ?? event).status?.state

/** Each event of a stream as `{id, data}`. */
export async function* sse(response) {
  let buffer = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (buffer + text).split('\n\n')
    buffer = blocks.pop()
    for (const block of blocks) {
      const data = /^data: (.*)$/mu.exec(block)?.[1]
      if (data) yield { id: /^id: (.*)$/mu.exec(block)?.[1], data: JSON.parse(data) }
    }
  }
}

/** Reads a stream up to and including the first event that passes, and leaves it open. */
export async function readUntil(events, test) {
  const read = []
  for (let next = await events.next(); !next.done; next = await events.next()) {
    read.push(next.value)
    if (test(next.value)) return read
  }
  throw new Error(`The stream ended first, after ${JSON.stringify(read)}`)
}

function clientOf(urlNow, token, defaults) {
  const headers = (more) => ({
    'content-type': 'application/json',
    'a2a-version': '1.0',
    ...(token && { authorization: `Bearer ${token}` }),
    ...defaults,
    ...more,
  })
  const post = (method, params, more, signal) =>
    fetch(urlNow(), {
      method: 'POST',
      headers: headers(more),
      body: JSON.stringify({ jsonrpc: '2.0', id: 7, method, params }),
      signal,
    })
  /** Gives the result, or throws the error with the HTTP `status` and its `reason` added. */
  async function rpc(method, params, more) {
    const response = await post(method, params, more)
    const { result, error } = await response.json()
    if (!error) return result
    const { status } = response
    throw Object.assign(new Error(), error, { status, reason: error.data[0].reason })
  }
  async function stream(method, params, more) {
    const hangUp = new AbortController()
    const response = await post(method, params, more, hangUp.signal)
    const events = (async function* () {
      for await (const { id, data } of sse(response)) {
        yield Object.defineProperty(data.result, 'eventId', { value: id })
      }
    })()
    return Object.assign(events, { response, hangUp: () => hangUp.abort() })
  }
  const send = async (parts, more, configuration) =>
    (await rpc('SendMessage', { message: message(parts, more), configuration })).task
  return {
    headers,
    post,
    rpc,
    stream,
    send,
    start: (parts, more, configuration) =>
      send(parts, more, { returnImmediately: true, ...configuration }),
    get: (id, more) => rpc('GetTask', { id, ...more }),
    get url() {
      return urlNow()
    },
  }
}

export const startDshWorld = (config, options) => startWorld(config, options, startHost)

export async function startWorld(config, options = {}, start = startInProcess) {
  const { packages = [], ...rest } = options
  const whole = {
    listen: { port: 0 },
    ...config,
    peers: { alice: { tokenEnv: 'ALICE_TOKEN' }, bob: { tokenEnv: 'BOB_TOKEN' }, ...config.peers },
    limits: { requestsPerMinute: 0, ...config.limits },
  }
  const host = await start({
    ...rest,
    packages: ['task-store', 'tasks', 'a2a-server', ...packages],
    fixtures: { puppet: new URL('fixtures/puppet.ts', import.meta.url), ...rest.fixtures },
    config: { [ROW]: whole, ...rest.config },
    env: { ALICE_TOKEN: TOKENS.alice, BOB_TOKEN: TOKENS.bob, ...rest.env },
  })
  const world = {
    host,
    origin: '',
    async locate() {
      world.origin = await host.evaluate((ctx) => ctx.a2aServer.address())
    },
    as: (peer, endpoint = 'main', headers = {}) =>
      clientOf(() => `${world.origin}/a2a/${endpoint}`, TOKENS[peer] ?? peer, headers),
    open: (gate) => host.evaluate((_ctx, name) => globalThis.puppet.open(name), gate),
    runsOf: (text) =>
      host.evaluate(
        (_ctx, said) => globalThis.puppet.runs.filter((run) => run.text === said),
        text,
      ),
    operate: (name, input = {}) =>
      host.evaluate((ctx, call) => ctx.errandControl.call(...call), [name, input]),
    async crash() {
      await (start === startHost ? host.kill() : host.crash())
      await host.restart()
      await world.locate()
    },
    async reconfigure(changes) {
      await host.update({ config: { [ROW]: { ...whole, ...changes } } })
      await world.locate()
    },
  }
  await world.locate()
  return world
}

/** A webhook on loopback. `answer` gives or promises a POST's status, or nothing to leave it open. */
export async function startWebhook(answer = (_post) => 200) {
  const posts = []
  const server = createServer((request, response) => {
    json(request).then(
      async (body) => {
        const post = { path: request.url, headers: request.headers, body }
        const status = await Promise.resolve(answer(post))
        posts.push({ ...post, status })
        if (status) response.writeHead(status, { location: '/elsewhere' }).end()
      },
      () => {},
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  const delivered = (path = '/hook') =>
    posts.filter((post) => post.status === 200 && post.path === path).map(({ body }) => body)
  const origin = `http://127.0.0.1:${server.address().port}`
  return { origin, url: `${origin}/hook`, posts, delivered }
}

/** Sets the clock of the hosts in this process off by `ms`, until the returned function is called. */
export function shiftClock(ms) {
  const { now } = Date
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + ms)
  onTestFinished(() => clock.mockRestore())
  return () => clock.mockRestore()
}
