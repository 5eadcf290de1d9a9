import type { Store } from '@dsh-errand/task-store'
import type { Tasks } from '@dsh-errand/tasks'
import type { Checkouts } from '@dsh-errand/workflow'
import type { ForgeRegistry } from './forges/registry.ts'
import type { ForgeRecords } from './records.ts'

/** What the parts of this plugin share. */
export interface ForgeDeps {
  store: Store
  tasks: Tasks
  registry: ForgeRegistry
  records: ForgeRecords
  /** Resolves once the catalog and other plugins' providers have had their chance to start. */
  ready: Promise<void>
  checkouts: () => Checkouts | undefined
}
