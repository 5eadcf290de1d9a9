/** The tests of delivery, again with the tasks in PostgreSQL. */
import { hasPostgres } from '@dsh-errand/testkit'
import { describe } from 'vitest'
import { onPostgres } from '../../task-store-postgres/tests/database.ts'
import { backend } from '../../workflow/tests/workflow-host.ts'

backend.open = onPostgres()

describe.runIf(hasPostgres('notifications on PostgreSQL'))('on PostgreSQL', async () => {
  await import('./delivery.test.ts')
})
