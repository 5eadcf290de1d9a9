import type { Store } from '@dsh-errand/task-store'
import type { Tasks } from '@dsh-errand/tasks'
import type { Checkouts } from '@dsh-errand/workflow'
import type { Records } from './records.ts'
import type { Registry } from './registry.ts'

/** What the parts of this plugin share. */
export interface Deps {
  store: Store
  tasks: Tasks
  registry: Registry
  records: Records
  checkouts: () => Checkouts | undefined
}
