import { createPrivateKey, createPublicKey, type JsonWebKey, type KeyObject } from 'node:crypto'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { canonicalCard, type CardForm } from './canonical.ts'
import type { AgentCard } from '../model/card.ts'
import { struct } from '../decode/protojson.ts'
import { readCard } from '../read/card.ts'
import { read } from '../read/tolerant.ts'

/** An EC, Ed25519 or RSA key, as a JWK or as the text of a JWK or PEM file. */
export type CardKey = JsonWebKey | string

export interface SigningOptions {
  /** The private key. */
  key: CardKey
  /** Default: the JWK's own, or else the key's RFC 7638 thumbprint. */
  kid?: string
  /** Default: the JWK's own, or else the usual one for the key. */
  alg?: string
  /** Where the public key is published. */
  jku?: string
  /** Whether to add a second signature where the official SDKs would refuse the first. Default: true. */
  sdkSignature?: boolean
}

export interface VerifyOptions {
  /** The public keys to trust. A key that the card itself points to is never fetched. */
  keys: CardKey[]
  /** Also accept the `sdk` form, which leaves empty values unsigned. */
  sdkFallback?: boolean
}

export interface VerifiedCard {
  /** Only what the signature covers. Use it in place of the card that was checked. */
  card: AgentCard
  kid: string
  form: CardForm
}

const MAX_SIGNATURES = 16

const ALGORITHMS: Record<string, string> = {
  'P-256': 'ES256',
  'P-384': 'ES384',
  'P-521': 'ES512',
  Ed25519: 'EdDSA',
  RSA: 'RS256',
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined)

function loadKey(source: CardKey, kind: 'private' | 'public') {
  const create = kind === 'private' ? createPrivateKey : createPublicKey
  try {
    const text = textOf(source)?.trim()
    if (text !== undefined && !text.startsWith('{')) return { key: create(text) }
    const jwk: JsonWebKey = text === undefined ? source : JSON.parse(text)
    return { key: create({ key: jwk, format: 'jwk' }), kid: textOf(jwk.kid), alg: textOf(jwk.alg) }
  } catch {
    // The cause is left out: it may quote the key.
    throw new ErrandError(
      'invalid-card-key',
      `The card's key is not a ${kind} key. Give an EC, Ed25519 or RSA key, as unencrypted PEM or as a JWK.`,
    )
  }
}

async function loadSigner(options: SigningOptions) {
  const { calculateJwkThumbprint } = await import('jose')
  const { key, ...own } = loadKey(options.key, 'private')
  const jwk = createPublicKey(key).export({ format: 'jwk' })
  const alg = options.alg ?? own.alg ?? ALGORITHMS[jwk.crv ?? jwk.kty ?? '']
  if (alg === undefined) {
    throw new ErrandError('invalid-card-key', `A ${jwk.crv} key cannot sign. Use P-256 or Ed25519.`)
  }
  return { key, jwk, alg, kid: options.kid ?? own.kid ?? (await calculateJwkThumbprint(jwk)) }
}

/** The public half of a signing key, with its `kid` and `alg`, for callers to pin. */
export async function publicJwk(options: SigningOptions): Promise<JsonWebKey> {
  const { jwk, alg, kid } = await loadSigner(options)
  return { ...jwk, alg, kid, use: 'sig' }
}

/** The card with a detached JWS added to its `signatures`. Throws `invalid-card-key`. */
export async function signCard(card: AgentCard, options: SigningOptions): Promise<AgentCard> {
  const { FlattenedSign } = await import('jose')
  const { key, alg, kid } = await loadSigner(options)
  const payloads = new Set([canonicalCard(card)])
  if (options.sdkSignature ?? true) payloads.add(canonicalCard(card, 'sdk'))
  const signatures = [...(card.signatures ?? [])]
  for (const payload of payloads) {
    const jws = await new FlattenedSign(Buffer.from(payload))
      .setProtectedHeader({ alg, kid, typ: 'JOSE', jku: options.jku })
      .sign(key)
      .catch(() => {
        throw new ErrandError(
          'invalid-card-key',
          `The card's key cannot sign with ${alg}. Leave the algorithm out, or use a P-256 key.`,
        )
      })
    signatures.push({ protected: jws.protected ?? '', signature: jws.signature })
  }
  return { ...card, signatures }
}

type Pinned = { key: KeyObject; kid?: string; alg?: string }
type Jws = { protected: string; signature: string; payload: string }

/** The id of the key that made a signature, if it is the pinned one. */
async function signedBy(jws: Jws, { key, kid, alg }: Pinned): Promise<string | undefined> {
  const { flattenedVerify } = await import('jose')
  const options = alg === undefined ? {} : { algorithms: [alg] }
  const result = await flattenedVerify(jws, key, options).catch(() => undefined)
  const named = textOf(result?.protectedHeader?.kid)
  return kid === undefined || kid === named ? named : undefined
}

/**
 * Checks a card, as it was parsed from the wire, against pinned keys. Throws `card-unsigned`,
 * `card-signature-invalid` or `invalid-card-key`.
 */
export async function verifyCard(input: unknown, options: VerifyOptions): Promise<VerifiedCard> {
  const sent = read(struct, input, 'card')
  const { signatures = [] } = readCard(sent)
  if (signatures.length === 0) {
    throw new ErrandError('card-unsigned', 'The card has no signature, and one is required.')
  }
  const keys = options.keys.map((key) => loadKey(key, 'public'))
  for (const form of ['specification', 'as-sent', 'sdk'] as const) {
    const text = canonicalCard(sent, form)
    const payload = Buffer.from(text).toString('base64url')
    for (const { protected: header, signature } of signatures.slice(0, MAX_SIGNATURES)) {
      for (const key of keys) {
        const kid = await signedBy({ protected: header, signature, payload }, key)
        if (kid === undefined) continue
        if (form !== 'sdk' || options.sdkFallback) {
          return { card: readCard(JSON.parse(text)), kid, form }
        }
        throw new ErrandError(
          'card-signature-invalid',
          'The card is signed only as the official SDKs sign, which leaves its empty values unsigned. To accept that, set sdkFallback.',
        )
      }
    }
  }
  throw new ErrandError(
    'card-signature-invalid',
    'No signature on the card matches a pinned key. The card was changed, or the agent has a new key.',
  )
}
