import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { startInProcess } from '@dsh-errand/testkit'
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest'

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0 || process.env.ERRAND_NO_SKIP

/** The system refuses this process any write to a file past `bytes`. */
const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`])

let host, health
beforeAll(async () => {
  const config = { 'errand-listener': { listen: { port: 0 }, requestsPerMinute: 0 } }
  host = await startInProcess({ packages: ['task-store', 'tasks', 'listener'], config })
  const origin = await host.evaluate((ctx) => {
    ctx.errandListener.addRoute('/open', () => {})
    return ctx.errandListener.address()
  })
  health = async () => (await fetch(`${origin}/healthz`)).status
})

test.runIf(hasPrlimit)('/healthz gives 503 for as long as writes fail', async () => {
  expect(await health()).toBe(200)
  limitFiles(0)
  onTestFinished(() => limitFiles('unlimited'))
  await expect.poll(health).toBe(503)
  await expect(host.ctx.errandTasks.list({ limit: 1 })).resolves.toMatchObject({ total: 0 })
  limitFiles('unlimited')
  await expect.poll(health).toBe(200)
})

test('and while the disk is full, even if a small write still fits', async () => {
  // Only root can make a small disk, so this one is said to have 4 KiB free.
  const disk = vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 1, bsize: 4096, blocks: 1e6 })
  syncBuiltinESMExports()
  await expect.poll(health).toBe(503)
  disk.mockRestore()
  syncBuiltinESMExports()
  await expect.poll(health).toBe(200)
})

test('a flood of requests for it shares its writes', async () => {
  await Promise.all(Array.from({ length: 100 }, health))
  expect((await host.ctx.errandStore.record('tasks/health', '')).version).toBeLessThan(50)
})
