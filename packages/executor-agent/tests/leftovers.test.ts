import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { TASK_ENV } from '@dsh-errand/tasks/inside-task'
import { describe, expect, onTestFinished, test } from 'vitest'
import { endLeftovers } from '../src/turn/leftovers.ts'

async function startProcesses(count, task) {
  const options = { env: { PATH: process.env.PATH, [TASK_ENV]: task }, stdio: 'ignore' }
  const children = Array.from({ length: count }, () => spawn('sleep', ['600'], options))
  onTestFinished(() => children.forEach((child) => child.kill('SIGKILL')))
  await Promise.all(children.map((child) => once(child, 'spawn')))
  return children
}

/** How many turns of the event loop `work` takes, when other work fills each of them. */
async function busyTurnsOf(work) {
  const blocker = new Int32Array(new SharedArrayBuffer(4))
  let turns = 0
  let next
  const fill = () => {
    turns += 1
    Atomics.wait(blocker, 0, 0, 20)
    next = setImmediate(fill)
  }
  fill()
  await work().finally(() => clearImmediate(next))
  return turns
}

describe.runIf(process.platform === 'linux')('the processes that an agent has left', () => {
  const { signal } = new AbortController()

  test("are all ended, and another task's are not", async () => {
    const task = randomUUID()
    const own = await startProcesses(70, task)
    const [other] = await startProcesses(1, `${task}-2`)
    await endLeftovers(task, signal)
    await expect.poll(() => own.filter(({ signalCode }) => signalCode !== 'SIGTERM')).toEqual([])
    expect(other.signalCode).toBeNull()
  })

  test('are looked for in fewer turns of a busy event loop than there are processes', async () => {
    const others = await startProcesses(200, randomUUID())
    expect(await busyTurnsOf(() => endLeftovers(randomUUID(), signal))).toBeLessThan(others.length)
  })

  test('are no longer looked for once the turn is interrupted', async () => {
    const interruption = new AbortController()
    const looking = endLeftovers(randomUUID(), interruption.signal)
    interruption.abort(new Error('unloaded'))
    await expect(looking).rejects.toThrow('unloaded')
  })
})
