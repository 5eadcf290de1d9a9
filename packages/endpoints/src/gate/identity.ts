/** Enough of a credential to tell later whether it still holds, and too little to call with. */
export type CredentialProof = { tokenHash: string } | { jwt: JwtProof }

export type JwtProof = {
  expiresAt: number
  header: { alg: string; kid?: string }
  /** A hash of the key that signed it, and of the settings that it was checked by. */
  terms: string
}

/** A caller with no token has no proof. */
export type Identity = { peer: string; proof?: CredentialProof }

/** One kind of credential. */
export interface Verifier {
  /** Says whose a token is, or what is wrong with it, or nothing if it is not known at all. */
  identify(token: string): Promise<Identity | { flaw: string } | undefined>
  /** Whether the token that gave this identity would give it now. */
  confirms(peer: string, proof: CredentialProof): Promise<boolean>
}
