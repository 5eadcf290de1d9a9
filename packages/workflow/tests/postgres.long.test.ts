/** The tests of running a graph, again with the tasks in PostgreSQL. */
import { hasPostgres } from '@dsh-errand/testkit'
import { describe } from 'vitest'
import { onPostgres } from '../../task-store-postgres/tests/database.ts'
import { backend } from './workflow-host.ts'

backend.open = onPostgres()

describe.runIf(hasPostgres('workflows on PostgreSQL'))('on PostgreSQL', () => {
  describe('a graph', async () => {
    await import('./graph.test.ts')
  })
  describe('a run', async () => {
    await import('./again.test.ts')
    await import('./finally.test.ts')
    await import('./half-done.test.ts')
    await import('./limits.test.ts')
  })
})
