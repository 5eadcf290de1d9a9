import { subcommand } from '@dsh-errand/commands'
import { callOperation as call } from '@dsh-errand/control/operation'
import { fields } from '@dsh-errand/plugin-kit/text'
import type { EndpointOperations, EndpointView } from '../manage/endpoints.ts'
import { listing } from './text.ts'

const value = (description: string) => ({ type: 'value', description }) as const

const FLAGS = {
  name: value('Its name on the card.'),
  peer: { type: 'list', description: 'Who may call it. "*" is any peer.' },
  anonymous: { type: 'switch', description: 'Lets anyone call it.' },
  access: value('chat (the default), read, workspace or full.'),
  cwd: value('Its directory, as an absolute path.'),
  preset: value('A DSH preset. See /a2a presets.'),
  model: value("A model's id."),
} as const

type EndpointFlags = Record<string, unknown> & { peer: string[]; anonymous: boolean }

/** Naming who may call replaces both the peers and `anonymous`. */
function fieldsOf({ peer, anonymous, ...flags }: EndpointFlags, description: string) {
  const callers = peer.length > 0 || anonymous ? { peers: peer, anonymous } : {}
  const all = { ...flags, ...callers, description: description || undefined }
  return Object.fromEntries(Object.entries(all).filter(([, given]) => given !== undefined))
}

const callersOf = ({ definition: { peers, anonymous } }: EndpointView) =>
  [...peers, ...(anonymous ? ['anyone'] : [])].join(', ')

function describe(endpoint: EndpointView): string {
  const { name, description, enabled, access, cwd, preset, model, skills } = endpoint.definition
  return fields({
    Endpoint: endpoint.id,
    Name: name,
    Description: description,
    Enabled: enabled,
    URL: endpoint.addresses.a2a,
    Card: endpoint.cardUrl,
    MCP: endpoint.addresses.mcp,
    Callers: callersOf(endpoint),
    Access: access,
    Directory: cwd,
    Preset: preset,
    Model: model,
    Skills: Object.keys(skills).join(', '),
    From: endpoint.source,
    Warnings: endpoint.warnings.join('\n'),
  })
}

export function endpointCommands(endpoints: EndpointOperations) {
  const id = { id: 'required' } as const
  const switchTo = (verb: string, enabled: boolean, description: string) =>
    subcommand({
      name: `endpoints ${verb}`,
      description,
      args: id,
      run: async ({ args }) =>
        describe(await call(endpoints.update, { ...args, changes: { enabled } })),
    })
  return [
    subcommand({
      name: 'endpoints',
      description: 'Lists the agents that are served.',
      async run() {
        const { endpoints: all, problems } = await call(endpoints.list, {})
        const rows = all.map((one) => {
          const { enabled, access } = one.definition
          return [one.id, enabled, access, callersOf(one), one.source, one.url]
        })
        const header = ['ENDPOINT', 'ENABLED', 'ACCESS', 'CALLERS', 'FROM', 'URL']
        return listing(header, rows, 'No endpoints. Make one with /a2a endpoints add.', problems)
      },
    }),
    subcommand({
      name: 'endpoints show',
      description: 'Shows an endpoint.',
      args: id,
      run: async ({ args }) => describe(await call(endpoints.get, args)),
    }),
    subcommand({
      name: 'endpoints add',
      description: 'Serves an agent.',
      args: { ...id, description: 'optional' },
      flags: FLAGS,
      run: async ({ args, flags }) =>
        describe(
          await call(endpoints.create, { id: args.id, ...fieldsOf(flags, args.description ?? '') }),
        ),
    }),
    subcommand({
      name: 'endpoints set',
      description: 'Changes an endpoint.',
      args: { ...id, description: 'optional' },
      flags: FLAGS,
      async run({ args, flags }) {
        const changes = fieldsOf(flags, args.description ?? '')
        return describe(await call(endpoints.update, { id: args.id, changes }))
      },
    }),
    switchTo('enable', true, 'Serves an endpoint again.'),
    switchTo('disable', false, 'Stops serving an endpoint, and keeps it.'),
    subcommand({
      name: 'endpoints remove',
      description: 'Removes an endpoint.',
      args: id,
      async run({ args }) {
        await call(endpoints.remove, args)
        return `Removed the endpoint ${args.id}.`
      },
    }),
    subcommand({
      name: 'endpoints test',
      description: 'Sends a message to an endpoint, as a peer would.',
      args: { ...id, text: 'rest' },
      flags: {
        skill: value('The skill to use.'),
        context: value('The conversation to go on with.'),
      },
      async run({ args, flags: { skill, context: contextId }, signal }) {
        const reply = await call(endpoints.test, { ...args, skill, contextId }, signal)
        return fields({
          State: reply.state,
          Task: reply.taskId,
          Context: reply.contextId,
          Reply: reply.text,
        })
      },
    }),
    subcommand({
      name: 'presets',
      description: 'Lists the presets that an endpoint may use.',
      async run() {
        const { presets } = await call(endpoints.choices, {})
        const rows = presets.map((one) => [one.id, one.default, one.description])
        return listing(['PRESET', 'DEFAULT', 'DESCRIPTION'], rows, 'This profile has no presets.')
      },
    }),
  ]
}
