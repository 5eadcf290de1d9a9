import type { Context } from '@deepseek-ai/cordis'
import { addCommand } from '@dsh-errand/commands'
import type { Operation } from '@dsh-errand/control'
import { using } from '@dsh-errand/plugin-kit/plugin'
import type { Server } from '../assemble.ts'
import { name } from '../plugin-name.ts'
import { activityCommands } from './activity-commands.ts'
import { activityOperations } from './activity.ts'
import { endpointCommands } from './endpoint-commands.ts'
import { endpointOperations } from './endpoints.ts'
import { peerCommands } from './peer-commands.ts'
import { peerOperations } from './peers.ts'

/** Offers the management operations, to `errandControl` and in chat. */
export function offerManagement(ctx: Context, server: Server): void {
  const endpoints = endpointOperations(server)
  const peers = peerOperations(server)
  const activity = activityOperations(server)
  const { tasks } = server.deps
  addCommand(ctx, name, {
    name: 'a2a',
    description: 'Serves agents over A2A',
    subcommands: [
      ...activityCommands(activity, tasks),
      ...endpointCommands(endpoints),
      ...peerCommands(peers, tasks.dataRoot),
    ],
  })
  using(ctx, name, ['errandControl'], (inner) => {
    const control = inner.errandControl
    const operations = [endpoints, peers, activity].flatMap((group) =>
      Object.values<Operation>(group),
    )
    for (const operation of operations) inner.effect(() => control.register(operation))
    inner.effect(() =>
      server.directory.onChange(() => {
        control.publish('endpoints')
        control.publish('peers')
      }),
    )
    inner.effect(() => {
      server.deps.audit.onWritten = () => control.publish('audit')
      return () => void (server.deps.audit.onWritten = () => {})
    })
  })
}
