/** The tests of a crash, again with real DSH and a SIGKILL. */
import { describe } from 'vitest'
import { hosts } from './workflow-host.ts'

hosts.onDsh = true

describe('after a SIGKILL', async () => {
  await import('./crash.test.ts')
})
