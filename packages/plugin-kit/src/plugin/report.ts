import { messageOf } from '../values/error.ts'

/** Tells the operator something. DSH's shipped profiles print nothing that `ctx.logger` gets. */
export function report(plugin: string, message: string): void {
  // With no listener, a log file on a full disk would end the process.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {})
  process.stderr.write(`${plugin}: ${message}\n`)
}

/** Lets work go on unawaited. One unhandled rejection exits DSH, so a failure is reported. */
export function background(plugin: string, what: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    report(plugin, `${what} failed: ${messageOf(error)}`)
  })
}
