import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hostEnv, scratchDir, startInProcess } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { backUp } from '../src/commands/store/backup.ts'
import { runMain, startRunningHost } from './in-process.ts'
import { ask, tasksOf } from './task-actions.ts'

const packages = ['task-store', 'tasks', 'control']
const host = await startRunningHost({ packages })
writeFileSync(join(host.home, '.env'), 'SOME_SECRET=hush\n')
const backUpTo = (to, secrets) => host.evaluate(backUp, { to, secrets })

test('a waiting task goes on from a backup, and a restore replaces no store', async () => {
  const id = await tasksOf(host).startAsking(ask('Ship it?'))
  const [backup, home] = [join(scratchDir(), 'backup'), scratchDir()]
  expect(await backUpTo(backup, true)).toMatchObject({ roots: 1 })
  expect(statSync(backup).mode & 0o077).toBe(0)
  await expect(backUpTo(backup, true)).rejects.toMatchObject({ code: 'backup-exists' })

  const restoreTo = (target) => runMain(['store', 'restore', backup], { env: hostEnv(target) })
  expect((await restoreTo(host.home)).stderr).toContain('Stop it first')
  writeFileSync(join(home, '.env'), 'MINE=1\n')
  expect(await restoreTo(home)).toMatchObject({ code: 0, stdout: expect.stringContaining('.env') })
  expect(readFileSync(join(home, '.env'), 'utf8')).toBe('SOME_SECRET=hush\n')
  expect((await restoreTo(home)).stderr).toContain('has a store already')

  const restored = await startInProcess({ packages, home })
  await restored.call('tasks.answer', { id, choice: 'ship' })
  expect((await restored.ctx.errandTasks.settled(id)).output).toMatchObject({ choice: 'ship' })
})

test('a backup without secrets leaves them out', async () => {
  const backup = join(scratchDir(), 'backup')
  await backUpTo(backup, false)
  const has = (name) => existsSync(join(backup, name))
  expect([has('home/profiles/web/cordis.patch.yml'), has('home/.env')]).toEqual([true, false])
})
