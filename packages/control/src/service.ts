import type { IncomingMessage } from 'node:http'
import type { Actor, Operation } from './operation.ts'

/** `ctx.errandControl`. */
export interface Control {
  /**
   * Refuses a name that is taken. Call it in `ctx.effect`: it returns the way to unregister, which
   * also aborts the calls that are under way.
   */
  register<Input, Output>(operation: Operation<Input, Output>): () => void
  /** In the order of their names. */
  operations(): Operation[]
  /** Checks the input and runs the operation, as a request over HTTP would. */
  call(name: string, input: unknown, signal?: AbortSignal, actor?: Actor): Promise<unknown>
  /** Tells the change feed's clients to read a topic again, such as `remotes` for `remotes.*`. */
  publish(topic: string): void
}

/** `ctx.errandGuard`, for a plugin's own routes on DSH's web server. It is there once that is. */
export interface RequestGuard {
  /** Throws `forbidden` or `login-required` for a request that an operation would refuse. */
  check(request: IncomingMessage): void
}

/** A message of the change feed: what to read again. The first one says `all` for both. */
export interface Changes {
  tasks: string[] | 'all'
  topics: string[] | 'all'
}

/** The body of every response that is not a 200. */
export interface ErrorBody {
  error: { code: string; message: string; retryable: boolean }
}
