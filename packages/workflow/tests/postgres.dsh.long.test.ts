/** The tests of budgets and crashes, again with the tasks in PostgreSQL. */
import { hasPostgres } from '@dsh-errand/testkit'
import { describe } from 'vitest'
import { onPostgres } from '../../task-store-postgres/tests/database.ts'
import { backend, hosts } from './workflow-host.ts'

backend.open = onPostgres()
hosts.onDsh = true

describe.runIf(hasPostgres('workflows on PostgreSQL'))('on PostgreSQL', () => {
  describe('a budget', async () => {
    await import('./budget.dsh.test.ts')
  })
  describe('after a crash', async () => {
    await import('./crash.test.ts')
  })
})
