import { stat } from 'node:fs/promises'
import { A2AError } from '@dsh-errand/a2a-protocol'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { EndpointsConfig, Limits } from '../config.ts'
import {
  endpointDefinition,
  id,
  peerDefinition,
  peerId,
  storedEndpoint,
  storedPeer,
  type EndpointDefinition,
  type StoredPeer,
} from './definitions.ts'
import { DirectoryEntries, type Entry, type EntryKind } from './entries.ts'

export type Endpoint = Entry<EndpointDefinition>
export type Peer = Entry<StoredPeer>

export const pathOf = (endpoint: Endpoint) => endpoint.path ?? `/a2a/${endpoint.id}`

/** Where no token is needed, a chosen path may be all that guards it, so it gets no second address. */
export const servesProtocol = ({ protocols, anonymous, path }: Endpoint, protocol: string) =>
  protocols?.some((one) => one === protocol) ?? (protocol === 'a2a' || !(anonymous && path))

export const isUnder = (path: string, prefix: string) =>
  path.startsWith(prefix) && (path.length === prefix.length || path[prefix.length] === '/')

/** `stale` are the places where the name stands for a peer that is gone. */
export const lists = (
  { id: listed, peers }: Endpoint,
  peer: string,
  stale: { endpoint: string }[],
) =>
  peers.includes('*') ||
  (peers.includes(peer) && !stale.some(({ endpoint }) => endpoint === listed))

const ENDPOINTS: EntryKind<EndpointDefinition> = {
  noun: 'endpoint',
  id,
  schemas: { config: endpointDefinition, catalog: storedEndpoint },
  // Entries with no `format` have `listAnonymous: true` as a default, which nobody chose.
  fromCatalog: ({ format, ...stored }) =>
    format || !stored.listAnonymous ? stored : { ...stored, listAnonymous: undefined },
  toCatalog: (endpoint) => ({ ...endpoint, format: 2 }),
  fits(endpoint, others) {
    const path = pathOf(endpoint)
    const clash = others.find((one) => isUnder(path, pathOf(one)) || isUnder(pathOf(one), path))
    if (!clash) return
    const message = `The endpoint "${endpoint.id}": its path ${path} overlaps that of "${clash.id}"`
    throw new ErrandError('path-taken', message)
  },
}

const PEERS: EntryKind<StoredPeer> = {
  noun: 'peer',
  id: peerId,
  schemas: {
    config: peerDefinition.transform((peer) => ({ ...peer, tokens: [] })),
    catalog: storedPeer,
  },
}

/** What is served, and to whom. */
export class EndpointDirectory {
  readonly endpoints: DirectoryEntries<EndpointDefinition>
  readonly peers: DirectoryEntries<StoredPeer>
  /** The OpenID Connect issuer whose JWTs name peers, if there is one. */
  readonly issuer: string | undefined
  readonly #limits: Limits
  readonly #listeners = new Set<() => void>()

  constructor(config: EndpointsConfig) {
    const changed = () => this.#listeners.forEach((listener) => listener())
    this.endpoints = new DirectoryEntries(ENDPOINTS, config.endpoints, changed)
    this.peers = new DirectoryEntries(PEERS, config.peers, changed)
    this.#limits = config.limits
    this.issuer = config.oidc.issuer
  }

  async load(): Promise<void> {
    await Promise.all([this.peers.load(), this.endpoints.load()])
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** The first enabled endpoint that passes the test. */
  served(test: (endpoint: Endpoint) => boolean = () => true): Endpoint | undefined {
    return this.endpoints.byId.values().find((endpoint) => endpoint.enabled && test(endpoint))
  }

  /** The endpoint that a caller named, if it is served over the caller's protocol. */
  servedOver(protocol: string, named: string): Endpoint {
    const endpoint = this.endpoints.byId.get(named)
    if (endpoint?.enabled && servesProtocol(endpoint, protocol)) return endpoint
    throw new A2AError('method-not-found', 'There is no such endpoint.')
  }

  /** The endpoints that list this peer by its name. */
  listing(peer: string): Endpoint[] {
    return [...this.endpoints.byId.values()].filter(({ peers }) => peers.includes(peer))
  }

  /** What an endpoint names that is not there. It is served all the same, since that may change. */
  async missingFor({ cwd, peers }: Endpoint): Promise<string[]> {
    const missing = peers
      .filter((peer) => peer !== '*' && !this.issuer && !this.peers.byId.has(peer))
      .map((peer) => `There is no peer "${peer}".`)
    if (cwd !== undefined && !(await stat(cwd).catch(() => undefined))?.isDirectory()) {
      missing.push(`There is no directory ${cwd}.`)
    }
    return missing
  }

  limitsOf(endpoint: Endpoint, peer: string): Limits {
    return { ...this.#limits, ...endpoint.limits, ...this.peers.byId.get(peer)?.limits }
  }
}
