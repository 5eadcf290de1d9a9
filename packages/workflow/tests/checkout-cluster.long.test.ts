import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { hasPostgres, startPostgres } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { branches, newRepo, show } from './repo.ts'
import { ask, backend, startCheckouts, work } from './workflow-host.ts'

const edit = (more) => work('edit', { write: { 'a.txt': 'edited\n' } }, more)

test.runIf(hasPostgres('a checkout in a cluster'))(
  'a run that is canceled while its host is away is saved when that is back',
  async () => {
    const server = await startPostgres()
    const env = { [DATABASE_URL_ENV]: await server.createDatabase() }
    backend.open = async () => ({ store: 'task-store-postgres', env })
    const named = (host) => startCheckouts({ config: { 'errand-task-store-postgres': { host } } })
    const [a, b, cwd] = [await named('a'), await named('b'), newRepo()]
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
