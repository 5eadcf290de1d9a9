import { randomBytes } from 'node:crypto'
import { rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hideFiles } from '@dsh-errand/secrets'
import type { Overrides } from '@dsh-errand/tasks/inside-task'
import type { Child, ShellServices } from '../host.ts'
import { LAUNCHER, SUPERVISOR, VARIABLE_PREFIX } from './supervisor.ts'

export interface Command {
  run: string
  directory: string
  inherited: Overrides
  variables: Record<string, string>
  stdin: string
  /** The prefix of the path of a named pipe, which is held open while the command runs. */
  pipe: string
  /** Wraps a command line in the sandbox. */
  confine(argv: string[]): Promise<string[]>
}

export interface Launched {
  child: Child
  /** Asks the command's processes to end, and kills those that do not. */
  stop(): void
  /** Call once the child is done. */
  release(): Promise<void>
}

/** Longer than the supervisor takes, so that DSH never cuts it short. */
const GRACE_MS = 6000

function spawn(host: ShellServices, argv: string[], command: Command, variables: Overrides): Child {
  const [cwd, env] = [command.directory, { ...command.inherited, ...variables }]
  const stdio = { stdin: 'pipe', stdout: 'pipe', stderr: 'pipe' } as const
  const child = host.subprocess.spawn({ argv, cwd, env, stdio, graceMs: GRACE_MS })
  // A child that has ended, or reads no input, is no error.
  child.stdin.on('error', () => {})
  return child
}

async function launchBash(host: ShellServices, command: Command): Promise<Launched> {
  const id = randomBytes(12).toString('hex')
  const marker = `ERRAND_COMMAND_${id}`
  // The supervisor's own stdin is its link to DSH, so the command's comes from a file.
  const input = command.stdin === '' ? '' : join(tmpdir(), `errand-stdin-${id}`)
  const confined = await command.confine(['bash', '-c', LAUNCHER, 'bash', marker, command.run])
  const isolated = String(confined.slice(0, confined.indexOf('--') + 1).includes('--unshare-pid'))
  const inner = hideFiles([...confined, isolated], host.secretFiles(), command.directory)
  const release = async () => {
    inner.release()
    if (input) await rm(input, { force: true })
  }
  const given = [marker, input, `${command.pipe}-${id}`, isolated, ...inner.argv]
  // Without --norc, bash takes a socket on stdin for a remote login and reads ~/.bashrc.
  const argv = ['bash', '--norc', '-c', SUPERVISOR, 'errand-shell', ...given]
  const env = Object.entries(command.variables).map(([name, value]) => [
    VARIABLE_PREFIX + name,
    value,
  ])
  try {
    if (input) await writeFile(input, command.stdin, { flag: 'wx', mode: 0o600 })
    const child = spawn(host, argv, command, Object.fromEntries(env))
    return { child, stop: () => child.stdin.end('\n'), release }
  } catch (error) {
    await release()
    throw error
  }
}

async function launchPowerShell(host: ShellServices, command: Command): Promise<Launched> {
  const pwsh = ['pwsh', '-NoProfile', '-NonInteractive', '-Command']
  const argv = await command.confine([...pwsh, command.run])
  const child = spawn(host, argv, command, command.variables)
  child.stdin.end(command.stdin)
  return { child, stop: () => child.terminate(), release: async () => {} }
}

export const launch = process.platform === 'win32' ? launchPowerShell : launchBash
