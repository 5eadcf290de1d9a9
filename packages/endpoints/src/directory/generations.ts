import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { EndpointDirectory } from './directory.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** One record for each name that has changed hands. */
    'a2a-peer-names': PeerName
    /** One record for each profile, with the peers that its config last declared. */
    'a2a-declared-peers': string[]
  }
}

const NAMES = recordsIn('a2a-peer-names')
const DECLARED = recordsIn('a2a-declared-peers')

/** An issuer may vouch for any number of peers. */
const MAX_KNOWN = 10_000

export type PeerName = {
  /** Part of the owner of its tasks, so that no peer has those of an earlier one. */
  generation: number
  /** The endpoints in a profile's config that listed an earlier peer, and still have the name. */
  stale: { profile: string; endpoint: string }[]
}

/** Tells apart the peers that have had one name. */
export class PeerGenerations {
  readonly #store: Store
  readonly #directory: EndpointDirectory
  readonly #profile: string
  #known: Map<string, Promise<PeerName>> | undefined

  constructor(store: Store, directory: EndpointDirectory, profile: string) {
    this.#store = store
    this.#directory = directory
    this.#profile = profile
  }

  /** Remembers what `of` has read, for as long as it stands, until the returned function is called. */
  remember(): () => void {
    const known = new Map<string, Promise<PeerName>>()
    this.#known = known
    // The catalog may tell of another host's new peer before the store tells of its generation.
    const unfollow = this.#directory.onChange(() => known.clear())
    const unsubscribe = this.#store.onCommit(({ elsewhere, namespaces }) => {
      if (elsewhere || namespaces.includes(NAMES.namespace)) known.clear()
    })
    return () => {
      this.#known = undefined
      unfollow()
      unsubscribe()
    }
  }

  of(peer: string): Promise<PeerName> {
    const known = this.#known
    let name = known?.get(peer)
    if (name) return name
    name = this.#read(peer).then((read) => read.name)
    name.catch(() => known?.delete(peer))
    if (known && known.size < MAX_KNOWN) known.set(peer, name)
    return name
  }

  /** Whether the endpoint's list has this name only because it had a peer that is gone. */
  async isStale(endpoint: string, peer: string): Promise<boolean> {
    return (await this.of(peer)).stale.some((place) => place.endpoint === endpoint)
  }

  /** For a peer that is added. With an issuer, its entry may only describe one that calls by JWT. */
  async begin(peer: string): Promise<void> {
    if (this.#directory.issuer) return
    await this.#change(peer, ({ generation, stale }) => ({ generation: generation + 1, stale }))
  }

  /** For a peer that is removed. */
  end(peer: string): Promise<void> {
    const profile = this.#profile
    const listed = this.#directory
      .listing(peer)
      .flatMap(({ id, source }) => (source === 'config' ? { profile, endpoint: id } : []))
    return this.#change(peer, ({ generation, stale }) => ({
      generation: generation + 1,
      stale: [...stale.filter((place) => place.profile !== profile), ...listed],
    }))
  }

  /** Takes in what has changed in the config since the last start. `onRemoved` must be repeatable. */
  async followConfig(onRemoved: (peer: string) => Promise<void>): Promise<void> {
    const profile = this.#profile
    const profiles = await Array.fromAsync(DECLARED.scan(this.#store))
    const before = profiles.find(({ key }) => key === profile)?.value
    const { peers, issuer } = this.#directory
    // An entry that only limits the holder of a JWT is not what makes it a peer.
    const now = Object.keys(peers.configured).filter(
      (peer) => !issuer || peers.byId.get(peer)?.tokenEnv !== undefined || before?.includes(peer),
    )
    const elsewhere = profiles.flatMap(({ key, value }) => (key === profile ? [] : value))
    const added = now.filter((peer) => before?.includes(peer) === false)
    const removed = before?.filter((peer) => !now.includes(peer)) ?? []
    for (const peer of added) if (!elsewhere.includes(peer)) await this.begin(peer)
    for (const peer of removed) if (!elsewhere.includes(peer)) await onRemoved(peer)
    if (!before || added.length + removed.length > 0) {
      await this.#store.write({
        changes: [DECLARED.put(profile, now)],
      })
    }
    await this.#dropStale(now)
  }

  /** A name counts again once it has left the list, or the config itself declares its peer. */
  async #dropStale(declared: string[]): Promise<void> {
    for await (const { key: peer, value } of NAMES.scan(this.#store)) {
      const listing = declared.includes(peer) ? [] : this.#directory.listing(peer)
      const holds = ({ profile, endpoint }: PeerName['stale'][number]) =>
        profile !== this.#profile || listing.some(({ id }) => id === endpoint)
      if (value.stale.every(holds)) continue
      await this.#change(peer, (name) => ({ ...name, stale: name.stale.filter(holds) }))
    }
  }

  async #read(peer: string) {
    const record = await NAMES.get(this.#store, peer)
    const name = record?.value ?? { generation: 0, stale: [] }
    return { name, version: record?.version ?? 0 }
  }

  async #change(peer: string, edit: (name: PeerName) => PeerName): Promise<void> {
    const { name, version } = await this.#read(peer)
    const { applied } = await this.#store.write({
      if: [NAMES.unchanged(peer, { version })],
      changes: [NAMES.put(peer, edit(name))],
    })
    this.#known?.delete(peer)
    if (!applied) await this.#change(peer, edit)
  }
}
