import { hash, randomBytes } from 'node:crypto'
import type { EndpointDirectory, Peer } from '../directory/directory.ts'
import type { DshCredentials } from './credentials.ts'
import { reportingOnce } from '../report-once.ts'
import type { Verifier } from './identity.ts'

/** Tokens are compared by this, so the time that takes says nothing about them. */
export const hashOf = (token: string) => hash('sha256', token, 'base64url')

export const newToken = () => `errand-${randomBytes(32).toString('base64url')}`

function holds(peer: Peer, tokenHash: string): boolean {
  const now = Date.now()
  return peer.tokens.some((one) => one.hash === tokenHash && (one.expiresAt ?? Infinity) > now)
}

/** Finds whose token this is. One that two peers share is nobody's. */
export function tokenVerifier(directory: EndpointDirectory, credentials: DshCredentials): Verifier {
  const reportOnce = reportingOnce()
  const hashes = new WeakMap<Peer, { secret: string; hash: string }>()

  function hashOfSecret(peer: Peer, secret: string): string {
    const known = hashes.get(peer)
    if (known?.secret === secret) return known.hash
    hashes.set(peer, { secret, hash: hashOf(secret) })
    return hashOf(secret)
  }

  async function holderOf(presented: string): Promise<string | undefined> {
    const holders: string[] = []
    for (const peer of directory.peers.byId.values()) {
      if (holds(peer, presented)) return peer.id
      if (peer.tokenEnv === undefined) continue
      const secret = await credentials.get(peer.tokenEnv)
      if (secret === undefined) {
        reportOnce(`the credential in tokenEnv of the peer "${peer.id}" has no value. Set it.`)
      } else if (hashOfSecret(peer, secret) === presented) {
        holders.push(peer.id)
      }
    }
    const [peer, other] = holders
    if (other === undefined) return peer
    reportOnce(`the peers "${peer}" and "${other}" share a token. Give each its own.`)
    return undefined
  }

  return {
    async identify(token) {
      const tokenHash = hashOf(token)
      const peer = await holderOf(tokenHash)
      return peer === undefined ? undefined : { peer, proof: { tokenHash } }
    },
    confirms: async (peer, proof) =>
      'tokenHash' in proof && (await holderOf(proof.tokenHash)) === peer,
  }
}
