import { existsSync } from 'node:fs'
import { createToken, listTokens, revokeToken } from '@dsh-errand/control/access'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { table } from '@dsh-errand/plugin-kit/text'
import { Command } from 'commander'
import type { Cli } from '../cli.ts'
import { refuseInsideTask } from '../inside-task.ts'
import { ago } from '../task-text.ts'

function homeOf({ home }: Cli): string {
  if (existsSync(home)) return home
  throw new ErrandError('home-not-found', `There is no home at ${home}. Name DSH's with --home.`)
}

export function tokensCommand(cli: Cli): Command {
  const tokens = new Command('tokens').description('let scripts call the operations over HTTP')
  tokens
    .command('create <name>')
    .description('make a token and print it; only its hash is kept')
    .action(async (name: string) => {
      refuseInsideTask('Making a token')
      const token = await createToken(homeOf(cli), name)
      cli.print({ name, token }, token)
    })
  tokens
    .command('list')
    .description("list the tokens' names")
    .action(() => {
      const all = listTokens(homeOf(cli)).map(({ name, createdAt }) => ({ name, createdAt }))
      const rows = all.map(({ name, createdAt }) => [name, ago(createdAt)])
      cli.print({ tokens: all }, all.length > 0 ? table(['NAME', 'MADE'], rows) : 'No tokens.')
    })
  tokens
    .command('revoke <name>')
    .description('end a token at once')
    .action(async (name: string) => {
      refuseInsideTask('Revoking a token')
      await revokeToken(homeOf(cli), name)
      cli.print({ name }, `Revoked ${name}.`)
    })
  return tokens
}
