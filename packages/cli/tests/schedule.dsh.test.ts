import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { errand } from './errand.ts'

test('preview needs no DSH, and passes a change of the clock', async () => {
  const at = { env: { DSH_HOME: scratchDir() } }
  const flags = ['--zone', 'America/New_York', '--from', '2027-03-13T00:00:00Z', '--count', '3']
  const { code, stdout } = await errand(
    ['schedule', 'preview', '30 2 * * ?', ...flags, '--json'],
    at,
  )
  expect([code, JSON.parse(stdout).map((time) => new Date(time).toISOString())]).toEqual([
    0,
    ['2027-03-13T07:30:00.000Z', '2027-03-14T07:00:00.000Z', '2027-03-15T06:30:00.000Z'],
  ])
  expect(await errand(['schedule', 'preview', '0 0 31 2 *'], at)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('never'),
  })
})

test('a schedule is managed through the running host, and run with none', async () => {
  const host = await startHost({
    profile: 'web',
    packages: ['task-store', 'tasks', 'control', 'catalog', 'executor-shell', 'scheduler'],
  })
  const at = { env: host.env, cwd: scratchDir({ outsideTemp: true }) }
  const schedule = async (...args) =>
    JSON.parse((await errand(['schedule', ...args, '--json'], at)).stdout)

  await schedule('add', 'where', '--cron', '0 0 29 2 *', '--zone', 'UTC', '--shell', 'pwd')
  expect((await schedule('edit', 'where', '--set', 'pauseAfter=3')).definition).toEqual({
    cron: '0 0 29 2 *',
    zone: 'UTC',
    cwd: at.cwd,
    shell: { run: 'pwd' },
    pauseAfter: 3,
  })
  await host.stop()
  const edited = await errand(['schedule', 'edit', 'where', '--cron', '0 5 29 2 *'], at)
  expect(edited.stdout).toMatch(/Next +\d{4}-02-29 05:00:00 UTC/u)
  expect(edited.stderr).not.toContain('failed')
  expect(await schedule('run', 'where')).toMatchObject({ output: { stdout: `${at.cwd}\n` } })
  await host.restart()
  await expect
    .poll(async () => (await schedule('history', 'where')).entries)
    .toMatchObject([{ cause: 'manual', outcome: 'completed' }])
  await schedule('delete', 'where')
  expect(await schedule('list')).toEqual({ schedules: [], total: 0 })

  await host.update({ disabled: ['errand-catalog'] })
  writeFileSync(join(host.home, 'storages/errand_catalog.json'), '{"unit":')
  await host.update({ disabled: [] })
  const why = 'why the row errand-catalog did not start'
  expect((await errand(['schedule', 'list'], at)).stderr).toContain(why)
  expect((await schedule('show', 'where')).error.message).toContain(why)
})
