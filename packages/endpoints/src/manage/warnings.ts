import { report } from '@dsh-errand/plugin-kit/plugin'
import { name } from '../config.ts'
import type { EndpointDeps } from '../deps.ts'
import { hasCallers } from '../directory/definitions.ts'
import type { Endpoint } from '../directory/directory.ts'
import { problemsOf } from '../directory/problems.ts'

/** The names on the endpoint's list that still stand for someone. */
export async function currentPeers({ generations }: EndpointDeps, { id, peers }: Endpoint) {
  const stale = await Promise.all(peers.map((peer) => generations.isStale(id, peer)))
  return peers.filter((_, index) => !stale[index])
}

/** What is wrong with an endpoint that is served all the same. Its offer has warnings of its own. */
export async function warningsOf(deps: EndpointDeps, endpoint: Endpoint): Promise<string[]> {
  const peers = await currentPeers(deps, endpoint)
  const told = (await deps.offers.of(endpoint)).warnings.join()
  return [
    ...(deps.listener.mayOpen ? [] : ['No port is open. Set listen on the row errand-listener.']),
    ...(hasCallers(endpoint) ? [] : ['Nobody may call it, since its peers were removed.']),
    ...endpoint.peers
      .filter((peer) => !peers.includes(peer))
      .map(
        (peer) =>
          `The peer "${peer}" was removed, so its name here lets nobody in. Take it out of the config; once DSH has read that, it can be listed again.`,
      ),
    ...(await deps.directory.missingFor({ ...endpoint, peers })),
    ...(await problemsOf(deps.tasks, endpoint))
      .filter(({ message }) => !told.includes(message))
      .map(({ subject, message }) => `${subject}: ${message}`),
  ]
}

export async function reportWarnings(deps: EndpointDeps): Promise<void> {
  for (const endpoint of deps.directory.endpoints.byId.values()) {
    const warnings = endpoint.enabled ? await warningsOf(deps, endpoint) : []
    if (warnings.length > 0) report(name, `the endpoint "${endpoint.id}": ${warnings.join(' ')}`)
  }
}
