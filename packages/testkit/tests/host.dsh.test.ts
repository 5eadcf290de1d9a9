import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { dshAtLeast, freePort, isRunning, scratchDir, startHost } from '../src/index.ts'

/** The tests that take a boot of their own. */
const LONG = process.env.ERRAND_LONG === '1'

const fixtures = { greeter: new URL('fixtures/greeter.ts', import.meta.url) }

describe('a running host', () => {
  let host
  const greet = () => host.evaluate((ctx, who) => ctx.get('greeter')?.greet(who), 'Ada')
  beforeAll(async () => {
    host = await startHost({ profile: 'web', port: await freePort(), fixtures })
  })
  afterAll(() => host.stop())

  test('is ready only when nested injections have started', async () => {
    expect(await greet()).toBe('Hello, Ada')
    expect((await host.fetch('/')).status).toBe(200)
    expect((await fetch(host.url)).status).toBe(dshAtLeast('0.1.2') ? 401 : 200)
  })

  test('runs functions that import modules, and passes on their errors with the code', async () => {
    const read = host.evaluate(async () => (await import('node:fs')).readFileSync('absent'))
    await expect(read).rejects.toMatchObject({ code: 'ENOENT' })
    expect(await host.evaluate((ctx) => typeof ctx.agents.create)).toBe('function')
  })

  test('has applied an edit of its patch when update resolves', async () => {
    await host.update({ disabled: ['greeter'] })
    expect(await greet()).toBeUndefined()
    await host.update({ disabled: [], config: { greeter: { greeting: 'Hi' } } })
    expect(await greet()).toBe('Hi, Ada')
  })

  test('rejects an edit that DSH refuses', async () => {
    await expect(host.update({ config: { greeter: { broken: true } } })).rejects.toThrow(
      'is broken',
    )
    await host.update({ config: { greeter: { greeting: 'Hi' } } })
  })

  test.runIf(LONG)('comes back on the same home and port after SIGKILL', async () => {
    const { pid, url } = host
    expect(await host.kill()).toEqual({ code: null, signal: 'SIGKILL' })
    await expect(greet()).rejects.toThrow('DSH exited (SIGKILL)')
    await host.restart()
    expect(host.pid).not.toBe(pid)
    expect(host.url).toBe(url)
    expect(await greet()).toBe('Hi, Ada')
    expect(await host.stop()).toEqual({ code: 0, signal: null })
  })
})

test.runIf(LONG)('a host that fails to boot rejects with its output', async () => {
  const started = startHost({ fixtures, config: { greeter: { broken: true } } })
  await expect(started).rejects.toThrow('the greeter is broken')
})

test.runIf(LONG)('a host ends when the process that started it is killed', async () => {
  const parent = spawn(
    process.execPath,
    [join(import.meta.dirname, 'fixtures/orphan.ts'), scratchDir()],
    {
      env: { ...process.env, TMPDIR: scratchDir() },
    },
  )
  onTestFinished(() => parent.kill('SIGKILL'))
  const pid = Number(await once(parent.stdout, 'data'))
  expect(isRunning(pid)).toBe(true)
  parent.kill('SIGKILL')
  await expect.poll(() => isRunning(pid)).toBe(false)
})
