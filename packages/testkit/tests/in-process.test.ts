import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { freePort, startHost, startInProcess } from '../src/index.ts'

const packages = ['task-store', 'tasks', 'control']
const ASK = { action: { human: { question: 'Go on?' } } }

/** Gives the service `look`, which reports and says what it finds in the process. */
const look = (ctx) =>
  ctx.provide('look', {
    async around(text) {
      await setImmediate()
      process.stderr.write(text)
      return [process.env.DSH_HOME, process.cwd(), process.env.WHO]
    },
  })

test('a task outlasts a restart, and a stopped host says that it has stopped', async () => {
  const host = await startInProcess({ packages })
  const { task } = await host.ctx.errandTasks.start(ASK)
  await host.stop()
  await expect(host.call('tasks.get', { id: task.id })).rejects.toThrow('has stopped')
  await host.restart()
  expect(await host.call('tasks.get', { id: task.id })).toMatchObject({ task: { id: task.id } })
  await expect(host.call('tasks.get', { id: 'none' })).rejects.toMatchObject({
    code: 'task-not-found',
  })
})

test('each host has its own home, directory, variables, credentials and output', async () => {
  const before = [process.env.DSH_HOME, process.cwd(), process.env.WHO]
  const start = (WHO) => startInProcess({ plugins: { look }, env: { WHO } })
  const [one, two] = await Promise.all([start('one'), start('two')])
  expect(
    await Promise.all([one.ctx.look.around('1'), two.evaluate((ctx) => ctx.look.around('2'))]),
  ).toEqual([
    [one.home, one.cwd, 'one'],
    [two.home, two.cwd, 'two'],
  ])
  expect([one.output, two.output]).toEqual(['1', '2'])
  expect(await two.ctx.credentials.resolve('WHO')).toMatchObject({ value: 'two' })
  expect([process.env.DSH_HOME, process.cwd(), process.env.WHO]).toEqual(before)
})

test('two hosts on one home share its tasks, so neither can crash', async () => {
  const one = await startInProcess({ packages })
  const two = await startInProcess({ packages, home: one.home })
  const { task } = await one.ctx.errandTasks.start({ action: { wait: { for: '1ms' } } })
  expect(await two.ctx.errandTasks.settled(task.id)).toMatchObject({ state: 'completed' })
  await expect(one.crash()).rejects.toThrow('whose store is its own')
})

test('an update reloads only the rows that it changes', async () => {
  const starts = []
  const plugins = { a: (_, { n }) => void starts.push(`a${n}`), b: () => void starts.push('b') }
  const host = await startInProcess({ packages, plugins, config: { a: { n: 1 } } })
  await host.update({ config: { a: { n: 2 } }, disabled: ['errand-tasks'] })
  expect(starts).toEqual(['a1', 'b', 'a2'])
  expect(host.ctx.get('errandTasks')).toBeUndefined()
  await host.update({ disabled: [] })
  expect(host.ctx.get('errandTasks')).toBeDefined()
})

test('a crash keeps what was stored before it, and nothing that was written on the way out', async () => {
  const goodbye = (ctx) =>
    ctx.effect(() => () => writeFileSync(join(process.env.DSH_HOME, 'goodbye'), ''))
  const host = await startInProcess({ packages, plugins: { goodbye } })
  const { task } = await host.ctx.errandTasks.start(ASK)
  await host.crash()
  expect(existsSync(join(host.home, 'goodbye'))).toBe(false)
  await host.restart()
  await expect.poll(() => host.ctx.errandTasks.questions({ root: task.id })).toHaveLength(1)
  await host.stop()
  expect(existsSync(join(host.home, 'goodbye'))).toBe(true)
})

test('a port is open when the host has started, and closed when it has stopped', async () => {
  const port = await freePort()
  const host = await startInProcess({
    packages: [...packages, 'scheduler', 'listener'],
    config: {
      'errand-listener': { listen: { port } },
      'errand-scheduler': {
        schedules: { push: { webhook: { secretEnv: 'SECRET' }, wait: { for: '0s' } } },
      },
    },
  })
  const post = () => fetch(`http://127.0.0.1:${port}/hooks/push`, { method: 'POST' })
  expect((await post()).status).toBe(401)
  await host.stop()
  await expect(post()).rejects.toThrow('fetch failed')
})

test.each([
  [{ config: { 'errand-tasks': { slots: 0 } } }, 'slots'],
  [{ disabled: ['errand-taks'] }, 'no row errand-taks'],
  [{ plugins: { broken: () => Promise.reject(new Error('It broke.')) } }, 'It broke.'],
])('%j fails the start with the cause', async (rows, cause) => {
  await expect(startInProcess({ packages, ...rows })).rejects.toThrow(cause)
})

test('a file that is not named for DSH cannot boot it, directly or from the path', async () => {
  await expect(startHost()).rejects.toThrow('*.dsh.test.ts')
  expect(() => execFileSync('dsh', ['--version'], { stdio: 'pipe' })).toThrow('*.dsh.test.ts')
})
