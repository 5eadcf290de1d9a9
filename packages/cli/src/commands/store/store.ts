import { join } from 'node:path'
import { runningHosts } from '@dsh-errand/control/running-host'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { BEFORE_RESTORE, DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { Command } from 'commander'
import type { Cli } from '../../cli.ts'
import { refuseInsideTask } from '../../inside-task.ts'
import { restore } from './restore.ts'

async function refuseWhileRunning(cli: Cli): Promise<void> {
  if ((await runningHosts(cli.home)).length === 0) return
  throw new ErrandError(
    'store-in-use',
    "This home's host is running, and would go on with its tasks. Stop it first.",
  )
}

async function backup(cli: Cli, folder: string, { secrets }: { secrets: boolean }): Promise<void> {
  if (secrets) refuseInsideTask('errand store backup without --no-secrets')
  const to = cli.resolve(folder)
  const { roots, entries, conversations } = await (await cli.boot()).run('backUp', { to, secrets })
  const lines = [
    `Backed up to ${to}. Root tasks: ${roots}. Conversations: ${conversations}. Catalog entries: ${entries}.`,
    secrets
      ? "It has this home's credentials and keys, and all that tasks were told. Nothing in it is encrypted."
      : 'It has all that tasks were told, unencrypted, but no credentials or keys.',
  ]
  cli.print({ folder: to, roots, entries }, lines.join('\n'))
}

async function restoreFrom(cli: Cli, folder: string): Promise<void> {
  refuseInsideTask('errand store restore')
  await refuseWhileRunning(cli)
  const { home } = cli
  const restored = await restore(cli.resolve(folder), home)
  const { dataRoot, replaced } = restored
  const aside = `The files that it replaced are in ${join(home, BEFORE_RESTORE)}: ${replaced.join(', ')}.`
  const done = `Restored to ${dataRoot}. Unfinished tasks go on when DSH starts.`
  cli.print(restored, replaced.length > 0 ? `${done}\n${aside}` : done)
}

async function copy(cli: Cli, url: string | undefined, flags: { host?: string }): Promise<void> {
  refuseInsideTask('errand store copy')
  await refuseWhileRunning(cli)
  const copied = await (await cli.boot()).run('copyStore', { url, host: flags.host })
  cli.print(
    copied,
    [
      `Copied. Tasks: ${copied.tasks} (${copied.unfinished} unfinished). Files: ${copied.files}. Catalog entries: ${copied.entries}.`,
      `This home is the host ${copied.host}. From now on start it on the database, or its unfinished tasks run twice.`,
    ].join('\n'),
  )
}

export function storeCommand(cli: Cli): Command {
  const command = new Command('store').description('back up, restore or copy the embedded store')
  command
    .command('backup')
    .description('back up tasks, conversations, config and secrets, also while they are in use')
    .argument('<folder>', 'a new or empty folder')
    .option('--no-secrets', 'leave out credentials and keys')
    .action((folder: string, flags: { secrets: boolean }) => backup(cli, folder, flags))
  command
    .command('restore')
    .description('put a backup into a home that has no store')
    .argument('<folder>', 'the backup')
    .action((folder: string) => restoreFrom(cli, folder))
  command
    .command('copy')
    .description('copy the store and the catalog into an empty PostgreSQL database')
    .argument('[url]', `the database (default: the credential ${DATABASE_URL_ENV})`)
    .option('--host <name>', "this home's name in the cluster, if its config will set one")
    .action((url: string | undefined, flags: { host?: string }) => copy(cli, url, flags))
  return command
}
