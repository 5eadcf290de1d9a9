import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { Git } from '../src/checkout/git/git.ts'

/** Starts a git command that lasts until the file `go` is there. */
function waiting(dir, timeoutMs) {
  const config = { 'alias.hold': '!echo begun; until [ -e go ]; do sleep 0.02; done; echo ended' }
  const { signal } = new AbortController()
  return new Git({ dir, config, timeoutMs, signal }).stream(['hold'])
}

test('git is stopped when it takes too long', async () => {
  await expect(Array.fromAsync(waiting(scratchDir(), 250))).rejects.toThrow('it took over 250')
})

test('time in which the host was frozen is not held against it', async () => {
  const dir = scratchDir()
  const printed = waiting(dir, 3000)
  await printed.next()
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3100)
  await sleep(10)
  writeFileSync(join(dir, 'go'), '')
  expect((await Array.fromAsync(printed)).join('')).toBe('ended\n')
})
