/** The tests of a crash, again with real DSH and a SIGKILL. */
import { hosts } from './workflow-host.ts'

hosts.onDsh = true

await import('./crash.test.ts')
