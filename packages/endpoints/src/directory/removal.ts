import { report } from '@dsh-errand/plugin-kit/plugin'
import { name } from '../config.ts'
import type { EndpointDirectory } from './directory.ts'
import type { PeerGenerations } from './generations.ts'

/** Leaves nothing that a later peer of the same name could inherit. It is safe to repeat. */
export async function retirePeer(
  directory: EndpointDirectory,
  generations: PeerGenerations,
  peer: string,
) {
  await generations.end(peer)
  for (const { id, source } of directory.listing(peer)) {
    if (source !== 'catalog') continue
    await directory.endpoints.update(id, (stored) => ({
      ...stored,
      peers: [stored.peers ?? []].flat().filter((other) => other !== peer),
    }))
  }
}

/**
 * Retires the peers that have left the config. The function that it gives does so on its first
 * call, once `booted` says that the catalog is in, and again only after a failure.
 */
export function followingConfig(
  directory: EndpointDirectory,
  generations: PeerGenerations,
  booted: () => Promise<boolean>,
): () => Promise<void> {
  let followed: Promise<void> | undefined
  async function follow(): Promise<void> {
    try {
      if (!(await booted())) return
      await generations.followConfig(async (peer) => {
        await retirePeer(directory, generations, peer)
        report(name, `the peer "${peer}" has left the config. No later peer gets its tasks.`)
      })
    } catch (error) {
      followed = undefined
      throw error
    }
  }
  return () => (followed ??= follow())
}
