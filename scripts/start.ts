/** `npm start`: DSH with Errand's bundle, in a home of its own. */
import { recordDsh } from '@dsh-errand/dsh-install'
import { messageOf } from '@dsh-errand/plugin-kit'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { Command } from 'commander'
import { build } from './build/build.ts'
import { DEFAULT_RELEASE } from './dsh/releases.ts'
import { restoreCaller } from './start/as-typed.ts'
import { boot, type BootFlags } from './start/boot.ts'
import { chooseDsh, patchesFor } from './start/choose-dsh.ts'
import { clusterPatches } from './start/cluster.ts'
import { hasAddress } from './start/launcher.ts'
import { checkPorts, parsePort, type WantedPort } from './start/ports.ts'
import { DEFAULT_HOME, TOKEN_ENV, chooseProfile, prepareProfile, tokenOf } from './start/profile.ts'
import { readListeners } from './start/rows.ts'
import { fullBundle } from './workspace.ts'

restoreCaller()

const command = new Command('npm start --')
  .description('Run DSH with Errand.')
  .option('--home <dir>', 'the DSH home (default: $DSH_HOME, or else .home in the checkout)')
  .option(
    '--dsh <version or path>',
    `the DSH to run (default: the one that last ran on the home, or else ${DEFAULT_RELEASE})`,
  )
  .option('--port <port>', "the web app's port (default: 3080)", parsePort)
  .option('--a2a-port <port>', "the A2A listener's port (default: 3090)", parsePort)
  .option(
    '--patch <file>',
    'a patch to apply last; repeatable',
    (file, files: string[]) => [...files, resolvePath(file)],
    [],
  )
  .option(
    '--database-url <url>',
    `join the cluster on this PostgreSQL database (default: $${DATABASE_URL_ENV})`,
  )
  .option('--no-open', 'do not open the web app in a browser')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))

function listeners(
  flags: BootFlags,
  { web, server, listener }: ReturnType<typeof readListeners>,
): WantedPort[] {
  const portOf = (configured: unknown, usual: number) =>
    typeof configured === 'number' ? configured : usual
  const host = '127.0.0.1'
  const ui = { flag: '--port', host, port: portOf(web?.port, flags.port ?? 3080) }
  const listen = { ...server.listen, ...listener.listen }
  const a2a = {
    flag: '--a2a-port',
    host: typeof listen.host === 'string' ? listen.host : host,
    port: flags.a2aPort ?? portOf(listen.port, listen.port ? 0 : 3090),
  }
  return [...(web ? [ui] : []), ...(server.endpoints || hasAddress(listener) ? [a2a] : [])]
}

interface StartFlags extends BootFlags {
  home?: string
  dsh?: string
  databaseUrl?: string
}

async function start(flags: StartFlags): Promise<number> {
  // An empty value is more likely a variable that is not set than a wish for the embedded store.
  if (flags.databaseUrl?.trim() === '') throw new Error('--database-url is empty.')
  if (flags.databaseUrl) process.env[DATABASE_URL_ENV] = flags.databaseUrl
  const profile = chooseProfile(resolvePath(flags.home ?? DEFAULT_HOME))
  const dsh = await chooseDsh(profile.home, flags.dsh)
  await build([fullBundle])
  prepareProfile(profile)
  const patch = [...patchesFor(dsh), ...(await clusterPatches(profile)), ...flags.patch]
  const configured = readListeners(dsh, profile, patch)
  await checkPorts(listeners(flags, configured))

  const token = tokenOf(profile)
  if (token) process.env[TOKEN_ENV] ||= token
  await recordDsh(profile.home, dsh)
  const { a2aPort } = flags
  const config = { profile, version: dsh.version, server: configured.server, a2aPort }
  return boot(dsh, { ...flags, patch }, config)
}

try {
  process.exit(await start(command.parse().opts()))
} catch (error) {
  console.error(`errand: ${messageOf(error).replace(/^errand: /, '')}`)
  process.exit(2)
}
