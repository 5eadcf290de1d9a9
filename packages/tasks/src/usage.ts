/** Tokens and what they cost. */

/** Tokens. `input` leaves out those read from the cache. */
export type Usage = { input: number; output: number; cached: number }

/** The tokens of one request, with what decides their price. */
export type ModelUsage = Usage & {
  provider?: string
  model?: string
  /** The part of `input` that was written to the cache. */
  cacheWrite?: number
}

/** Tokens that are on the feed. `cost` leaves out `unpriced` of them, whose price was unknown. */
export type Charges = Usage & { cost: number; unpriced: number }

/** The service `ctx.errandPrices`. Without a provider, every price is unknown. */
export interface Prices {
  /** An ISO 4217 code, such as `USD`. */
  readonly currency: string
  /** Undefined if the price of any of the tokens is unknown. */
  costOf(usage: ModelUsage): number | undefined
}

export const addCharges = (a: Charges | undefined, b: Charges): Charges => ({
  input: (a?.input ?? 0) + b.input,
  output: (a?.output ?? 0) + b.output,
  cached: (a?.cached ?? 0) + b.cached,
  cost: (a?.cost ?? 0) + b.cost,
  unpriced: (a?.unpriced ?? 0) + b.unpriced,
})
