import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, it } from 'vitest'

const options = {
  packages: ['task-store', 'tasks'],
  fixtures: { latch: new URL('fixtures/latch.ts', import.meta.url) },
}

const isLong = process.env.ERRAND_LONG === '1'

let host
beforeAll(async () => {
  host = await startHost(options)
})

const settled = (on, id) => on.evaluate((ctx, task) => ctx.errandTasks.settled(task), id)

async function startLatch() {
  const file = join(scratchDir(), 'turns')
  const turns = () => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [])
  const { task } = await host.evaluate(
    (ctx, latch) => ctx.errandTasks.start({ action: { latch } }),
    { file },
  )
  await expect.poll(turns).toHaveLength(1)
  return { id: task.id, pid: host.pid, turns, open: () => writeFileSync(`${file}.open`, '') }
}

it.each(isLong ? ['kill', 'stop'] : ['kill'])(
  'recovers a running turn and keeps a question after a %s',
  async (end) => {
    const { task: waiting } = await host.evaluate((ctx) =>
      ctx.errandTasks.start({ action: { human: { question: 'Still there?' } } }),
    )
    const { id, pid, turns, open } = await startLatch()
    await host[end]()
    open()
    await host.restart()
    expect(await settled(host, id)).toMatchObject({ output: `begun in ${pid}`, attempt: 1 })
    expect(turns()).toEqual([`started ${pid}`, `recovered ${host.pid}`])
    expect(host.output).not.toContain('failed')
    await host.evaluate(async ({ errandTasks }, root) => {
      const [question] = await errandTasks.questions({ root })
      await errandTasks.answer(question.id, { text: 'Yes' })
    }, waiting.id)
    expect((await settled(host, waiting.id)).output.comment).toBe('Yes')
  },
)

it.runIf(isLong)('takes over from a process once it is dead, not while it is frozen', async () => {
  const { id, pid, turns, open } = await startLatch()
  const second = await startHost({ ...options, home: host.home, profile: 'second' })
  process.kill(pid, 'SIGSTOP')
  // Long enough for the second process to look for dead workers twice.
  await sleep(2200)
  expect(turns()).toEqual([`started ${pid}`])
  await host.kill()
  open()
  await settled(second, id)
  expect(turns()).toEqual([`started ${pid}`, `recovered ${second.pid}`])
  await second.stop()
  await host.restart()
})

it.each(['latch', 'errand-tasks', 'errand-task-store'])(
  'finishes a task across a reload of %s',
  async (row) => {
    const { id, pid, turns, open } = await startLatch()
    await host.update({ disabled: [row] })
    open()
    await host.update({ disabled: [] })
    expect((await settled(host, id)).state).toBe('completed')
    expect(turns()).toEqual([`started ${pid}`, `recovered ${pid}`])
  },
)

it('tells every listener, whatever another one throws', async () => {
  const heard = await host.evaluate(async (ctx) => {
    const events = []
    const { promise, resolve } = Promise.withResolvers()
    const disposers = [
      ctx.on('errand/input-required', () => JSON.parse('not JSON')),
      ctx.on('errand/input-required', ({ id, text }) => {
        events.push(text)
        return ctx.errandTasks.answer(id, { text: 'Fine' })
      }),
      ctx.on('errand/task-settled', ({ state }) => resolve([...events, state])),
    ]
    await ctx.errandTasks.start({ action: { human: { question: 'Well?' } } })
    return promise.finally(() => disposers.forEach((dispose) => dispose()))
  })
  expect(heard).toEqual(['Well?', 'completed'])
  await expect
    .poll(() => host.output)
    .toMatch(/errand-tasks: a listener .* failed: .*not valid JSON/)
})

it('releases its files when it is unloaded', async () => {
  const dataRoot = join(host.home, 'errand')
  const sockets = () => readdirSync(join(dataRoot, 'sockets'))
  const owner = sockets().find((name) => name.endsWith('.owner'))
  expect(existsSync(join(dataRoot, 'tasks.db-wal'))).toBe(true)
  await host.update({ disabled: ['errand-task-store'] })
  await expect.poll(() => existsSync(join(dataRoot, 'tasks.db-wal'))).toBe(false)
  await expect.poll(() => sockets().filter((name) => owner.startsWith(name))).toEqual([])
  expect(await host.evaluate((ctx) => ctx.get('errandTasks') === undefined)).toBe(true)
})

it('leaves DSH running when its store is refused', async () => {
  const db = new DatabaseSync(join(host.home, 'errand', 'tasks.db'))
  db.exec('PRAGMA user_version = 99')
  db.close()
  await host.update({ disabled: [] })
  await expect.poll(() => host.output).toContain('was written by a newer Errand (format 99')
  expect(await host.evaluate((ctx) => ctx.get('errandStore') === undefined)).toBe(true)
})
