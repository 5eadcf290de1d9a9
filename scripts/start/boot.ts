import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import type { Dsh } from '@dsh-errand/dsh-install'
import { LISTENER_ROW, SERVER_ROW, type LauncherConfig } from './launcher.ts'
import { patchFile } from './patch-file.ts'
import { STAND_IN_ROW } from './stand-in.ts'

export interface BootFlags {
  patch: string[]
  port?: number
  a2aPort?: number
  open: boolean
}

function overlay(config: LauncherConfig): string {
  const launcher = { id: 'errand-launcher', name: import.meta.resolve('./launcher.ts'), config }
  return patchFile([
    { insert: [launcher, STAND_IN_ROW] },
    ...[SERVER_ROW, LISTENER_ROW].map((id) => ({ id, inject: ['errandLauncher'] })),
  ])
}

/** Runs DSH until it ends, and gives its exit code. The launcher inside it prints the banner. */
export async function boot(dsh: Dsh, flags: BootFlags, config: LauncherConfig): Promise<number> {
  const [program, ...first] = dsh.command
  const args = [
    ...first,
    '--profile',
    config.profile.name,
    ...[...flags.patch, overlay(config)].flatMap((file) => ['--patch', file]),
    ...(flags.port === undefined ? [] : ['--port', String(flags.port)]),
    ...(flags.open ? [] : ['--no-open']),
  ]
  const env = { ...process.env, DSH_HOME: config.profile.home }
  const child = spawn(program, args, { env, stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => child.kill(signal))
  }
  await once(child, 'exit')
  return child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL']
}
