import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startInProcess } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { RARELY, saveWorkflowIn, schedulesOf, WAIT } from './host.ts'

const cwd = scratchDir()
let host, schedules

beforeAll(async () => {
  host = await startInProcess({
    packages: ['task-store', 'tasks', 'catalog', 'control', 'scheduler', 'workflow'],
    config: {
      'errand-scheduler': {
        schedules: { declared: { ...RARELY, ...WAIT }, mistyped: { cron: '0 25 * * *', ...WAIT } },
      },
    },
  })
  schedules = schedulesOf(host)
})

const create = (id, definition) => schedules.call('create', { id, definition })
const saveWorkflow = (id, text) => saveWorkflowIn(cwd, id, text)
const greeting = (word) =>
  `inputs: { who: {} }\nsteps: { a: {} }\noutput: ${word}, \${{ inputs.who }}\n`

describe('a schedule of a workflow', () => {
  test('fires by the clock, and its history shows the outcome', async () => {
    saveWorkflow('greet', greeting('Hello'))
    const workflow = { id: 'greet', inputs: { who: '${{ slot }}' } }
    await create('每秒', { cron: '* * * * * *', cwd, workflow })
    const { outcome, cause, slot, task } = await schedules.ended('每秒', 1)
    await schedules.call('delete', { id: '每秒' })
    expect({ outcome, cause }).toEqual({ outcome: 'completed', cause: 'time' })
    expect(task.output).toBe(`Hello, ${new Date(slot).toISOString()}`)
    expect(task.owner).toBe('schedule:每秒')
  })

  test('runs the file as it is saved then, and records a failed slot once it is gone', async () => {
    saveWorkflow('edited', greeting('Hello'))
    await create('edited', { ...RARELY, cwd, workflow: { id: 'edited', inputs: { who: 'you' } } })
    saveWorkflow('edited', greeting('Goodbye'))
    expect((await schedules.run('edited')).task.output).toBe('Goodbye, you')

    rmSync(join(cwd, '.dsh/workflows/edited.yaml'))
    const { outcome, error } = await schedules.run('edited')
    expect([outcome, error.code]).toEqual(['failed', 'workflow-not-found'])
    expect((await schedules.call('get', { id: 'edited' })).schedule.problem).toContain('edited')
  })
})

describe('saving', () => {
  test('a doubtful pattern that is in the catalog keeps its times, also through an edit', async () => {
    const [id, definition] = ['quartz', { cron: '0 15 10 ? * 6L', zone: 'UTC', ...WAIT }]
    expect((await create(id, definition)).error.message).toContain('"0 15 10 * * FRIL"')
    await host.evaluate((ctx, value) => ctx.errandCatalog.put('schedules', 'quartz', value), {
      definition,
      savedAt: Date.now(),
    })
    await expect.poll(async () => (await schedules.call('get', { id })).schedule).toBeDefined()
    const edit = (more) => schedules.call('update', { id, definition: { ...definition, ...more } })
    const { schedule } = await edit({ description: 'Edited' })
    expect(new Date(schedule.next).toUTCString()).toMatch(/^Sat, .* 10:15:00/u)
    expect((await edit({ cron: '0 15 11 ? * 6L' })).error.code).toBe('invalid-schedule')
  })

  test('what config declares can be paused and run, but not changed', async () => {
    const id = 'declared'
    const definition = { every: '1h', ...WAIT }
    expect((await schedules.call('update', { id, definition })).error.code).toMatch(/read-only/u)
    expect((await schedules.call('delete', { id })).error.code).toMatch(/read-only/u)
    expect((await schedules.call('pause', { id })).schedule.next).toBeNull()
    expect((await schedules.run(id)).outcome).toBe('completed')
    expect((await schedules.call('resume', { id })).schedule.next).toBeGreaterThan(Date.now())
  })

  test('a mistake in config is reported, and stays in the list', async () => {
    await expect.poll(() => host.output).toContain('the schedule mistyped has a problem')
    const { schedules: found } = await schedules.call('list', { search: 'mistyped' })
    expect(found).toMatchObject([{ next: null, problem: expect.stringContaining('25') }])
  })
})

describe('a firing whose executor has just left', () => {
  function register(kind) {
    const tasks = host.ctx.errandTasks
    const wait = tasks.executors().find((one) => one.kind === 'wait')
    return tasks.registerExecutor({ ...wait, kind })
  }
  async function runWithout(kind) {
    const unregister = register(kind)
    await create(kind, { ...RARELY, [kind]: WAIT.wait })
    await unregister()
    const { entry } = await schedules.call('run', { id: kind })
    expect(entry.outcome).toBe('queued')
    return entry.n
  }

  test('waits for it, as through a reload', async () => {
    const n = await runWithout('reloaded')
    register('reloaded')
    expect((await schedules.ended('reloaded', n)).outcome).toBe('completed')
  })

  test('fails with the cause if it stays away', async () => {
    const n = await runWithout('removed')
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10_000, shouldAdvanceTime: true })
    onTestFinished(() => vi.useRealTimers())
    expect(await schedules.ended('removed', n)).toMatchObject({
      outcome: 'failed',
      error: { code: 'executor-not-found' },
    })
  })
})

test("retention deletes a schedule's tasks but its last success, and a full disk holds its firing", async () => {
  await create('kept', { ...RARELY, ...WAIT })
  const [first, last] = [await schedules.run('kept'), await schedules.run('kept')]
  await host.update({ config: { 'errand-tasks': { retention: '1ms', minFreeBytes: 2 ** 52 } } })
  const get = ({ task }) => schedules.operate('tasks.get', { id: task.id })
  await expect.poll(async () => (await get(first)).error?.code).toBe('task-not-found')
  const { kept } = await schedules.operate('tasks.prune', {
    olderThan: '0s',
    owner: 'schedule:kept',
  })
  expect(kept.tasks).toMatchObject([{ id: last.task.id, code: 'task-in-use' }])
  expect((await schedules.call('run', { id: 'kept' })).entry).toMatchObject({
    outcome: 'queued',
    error: { code: 'disk-unavailable' },
  })
})

test('a host fires a schedule that another process of its home has resumed', async () => {
  const options = (more) => ({
    packages: ['task-store', 'tasks', 'control', 'scheduler'],
    config: { 'errand-scheduler': { schedules: { s: { every: '1s', ...WAIT }, ...more } } },
  })
  const other = await startInProcess(options())
  await other.call('schedules.pause', { id: 's' })
  const idle = await startInProcess({
    ...options({ seen: { ...RARELY, ...WAIT } }),
    home: other.home,
  })
  // The host has had its first look at its schedules, and has no reason for another.
  await expect
    .poll(() => idle.evaluate((ctx) => ctx.errandStore.record('schedule-states', 'seen')))
    .toBeDefined()

  await other.call('schedules.resume', { id: 's' })
  await other.update({ disabled: ['errand-scheduler'] })
  const entries = async () => (await schedulesOf(idle).history('s')).length
  const before = await entries()
  await expect.poll(entries).toBeGreaterThan(before)
})
