import { hasPostgres, startPostgres } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { openStore } from '../../task-store-postgres/tests/database.ts'
import { done } from '../../tasks/tests/world.ts'
import { metricsWorld } from './world.ts'

test.runIf(hasPostgres('metrics in a cluster'))('every host has the same totals', async () => {
  const database = await (await startPostgres()).createDatabase()
  const open = () => openStore(database)
  const hosts = [await metricsWorld({ open }), await metricsWorld({ open })]
  for (const host of hosts) host.define('job', () => done())
  await Promise.all(Array.from({ length: 10 }, (_, n) => hosts[n % 2].run('job')))
  const labels = 'kind="job",workflow="",schedule="",level="root",outcome="completed"'
  for (const page of await Promise.all(hosts.map((host) => host.read()))) {
    expect(page).toMatchObject({ [`errand_tasks_ended_total{${labels}}`]: 10 })
  }
})
