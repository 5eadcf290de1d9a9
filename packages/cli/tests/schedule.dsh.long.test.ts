import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { errand } from './errand.ts'

test('a schedule is edited and run with no host, and a catalog that is damaged is named', async () => {
  const host = await startHost({
    profile: 'web',
    packages: ['task-store', 'tasks', 'control', 'catalog', 'executor-shell', 'scheduler'],
  })
  const at = { env: host.env, cwd: scratchDir({ outsideTemp: true }) }
  const schedule = async (...args) =>
    JSON.parse((await errand(['schedule', ...args, '--json'], at)).stdout)

  await schedule('add', 'where', '--cron', '0 0 29 2 *', '--zone', 'UTC', '--shell', 'pwd')
  await host.stop()
  const edited = await errand(['schedule', 'edit', 'where', '--cron', '0 5 29 2 *'], at)
  expect(edited.stdout).toMatch(/Next +\d{4}-02-29 05:00:00 UTC/u)
  expect(edited.stderr).not.toContain('failed')
  expect(await schedule('run', 'where')).toMatchObject({ output: { stdout: `${at.cwd}\n` } })
  await host.restart()
  await expect
    .poll(async () => (await schedule('history', 'where')).entries)
    .toMatchObject([{ cause: 'manual', outcome: 'completed' }])
  await host.update({ disabled: ['errand-catalog'] })
  writeFileSync(join(host.home, 'storages/errand_catalog.json'), '{"unit":')
  await host.update({ disabled: [] })
  const why = 'why the row errand-catalog did not start'
  expect((await errand(['schedule', 'list'], at)).stderr).toContain(why)
  expect((await schedule('show', 'where')).error.message).toContain(why)
})
