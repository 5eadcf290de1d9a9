/** Tasks that end where no scheduler hears of it. */
import { startInProcess } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { ONE_SHOT } from '../../usage/tests/task-host.ts'
import { propose } from '../src/chat/proposals.ts'
import { RARELY, schedulesOf, WAIT } from './host.ts'

const CORE = ['task-store', 'tasks', 'catalog', 'control']
const WITHOUT_SCHEDULER = { disabled: ['errand-scheduler'] }

async function start(options) {
  const host = await startInProcess({ packages: [...CORE, 'scheduler'], ...options })
  onTestFinished(() => host.stop())
  return host
}

async function proposeOn({ ctx }) {
  const proposal = { id: 'proposed', definition: { ...RARELY, ...WAIT } }
  const id = await propose({ tasks: ctx.errandTasks }, ctx.errandSchedules, proposal, 'key')
  await expect.poll(() => ctx.errandTasks.questions({ root: id })).toHaveLength(1)
  return id
}

async function answer(host, id, choice) {
  await host.call('tasks.answer', { id, choice })
  await host.ctx.errandTasks.settled(id)
}

const scheduleIds = async (host) =>
  (await host.call('schedules.list', {})).schedules.map(({ id }) => id)

test('a firing that ended unheard before a crash is recorded, and the next one starts', async () => {
  const host = await start()
  const schedules = schedulesOf(host)
  const human = { question: 'Go on?', choices: ['yes'] }
  await schedules.call('create', { id: 's', definition: { ...RARELY, overlap: 'queue', human } })
  for (const _ of [1, 2]) await schedules.call('run', { id: 's' })
  const outcomes = async () => (await schedules.history('s')).map(({ outcome }) => outcome)
  await expect.poll(outcomes).toEqual(['queued', 'input-required'])
  const [, { task }] = await schedules.history('s')

  await host.update(WITHOUT_SCHEDULER)
  await answer(host, task, 'yes')
  await host.crash()
  await host.restart({ disabled: [] })
  await expect.poll(outcomes).toEqual(['input-required', 'completed'])
})

test('a proposal that another process has seen confirmed is created with no restart', async () => {
  const host = await start()
  const id = await proposeOn(host)
  const other = await start({ home: host.home, profile: 'other', packages: CORE })
  await answer(other, id, 'create')
  await expect.poll(() => scheduleIds(host)).toEqual(['proposed'])
})

test('a confirmed proposal is not pruned before its schedule has been created', async () => {
  const host = await start()
  const id = await proposeOn(host)
  await host.update(WITHOUT_SCHEDULER)
  await answer(host, id, 'create')
  await host.stop()
  const isKept = async (where) => {
    await where.call('tasks.prune', { olderThan: '0s' })
    return (await where.ctx.errandTasks.get(id)) !== undefined
  }

  const command = await start({ home: host.home, profile: 'command', plugins: ONE_SHOT })
  expect(await isKept(command)).toBe(true)
  await command.stop()
  await host.restart({ disabled: [] })
  await expect.poll(() => scheduleIds(host)).toEqual(['proposed'])
  await expect.poll(() => isKept(host)).toBe(false)
})
