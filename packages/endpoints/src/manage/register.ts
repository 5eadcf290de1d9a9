import type { Context } from '@deepseek-ai/cordis'
import { addCommand } from '@dsh-errand/commands'
import type { Operation } from '@dsh-errand/control'
import { using } from '@dsh-errand/plugin-kit/plugin'
import type { EndpointDeps } from '../deps.ts'
import { name } from '../config.ts'
import { activityCommands } from '../commands/activity.ts'
import { activityOperations } from './activity.ts'
import { endpointCommands } from '../commands/endpoints.ts'
import { endpointOperations } from './endpoints.ts'
import { peerCommands } from '../commands/peers.ts'
import { peerOperations } from './peers.ts'

/** Offers the management operations, to `errandControl` and in chat. */
export function registerManagement(ctx: Context, deps: EndpointDeps): void {
  const endpoints = endpointOperations(deps)
  const peers = peerOperations(deps, (peer) => ctx.serial('errand/peer-revoked', peer))
  const activity = activityOperations(deps)
  const { tasks } = deps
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
      deps.directory.onChange(() => {
        control.publish('endpoints')
        control.publish('peers')
      }),
    )
    inner.effect(() => {
      deps.audit.onWritten = () => control.publish('audit')
      return () => void (deps.audit.onWritten = () => {})
    })
  })
}
