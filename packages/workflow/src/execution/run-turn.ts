import type { Json } from '@dsh-errand/plugin-kit'
import type { Tasks, Turn } from '@dsh-errand/tasks'
import type { Graph } from '@dsh-errand/workflow-graph'
import type { RunCheckout } from '../checkout/run-checkout.ts'
import type { RunSnapshot } from '../start/snapshot.ts'

/** What is kept in memory from one turn of a run to the next. */
export interface LoadedRun {
  snapshot: RunSnapshot
  graph: Graph
  /** The visits that have been read while a `forEach` is under way, since each item may name them. */
  visits: Map<string, Json>
}

/** All that one turn of a run works with. */
export interface RunTurn extends LoadedRun {
  tasks: Tasks
  turn: Turn
  checkout: RunCheckout | null
  /** The host's limit on running steps. */
  maxSteps: number
  cleanupMs: number
  /** When this process became able to run workflows. */
  loadedAt: number
}
