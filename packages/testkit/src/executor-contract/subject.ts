import type { Host } from '../child-process/host.ts'

/** One task for the executor. It must not end before `finish` is called. */
export interface Work {
  settings: unknown
  cwd?: string
  brief?: { text: string }
  /** Resolves when the task is in the middle of its work. By default, when it has left the queue. */
  begun?(task: string): unknown
  /** Lets the task end. */
  finish?(task: string): unknown
  /** Resolves once nothing that the task started is left. Called after a cancel. */
  stopped?(task: string): unknown
  /** What the task is to give, as for `toEqual`. */
  output: unknown
}

export interface ExecutorUnderTest {
  kind: string
  /** The id of the row that registers it. */
  row: string
  /** Starts a host with a store, the core and that row. The suite stops it. */
  host(): Promise<Host>
  /** A new task for each test. One that is `endless` is never let finish. */
  work(host: Host, options: { endless: boolean }): Work | Promise<Work>
  /** Its tasks end at once, so the tests that interrupt one are left out. */
  instant?: boolean
}
