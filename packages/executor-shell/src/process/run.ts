import type { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { StreamCapture } from '../capture.ts'
import type { ShellServices } from '../host.ts'
import { launch, type Command } from './launch.ts'

export type Captures = Record<'stdout' | 'stderr', StreamCapture>

async function drain(stream: Readable, capture: StreamCapture): Promise<void> {
  stream.setEncoding('utf8').on('data', (text: string) => capture.write(text))
  // A stream that breaks has given all it had; the child's own end says what went wrong.
  await finished(stream, { writable: false }).catch(() => {})
  capture.write('', true)
}

function notStarted(error: unknown): never {
  if (error instanceof ErrandError) throw error
  const advice: Record<string, string> = {
    E2BIG: 'Its environment is too large for the system. Pass large values in stdin.',
    ENOENT: 'Check that bash (on Windows, pwsh) is on the PATH that DSH starts with.',
  }
  const hint = advice[codeOf(error) ?? '']
  const message = `The command could not start: ${messageOf(error)}. ${hint ?? ''}`.trim()
  throw new ErrandError('command-not-started', message, { retryable: hint === undefined })
}

/** Runs a command to its end, and gives its exit code once none of its processes is left. */
export async function runCommand(
  host: ShellServices,
  command: Command,
  captures: Captures,
  signal: AbortSignal,
): Promise<number> {
  signal.throwIfAborted()
  const launched = await launch(host, command).catch(notStarted)
  const { child } = launched
  const stop = () => launched.stop()
  signal.addEventListener('abort', stop)
  if (signal.aborted) stop()
  const drained = [drain(child.stdout, captures.stdout), drain(child.stderr, captures.stderr)]
  try {
    const { exitCode } = await child.done.catch(notStarted)
    signal.throwIfAborted()
    // It has none when the supervisor itself was killed.
    return exitCode ?? 137
  } finally {
    signal.removeEventListener('abort', stop)
    child.terminate()
    await Promise.all([child.waitForExit(), launched.release(), ...drained])
  }
}
