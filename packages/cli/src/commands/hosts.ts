import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { table } from '@dsh-errand/plugin-kit/text'
import type { StoredHost } from '@dsh-errand/task-store'
import { Command } from 'commander'
import type { Cli } from '../cli.ts'
import { ago } from '../task-text.ts'

async function call<Output>(cli: Cli, operation: string, input = {}): Promise<Output> {
  return cli.call<Output>(operation, input).catch((error: unknown) => {
    if (codeOf(error) !== 'operation-not-found') throw error
    throw new ErrandError('not-a-cluster', 'This profile is not connected to a cluster.')
  })
}

async function list(cli: Cli): Promise<void> {
  const found = await call<{ hosts: StoredHost[]; self: string }>(cli, 'hosts.list')
  const rows = found.hosts.map(({ name, state, seenAt, turns, slots, tied }) => [
    name === found.self ? `${name} (this one)` : name,
    state,
    ago(seenAt),
    turns,
    slots,
    tied,
  ])
  cli.print(found, table(['HOST', 'STATE', 'SEEN', 'TURNS', 'SLOTS', 'TIED TASKS'], rows))
}

export function hostsCommand(cli: Cli): Command {
  const command = new Command('hosts').description("list a cluster's hosts, or retire one")
  command
    .command('list', { isDefault: true })
    .description('list the hosts')
    .action(() => list(cli))
  command
    .command('retire')
    .description('forget a host that is gone for good; its tasks go on without its files')
    .argument('<name>', "the host's name")
    .action(async (name: string) => {
      cli.print(await call(cli, 'hosts.retire', { name }), `Retired ${name}.`)
    })
  return command
}
