import { subcommand, type Subcommand } from '@dsh-errand/commands'
import { callOperation, type Operation } from '@dsh-errand/control/operation'
import { fields, printable, table } from '@dsh-errand/plugin-kit/text'
import { describeCard } from '../client/describe.ts'
import type { RemoteOperations } from '../operations.ts'
import type { RemoteSettings } from '../remotes/settings.ts'
import type { RemoteView } from '../remotes/view.ts'

const CONNECTION_FLAGS = {
  url: { type: 'value', description: "The agent's URL." },
  'token-env': { type: 'value', description: 'The credential that holds its bearer token.' },
  token: { type: 'value', description: "Its bearer token, to keep in DSH's credentials." },
  'api-key-env': { type: 'value', description: 'The credential that holds its API key.' },
  ask: { type: 'value', description: 'Who gets its questions: caller or operator.' },
  description: { type: 'value', description: 'What the model is told about it.' },
} as const

const { url: _url, ...NEW_REMOTE_FLAGS } = CONNECTION_FLAGS

function settingsOf(flags: Partial<Record<keyof typeof CONNECTION_FLAGS, string>>) {
  const { url, ask, description, 'token-env': tokenEnv, 'api-key-env': apiKeyEnv } = flags
  const given = Object.entries({ url, ask, description, tokenEnv, apiKeyEnv })
  return Object.fromEntries(given.filter(([, value]) => value !== undefined))
}

function describeRemotes(remotes: RemoteView[]): string {
  if (remotes.length === 0) return 'No remotes. Add one with /a2a remotes add <name> <url>.'
  const rows = remotes.map((one) => [
    one.name,
    one.state,
    one.skills.length,
    one.source,
    one.settings?.url,
  ])
  const errors = remotes.flatMap(({ name, lastError }) =>
    lastError ? `${name}: ${printable(lastError.message)}` : [],
  )
  return [table(['REMOTE', 'STATE', 'SKILLS', 'FROM', 'URL'], rows), ...errors].join('\n')
}

function credentialsOf({ tokenEnv, apiKeyEnv, oauth, headersEnv = {} }: RemoteSettings): string {
  const names = [tokenEnv, apiKeyEnv, oauth?.clientSecretEnv, ...Object.values(headersEnv)]
  return names.filter(Boolean).join(', ') || 'none'
}

function describeRemote({
  name,
  state,
  settings,
  agent,
  description,
  lastError,
  skills,
}: RemoteView): string {
  const about = fields({
    Remote: name,
    State: state,
    URL: settings?.url,
    Credentials: settings ? credentialsOf(settings) : undefined,
    Agent: agent && `${agent.name} ${agent.version}`,
    Description: description,
    'Last error': lastError?.message,
  })
  const rows = skills.map((skill) => [skill.id, skill.enabled, skill.tool, skill.description])
  return rows.length > 0
    ? `${about}\n\n${table(['SKILL', 'ON', 'TOOL', 'DESCRIPTION'], rows)}`
    : about
}

/** The subcommands of `/a2a` that manage remotes. */
export function remoteCommands(operations: RemoteOperations): Subcommand[] {
  const list = async () => describeRemotes((await callOperation(operations.list, {})).remotes)
  const one = async <Input>(
    operation: Operation<Input, RemoteView>,
    input: object,
    signal: AbortSignal,
  ) => describeRemote(await callOperation(operation, input, signal))
  const switches = [true, false].map((enabled) =>
    subcommand({
      name: `remotes ${enabled ? 'enable' : 'disable'}`,
      description: `Switches a remote, or one of its skills, ${enabled ? 'on' : 'off'}.`,
      args: { name: 'required', skill: 'optional' },
      run: ({ args: { name, skill }, signal }) =>
        skill === undefined
          ? one(operations.update, { name, settings: { enabled } }, signal)
          : one(operations.setSkill, { name, skill, enabled }, signal),
    }),
  )
  return [
    subcommand({ name: 'status', description: 'Shows the remotes.', run: list }),
    subcommand({
      name: 'remotes',
      description: 'Lists the agents that this DSH calls.',
      run: list,
    }),
    subcommand({
      name: 'remotes show',
      description: 'Shows a remote with its skills and tools.',
      args: { name: 'required' },
      run: ({ args, signal }) => one(operations.get, args, signal),
    }),
    subcommand({
      name: 'remotes preview',
      description: "Shows an agent's card, and adds nothing.",
      args: { url: 'required' },
      flags: NEW_REMOTE_FLAGS,
      async run({ args, flags, signal }) {
        const input = { ...args, ...settingsOf(flags), token: flags.token }
        return describeCard((await callOperation(operations.preview, input, signal)).card)
      },
    }),
    subcommand({
      name: 'remotes add',
      description: 'Connects to an agent, whose skills become tools.',
      args: { name: 'required', url: 'required' },
      flags: NEW_REMOTE_FLAGS,
      run: ({ args, flags, signal }) =>
        one(operations.add, { ...args, ...settingsOf(flags), token: flags.token }, signal),
    }),
    subcommand({
      name: 'remotes set',
      description: 'Changes a remote. With a URL at another origin, give its credentials again.',
      args: { name: 'required' },
      flags: CONNECTION_FLAGS,
      run: ({ args, flags, signal }) =>
        one(
          operations.update,
          { ...args, settings: settingsOf(flags), token: flags.token },
          signal,
        ),
    }),
    ...switches,
    subcommand({
      name: 'remotes describe',
      description: 'Sets what the model is told about a skill.',
      args: { name: 'required', skill: 'required', description: 'rest' },
      run: ({ args, signal }) => one(operations.setSkill, args, signal),
    }),
    subcommand({
      name: 'remotes refresh',
      description: "Fetches a remote's card again.",
      args: { name: 'required' },
      run: ({ args, signal }) => one(operations.refresh, args, signal),
    }),
    subcommand({
      name: 'remotes remove',
      description: 'Removes a remote and its tools.',
      args: { name: 'required' },
      run: ({ args }) => callOperation(operations.remove, args).then(() => `Removed ${args.name}.`),
    }),
  ]
}
