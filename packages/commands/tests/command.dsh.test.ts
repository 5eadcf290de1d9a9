import { startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'

let host

beforeAll(async () => {
  const half = new URL('fixtures/half.ts', import.meta.url)
  host = await startHost({
    fixtures: { server: half, client: half },
    config: { server: { half: 'server' }, client: { half: 'client' } },
  })
  await host.evaluate(async (ctx, cwd) => {
    globalThis.person = await ctx.agents.create({ sessionId: 'session-person', meta: { cwd } })
  }, host.cwd)
})

function type(line) {
  return host.evaluate(async (ctx, typed) => {
    const { signal } = new AbortController()
    return (await ctx.commands.execute(globalThis.person.agent, typed, [], signal))?.result
  }, line)
}

test('a subcommand gets its arguments, its flags and the directory of the session', async () => {
  const { kind, text } = await type('/demo Server echo “a b” don’t stop --loud')
  expect(kind).toBe('success')
  expect(JSON.parse(text)).toEqual({ id: 'a b', text: 'don’t stop', loud: true, cwd: host.cwd })
})

test('a line of over a million characters is refused', async () => {
  const typed = await type(`/demo${' server echo '.padEnd(1_000_001, 'x')}`)
  expect(typed).toEqual({ kind: 'error', text: '/demo takes at most 1000000 characters.' })
})

test('what was typed stays out of the session log', async () => {
  await type('/demo server refuse "sk-typed-secret"')
  const log = await host.evaluate(() => {
    const { session } = globalThis.person.agent
    return JSON.stringify(session.snapshotEvents?.() ?? session.events)
  })
  expect(log).toContain('command/run')
  expect(log).not.toContain('sk-typed-secret')
})

test('help lists the subcommands of both halves, and explains one', async () => {
  const { text } = await type('/demo')
  expect(text).toMatch(/\/demo server echo <id> \[text…\] +Repeats its input\./)
  expect(text).toContain('/demo client echo')
  for (const line of ['/demo help server echo', '/demo server echo --help']) {
    expect((await type(line)).text).toMatch(/--loud +In capitals\./)
  }
})

test.each([
  ['/demo nope', /has no subcommand "nope"[^]*\/demo status/],
  ['/demo server', /Choose one[^]*\/demo server echo/],
  ['/demo server echo', /<id> is missing\.\nUsage: \/demo server echo/],
  ['/demo server refuse', /^There is no peer "x"\. \(peer-not-found\)$/],
  ['/demo server crash', /^\/demo server crash failed: .*JSON/],
])('%s gives a readable error', async (line, text) => {
  expect(await type(line)).toEqual({ kind: 'error', text: expect.stringMatching(text) })
})

test('the command works with either half, whichever unloads first, and goes with the last', async () => {
  const status = async (disabled) => {
    await host.update({ disabled })
    return (await type('/demo status'))?.text
  }
  expect(await status(['server'])).toBe('client is up')
  expect(await status([])).toBe('client is up\n\nserver is up')
  expect(await status(['client'])).toBe('server is up')
  expect(await status(['client', 'server'])).toBeUndefined()
  expect(await status(['server'])).toBe('client is up')
})
