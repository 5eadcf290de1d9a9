import type { A2AClient } from './client/client.ts'
import type { RemoteRegistry } from './remotes/registry.ts'
import { viewOf, type RemoteView } from './remotes/view.ts'

/** The remotes of this host, `ctx.a2aClient`. */
export interface RemoteAgents {
  /** Every remote, from config and from the catalog, by name. It contacts none of them. */
  remotes(): Promise<RemoteView[]>
  /** A remote's client, with its credentials. Refuses with `remote-not-found` or `remote-disabled`. */
  client(name: string): Promise<A2AClient>
}

export function remoteAgents(registry: RemoteRegistry): RemoteAgents {
  return {
    remotes: async () => (await registry.list()).map(viewOf),
    async client(name) {
      const remote = await registry.find(name)
      remote.assertEnabled()
      return remote.client
    },
  }
}
