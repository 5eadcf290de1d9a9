import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost, startInProcess } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { schedulesOf } from './host.ts'

test('a slot that passed in a restart takes the place of the command that this cut short', async () => {
  const cwd = scratchDir({ outsideTemp: true })
  const host = await startHost({
    packages: ['task-store', 'tasks', 'catalog', 'control', 'executor-shell', 'scheduler'],
  })
  const schedules = schedulesOf(host)
  const shell = { run: 'test -e begun || { touch begun; sleep 600; }' }
  await schedules.call('create', { id: 's', definition: { every: '1000d', cwd, shell } })
  await schedules.call('run', { id: 's' })
  await expect.poll(() => existsSync(join(cwd, 'begun'))).toBe(true)
  await host.stop()

  // Moves the next slot to this moment, with nothing loaded that would act on it.
  const at = new Date().toISOString()
  const editor = await startInProcess({
    home: host.home,
    profile: 'edit',
    packages: ['task-store'],
  })
  await editor.evaluate(async (ctx, time) => {
    const { value } = await ctx.errandStore.record('schedule-states', 's')
    const state = {
      ...value,
      next: Date.parse(time),
      anchor: Date.parse(time) - value.trigger.everyMs,
    }
    await ctx.errandStore.write({
      changes: [{ do: 'put', namespace: 'schedule-states', key: 's', value: state }],
    })
  }, at)
  await editor.stop()
  await host.restart()

  expect(await schedules.ended('s', 2)).toMatchObject({ cause: 'time', outcome: 'completed' })
  expect((await schedules.history('s'))[1]).toMatchObject({
    outcome: 'canceled',
    reason: 'replaced',
  })
  expect(await host.evaluate((ctx) => ctx.errandTasks.questions())).toEqual([])
})
