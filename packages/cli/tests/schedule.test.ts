import { expect, test } from 'vitest'
import { runMain, startRunningHost } from './in-process.ts'

test('a schedule is made, edited, run and deleted through the running host', async () => {
  const at = await startRunningHost({
    packages: ['task-store', 'tasks', 'control', 'catalog', 'scheduler'],
  })
  const schedule = async (...args) =>
    JSON.parse((await runMain(['schedule', ...args, '--json'], at)).stdout)

  await schedule(
    'add',
    'nap',
    '--cron',
    '0 0 29 2 *',
    '--zone',
    'UTC',
    '--set',
    'wait={"for":"1ms"}',
  )
  expect((await schedule('edit', 'nap', '--set', 'pauseAfter=3')).definition).toEqual({
    cron: '0 0 29 2 *',
    zone: 'UTC',
    cwd: at.cwd,
    wait: { for: '1ms' },
    pauseAfter: 3,
  })
  expect(await schedule('run', 'nap', '--wait')).toMatchObject({ state: 'completed' })
  await expect
    .poll(async () => (await schedule('history', 'nap')).entries)
    .toMatchObject([{ cause: 'manual', outcome: 'completed' }])
  await schedule('delete', 'nap')
  expect(await schedule('list')).toEqual({ schedules: [], total: 0 })
})
