import { buffer } from 'node:stream/consumers'
import { pluginsSettled } from '@dsh-errand/plugin-kit/plugin'
import { freePort, hasPostgres, scratchDir, startPostgres } from '@dsh-errand/testkit'
import { expect, test, vi } from 'vitest'
import { done, ONE_SHOT, startTaskHost } from '../../usage/tests/task-host.ts'
import { traceparentOf } from '../src/ids.ts'
import { traceLabels } from '../src/traceparent.ts'
import { outline, serve, startReceiver } from './receiver.ts'

const TRACE = '1f'.repeat(16)
const CALLER = '2e'.repeat(8)

const DISABLED = { disabled: ['errand-telemetry'] }

async function startTracedHost({ port, config = {}, ...options } = {}) {
  const endpoint = port && `http://127.0.0.1:${port}`
  const host = await startTaskHost({
    packages: ['telemetry'],
    config: { 'errand-telemetry': { endpoint, headersEnv: { 'x-key': 'KEY' }, ...config } },
    env: { KEY: 'hunter2-secret\n' },
    ...options,
  })
  if (port) await expect.poll(() => host.store.record('feed/positions', 'telemetry')).toBeDefined()
  host.define('job', () => done())
  return Object.assign(host, { waiting: () => host.store.records('telemetry/outbox') })
}

test.each([
  [`00-${TRACE}-${CALLER}-00`, `00-${TRACE}-${CALLER}-00`],
  [`07-${TRACE}-${CALLER}-01-more`, `00-${TRACE}-${CALLER}-01`],
  [`00-${TRACE}-${CALLER}-01-more`, undefined],
  [`ff-${TRACE}-${CALLER}-01`, undefined],
  [`00-${'0'.repeat(32)}-${CALLER}-01`, undefined],
  [`00-${TRACE}-${'0'.repeat(16)}-01`, undefined],
  [`00-${TRACE.toUpperCase()}-${CALLER}-01`, undefined],
  [`00-${TRACE}-${CALLER}-01, 00-${TRACE}-${CALLER}-01`, undefined],
  [{}, undefined],
])('the traceparent %j is taken as %s', (given, taken) => {
  expect(traceLabels({ traceparent: given })?.traceparent).toBe(taken)
})

const entries = (count, length) =>
  Array.from({ length: count }, (_, n) => `k${n}=`.padEnd(length, 'x')).join()

test.each([
  ['spaces and empty entries', ' a=1 ,, t@b=x y\t', 'a=1,t@b=x y'],
  ['entries that no header may hold', 'a=1\r\nb: 2,c=好,D=1,e=5', 'e=5'],
  ['a long entry', `big=${'x'.repeat(200)},${entries(4, 100)}`, entries(4, 100)],
  ['too much', entries(9, 100), entries(5, 100)],
  ['too many', entries(40, 6), entries(32, 6)],
  ['no text', { a: 1 }, undefined],
])('a tracestate with %s is kept as far as it may be', (_what, tracestate, kept) => {
  const traceparent = `00-${TRACE}-${CALLER}-01`
  expect(traceLabels({ traceparent, tracestate }).tracestate).toBe(kept)
  expect(traceLabels({ traceparent: 'x', tracestate }, { traceparent })).toEqual({ traceparent })
})

test.each([
  ['00', '01'],
  ['02', '03'],
  ['ff', '03'],
])("a caller's flags %s go on as %s", (given, sent) => {
  const labels = { traceparent: `00-${TRACE}-${CALLER}-${given}` }
  expect(traceparentOf({ id: 'a', root: 'a', labels }).slice(-2)).toBe(sent)
})

test("a tree is a trace under its caller's span, with codes but no text", async () => {
  const port = await freePort()
  const received = await startReceiver(port)
  const { spans } = received
  const host = await startTracedHost({ port })
  const error = { code: 'boom', message: 'PRIVATE error', retryable: false }
  host.define('check', () => ({ status: 'failed', error, output: 'PRIVATE output' }))
  const step = { action: { check: { run: 'PRIVATE' } }, origin: { step: 'lint', visit: 1 } }
  host.define('workflow', ({ children }) =>
    children.length > 0
      ? done('PRIVATE')
      : { status: 'waiting', refs: { workflow: 'ship' }, start: [{ ...step, title: 'PRIVATE' }] },
  )
  const run = await host.run('workflow', {
    brief: { text: 'PRIVATE brief' },
    owner: 'a2a:main:PRIVATE',
    origin: { step: 'PRIVATE', visit: 1 },
    labels: { traceparent: `00-${TRACE}-${CALLER}-01` },
  })
  await expect
    .poll(() => outline(spans, CALLER))
    .toEqual(['errand: invoke_workflow ship', '  errand: check lint'])
  expect(spans).toMatchObject([
    { traceId: TRACE, failed: true, 'error.type': 'boom', 'errand.step.name': 'lint' },
    { traceId: TRACE, failed: false, start: run.createdAt, 'gen_ai.agent.name': 'ship' },
  ])
  expect(received.raw).not.toContain('PRIVATE')
  expect(host.ctx.errandTelemetry.traceparentOf(run)).toBe(`00-${TRACE}-${spans[1].id}-01`)
})

test("an agent's calls are spans, also one that never ends or has a name that is not fit to show", async () => {
  const port = await freePort()
  const { spans } = await startReceiver(port)
  const host = await startTracedHost({ port })
  host.define('agent', async (turn) => {
    const usage = { input: 7, output: 2, cached: 5, cacheWrite: 3 }
    const call = { provider: 'xai', model: 'm', startedAt: 1000, endedAt: 3000, errorCode: null }
    await host.ctx.parallel('errand/model-call', turn, { ...call, usage })
    for (const [id, tool, ...states] of [
      ['a', 'bash', 'started', 'failed'],
      ['a', 'read', 'started', 'completed'],
      ['b', 'hunter2-secret', 'started', 'failed'],
      ['c', 'what the user wrote', 'started'],
    ]) {
      for (const state of states)
        turn.emit({ type: 'note', name: 'agent/tool', data: { id, tool, state } })
    }
    return done()
  })
  await host.run('agent')
  await expect.poll(() => spans).toHaveLength(6)
  expect(spans.map((span) => [span.name, span['error.type']])).toEqual([
    ['invoke_agent', undefined],
    ['chat m', undefined],
    ['execute_tool bash', 'tool-error'],
    ['execute_tool read', undefined],
    ['execute_tool', 'tool-error'],
    ['execute_tool', 'interrupted'],
  ])
  expect(new Set(spans.map(({ id }) => id)).size).toBe(6)
  expect(spans[1]).toMatchObject({
    parent: spans[0].id,
    isClient: true,
    start: 1000,
    end: 3000,
    'gen_ai.usage.input_tokens': 12,
    'gen_ai.usage.cache_read.input_tokens': 5,
    'gen_ai.usage.cache_write.input_tokens': 3,
    'gen_ai.usage.output_tokens': 2,
    'gen_ai.provider.name': 'x_ai',
  })
})

test('spans outlast a receiver that is down and their task, and two processes send each once', async () => {
  const [port, home] = [await freePort(), scratchDir()]
  const hosts = [await startTracedHost({ port, home }), await startTracedHost({ port, home })]
  const tasks = await Promise.all(Array.from({ length: 20 }, (_, n) => hosts[n % 2].run('job')))
  const queued = async () => (await hosts[0].waiting()).flatMap(({ value }) => value.spans)
  await expect.poll(queued).toHaveLength(20)
  await expect.poll(() => hosts[0].output + hosts[1].output).toContain('spans will be sent later')
  await hosts[0].tasks.remove(tasks[0].id)

  const { spans } = await startReceiver(port)
  const last = await hosts[1].run('job')
  const sent = () => spans.map((span) => span['errand.task.id'])
  await expect.poll(sent).toContain(last.id)
  await expect.poll(queued).toEqual([])
  expect(sent()).toHaveLength(21)
  expect(new Set(sent())).toEqual(new Set([...tasks, last].map(({ id }) => id)))
  expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(21)
})

test.runIf(hasPostgres('traces in a cluster'))(
  'a run on two hosts of a cluster is one trace',
  async () => {
    const [port, database] = [await freePort(), await (await startPostgres()).createDatabase()]
    const { spans } = await startReceiver(port)
    const [first, second] = [
      await startTracedHost({ port, database }),
      await startTracedHost({ port, database }),
    ]
    first.define('run', ({ children }) =>
      children.length > 0 ? done() : { status: 'waiting', start: [{ action: { step: {} } }] },
    )
    second.define('step', () => done())
    await first.run('run')
    await expect.poll(() => outline(spans)).toEqual(['errand: run', '  errand: step'])
    expect(spans[0].traceId).toBe(spans[1].traceId)
    expect(spans[0]['host.name']).not.toBe(spans[1]['host.name'])
  },
)

test('it finishes starting while spans wait for the rest of DSH to start', async () => {
  const port = await freePort()
  const { spans } = await startReceiver(port)
  const host = await startTracedHost({ port })
  await host.update(DISABLED)
  host.define('agent', () => done())
  await host.run('agent')

  const booted = Promise.withResolvers()
  const known = vi.fn(() => booted.promise.then(() => ({ values: [] })))
  host.tasks.credentials.known = known
  await host.update({ disabled: [] })
  await expect.poll(() => known).toHaveBeenCalled()
  await pluginsSettled(host.ctx)
  booted.resolve()
  await expect.poll(() => spans).toMatchObject([{ name: 'invoke_agent' }])
})

test('a command sends its spans before it leaves', async () => {
  const port = await freePort()
  const { spans } = await startReceiver(port)
  const host = await startTracedHost({ port, plugins: ONE_SHOT })
  await host.run('job')
  await host.ctx.parallel('errand/command-ending')
  await host.update(DISABLED)
  await expect.poll(() => spans).toMatchObject([{ name: 'job' }])
})

test.each([
  [401, 'text/plain', 'will be sent later: .* answered 401', 1],
  [200, 'text/html', 'will be sent later: .* serves a web page', 1],
  [400, 'text/plain', 'were lost: .* answered 400', 0],
])('a reply of %i in %s is reported without its text', async (status, type, said, kept) => {
  const [port, requests] = [await freePort(), []]
  await serve(port, async (request, response) => {
    await buffer(request)
    requests.push({ url: request.url, key: request.headers['x-key'] })
    response.writeHead(status, { 'content-type': type }).end(request.headers['x-key'])
  })
  const endpoint = `http://127.0.0.1:${port}/otlp/`
  const host = await startTracedHost({ port, config: { endpoint } })
  await host.run('job')
  await expect.poll(() => host.output).toMatch(new RegExp(said, 'u'))
  expect(host.output).not.toContain('hunter2')
  expect(requests[0]).toEqual({ url: '/otlp/v1/traces', key: 'hunter2-secret' })
  expect(await host.waiting()).toHaveLength(kept)
})

test('spans past maxAge are given up, and that is said', async () => {
  const host = await startTracedHost({ port: await freePort(), config: { maxAge: '1ms' } })
  await host.run('job')
  await expect.poll(() => host.output).toContain('are given up')
  expect(await host.waiting()).toEqual([])
})

test('with no address of its own it does nothing, and a bad one is named', async () => {
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${await freePort()}` }
  const hosts = [
    await startTracedHost({ env }),
    await startTracedHost({ env, config: { endpoint: '127.0.0.1:1' } }),
  ]
  await expect
    .poll(() => hosts[1].output)
    .toMatch(/errand-telemetry: not started: .*endpoint.*http:/su)
  expect(hosts[0].ctx.get('errandTelemetry')).toBeUndefined()
  for (const host of hosts) {
    await host.run('job')
    expect(await host.store.records('feed/positions')).toEqual([])
  }
})
