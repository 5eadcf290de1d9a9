import { spawn } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'
import { dshCommand, hostEnv } from '@dsh-errand/testkit'
import { root } from '../../scripts/workspace.ts'

export interface LaunchOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
}

/** Starts a command in a process group of its own, as a terminal does, and collects its output. */
export function launch(command: string, args: string[], options: LaunchOptions = {}) {
  const child = spawn(command, args, {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const printed = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text))
  /** Resolves when the command, and all that it started with the same output, have ended. */
  const ended = new Promise<typeof printed & { code: number | null }>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...printed }))
  })
  let open = true
  child.on('close', () => (open = false))
  const signalGroup = (signal: NodeJS.Signals) => open && process.kill(-Number(child.pid), signal)
  return { child, printed, ended, signalGroup }
}

export const run = (...args: Parameters<typeof launch>) => launch(...args).ended

/** `npm run -s <script> -- <args>`, typed in `cwd`, with none of the developer's keys or homes. */
export function npm(script: string, args: string[], { cwd = root, env }: LaunchOptions = {}) {
  const { DSH_HOME: _home, DSH_AGENTS_HOME: _agents, ERRAND_TOKEN: _token, ...rest } = hostEnv('')
  const argv = ['--prefix', root, 'run', '-s', script, '--', ...args]
  return launch('npm', argv, { cwd, env: { ...rest, ...env } })
}

/** The environment for a home, with the pinned Node and pnpm on the path. */
function envOf(home: string) {
  const tools = join(root, '.toolchain', 'node_modules', '.bin')
  const PATH = [dirname(process.execPath), tools, process.env.PATH].join(delimiter)
  return { ...hostEnv(home), PATH }
}

/** The `dsh` command on a home. */
export function dsh(home: string, args: string[], { cwd = home, env }: LaunchOptions = {}) {
  const [program, ...first] = dshCommand()
  return run(program, [...first, ...args], { cwd, env: { ...envOf(home), ...env } })
}

/** A line of the manual, typed into bash. It has `dsh` on that home, and pnpm works offline. */
export function shell(home: string, line: string, cwd: string) {
  const env = { ...envOf(home), npm_config_offline: 'true' }
  return run(
    'bash',
    ['-ec', `words=("$0" "$@"); dsh() { "\${words[@]}" "$@"; }; ${line}`, ...dshCommand()],
    { cwd, env },
  )
}
