import type { Server } from '../assemble.ts'
import { hasCallers } from '../directory/definitions.ts'
import type { Endpoint } from '../directory/directory.ts'
import { problemsOf } from '../directory/problems.ts'

/** The names on the endpoint's list that still stand for someone. */
export async function currentPeers({ generations }: Server, { id, peers }: Endpoint) {
  const stale = await Promise.all(peers.map((peer) => generations.isStale(id, peer)))
  return peers.filter((_, index) => !stale[index])
}

/** What is wrong with an endpoint that is served all the same. Its offer has warnings of its own. */
export async function warningsOf(server: Server, endpoint: Endpoint): Promise<string[]> {
  const { directory, deps } = server
  const peers = await currentPeers(server, endpoint)
  const told = (await deps.offers.of(endpoint)).warnings.join()
  return [
    ...(hasCallers(endpoint) ? [] : ['Nobody may call it, since its peers were removed.']),
    ...endpoint.peers
      .filter((peer) => !peers.includes(peer))
      .map(
        (peer) =>
          `The peer "${peer}" was removed, so its name here lets nobody in. Take it out of the config; once DSH has read that, it can be listed again.`,
      ),
    ...(await directory.missingFor({ ...endpoint, peers })),
    ...(await problemsOf(deps.tasks, endpoint))
      .filter(({ message }) => !told.includes(message))
      .map(({ subject, message }) => `${subject}: ${message}`),
  ]
}
