import {
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { hostEnv, scratchDir, startInProcess } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { backUp } from '../src/commands/store/backup.ts'
import { restore } from '../src/commands/store/restore.ts'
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

test('a backup is refused while the catalog does not start, unless its row is off', async () => {
  const [home, to] = [scratchDir(), join(scratchDir(), 'backup')]
  mkdirSync(join(home, 'errand/catalog'), { recursive: true })
  writeFileSync(join(home, 'errand/catalog/backend'), 'damaged')
  const other = await startInProcess({ packages: [...packages, 'catalog'], home })
  const backingUp = () => other.evaluate(backUp, { to, secrets: true })
  await expect(backingUp()).rejects.toMatchObject({ code: 'catalog-unavailable' })
  expect(existsSync(to)).toBe(false)

  await other.update({ disabled: ['errand-catalog'] })
  expect(await backingUp()).toMatchObject({ entries: 0 })
})

test('a backup without secrets leaves them out', async () => {
  const backup = join(scratchDir(), 'backup')
  await backUpTo(backup, false)
  const has = (name) => existsSync(join(backup, name))
  expect([has('home/profiles/web/cordis.patch.yml'), has('home/.env')]).toEqual([true, false])
})

test('a backup goes into a linked folder, and a restore that was cut short can be run again', async () => {
  const work = join(host.home, 'errand/tasks/one/work')
  mkdirSync(work, { recursive: true })
  symlinkSync('elsewhere', join(work, 'link'))
  const [linked, home] = [join(scratchDir(), 'linked'), scratchDir()]
  symlinkSync(scratchDir(), linked)
  await backUpTo(linked, true)
  await restore(linked, home)
  rmSync(join(home, 'errand/tasks.db'))
  await restore(linked, home)
  expect(readlinkSync(join(home, 'errand/tasks/one/work/link'))).toBe('elsewhere')
})

test('a restore overwrites no work beside a store that has lost its database', async () => {
  const [home, backup] = [scratchDir(), join(scratchDir(), 'backup')]
  const other = await startInProcess({ packages, home })
  const work = join(home, 'errand/tasks/one/work')
  mkdirSync(work, { recursive: true })
  writeFileSync(join(work, 'draft'), 'old')
  await other.evaluate(backUp, { to: backup, secrets: true })
  writeFileSync(join(work, 'draft'), 'new')
  await other.stop()
  rmSync(join(home, 'errand/tasks.db'))
  const restoring = () => restore(backup, home).catch(({ code }) => code)
  const result = await restoring()
  expect([result, readFileSync(join(work, 'draft'), 'utf8')]).toEqual(['store-exists', 'new'])

  rmSync(join(home, 'errand/last-commit'))
  writeFileSync(join(home, 'errand/tasks.db-wal'), 'commits')
  expect(await restoring()).toBe('store-exists')
})

test('a store whose config gives its whole path is restored to that path', async () => {
  const [home, backup] = [scratchDir(), join(scratchDir(), 'backup')]
  const dataRoot = join(home, 'data')
  const other = await startInProcess({
    packages,
    home,
    config: { 'errand-task-store': { dataRoot } },
  })
  await other.evaluate(backUp, { to: backup, secrets: true })
  await other.stop()
  rmSync(dataRoot, { recursive: true })
  expect(await restore(backup, scratchDir())).toMatchObject({ dataRoot })
})
