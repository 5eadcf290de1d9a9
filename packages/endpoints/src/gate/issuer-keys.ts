import { A2AError } from '@dsh-errand/a2a-protocol'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { CryptoKey, JWSHeaderParameters } from 'jose'
import { z } from 'zod'
import { name } from '../config.ts'

const TIMEOUT_MS = 5000
/** Between two fetches, however many tokens name a key that is not known. */
const COOLDOWN_MS = 5000
const FRESH_MS = 600_000
/** A key that the issuer withdrew during an outage is not trusted for ever. */
const USABLE_MS = 86_400_000

type FindKey = (header: JWSHeaderParameters) => Promise<CryptoKey>

export const discoveryUrl = (issuer: string) =>
  `${issuer.replace(/\/$/u, '')}/.well-known/openid-configuration`

async function discoverKeys(issuer: string): Promise<string> {
  const response = await fetch(discoveryUrl(issuer), { signal: AbortSignal.timeout(TIMEOUT_MS) })
  const document = z.object({ issuer: z.literal(issuer), jwks_uri: z.url() })
  const found = document.safeParse(response.ok ? await response.json() : undefined)
  if (found.success) return found.data.jwks_uri
  throw new Error(`${discoveryUrl(issuer)} does not name this issuer and a jwks_uri`)
}

/** An issuer's public keys. A fetch that fails leaves those that are known in use. */
export class IssuerKeys {
  readonly #issuer: string
  readonly #jwksUrl: string | undefined
  #discovered: string | undefined
  #known: { find: FindKey; at: number } | undefined
  #fetching: Promise<void> | undefined
  #triedAt = -Infinity
  #isDown = false

  constructor(issuer: string, jwksUrl: string | undefined) {
    this.#issuer = issuer
    this.#jwksUrl = jwksUrl
  }

  /** Rejects with `unavailable` where only the issuer could say whether there is such a key. */
  async find(header: JWSHeaderParameters): Promise<CryptoKey> {
    if (!this.#within(FRESH_MS)) {
      const fetched = this.#refresh()
      // During an outage nobody waits for the next try to time out.
      if (!this.#isDown) await fetched
    }
    const known = await this.#within(USABLE_MS)?.(header).catch((error: unknown) => {
      if (codeOf(error) !== 'ERR_JWKS_NO_MATCHING_KEY') throw error
    })
    if (known) return known
    await this.#refresh()
    if (this.#known && !this.#isDown) return this.#known.find(header)
    const message = "The token cannot be checked now: its issuer's keys are out of reach."
    throw new A2AError('unavailable', message, { retryAfterMs: COOLDOWN_MS })
  }

  #within(ageMs: number): FindKey | undefined {
    return this.#known && performance.now() - this.#known.at < ageMs ? this.#known.find : undefined
  }

  #refresh(): Promise<void> | undefined {
    if (performance.now() - this.#triedAt >= COOLDOWN_MS) this.#fetching ??= this.#fetch()
    return this.#fetching
  }

  async #fetch(): Promise<void> {
    try {
      const { createRemoteJWKSet } = await import('jose')
      const url = this.#jwksUrl ?? (this.#discovered ??= await discoverKeys(this.#issuer))
      const never = { cacheMaxAge: Infinity, cooldownDuration: Infinity }
      const find = createRemoteJWKSet(new URL(url), { timeoutDuration: TIMEOUT_MS, ...never })
      await find.reload()
      this.#known = { find, at: performance.now() }
      this.#isDown = false
    } catch (error) {
      if (!this.#isDown) report(name, `cannot get the keys of the OIDC issuer: ${messageOf(error)}`)
      this.#discovered = undefined
      this.#isDown = true
    }
    this.#triedAt = performance.now()
    this.#fetching = undefined
  }
}
