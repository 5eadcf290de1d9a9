/** What the command and the DSH that it boots say to each other, over Node's IPC channel. */

export interface FailedRow {
  id: string
  name: string
  cause: string
}

/** The config of the command's own row. */
export interface RowConfig {
  /** The rows that an earlier boot failed on, and that are now turned off. */
  leftOut: FailedRow[]
}

export type ChildRequest =
  | { type: 'run'; id: number; job: string; input: unknown }
  | { type: 'abort'; id: number }
  | { type: 'stop' }

/** How a boot ended. Before 0.2, one row that fails makes DSH refuse the whole profile. */
export type BootResult =
  | { type: 'booted'; failed: FailedRow[] }
  | { type: 'refused'; failed: FailedRow[]; cause: string }

export type ChildMessage =
  | BootResult
  | { type: 'output'; id: number; output: unknown }
  | { type: 'error'; id: number; code: string; message: string }
  | { type: 'signal'; name: NodeJS.Signals }

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
