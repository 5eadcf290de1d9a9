import { peerOwner } from '@dsh-errand/owners'
import { codeOf } from '@dsh-errand/plugin-kit'
import { ANONYMOUS } from '../directory/definitions.ts'
import { lists, type EndpointDirectory, type Endpoint } from '../directory/directory.ts'
import type { PeerGenerations } from '../directory/generations.ts'
import type { Identity, Verifier } from './identity.ts'

/** Someone who was let in earlier. */
export type Authorized = Identity & { endpoint: string; owner: string }

/** `suspended` is not let in now, for a reason that may pass and says nothing against it. */
export type AccessState = 'valid' | 'suspended' | 'ended'

/** Who a token stands for, and whether they may call an endpoint: at first, and ever after. */
export class Authenticator {
  readonly #directory: EndpointDirectory
  readonly #generations: PeerGenerations
  readonly #verifiers: Verifier[]
  /** Resolves once the peers that have left the config are retired. */
  readonly ready: () => Promise<void>

  constructor(
    directory: EndpointDirectory,
    generations: PeerGenerations,
    verifiers: Verifier[],
    ready: () => Promise<void>,
  ) {
    this.#directory = directory
    this.#generations = generations
    this.#verifiers = verifiers
    this.ready = ready
  }

  async identify(token: string): ReturnType<Verifier['identify']> {
    for (const verifier of this.#verifiers) {
      const found = await verifier.identify(token)
      if (found) return found
    }
    return undefined
  }

  /** The owner of this peer's tasks on the endpoint, if it may call it. */
  async ownerAt(endpoint: Endpoint, peer: string): Promise<string | undefined> {
    if (peer === ANONYMOUS) return endpoint.anonymous ? peerOwner(endpoint.id, peer) : undefined
    if (this.#directory.peers.byId.get(peer)?.enabled === false) return undefined
    await this.ready()
    const { generation, stale } = await this.#generations.of(peer)
    return lists(endpoint, peer, stale) ? peerOwner(endpoint.id, peer, generation) : undefined
  }

  async standing({ endpoint: id, owner, peer, proof }: Authorized): Promise<AccessState> {
    const { endpoints, peers } = this.#directory
    const endpoint = endpoints.byId.get(id)
    if (!endpoint) return endpoints.mayHave(id) ? 'suspended' : 'ended'
    if ((await this.ownerAt(endpoint, peer)) !== owner) return 'ended'
    if (proof && 'tokenHash' in proof && !peers.byId.has(peer) && peers.mayHave(peer)) {
      return 'suspended'
    }
    try {
      if (proof) {
        const confirmed = await Promise.all(this.#verifiers.map((one) => one.confirms(peer, proof)))
        if (!confirmed.includes(true)) return 'ended'
      }
    } catch (error) {
      if (codeOf(error) === 'unavailable') return 'suspended'
      throw error
    }
    return endpoint.enabled ? 'valid' : 'suspended'
  }
}
