import type { Store } from '@dsh-errand/task-store'
import type { CredentialList } from '../credentials/known.ts'
import type { ExecutorRegistry } from '../executors/registry.ts'
import type { Question, Task } from '../task.ts'
import type { Prices } from '../usage.ts'
import type { WorkClock } from './clock.ts'
import type { CrashIsolation } from './isolation.ts'

/** Where the core sends what it has to tell. */
export interface Reporters {
  background(what: string, work: Promise<unknown>): void
  /** Tells the operator. */
  report: (message: string) => void
  onSettled(task: Task): void
  onQuestion(question: Question): void
}

/** What turns need from their process. */
export interface TurnDeps extends Reporters {
  store: Store
  registry: ExecutorRegistry
  credentials: CredentialList
  clock: WorkClock
  isolation: CrashIsolation
  prices?: () => Prices | undefined
}
