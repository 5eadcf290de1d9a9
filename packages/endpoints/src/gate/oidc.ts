import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { CryptoKey, JWSHeaderParameters } from 'jose'
import type { EndpointsConfig } from '../config.ts'
import { peerId } from '../directory/definitions.ts'
import type { Verifier } from './identity.ts'
import { IssuerKeys } from './issuer-keys.ts'
import { hashOf } from './tokens.ts'

const CLOCK_TOLERANCE_S = 30
const JWT = /^[\w-]+\.[\w-]+\.[\w-]+$/u

/** These come only once the signature has passed, so a caller may know what they say. */
const BAD_CLAIM = new Set(['ERR_JWT_CLAIM_VALIDATION_FAILED', 'ERR_JWT_EXPIRED'])

/** Finds the peer that a JWT of the configured issuer names. */
export function jwtVerifier(oidc: EndpointsConfig['oidc']): Verifier | undefined {
  const { issuer, audience, claim, jwksUrl } = oidc
  if (issuer === undefined && audience === undefined) return undefined
  if (issuer === undefined || audience === undefined) {
    throw new ErrandError('invalid-config', 'oidc needs both an issuer and an audience.')
  }
  const keys = new IssuerKeys(issuer, jwksUrl)
  const keyFor = (header: JWSHeaderParameters) => keys.find(header)
  const checks = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_S }

  async function termsOf(key: CryptoKey | Uint8Array): Promise<string> {
    const { calculateJwkThumbprint, exportJWK } = await import('jose')
    const thumbprint = await calculateJwkThumbprint(await exportJWK(key))
    return hashOf(JSON.stringify([issuer, audience, claim, thumbprint]))
  }

  return {
    async identify(token) {
      if (!JWT.test(token)) return undefined
      const { jwtVerify } = await import('jose')
      try {
        const { payload, protectedHeader, key } = await jwtVerify(token, keyFor, checks)
        const peer = peerId.safeParse(payload[claim]).data
        if (peer === undefined) return { flaw: `its "${claim}" claim names no peer` }
        const { alg, kid } = protectedHeader
        const expiresAt = ((payload.exp ?? 0) + CLOCK_TOLERANCE_S) * 1000
        const jwt = { expiresAt, header: { alg, kid }, terms: await termsOf(key) }
        return { peer, proof: { jwt } }
      } catch (error) {
        if (codeOf(error) === 'unavailable') throw error
        return BAD_CLAIM.has(codeOf(error) ?? '') ? { flaw: messageOf(error) } : undefined
      }
    },

    async confirms(_peer, proof) {
      if (!('jwt' in proof) || proof.jwt.expiresAt <= Date.now()) return false
      try {
        return (await termsOf(await keyFor(proof.jwt.header))) === proof.jwt.terms
      } catch (error) {
        if (codeOf(error) === 'unavailable') throw error
        return false
      }
    },
  }
}
