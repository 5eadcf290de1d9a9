import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { subcommand } from '@dsh-errand/commands'
import { callOperation as call } from '@dsh-errand/control/operation'
import { safeName } from '@dsh-errand/plugin-kit/files'
import { fields } from '@dsh-errand/plugin-kit/text'
import type { PeerOperations } from '../manage/peers.ts'
import { ago, listing } from './text.ts'

interface Issued {
  peer: { id: string; endpoints: string[] }
  token: string
}

export function peerCommands(peers: PeerOperations, dataRoot: string) {
  /** DSH keeps a command's result in the session's log, so a token goes to a file instead. */
  async function handOver({ peer, token }: Issued): Promise<string> {
    await mkdir(dataRoot, { recursive: true })
    const file = join(await mkdtemp(join(dataRoot, 'token-')), safeName(`${peer.id}.txt`))
    await writeFile(file, token, { mode: 0o600 })
    return fields({
      Peer: peer.id,
      Endpoints: peer.endpoints.join(', ') || `none yet: /a2a endpoints set <id> --peer ${peer.id}`,
      Token: `in ${file}\nGive it to the peer, and then delete the file.`,
    })
  }
  const id = { id: 'required' } as const
  const switchTo = (verb: string, enabled: boolean, description: string) =>
    subcommand({
      name: `peers ${verb}`,
      description,
      args: id,
      async run({ args }) {
        await call(peers.update, { ...args, changes: { enabled } })
        return `The peer ${args.id} is ${verb}d.`
      },
    })

  return [
    subcommand({
      name: 'peers',
      description: 'Lists who may call, and who has.',
      async run() {
        const { peers: all, problems } = await call(peers.list, {})
        const rows = all.map(({ definition, tokens, ...one }) => [
          one.id,
          definition?.enabled ?? true,
          definition?.tokenEnv ?? tokens.length,
          one.endpoints.join(', ') || undefined,
          one.openRequests,
          ago(one.lastSeen),
          one.source,
        ])
        const header = ['PEER', 'ENABLED', 'TOKENS', 'ENDPOINTS', 'OPEN', 'LAST SEEN', 'FROM']
        return listing(header, rows, 'No peers. Make one with /a2a peers add.', problems)
      },
    }),
    subcommand({
      name: 'peers add',
      description: 'Makes a peer and its token.',
      args: { ...id, description: 'optional' },
      run: async ({ args }) => handOver(await call(peers.create, args)),
    }),
    subcommand({
      name: 'peers rotate',
      description: 'Gives a peer a new token.',
      args: id,
      flags: { grace: { type: 'value', description: 'How long the old one works, such as 1h.' } },
      run: async ({ args, flags }) => handOver(await call(peers.rotate, { ...args, ...flags })),
    }),
    subcommand({
      name: 'peers revoke',
      description: "Ends a peer's tokens, streams and webhooks.",
      args: id,
      run: async ({ args }) => `Revoked the tokens of ${(await call(peers.revoke, args)).id}.`,
    }),
    switchTo('enable', true, 'Lets a peer in again.'),
    switchTo('disable', false, 'Keeps a peer out, and keeps its tokens.'),
    subcommand({
      name: 'peers remove',
      description: 'Removes a peer.',
      args: id,
      async run({ args }) {
        await call(peers.remove, args)
        return `Removed the peer ${args.id}.`
      },
    }),
    subcommand({
      name: 'peers close',
      description: "Cancels a peer's unfinished tasks and ends its streams.",
      args: id,
      run: async ({ args }) => `Tasks canceled: ${(await call(peers.close, args)).canceled}`,
    }),
  ]
}
