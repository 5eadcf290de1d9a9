import { existsSync, rmSync } from 'node:fs'
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { hasPostgres, startPostgres } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { branches, keptIn, newRepo, sh, show } from './repo.ts'
import { ask, backend, startCheckouts, work, write } from './workflow-host.ts'

const edit = (more) => work('edit', { write: { 'a.txt': 'edited\n' } }, more)

async function startCluster() {
  const server = await startPostgres()
  const env = { [DATABASE_URL_ENV]: await server.createDatabase() }
  backend.open = async () => ({ store: 'task-store-postgres', env })
  const named = (host) => startCheckouts({ config: { 'errand-task-store-postgres': { host } } })
  return [await named('a'), await named('b'), newRepo()]
}

const clusterTest = test.runIf(hasPostgres('a checkout in a cluster'))

clusterTest('unsaved changes outlast a prune on another host, which names their own', async () => {
  const [a, b, cwd] = await startCluster()
  const steps = { edit: sh('mkdir .GIT; echo work > .GIT/work') }
  const clone = keptIn(await a.run({ checkout: true, steps }, { cwd }))
  const prune = (on) => on.call('tasks.prune', { olderThan: '0s' })
  expect((await prune(b)).kept.tasks).toMatchObject([
    { reason: expect.stringContaining('only on the host a') },
  ])
  expect((await prune(a)).kept.tasks).toMatchObject([{ code: 'changes-not-saved' }])
  rmSync(clone, { recursive: true })
  expect((await prune(a)).deleted.total).toBe(1)
})

clusterTest(
  "a host that is away during a prune deletes the task's files when it is back",
  async () => {
    const [a, b, cwd] = await startCluster()
    const { id } = await a.run({ steps: { edit: edit() } }, { cwd })
    const folder = write(await a.tasks('folder', id), { 'files/private.txt': 'Private' })
    await a.host.stop()
    expect((await b.call('tasks.prune', { olderThan: '0s' })).deleted.total).toBe(1)
    await a.host.restart()
    await expect.poll(() => existsSync(folder)).toBe(false)
  },
)

clusterTest(
  'a run that is canceled while its host is away is saved when that is back',
  async () => {
    const [a, b, cwd] = await startCluster()
    const id = await a.start(
      { checkout: true, steps: { edit: edit({ next: 'ok' }), ok: ask('Done?') } },
      { cwd },
    )
    await a.questions(id)
    await a.host.stop()

    await b.tasks('cancel', id)
    await expect.poll(() => b.tasks('questions', { root: id })).toMatchObject([{ topic: 'host' }])
    expect(branches(cwd)).toEqual(['main'])
    await a.host.restart()
    const run = await b.settled(id)
    expect([run.state, show(cwd, run, 'a.txt')]).toEqual(['canceled', 'edited'])
    expect(await b.tasks('questions', { root: id })).toEqual([])
  },
)
