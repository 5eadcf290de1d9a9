import { basename } from 'node:path'
import type { ConnectionSettings, Outgoing } from '@dsh-errand/a2a-client/standalone'
import { parseAssignments } from '@dsh-errand/commands'
import { ErrandError, type Json } from '@dsh-errand/plugin-kit'
import { Command, Option } from 'commander'
import type { Cli } from '../../cli.ts'
import { converse } from './conversation.ts'
import { json, noteUnused, repeated } from '../../flags.ts'
import { readText } from '../../read-text.ts'

interface CallFlags extends Pick<
  ConnectionSettings,
  'tokenEnv' | 'apiKeyEnv' | 'timeout' | 'patience'
> {
  card?: boolean
  skill?: string
  data?: Json
  file?: string[]
  context?: string
  task?: string
  headerEnv?: string[]
  trustOrigin?: string[]
}

function connectionOf(url: string, flags: CallFlags): ConnectionSettings {
  const { tokenEnv, apiKeyEnv, timeout, patience, trustOrigin: trustedOrigins } = flags
  const headers = Object.entries(parseAssignments(flags.headerEnv ?? []))
  const [twice] = headers.find(([, value]) => Array.isArray(value)) ?? []
  if (twice) throw new ErrandError('invalid-usage', `--header-env names ${twice} twice.`)
  const headersEnv = Object.fromEntries(headers.map(([name, value]) => [name, String(value)]))
  return { url, tokenEnv, apiKeyEnv, timeout, patience, trustedOrigins, headersEnv }
}

async function call(cli: Cli, url: string, words: string[], flags: CallFlags): Promise<void> {
  const { A2AClient, describeCard, readFiles } = await import('@dsh-errand/a2a-client/standalone')
  const client = new A2AClient(connectionOf(url, flags))
  if (flags.card) {
    if (words.length > 0) {
      throw new ErrandError('invalid-usage', '--card sends nothing, and takes no message.')
    }
    const card = await client.card({ signal: cli.signal })
    return cli.print(card, describeCard(card))
  }
  const typed = words.join(' ')
  const paths = (flags.file ?? []).map((file) => cli.resolve(file))
  const message: Outgoing = {
    text: typed === '-' ? await readText(cli, '-', 'The message') : typed,
    data: flags.data,
    files: await readFiles(paths.map((path) => ({ name: basename(path), path }))),
    skill: flags.skill,
    contextId: flags.context,
    taskId: flags.task,
  }
  if (message.text?.trim() || message.data !== undefined || paths.length > 0) {
    return converse(cli, client, url, (options) => client.send(message, options))
  }
  const { task, skill, context } = flags
  if (task) {
    noteUnused(cli, { skill, context }, 'there is no message to send')
    return converse(cli, client, url, (options) => client.follow(task, options))
  }
  throw new ErrandError('invalid-usage', 'Give a message to send, or --card to see the agent.')
}

export function callCommand(cli: Cli): Command {
  return new Command('call')
    .description('Send a message to an A2A agent, and print its answer. It needs no DSH.')
    .argument('<url>', "the agent's URL, or its card's")
    .argument('[text...]', 'the message; - reads it from stdin')
    .addOption(
      new Option('--card', "print the agent's card, and send nothing").conflicts([
        'skill',
        'data',
        'file',
        'context',
        'task',
      ]),
    )
    .option('--skill <id>', 'the skill to use')
    .option('--data <json>', 'structured input', json)
    .option('--file <path>', 'a file to send; repeatable', repeated)
    .option('--context <id>', 'continue a conversation')
    .option('--task <id>', "answer this task's question, or with no text wait for the task")
    .option('--token-env <name>', 'the environment variable that holds a bearer token')
    .option('--api-key-env <name>', 'the environment variable that holds an API key')
    .option(
      '--header-env <header=name>',
      'a header from an environment variable; repeatable',
      repeated,
    )
    .option(
      '--trust-origin <url>',
      'another origin that may get the credentials; repeatable',
      repeated,
    )
    .option('--timeout <duration>', 'how long the agent may stay silent (default: 5m)')
    .option(
      '--patience <duration>',
      'how long to keep trying while it is down or busy (default: 30s)',
    )
    .action((url: string, words: string[], flags: CallFlags) => call(cli, url, words, flags))
}
