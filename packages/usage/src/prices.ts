import type { ModelUsage, Prices } from '@dsh-errand/tasks'
import type { Config, Price } from './config.ts'

/** A price whose rate for cached input may be unknown. */
export type TokenRates = Omit<Price, 'cached'> & { cached?: number }

/** Names a model in config and in reports. Null if the executor did not say. */
export function modelName({ provider, model }: ModelUsage): string | null {
  if (model === undefined) return null
  return provider === undefined ? model : `${provider}/${model}`
}

function costAt(rates: TokenRates, { input, output, cached, cacheWrite = 0 }: ModelUsage) {
  if (cached > 0 && rates.cached === undefined) return undefined
  const millionths =
    (input - cacheWrite) * rates.input +
    cacheWrite * (rates.cacheWrite ?? rates.input) +
    cached * (rates.cached ?? 0) +
    output * rates.output
  return millionths / 1_000_000
}

/** The configured prices, and for any other model those that `inDollars` has. */
export function priceList(
  { prices, currency }: Pick<Config, 'prices' | 'currency'>,
  inDollars?: (usage: ModelUsage) => TokenRates | undefined,
): Prices {
  const configured = new Map<string | null | undefined, Price>(Object.entries(prices))
  return {
    currency,
    costOf(usage) {
      const rates =
        configured.get(modelName(usage)) ??
        configured.get(usage.model) ??
        (currency === 'USD' ? inDollars?.(usage) : undefined)
      return rates && costAt(rates, usage)
    },
  }
}
