import type { HostJobs } from './jobs.ts'

/** A DSH whose operations can be called. */
export interface HostClient {
  /** Whether this command booted it, so that it ends with the command. */
  own: boolean
  /** Rejects with the operation's own code and message. An answer is recorded as given `via`. */
  call<Output = unknown>(
    operation: string,
    input?: unknown,
    signal?: AbortSignal,
    via?: string,
  ): Promise<Output>
  /** Has it run a task's tree. A running host does so unasked. */
  adopt(id: string): Promise<void>
}

export interface OwnHost extends HostClient {
  /** Runs a job inside it. */
  run<Name extends keyof HostJobs>(
    job: Name,
    input: Parameters<HostJobs[Name]>[1],
    signal?: AbortSignal,
  ): ReturnType<HostJobs[Name]>
  stop(): Promise<void>
}
