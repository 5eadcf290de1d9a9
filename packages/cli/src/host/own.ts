/** Has `dsh` boot a profile for one command. */
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Cli } from '../cli.ts'
import type { OwnHost } from './host.ts'
import { causeIn, DshProcess, type LaunchOptions } from './child.ts'
import { appRows, oneShotPatch } from './patch.ts'
import type { FailedRow } from './protocol.ts'

const bootFailed = (cause: string) =>
  new ErrandError('boot-failed', `The profile did not start: ${cause}`)

async function dumpConfig(
  { command: [program, ...args], cwd, env }: LaunchOptions,
  signal: AbortSignal,
) {
  try {
    const options = { cwd, env, signal, maxBuffer: Infinity }
    return (await promisify(execFile)(program, [...args, '--dump-config'], options)).stdout
  } catch (error) {
    signal.throwIfAborted()
    throw bootFailed(causeIn(messageOf(error)).trim())
  }
}

/** Not in the system's temporary folder, where a sandboxed command could add rows to it. */
async function startChild(cli: Cli, launch: LaunchOptions, patch: string) {
  await mkdir(join(cli.home, 'errand'), { recursive: true, mode: 0o700 })
  const folder = await mkdtemp(join(cli.home, 'errand', 'boot-'))
  try {
    const file = join(folder, 'patch.yml')
    await writeFile(file, patch)
    cli.signal.throwIfAborted()
    const child = new DshProcess({ ...launch, command: [...launch.command, '--patch', file] })
    const interrupt = () => child.kill()
    cli.signal.addEventListener('abort', interrupt)
    const boot = await child.boot
    cli.signal.removeEventListener('abort', interrupt)
    return { child, boot }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Boots again without the rows of other plugins that made DSH refuse the profile. */
async function bootChild(cli: Cli, launch: LaunchOptions): Promise<DshProcess> {
  const app = appRows(await dumpConfig(launch, cli.signal))
  const leftOut: FailedRow[] = []
  for (;;) {
    const off = [...app, ...leftOut.map(({ id }) => id)]
    const { child, boot } = await startChild(cli, launch, await oneShotPatch(off, { leftOut }))
    const refused = boot.type === 'refused'
    const fatal = boot.failed.find(
      ({ id, name }) =>
        id.startsWith('errand-') ||
        off.includes(id) ||
        (refused && name.startsWith('@deepseek-ai/')),
    )
    if (refused || fatal) await child.stop()
    cli.signal.throwIfAborted()
    if (fatal) throw bootFailed(`the row ${fatal.id} failed: ${fatal.cause}`)
    if (refused && boot.failed.length === 0) throw bootFailed(boot.cause)
    for (const { id, cause } of boot.failed) {
      cli.note(
        `errand: going on without the row ${id}, which did not start: ${oneLine(cause, 200)}`,
      )
    }
    if (!refused) return child
    leftOut.push(...boot.failed)
  }
}

/** What DSH and its plugins print goes to stderr. */
export async function bootOwnHost(cli: Cli, onSignal: LaunchOptions['onSignal']): Promise<OwnHost> {
  const { home, profile, cwd, patches } = cli
  // DSH would make a profile that is missing.
  if (!existsSync(join(home, 'profiles', profile, 'package.json'))) {
    const message = `${home} has no profile "${profile}". Name the one that has Errand with --home and --profile.`
    throw new ErrandError('profile-not-found', message)
  }
  const dsh = await cli.dsh()
  const flags = ['--profile', profile, ...patches.flatMap((file) => ['--patch', file])]
  const env = { ...process.env, DSH_HOME: home }
  const child = await bootChild(cli, { command: [...dsh.command, ...flags], cwd, env, onSignal })
  child.printTo((text) => cli.progress('', text))
  const run = ((...args) => child.run(...args)) as OwnHost['run']
  return {
    own: true,
    run,
    call: <Output>(operation: string, input: unknown = {}, signal?: AbortSignal, via?: string) =>
      run('call', { operation, input, via }, signal) as Promise<Output>,
    adopt: (id) => run('adopt', id),
    stop: () => child.stop(),
  }
}
