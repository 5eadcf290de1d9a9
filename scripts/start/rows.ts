import { spawnSync } from 'node:child_process'
import type { Dsh } from '@dsh-errand/dsh-install'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { parse } from 'yaml'
import { LISTENER_ROW, SERVER_ROW } from './launcher.ts'
import type { Profile } from './profile.ts'

/** The parts of the A2A server's config that the banner and the port check read. */
export interface ServerConfig {
  listen?: { host?: string; port?: unknown }
  peers?: Record<string, { tokenEnv?: string }>
  endpoints?: Record<string, { peers?: string[]; anonymous?: boolean }>
}

interface ComposedRow {
  id?: string
  disabled?: unknown
  config?: object
}

function composedRows({ command }: Dsh, profile: Profile, patches: string[]): ComposedRow[] {
  const [program, ...first] = command
  const flags = patches.flatMap((file) => ['--patch', file])
  const args = [...first, '--profile', profile.name, ...flags, '--dump-config']
  const env = { ...process.env, DSH_HOME: profile.home }
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8' })
  if (status !== 0) {
    const cause = /^\w*Error: (?:dsh: )?(.*)/m.exec(stderr)?.[1] ?? stderr
    throw new ErrandError('invalid-profile', `DSH cannot read its config: ${cause}`)
  }
  return parse(stdout, { logLevel: 'error' })
}

/** The config of the two listeners as DSH will compose it, with `!!js` values not yet evaluated. */
export function readListeners(dsh: Dsh, profile: Profile, patches: string[]) {
  const rows = composedRows(dsh, profile, patches).filter((row) => row.disabled !== true)
  const web: { port?: unknown } | undefined = rows.find(({ id }) => id === 'webserver')?.config
  const server: ServerConfig = rows.find(({ id }) => id === SERVER_ROW)?.config ?? {}
  const listener: Pick<ServerConfig, 'listen'> =
    rows.find(({ id }) => id === LISTENER_ROW)?.config ?? {}
  return { web, server, listener }
}
